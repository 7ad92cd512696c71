"""/locks, and the View and Judge buttons that any card may have."""

from collections.abc import Callable
from typing import Any

import discord
from discord.app_commands import Transform

from bot.cogs.base import Cog, GroupCog, command, control
from bot.cogs.options import Suggested
from bot.domain.records import Record, State
from bot.play import board, judging, locks
from bot.play.turn import Turn
from bot.ui import cards, judge_panels
from bot.ui.cards.frame import RecordControl
from bot.ui.controls import Click
from bot.ui.messages import Reply

LockedTask = Transform[str, Suggested(lambda turn, text, _: locks.suggest(turn, text))]


class Locks(GroupCog, group_name="locks"):
    """Failed tasks, which may not be tried again until a rank is gained"""

    @command("show", private=True)
    async def show(self, interaction: discord.Interaction) -> Reply:
        """List this table's locked tasks, and the rank that opens each"""
        return await self.desk.look(interaction, locks.show, judge_panels.lock_list)

    @command("lift", task="The locked task, if there are several")
    async def lift(self, interaction: discord.Interaction, task: LockedTask | None = None) -> Reply:
        """As judge, let a failed task be tried again"""
        return await self.desk.play(interaction, lambda turn: locks.lift(turn, task), cards.plainly)

    @control(judge_panels.LOCKS_PAGE)
    async def page(self, click: Click) -> Reply:
        page = int(click.argument)
        return await self.desk.look(
            click.interaction, lambda turn: locks.show(turn, page), judge_panels.lock_list
        )


class Rulings(Cog):
    @control(RecordControl.VIEW)
    async def view(self, click: Click) -> Reply:
        return await self.desk.look(
            click.interaction, lambda turn: judging.view(turn, click.subject), cards.privately
        )

    @control(RecordControl.JUDGE)
    async def menu(self, click: Click) -> Reply:
        return await self.desk.look(
            click.interaction, lambda turn: judging.menu(turn, click.subject), judge_panels.menu
        )

    @control(RecordControl.VOID)
    async def void(self, click: Click) -> Reply:
        record_id = int(click.values[0]) if click.values else click.subject
        return await self._rule(click, record_id, judging.void)

    @control(RecordControl.CLOSE)
    async def close(self, click: Click) -> Reply:
        return await self._rule(click, click.subject, judging.close)

    @control(RecordControl.REVEAL)
    async def reveal(self, click: Click) -> Reply:
        return await self._rule(click, click.subject, judging.reveal)

    @control(RecordControl.UNDO)
    async def undo(self, click: Click) -> Reply:
        return await self.desk.play(
            click.interaction,
            lambda turn: judging.undo(turn, click.subject, click.step),
            cards.plainly,
        )

    async def _rule(
        self, click: Click, record_id: int, ruling: Callable[[Turn, Record[Any]], None]
    ) -> Reply:
        return await self.desk.play(
            click.interaction,
            lambda turn: ruling(turn, board.load(turn, record_id, State)),
            cards.plainly,
        )
