"""What a game puts on the judge's screen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.cogs.judge.model import Box, Choices, Ending, Forecast, Link, Selector
from bot.core import game
from bot.core.context import Context
from bot.domain.commands import Command
from bot.domain.records import Record, State
from bot.domain.sheets import Game


@dataclass(frozen=True, kw_only=True)
class Outline:
    """A flow as its choices now stand. All of its text is plain."""

    title: str
    lines: Sequence[str] = ()
    forecasts: Callable[[], Sequence[Forecast]] = tuple
    """Is called while the panel is drawn, since odds are too slow for a transaction."""
    prompt: str
    """What the judge is to do next."""
    menus: Sequence[Selector] = ()
    options: Sequence[Selector] = ()
    """The menus that are seldom needed, which are one tap further."""
    options_label: str = "Options"
    boxes: Sequence[Box] = ()
    form_label: str = "Type in…"
    endings: Sequence[Ending] = ()
    run: Callable[[Context], object] | None = None
    """The use case of the typed command. None while a choice is missing."""
    commands: Sequence[Command] = ()
    """The same as it would be typed, for Save for later."""


@dataclass(frozen=True)
class Flow:
    """A few menus that end in what one typed command does."""

    key: str
    """Controls and drafts carry it."""
    label: str
    outline: Callable[[Context, Game, Choices], Outline]
    remembered: tuple[str, ...] = ()
    """The menus that open on the judge's last choice."""


@dataclass(frozen=True)
class Entries:
    """A game's own buttons on the first screen, as things stand."""

    links: Sequence[Link] = ()
    due: Link | None = None
    """The one of them that play is waiting for."""
    leading: bool = False
    """They run what is in play, and so take the place of a scene's Add and its round."""


def _no_entries(ctx: Context, in_play: Sequence[Record[State]]) -> Entries:
    return Entries()


@dataclass(frozen=True, kw_only=True)
class JudgePart(game.GamePart):
    flows: Sequence[Flow]
    """Those on the first screen."""
    rest: Flow
    entries: Callable[[Context, Sequence[Record[State]]], Entries] = _no_entries
    """Is given what is open in this channel, the newest first."""


def of(played: Game) -> JudgePart:
    return game.parts(JudgePart)[played]
