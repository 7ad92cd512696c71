"""The table's log."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from bot.domain.audience import Audience
from bot.domain.events import Event, Faces
from bot.domain.highlights import Details

GAME_DICE = (6, 10)
"""The dice whose faces the log keeps and counts."""


class Topic(StrEnum):
    ROLL = "roll"
    CONTEST = "contest"
    FIGHT = "fight"
    RULING = "ruling"
    SHEET = "sheet"
    SCENE = "scene"
    SPEECH = "speech"
    """The text of such a line is its author's Markdown, and narration has no subject."""


@dataclass(frozen=True, kw_only=True)
class Entry:
    """One line of the log. `Teller` makes its subject, text and details from its event.

    One that was imported, or written by a release up to 1.1.0, has those stored, and no event.
    """

    at: datetime
    topic: Topic
    channel_id: int
    user_id: int
    user_name: str
    audience: Audience
    event: Event | None = None
    text: str = ""
    subject: str | None = None
    full_text: str | None = None
    """A stored text with what players may not see, for the judges and the audience's reader."""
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


@dataclass(frozen=True)
class LastStep:
    """The step of a contest, fight or scene that an undo would take back."""

    entry_id: int
    event: Event | None
    name: str
    """As in "exchange 2", or "adding Thug"."""
    message_id: int | None
    """The card that announced it."""
    named: bool = True
    """Release 1.0.0 gave no step a name."""
