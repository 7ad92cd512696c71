"""/odds action and attack."""

import discord
from discord.app_commands import Range, Transform

from bot.games.marvel import options as m
from bot.games.marvel.actions.model import ActionRequest
from bot.games.marvel.odds.play import questions, suggestions
from bot.games.marvel.odds.play.questions import AttackRequest
from bot.games.marvel.odds.views import actions, attacks
from bot.ui import options as o
from bot.ui.cogs import Cog, command
from bot.ui.messages import Reply

Fighter = Transform[str, o.Suggested(suggestions.fighters)]
WeaponOrNone = Transform[str, o.Suggested(suggestions.weapons)]


class MarvelOdds(Cog):
    extends = "odds"

    @command(
        "action",
        private=True,
        action="The action or ability to use",
        score="A score to use instead of the sheet's, or with no sheet",
        modifier="A bonus or penalty that is not on the sheet",
        weapon="The weapon in use, if any",
        beat="The number that the total must exceed; leave it out to see every number",
        secret="As in /action; it changes no odds, and only you see them anyway",
    )
    async def action(
        self,
        interaction: discord.Interaction,
        action: m.SheetAction | None = None,
        score: m.Score | None = None,
        modifier: m.Bonus = 0,
        weapon: m.SheetWeapon | None = None,
        beat: m.Beat | None = None,
        character: m.Figure | None = None,
        secret: bool = False,
    ) -> Reply:
        """See a Marvel action's chance to beat a number"""
        request = ActionRequest(
            action=action,
            score=score,
            modifier=modifier,
            weapon=weapon,
            beat=beat,
            character=character,
            secret=secret,
        )
        return await self.dispatcher.look(
            interaction, lambda ctx: questions.action(ctx, request), actions.card
        )

    @command(
        "attack",
        private=True,
        target="Who is attacked; unless automatic, they are taken to split evenly",
        defense="The target's defense before the die, instead of a sheet's",
        action="The action to fight with, if not your best for combat",
        weapon="The weapon, or none, if not that action's best",
        score="A pool to use instead of the sheet's, or with no sheet",
        offense_bonus="Added to offense, on top of any sheet's modifiers",
        defense_bonus="Added to defense, on top of any sheet's modifiers",
    )
    async def attack(
        self,
        interaction: discord.Interaction,
        target: Fighter | None = None,
        defense: Range[int, -20, 99] | None = None,
        action: m.SheetAction | None = None,
        weapon: WeaponOrNone | None = None,
        character: Fighter | None = None,
        score: m.Pool | None = None,
        offense_bonus: m.Bonus = 0,
        defense_bonus: m.Bonus = 0,
    ) -> Reply:
        """See a Marvel attack's chance to hit, for each split of the pool"""
        request = AttackRequest(
            character=character,
            action=action,
            weapon=weapon,
            score=score,
            offense_bonus=offense_bonus,
            defense_bonus=defense_bonus,
            target=target,
            defense=defense,
        )
        return await self.dispatcher.look(
            interaction, lambda ctx: questions.attack(ctx, request), attacks.card
        )
