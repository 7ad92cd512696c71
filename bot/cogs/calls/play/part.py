"""What a call needs from each game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from bot.cogs.calls.model import Call, CallRequest
from bot.cogs.scenes.play.stage import Figure, Stage
from bot.core import game
from bot.core.context import Context
from bot.core.suggestions import Options, Suggestions
from bot.domain.records import Record
from bot.domain.sheets import Game, Sheet

S = TypeVar("S", bound=Sheet)


@dataclass(frozen=True, kw_only=True)
class CallPart(game.GamePart, Generic[S]):
    stage: Stage[S]
    number: Literal["opposition", "beat"]
    """The option of /call that says how hard the roll is."""
    number_name: str
    likely_numbers: range
    """Those that a menu offers."""
    skills: Callable[[S], Sequence[str]]
    """All that a sheet can be called on to roll."""
    check: Callable[[CallRequest, Sequence[S]], None]
    """Refuses options of another game, and may ask about a skill that these sheets lack."""
    is_excused: Callable[[Context, Call, Figure[S], bool], bool]
    """Whether someone who is named may not try. It is also told whether the call is blind."""
    chance: Callable[[Context, Call, Figure[S]], float | None]
    """Their chance of success with the best choice of dice, or None if they cannot roll it."""
    tap: Callable[[Context, Record[Call]], object]
    """Answers a tap on Roll."""
    roll_blind: Callable[[Context, Record[Call], Figure[S]], None]
    suggest_tasks: Callable[[Context, str, Options], Suggestions] = lambda _, __, ___: []


def of(which: Game) -> CallPart[Any]:
    return game.parts(CallPart)[which]
