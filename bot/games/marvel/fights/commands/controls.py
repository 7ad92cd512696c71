"""The buttons, menus and form of a fight's card and panels."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from bot.core import records, requests
from bot.core.context import Context
from bot.core.runner import UseCase
from bot.domain.questions import Choice
from bot.domain.records import Record
from bot.domain.sheets import Stance
from bot.games.marvel.fights.model import Fight, HealthChange
from bot.games.marvel.fights.play import adding, declaring, healing, joining, rounds
from bot.games.marvel.fights.play.declaring import Picks
from bot.games.marvel.fights.views import adding as add_views
from bot.games.marvel.fights.views import arithmetic
from bot.games.marvel.fights.views.card import FightControl
from bot.ui.cogs import Cog, control
from bot.ui.controls import Click
from bot.ui.messages import Reply
from bot.ui.pages import MORE, More


class FightControls(Cog):
    @control(FightControl.START)
    async def start(self, click: Click) -> Reply:
        return await self.dispatcher.play(click.interaction, joining.tap_start)

    @control(FightControl.ADD)
    async def add(
        self,
        click: Click,
        page: int | None,
        count: int | None,
        later: bool | None,
        chosen: int | More | None = None,
    ) -> Reply:
        if isinstance(chosen, int):
            return await self.dispatcher.play(
                click.interaction,
                lambda ctx: adding.pick(ctx, click.subject, chosen, count or 1, later=bool(later)),
            )
        showing = _adding(click, (page or 0) + (chosen == MORE), count or 1, later=bool(later))
        return await self.dispatcher.look(click.interaction, showing)

    @control(FightControl.MOB_SIZE)
    async def mob_size(
        self, click: Click, page: int, count: int, later: bool, chosen: int
    ) -> Reply:
        showing = _adding(click, page, chosen, later=later)
        return await self.dispatcher.look(click.interaction, showing)

    @control(FightControl.ONE_OFF)
    async def one_off(self, click: Click, page: int, count: int, later: bool) -> Reply:
        if (name := click.fields.get("name")) is None:
            showing = _adding(click, page, count, later=later)
            return await self.dispatcher.look(click.interaction, showing, add_views.one_off)
        return await self.dispatcher.play(
            click.interaction,
            lambda ctx: adding.from_form(ctx, click.subject, name, click.picked, later=later),
        )

    @control(FightControl.JOIN)
    async def join(self, click: Click) -> Reply:
        return await self.dispatcher.play(
            click.interaction,
            lambda ctx: joining.tap_join(ctx, records.load_open(ctx, click.subject, Fight)),
        )

    @control(FightControl.HERO)
    async def pick_hero(self, click: Click, page: int, chosen: int | More) -> Reply:
        """Only old messages carry this menu."""
        answer = (requests.PAGE, page + 1) if chosen == MORE else ("character_id", chosen)
        choice = Choice("", answer[0], str(answer[1]))
        return await self.dispatcher.play(
            click.interaction, lambda ctx: requests.answer(ctx, click.subject, None, choice)
        )

    @control(FightControl.DECLARE)
    async def open_panel(self, click: Click, key: int | None, chosen: int | None = None) -> Reply:
        key = chosen or key
        return await self._step(click, lambda ctx, record: declaring.open_panel(ctx, record, key))

    @control(FightControl.PICK)
    async def pick(
        self, click: Click, picks: Picks, menu: declaring.PanelMenu, chosen: int | More
    ) -> Reply:
        value = None if chosen == MORE else chosen
        return await self._step(
            click, lambda ctx, record: declaring.pick(ctx, record, picks, menu, value)
        )

    @control(FightControl.SPLIT)
    async def split(
        self,
        click: Click,
        picks: Picks,
        button: int | Literal["defend", "menu"],
        chosen: int | None = None,
    ) -> Reply:
        offense = button if isinstance(button, int) else chosen
        return await self._step(
            click, lambda ctx, record: declaring.split(ctx, record, picks, offense)
        )

    @control(FightControl.REPEAT)
    async def repeat(self, click: Click) -> Reply:
        return await self._step(click, declaring.repeat)

    @control(FightControl.RESOLVE)
    async def resolve(self, click: Click) -> Reply:
        return await self._step(click, rounds.resolve)

    @control(FightControl.RESOLVE_ON_SCREEN)
    async def resolve_on_screen(self, click: Click) -> Reply:
        return await self._step(click, rounds.resolve_on_screen)

    @control(FightControl.PREVIEW)
    async def preview(self, click: Click, chosen: int | None = None) -> Reply:
        return await self._step(click, lambda ctx, record: rounds.preview(ctx, record, chosen))

    @control(FightControl.FUDGE)
    async def fudge(self, click: Click, key: int, stance: Stance, chosen: int) -> Reply:
        return await self._step(
            click,
            lambda ctx, record: rounds.fudge(ctx, record, key, stance, chosen),
        )

    @control(FightControl.SHOW)
    async def show(self, click: Click) -> Reply:
        return await self._step(click, rounds.show)

    @control(FightControl.ARITHMETIC)
    async def show_arithmetic(self, click: Click, step: int, first: int, last: int) -> Reply:
        return await self.dispatcher.look(
            click.interaction,
            lambda ctx: rounds.arithmetic(
                ctx, records.load(ctx, click.subject, Fight), step, range(first, last + 1)
            ),
            arithmetic.draw,
        )

    @control(FightControl.UNDO_HEALTH)
    async def undo_health(self, click: Click) -> Reply:
        return await self.dispatcher.play(
            click.interaction,
            lambda ctx: healing.undo_change(ctx, records.load(ctx, click.subject, HealthChange)),
        )

    async def _step(self, click: Click, step: Callable[[Context, Record[Fight]], object]) -> Reply:
        return await self.dispatcher.play(
            click.interaction,
            lambda ctx: step(ctx, records.load_open(ctx, click.subject, Fight, click.step)),
        )


def _adding(click: Click, page: int, count: int, *, later: bool) -> UseCase[adding.AddPanel]:
    return lambda ctx: replace(
        adding.panel(ctx, click.subject), page=page, count=count, later=later
    )
