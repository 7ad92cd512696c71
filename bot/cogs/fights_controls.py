"""The buttons, menus and form of a fight's card and panels."""

from collections.abc import Callable

from bot.cogs.base import Cog, control
from bot.domain.fights import Fight
from bot.domain.records import Record
from bot.domain.sheets import Stance
from bot.play import board
from bot.play.fights import declaring, joining, rounds
from bot.play.turn import Turn
from bot.ui import fight_panels
from bot.ui.cards.fights import FightControl
from bot.ui.controls import Click
from bot.ui.fight_panels import DEFEND, MORE, read_picks
from bot.ui.messages import Reply


class FightControls(Cog):
    @control(FightControl.JOIN)
    async def join(self, click: Click) -> Reply:
        return await self._joining(
            click,
            lambda turn: joining.join(
                turn, board.load_open(turn, click.subject, Fight), tapped=True
            ),
        )

    @control(FightControl.HERO)
    async def pick_hero(self, click: Click) -> Reply:
        if click.value == MORE:
            page = int(click.argument) + 1
            return await self._joining(
                click, lambda turn: joining.ask_again(turn, click.subject, page)
            )
        return await self._joining(
            click, lambda turn: joining.pick(turn, click.subject, int(click.value))
        )

    @control(FightControl.HERO_FORM)
    async def open_form(self, click: Click) -> Reply:
        return await self._joining(click, lambda turn: joining.ask_again(turn, click.subject))

    @control(FightControl.FIRST_SHEET)
    async def first_sheet(self, click: Click) -> Reply:
        typed = [click.fields.get(name, "") for name in ("name", "action", "score", "health")]
        return await self._joining(
            click, lambda turn: joining.save_hero(turn, click.subject, *typed)
        )

    @control(FightControl.DECLARE)
    async def open_panel(self, click: Click) -> Reply:
        key = int(click.value) if click.value else None
        return await self._step(click, lambda turn, record: declaring.open_panel(turn, record, key))

    @control(FightControl.PICK)
    async def pick(self, click: Click) -> Reply:
        picks, menu = read_picks(click.argument)
        change = ("page", picks.page + 1) if click.value == MORE else (menu, int(click.value))
        return await self._step(
            click, lambda turn, record: declaring.pick(turn, record, picks, *change)
        )

    @control(FightControl.SPLIT)
    async def split(self, click: Click) -> Reply:
        picks, button = read_picks(click.argument)
        offense = None if button == DEFEND else int(click.value if click.values else button)
        return await self._step(
            click, lambda turn, record: declaring.split(turn, record, picks, offense)
        )

    @control(FightControl.REPEAT)
    async def repeat(self, click: Click) -> Reply:
        return await self._step(click, declaring.repeat)

    @control(FightControl.RESOLVE)
    async def resolve(self, click: Click) -> Reply:
        return await self._step(click, rounds.resolve)

    @control(FightControl.PREVIEW)
    async def preview(self, click: Click) -> Reply:
        key = int(click.value) if click.value else None
        return await self._step(click, lambda turn, record: rounds.preview(turn, record, key))

    @control(FightControl.FUDGE)
    async def fudge(self, click: Click) -> Reply:
        key, stance = click.argument.split("/")
        return await self._step(
            click,
            lambda turn, record: rounds.fudge(
                turn, record, int(key), Stance(stance), int(click.value)
            ),
        )

    @control(FightControl.SHOW)
    async def show(self, click: Click) -> Reply:
        return await self._step(click, rounds.show)

    async def _joining(self, click: Click, use_case: Callable[[Turn], joining.Joining]) -> Reply:
        return await self.desk.play(click.interaction, use_case, fight_panels.joining)

    async def _step(
        self, click: Click, step: Callable[[Turn, Record[Fight]], declaring.Step]
    ) -> Reply:
        return await self.desk.play(
            click.interaction,
            lambda turn: step(turn, board.load_open(turn, click.subject, Fight, click.step)),
            fight_panels.draw,
        )
