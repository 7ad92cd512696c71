"""/roll and /react."""

import discord
from discord.app_commands import Transform

from bot.core import requests
from bot.core.runner import UseCase
from bot.games.legends import options as legends
from bot.games.legends.rolls.model import Attempt, RollRequest
from bot.games.legends.rolls.play import locks, reactions, rolls, setup
from bot.ui import options as o
from bot.ui.cogs import Cog
from bot.ui.messages import Reply
from bot.ui.preparing import Prepared

Task = Transform[str, o.Suggested(locks.suggest_tasks)]


class Rolls(Cog):
    @legends.command(
        "roll",
        skill="The skill to use, or a saved move",
        target="Who it is aimed at: names or mentions, with commas between",
        effect="What a success does: LD, HD, HD+2, 2HD and so on",
        reaction="False for an ambush, which allows no reaction",
    )
    @Prepared(names={"character": None, "target": None}, checks={"effect": setup.checked_effect})
    @staticmethod
    def roll(
        skill: legends.SkillOrMove,
        opposition: legends.Rank | None = None,
        target: legends.Targets | None = None,
        against: legends.OpposingSkills | None = None,
        dice: legends.Count | None = None,
        advantage: legends.Extra = 0,
        disadvantage: legends.Extra = 0,
        task: Task | None = None,
        effect: legends.Effect | None = None,
        reaction: bool = True,
        character: legends.PlayableFigure | None = None,
        rank: legends.Rank | None = None,
        threshold: legends.Threshold | None = None,
        secret: bool = False,
    ) -> UseCase[object]:
        """Make a Stuff of Legends skill roll"""
        attempt = Attempt(
            skill=skill,
            opposition=opposition,
            target=target,
            against=against,
            dice=dice,
            advantage=advantage,
            disadvantage=disadvantage,
            task=task,
            effect=effect,
            ambush=not reaction,
            rank=rank,
            threshold=threshold,
            secret=secret,
        )
        request = RollRequest(attempt=attempt, character=character)
        return lambda ctx: requests.submit(ctx, request, use_case=rolls.make_roll)

    @legends.command(
        "react",
        opposition="The judge's opposition, if not the attacker's rank",
        result="The total to beat, for a roll that was made elsewhere",
    )
    async def react(
        self,
        interaction: discord.Interaction,
        skill: legends.Skill,
        dice: legends.Count | None = None,
        advantage: legends.Extra = 0,
        disadvantage: legends.Extra = 0,
        opposition: legends.Rank | None = None,
        result: legends.Result | None = None,
        character: legends.PlayableFigure | None = None,
        rank: legends.Rank | None = None,
        threshold: legends.Threshold | None = None,
    ) -> Reply:
        """React to a successful roll that is aimed at a character of yours"""
        attempt = Attempt(
            skill=skill,
            dice=dice,
            advantage=advantage,
            disadvantage=disadvantage,
            opposition=opposition,
            rank=rank,
            threshold=threshold,
        )
        request = RollRequest(attempt=attempt, character=character, reacting=True, result=result)
        return await self.dispatcher.play(
            interaction, lambda ctx: requests.submit(ctx, request, use_case=reactions.make_reaction)
        )
