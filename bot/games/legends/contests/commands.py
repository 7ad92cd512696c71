"""/contest, with the buttons of its cards and panels."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import discord
from discord.app_commands import Transform

from bot.cogs.scenes.play.suggestions import figures
from bot.core import records, requests, rulings, suggestions
from bot.core.context import Context
from bot.core.encounters import Showing
from bot.core.runner import UseCase
from bot.core.undo import undo_meant
from bot.domain.names import optional_text
from bot.domain.records import Record
from bot.domain.sheets import Game
from bot.games.legends import options as legends
from bot.games.legends.contests.model import Contest
from bot.games.legends.contests.play import decisions, rolling, sides
from bot.games.legends.contests.play.decisions import Adjustment, Change
from bot.games.legends.contests.play.setup import ContestRequest, Entrant
from bot.games.legends.contests.views import why
from bot.games.legends.contests.views.card import ContestControl
from bot.games.legends.pools import Positions
from bot.ui import options as o
from bot.ui.cogs import GroupCog, control
from bot.ui.controls import Click
from bot.ui.messages import Reply
from bot.ui.preparing import Prepared

WhichContest = Transform[str, o.Suggested(partial(suggestions.numbered, kind=Contest))]
Contender = Transform[str, o.Suggested(partial(figures, game=Game.LEGENDS))]
ContestSide = Transform[str, o.Suggested(sides.suggest)]
_SIDES = {"first": ("first_threshold",), "second": ("second_threshold",)}
_ASKS = {place: f"Who takes the {place} side in this contest?" for place in _SIDES}
_CHECKS = {"goal": partial(optional_text, "A goal")}


class Contests(GroupCog, group_name="contest"):
    """Run a Stuff of Legends contest between two sides"""

    @legends.command("start")
    @Prepared(names=_SIDES, checks=_CHECKS, asks=_ASKS)
    @staticmethod
    def start(
        first: Contender,
        second: Contender,
        skill: legends.Skill,
        length: legends.Length,
        margin: legends.Margin,
        goal: str | None = None,
        second_skill: legends.SecondSkill | None = None,
        first_rank: legends.Rank | None = None,
        first_threshold: legends.Threshold | None = None,
        second_rank: legends.Rank | None = None,
        second_threshold: legends.Threshold | None = None,
        first_advantage: legends.Extra = 0,
        first_disadvantage: legends.Extra = 0,
        second_advantage: legends.Extra = 0,
        second_disadvantage: legends.Extra = 0,
        manual: bool = False,
    ) -> UseCase[object]:
        """As judge, start a contest of any length and margin"""
        request = ContestRequest(
            first=Entrant(first, first_rank, first_threshold, first_advantage, first_disadvantage),
            second=Entrant(
                second, second_rank, second_threshold, second_advantage, second_disadvantage
            ),
            skill=skill,
            second_skill=second_skill,
            length=length,
            margin=margin,
            goal=goal,
            manual=manual,
        )
        return lambda ctx: requests.submit(ctx, request)

    @legends.command("quick")
    @Prepared(names=_SIDES, checks=_CHECKS, asks=_ASKS)
    @staticmethod
    def quick(
        first: Contender,
        second: Contender,
        skill: legends.Skill,
        goal: str | None = None,
        second_skill: legends.SecondSkill | None = None,
        first_rank: legends.Rank | None = None,
        first_threshold: legends.Threshold | None = None,
        second_rank: legends.Rank | None = None,
        second_threshold: legends.Threshold | None = None,
        first_advantage: legends.Extra = 0,
        first_disadvantage: legends.Extra = 0,
        second_advantage: legends.Extra = 0,
        second_disadvantage: legends.Extra = 0,
        manual: bool = False,
    ) -> UseCase[object]:
        """As judge, start a quick contest: length 1, margin 1"""
        request = ContestRequest(
            first=Entrant(first, first_rank, first_threshold, first_advantage, first_disadvantage),
            second=Entrant(
                second, second_rank, second_threshold, second_advantage, second_disadvantage
            ),
            skill=skill,
            second_skill=second_skill,
            goal=goal,
            manual=manual,
        )
        return lambda ctx: requests.submit(ctx, request)

    @legends.command("status")
    async def status(
        self, interaction: discord.Interaction, contest: WhichContest | None = None
    ) -> Reply:
        """Post a contest's card afresh"""
        return await self.dispatcher.play(
            interaction,
            lambda ctx: sides.submit(ctx, sides.contests(ctx, contest, ended_too=True), Showing()),
        )

    @legends.command("roll", private=True, side="Whose roll, if you could act for either side")
    async def roll(
        self,
        interaction: discord.Interaction,
        dice: legends.Count | None = None,
        side: ContestSide | None = None,
        contest: WhichContest | None = None,
    ) -> Reply:
        """Roll for your side, as the Roll button does"""
        typed = rolling.TypedRoll(side=side, count=dice)
        return await self.dispatcher.play(
            interaction, lambda ctx: rolling.roll_meant(ctx, contest, typed)
        )

    @legends.command(
        "adjust",
        side="Whose dice to change",
        advantage="Green dice on each of their rolls from now on",
        disadvantage="Red dice on each of their rolls from now on",
        automatic="Whether the bot plays this side",
    )
    @Prepared()
    @staticmethod
    def adjust(
        side: ContestSide,
        advantage: legends.Extra | None = None,
        disadvantage: legends.Extra | None = None,
        automatic: bool | None = None,
        contest: WhichContest | None = None,
    ) -> UseCase[object]:
        """As judge, set a side's green or red dice"""
        change = Adjustment(
            side=side, advantage=advantage, disadvantage=disadvantage, automatic=automatic
        )
        return lambda ctx: decisions.adjust_meant(ctx, contest, change)

    @legends.command("undo")
    async def undo(
        self, interaction: discord.Interaction, contest: WhichContest | None = None
    ) -> Reply:
        """As judge, take back the last exchange or other move, even the final one"""
        return await self.dispatcher.play(
            interaction, lambda ctx: undo_meant(ctx, Contest, contest)
        )

    @legends.command("concede", side="Who concedes, if you could speak for either side")
    async def concede(
        self,
        interaction: discord.Interaction,
        side: ContestSide | None = None,
        contest: WhichContest | None = None,
    ) -> Reply:
        """Give up, so that the other side wins"""
        return await self.dispatcher.play(
            interaction, lambda ctx: decisions.concede_meant(ctx, contest, side)
        )

    @legends.command("end")
    @Prepared()
    @staticmethod
    def end(contest: WhichContest | None = None) -> UseCase[object]:
        """As judge, end a contest with no winner"""
        return lambda ctx: rulings.end_meant(ctx, sides.contests(ctx, contest))

    @control(ContestControl.ROLL)
    async def tap_roll(self, click: Click, side: int | None, count: int | None) -> Reply:
        return await self._move(click, lambda ctx, record: rolling.roll(ctx, record, side, count))

    @control(ContestControl.KEEP)
    async def keep(
        self, click: Click, side: int, removed: Positions, chosen: Positions = ()
    ) -> Reply:
        removed = chosen or removed
        return await self._move(click, lambda ctx, record: rolling.keep(ctx, record, side, removed))

    @control(ContestControl.AUTOMATE)
    async def automate(self, click: Click, side: int | None, sure: bool | None) -> Reply:
        return await self._move(click, partial(decisions.automate, side=side, sure=bool(sure)))

    @control(ContestControl.RESUME)
    async def resume(self, click: Click) -> Reply:
        return await self._move(click, rolling.resume)

    @control(ContestControl.CONCEDE)
    async def tap_concede(self, click: Click, side: int) -> Reply:
        return await self._move(click, lambda ctx, record: decisions.concede(ctx, record, side))

    @control(ContestControl.CHANGE)
    async def change(self, click: Click, on_panel: bool, chosen: Change) -> Reply:
        def change(ctx: Context, record: Record[Contest]) -> sides.Panel:
            seat = decisions.change_dice(ctx, record, chosen)
            return seat if on_panel else None

        return await self._move(click, change)

    @control(ContestControl.WHY)
    async def explain(self, click: Click) -> Reply:
        reply = await self.dispatcher.look(
            click.interaction,
            lambda ctx: (records.load(ctx, click.subject, Contest), ctx.viewer),
            lambda seen: why.explanation(*seen),
        )
        return replace(reply, aside=True)

    async def _move(
        self, click: Click, move: Callable[[Context, Record[Contest]], sides.Panel]
    ) -> Reply:
        return await self.dispatcher.play(
            click.interaction,
            lambda ctx: move(ctx, records.load_open(ctx, click.subject, Contest, click.step)),
        )
