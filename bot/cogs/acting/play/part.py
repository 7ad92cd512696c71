"""What the panel of /play needs from each game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from bot.cogs.acting.model import Answer, Plan, PlayRequest
from bot.cogs.acting.play.cast import Cast, Entry
from bot.cogs.acting.play.header import PanelHeader
from bot.core import game
from bot.core.context import Context
from bot.domain.records import Record, Shown, State


class Setup(Protocol):
    """A request as it works out now."""

    @property
    def terms(self) -> str:
        """A checksum of all that the dice depend on, or empty while a choice is missing."""


S = TypeVar("S", bound=Setup)


@dataclass(frozen=True, kw_only=True)
class ActingPart(game.GamePart, Generic[S]):
    first_plan: Callable[[Cast, Entry], Plan]
    """The choices that a fresh panel opens with."""
    set_up: Callable[[Cast, Entry, PlayRequest], S]
    panel: Callable[[PanelHeader, S], object]
    """Makes the prompt that the game's own view draws."""
    answers: Mapping[Answer, Callable[[Cast, Entry, PlayRequest, str], PlayRequest]]
    roll: Callable[[Cast, S, PlayRequest], Shown | None]
    open_to_join: Callable[[Context], Sequence[Record[State]]] = lambda _: ()
    """What is open in this channel, other than a scene, that its characters can join."""


def of(who: Entry) -> ActingPart[Any]:
    return game.parts(ActingPart)[who.game]
