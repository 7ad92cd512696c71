"""/odds. Only the caller sees an answer, and nothing is stored."""

import discord
from discord.app_commands import Range, Transform

from bot.cogs.odds.play import legends_odds, marvel_odds, suggestions
from bot.cogs.odds.play.legends_odds import Typed
from bot.cogs.odds.play.marvel_odds import AttackRequest
from bot.cogs.odds.views import actions, attacks, contests, rolls
from bot.games.legends import options as legends
from bot.games.legends.scenes.play import suggestions as scene
from bot.games.marvel import options as m
from bot.games.marvel.actions.model import ActionRequest
from bot.ui import options as o
from bot.ui.cogs import GroupCog, command
from bot.ui.messages import Reply

Anyone = Transform[str, o.Suggested(scene.figures)]
Fighter = Transform[str, o.Suggested(suggestions.fighters)]
WeaponOrNone = Transform[str, o.Suggested(suggestions.weapons)]
Targets = Transform[str, o.Suggested(scene.several_figures)]


class Odds(GroupCog, group_name="odds"):
    """Exact chances for each choice, with a chart"""

    @legends.command(
        "roll",
        private=True,
        skill="The skill to use, or a saved move",
        opposition="The number to roll against; leave it out to see every number of dice",
        target="Whose best reaction to get past: one name or several, a mob, or a mention",
        target_rank="The target's rank, instead of a sheet's",
        target_threshold="The target's Threshold, instead of a sheet's",
    )
    async def roll(
        self,
        interaction: discord.Interaction,
        skill: legends.SkillOrMove | None = None,
        opposition: legends.Rank | None = None,
        target: Targets | None = None,
        against: legends.OpposingSkills | None = None,
        advantage: legends.Extra = 0,
        disadvantage: legends.Extra = 0,
        character: Anyone | None = None,
        rank: legends.Rank | None = None,
        threshold: legends.Threshold | None = None,
        target_rank: legends.Rank | None = None,
        target_threshold: legends.Threshold | None = None,
    ) -> Reply:
        """See a skill roll's chance to succeed, and to get past a reaction"""
        roller = Typed(character, skill, rank, threshold, advantage, disadvantage)
        aimed_at = Typed(target, against, target_rank, target_threshold, prefix="target_")
        return await self.dispatcher.look(
            interaction,
            lambda ctx: legends_odds.roll(ctx, roller, opposition, aimed_at),
            rolls.card,
        )

    @legends.command(
        "reaction",
        private=True,
        result="The total to beat",
        opposition="The attacker's rank; leave it out to see every number of dice",
    )
    async def reaction(
        self,
        interaction: discord.Interaction,
        result: legends.Result,
        opposition: legends.Rank | None = None,
        skill: legends.Skill | None = None,
        advantage: legends.Extra = 0,
        disadvantage: legends.Extra = 0,
        character: Anyone | None = None,
        rank: legends.Rank | None = None,
        threshold: legends.Threshold | None = None,
    ) -> Reply:
        """See a reaction's chance to stop a result"""
        reactor = Typed(character, skill, rank, threshold, advantage, disadvantage)
        return await self.dispatcher.look(
            interaction,
            lambda ctx: legends_odds.reaction(ctx, reactor, result, opposition),
            rolls.card,
        )

    @legends.command(
        "contest",
        private=True,
        first="A character or a mention, if not your active character",
        second="The other side: a character or a mention",
    )
    async def contest(
        self,
        interaction: discord.Interaction,
        first: Anyone | None = None,
        second: Anyone | None = None,
        skill: legends.Skill | None = None,
        length: legends.Length = 1,
        margin: legends.Margin = 1,
        second_skill: legends.SecondSkill | None = None,
        first_rank: legends.Rank | None = None,
        first_threshold: legends.Threshold | None = None,
        second_rank: legends.Rank | None = None,
        second_threshold: legends.Threshold | None = None,
        first_advantage: legends.Extra = 0,
        first_disadvantage: legends.Extra = 0,
        second_advantage: legends.Extra = 0,
        second_disadvantage: legends.Extra = 0,
    ) -> Reply:
        """See who would win a contest, and how long it would take"""
        first_dice = (first_advantage, first_disadvantage)
        second_dice = (second_advantage, second_disadvantage)
        its_skill = second_skill or skill
        one = Typed(first, skill, first_rank, first_threshold, *first_dice, "first_")
        other = Typed(second, its_skill, second_rank, second_threshold, *second_dice, "second_")
        return await self.dispatcher.look(
            interaction,
            lambda ctx: legends_odds.contest(ctx, one, other, length, margin),
            contests.card,
        )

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
        character: o.KnownCharacter | None = None,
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
            interaction, lambda ctx: marvel_odds.action(ctx, request), actions.card
        )

    @command(
        "attack",
        private=True,
        target="Who is attacked; they are taken to split evenly",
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
            interaction, lambda ctx: marvel_odds.attack(ctx, request), attacks.card
        )
