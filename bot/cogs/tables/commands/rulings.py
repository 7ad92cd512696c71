"""The More, View and Judge buttons that any card may have."""

from collections.abc import Callable

from bot.core import records, rulings
from bot.core.context import Context
from bot.domain.records import Record, State
from bot.ui import cards
from bot.ui.cogs import Cog, control
from bot.ui.controls import Click
from bot.ui.frame import RecordControl
from bot.ui.messages import Reply


class Rulings(Cog):
    @control(RecordControl.VIEW)
    async def view(self, click: Click) -> Reply:
        return await self.dispatcher.look(
            click.interaction, lambda ctx: rulings.view(ctx, click.subject), cards.privately
        )

    @control(RecordControl.MORE)
    async def more(self, click: Click) -> Reply:
        return await self.dispatcher.look(
            click.interaction,
            lambda ctx: records.shown(ctx, records.load(ctx, click.subject, State)),
            cards.behind_more,
        )

    @control(RecordControl.JUDGE)
    async def menu(self, click: Click) -> Reply:
        return await self.dispatcher.look(
            click.interaction, lambda ctx: rulings.menu_or_screen(ctx, click.subject)
        )

    @control(RecordControl.VOID)
    async def void(self, click: Click, chosen: int | None = None) -> Reply:
        return await self._rule(click, chosen or click.subject, rulings.void)

    @control(RecordControl.CLOSE)
    async def close(self, click: Click) -> Reply:
        return await self._rule(click, click.subject, rulings.close)

    @control(RecordControl.REVEAL)
    async def reveal(self, click: Click, chosen: int | None = None) -> Reply:
        return await self._rule(click, chosen or click.subject, rulings.reveal)

    @control(RecordControl.UNDO)
    async def undo(self, click: Click, move: int | None) -> Reply:
        return await self.dispatcher.play(
            click.interaction,
            lambda ctx: rulings.undo(ctx, click.subject, click.step, move),
            cards.plainly,
        )

    async def _rule(
        self, click: Click, record_id: int, ruling: Callable[[Context, Record[State]], str | None]
    ) -> Reply:
        return await self.dispatcher.play(
            click.interaction,
            lambda ctx: ruling(ctx, records.load(ctx, record_id, State)),
            cards.plainly,
        )
