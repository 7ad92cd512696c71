"""What waits for a judge's next tap, and what a step leaves in the log."""

from dataclasses import dataclass
from typing import ClassVar

from bot.domain.adventures import BlockKind, Part
from bot.domain.events import Deed
from bot.domain.questions import Choice
from bot.domain.stored import Stored
from bot.domain.undo import Batch

RUNS = Deed("adventure.runs", "finishes a prepared step in {record}", "the prepared step")


@dataclass(frozen=True)
class StepDone(Batch):
    """Taking this back leaves the step to run again."""

    kind: ClassVar[str] = "adventure step"

    adventure_id: int
    step: int


@dataclass(frozen=True)
class Upload(Stored):
    """A checked file that waits at its preview."""

    kind: ClassVar[str] = "adventure upload"

    parts: tuple[Part, ...]


@dataclass(frozen=True)
class Answer:
    """It fills in a left-out option of one of a step's commands, or answers that command."""

    command: int
    choice: Choice
    is_option: bool


@dataclass(frozen=True)
class Attempt(Stored):
    """A step that was tapped, with the answers to what it has asked so far."""

    kind: ClassVar[str] = "adventure attempt"

    adventure_id: int
    part: int
    step: int
    turn: int
    text: str = ""
    """The step as it was when it first asked."""
    answers: tuple[Answer, ...] = ()
    question: str = ""
    offered: tuple[Answer, ...] = ()
    typable: Answer | None = None
    """The option whose value may be typed instead."""


@dataclass(frozen=True)
class Writing(Stored):
    """What is typed into a form, and where it belongs. It is kept if it has a mistake."""

    kind: ClassVar[str] = "adventure writing"

    adventure_id: int
    part: int
    block_kind: BlockKind
    key: int = 0
    """The block that it replaces, or 0 to add it at the end."""
    text: str = ""


@dataclass(frozen=True)
class Saving(Stored):
    """A new step that waits to be told in which adventure it belongs."""

    kind: ClassVar[str] = "adventure saving"

    text: str
    sheets: tuple[tuple[str, str], ...] = ()
    """The name and text of each NPC's sheet that it needs."""
