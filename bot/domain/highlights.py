"""What a line of the log gives to filters, exports and recaps, besides its words."""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from bot.domain.stored import Stored


class Mark(StrEnum):
    """What a recap may say of a line."""

    SUCCESS = "success"
    FAILURE = "failure"
    LANDED = "landed"
    STOPPED = "stopped"
    MISSED = "missed"
    WON = "won"
    LOCKED = "locked"
    LIFTED = "lifted"
    RANK = "rank"
    COUNTER = "counter"
    CAME = "came"
    OUT = "out"
    BACK = "back"
    SCENE_START = "scene start"
    SCENE_END = "scene end"
    HANDOUT = "handout"
    ITEM = "item"


@dataclass(frozen=True, slots=True)
class Highlight:
    """One fact for a recap. It tells no more than its line's `text`."""

    mark: Mark
    who: str = ""
    what: str = ""
    """The skill, task, counter, contest or scene; for an attack, its target."""
    number: int | None = None
    """A roll's total, a new rank, or a counter's new value; None if it was removed."""
    luck: float | None = None
    """Of a roll whose dice all may know: 0 for the worst that it could be, 1 for the best."""
    before: int | None = None
    """A rank as it was before."""


@dataclass(frozen=True, kw_only=True)
class Details(Stored):
    """What a line holds for filters, exports and recaps."""

    kind: ClassVar[str] = "details"

    characters: tuple[int, ...] = ()
    """The ids of those that it tells of."""
    targets: tuple[str, ...] = ()
    """Who was attacked or called."""
    task: str | None = None
    highlights: tuple[Highlight, ...] = ()
