"""/odds roll, reaction and contest."""

import discord
from discord.app_commands import Transform

from bot.cogs.scenes.play import suggestions as scene
from bot.games.legends import options as legends
from bot.games.legends.odds import play
from bot.games.legends.odds.play import Typed
from bot.games.legends.odds.views import contests, rolls
from bot.ui import options as o
from bot.ui.cogs import Cog
from bot.ui.messages import Reply

Anyone = Transform[str, o.Suggested(scene.figures)]


class LegendsOdds(Cog):
    extends = "odds"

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
        target: legends.Targets | None = None,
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
            lambda ctx: play.roll(ctx, roller, opposition, aimed_at),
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
            lambda ctx: play.reaction(ctx, reactor, result, opposition),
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
            lambda ctx: play.contest(ctx, one, other, length, margin),
            contests.card,
        )
