"""/fight."""

import discord

from bot.core import rulings
from bot.core.encounters import Showing
from bot.core.runner import UseCase
from bot.domain.refusals import Refusal
from bot.games.marvel import options as m
from bot.games.marvel.fights.commands import options as f
from bot.games.marvel.fights.play import (
    adding,
    declaring,
    finding,
    healing,
    joining,
    roster,
    rounds,
    undoing,
)
from bot.games.marvel.loadouts import ONE_OFF_HEALTH
from bot.ui import options as o
from bot.ui.cogs import GroupCog
from bot.ui.messages import Reply
from bot.ui.preparing import Prepared

_SIDE = "Whose side to take; by default players are one side and NPCs the other"


class Fights(GroupCog, group_name="fight"):
    """Fight a Marvel combat, in rounds that resolve at once"""

    @f.command(
        "start",
        solo="Play alone against automatic NPCs, with no judge",
        party="Bring in every player's hero, so that nobody has to tap Join",
    )
    @Prepared()
    @staticmethod
    def start(solo: bool = False, party: bool = False) -> UseCase[object]:
        """Start a fight, as judge or solo"""
        return lambda ctx: joining.start(ctx, solo=solo, party=party)

    @f.command("join", side=_SIDE)
    async def join(
        self,
        interaction: discord.Interaction,
        character: o.PlayableCharacter | None = None,
        side: f.Side | None = None,
        fight: f.WhichFight | None = None,
    ) -> Reply:
        """Bring your character into the fight"""
        newcomer = joining.Newcomer(character=character, side=side)
        return await self.dispatcher.play(
            interaction, lambda ctx: joining.join_meant(ctx, fight, newcomer)
        )

    @f.command(
        "add",
        name="An NPC's sheet, or a one-off NPC's name",
        score="A one-off NPC's pool, to split between offense and defense",
        offense_bonus="Added to its offense, as for a weapon",
        defense_bonus="Added to its defense, as for armor",
        health=f"Its Health; {ONE_OFF_HEALTH} for a one-off NPC if left out",
        count="How many, for a mob; each starts at full Health",
        side=_SIDE,
        manual="Declare for it by hand, instead of by the d6",
        action="The action that it fights with, if not its best",
        hidden="Keep its Health, modifiers and totals from the players",
    )
    @Prepared(names={"name": ("score",)})
    @staticmethod
    def add(
        name: o.PlayableCharacter,
        score: m.Pool | None = None,
        offense_bonus: m.Bonus = 0,
        defense_bonus: m.Bonus = 0,
        health: f.Health | None = None,
        count: f.Mob | None = None,
        side: f.Side | None = None,
        manual: bool = False,
        action: m.SheetAction | None = None,
        hidden: bool = False,
        fight: f.WhichFight | None = None,
    ) -> UseCase[object]:
        """As judge or solo, add an NPC or a mob"""
        addition = adding.Addition(
            name=name,
            score=score,
            offense_bonus=offense_bonus,
            defense_bonus=defense_bonus,
            health=health,
            count=count,
            side=side,
            manual=manual,
            action=action,
            hidden=hidden,
        )
        return lambda ctx: finding.submit(ctx, finding.to_rule(ctx, fight), addition)

    @f.command("remove", name="Who leaves the fight")
    @Prepared(names={"name": None})
    @staticmethod
    def remove(name: f.Combatant, fight: f.WhichFight | None = None) -> UseCase[object]:
        """Take your character out of the fight, or as judge anyone"""
        return lambda ctx: roster.remove_meant(ctx, fight, name)

    @f.command(
        "declare",
        private=True,
        offense="Points of the pool that attack; the rest defend",
        target="Whom to attack, or nobody to only defend; with one opponent it can be left out",
        action="The action to use, if not your last or best one",
        weapon="The weapon to use, if not your last or best one",
        offense_bonus="A bonus to offense that is not on the sheet",
        defense_bonus="A bonus to defense that is not on the sheet",
        character="Who declares, if you could act for several",
    )
    async def declare(
        self,
        interaction: discord.Interaction,
        offense: f.Offense,
        target: f.Target | None = None,
        action: f.Tactic | None = None,
        weapon: f.Weapon | None = None,
        offense_bonus: m.Bonus = 0,
        defense_bonus: m.Bonus = 0,
        character: f.Combatant | None = None,
        fight: f.WhichFight | None = None,
    ) -> Reply:
        """Split your pool in secret, as the Declare button does"""
        order = declaring.Order(
            offense=offense,
            target=target,
            action=action,
            weapon=weapon,
            bonuses=(offense_bonus, defense_bonus),
            character=character,
        )
        return await self.dispatcher.play(
            interaction, lambda ctx: declaring.declare_meant(ctx, fight, order)
        )

    @f.command("resolve")
    async def resolve(
        self, interaction: discord.Interaction, fight: f.WhichFight | None = None
    ) -> Reply:
        """As judge or solo, resolve the round now; whoever has not declared defends"""
        return await self.dispatcher.play(interaction, lambda ctx: rounds.resolve_meant(ctx, fight))

    @f.command("status")
    async def status(
        self, interaction: discord.Interaction, fight: f.WhichFight | None = None
    ) -> Reply:
        """Post a fight's card afresh"""
        return await self.dispatcher.play(
            interaction,
            lambda ctx: finding.submit(ctx, finding.fights(ctx, fight, ended_too=True), Showing()),
        )

    @f.command("undo")
    async def undo(
        self, interaction: discord.Interaction, fight: f.WhichFight | None = None
    ) -> Reply:
        """Take back a fight's last round or change, or a change of Health between fights"""
        return await self.dispatcher.play(interaction, lambda ctx: undoing.undo(ctx, fight))

    @f.command(
        "health",
        character="A combatant or a character, if not your active one; all heals the team",
        change="Health to regain, or with a minus sign to lose",
        to="The Health to have; anything above the most heals fully",
    )
    @Prepared(names={"character": None}, needs=("character",))
    @staticmethod
    def adjust_health(
        character: f.Patient | None = None,
        change: f.HealthChange | None = None,
        to: f.HealthLeft | None = None,
        fight: f.WhichFight | None = None,
    ) -> UseCase[object]:
        """Heal or hurt someone, in a fight or between fights, or just see their Health"""
        if change is not None and to is not None:
            raise Refusal("Give either change or to, not both.")
        return lambda ctx: healing.adjust(ctx, fight, character, change, to)

    @f.command("end")
    @Prepared()
    @staticmethod
    def end(fight: f.WhichFight | None = None) -> UseCase[object]:
        """As judge or solo, end a fight with no winner; wounds stay"""
        return lambda ctx: rulings.end_meant(ctx, finding.to_rule(ctx, fight))
