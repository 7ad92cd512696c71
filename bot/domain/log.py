"""The table's log."""

from dataclasses import KW_ONLY, dataclass, replace
from datetime import datetime
from enum import StrEnum
from typing import ClassVar

from bot.domain.audience import Audience, Secrecy, Viewer
from bot.domain.stored import Stored

Faces = tuple[tuple[int, int], ...]
"""Rolled dice, each as (sides, face)."""
GAME_DICE = (6, 10)
"""The dice whose faces the log keeps and counts."""


class Topic(StrEnum):
    ROLL = "roll"
    CONTEST = "contest"
    FIGHT = "fight"
    RULING = "ruling"
    SHEET = "sheet"
    SCENE = "scene"


class Mark(StrEnum):
    """What a recap may say of a line."""

    SUCCESS = "success"
    FAILURE = "failure"
    LANDED = "landed"
    STOPPED = "stopped"
    WON = "won"
    LOCKED = "locked"
    LIFTED = "lifted"
    RANK = "rank"
    COUNTER = "counter"
    OUT = "out"
    BACK = "back"
    SCENE_START = "scene start"
    SCENE_END = "scene end"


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


@dataclass(frozen=True)
class Line:
    """What a use case has to say in the log. The fields are those of `Entry`."""

    text: str
    _: KW_ONLY
    subject: str | None = None
    full_text: str | None = None
    faces: Faces = ()
    details: Details | None = None


@dataclass(frozen=True, kw_only=True)
class Entry:
    """One line of the log. It reads as its subject, or else its user's name, and then its text."""

    at: datetime
    topic: Topic
    channel_id: int
    user_id: int
    user_name: str
    audience: Audience
    text: str
    subject: str | None = None
    full_text: str | None = None
    """The text with what players may not see, for the judges and the audience's reader."""
    record_id: int | None = None
    number: int | None = None
    faces: Faces = ()
    """Fair faces that the whole audience may know."""
    struck: bool = False
    """Voided or undone."""
    details: Details | None = None
    imported: bool = False
    """Brought from another table's export."""
    id: int = 0
    """Its place in the log, once stored."""

    @property
    def who(self) -> str:
        return self.subject or self.user_name

    def text_for(self, viewer: Viewer) -> str:
        privy = viewer.sees(replace(self.audience, secrecy=Secrecy.SECRET))
        return self.full_text if privy and self.full_text else self.text


@dataclass(frozen=True)
class LastStep:
    """The step of a contest, fight or scene that an undo would take back."""

    entry_id: int
    name: str
    """As in "exchange 2", or "adding Thug"."""
    message_id: int | None
    """The card that announced it."""
