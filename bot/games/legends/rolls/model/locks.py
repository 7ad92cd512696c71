"""The ban on retrying a failed task."""

from dataclasses import dataclass
from enum import StrEnum

from bot.domain.audience import Audience
from bot.domain.tasks import seal_of, task_key
from bot.domain.undo import Change


class LockEnd(StrEnum):
    LIFTED = "lifted"
    """By a judge."""
    OPENED = "opened"
    """By a higher rank."""


@dataclass(frozen=True, slots=True)
class Lock:
    id: int
    table_id: int
    record_id: int
    """The roll that failed, or the import that brought the lock."""
    character_id: int | None
    name: str
    """Whose it is."""
    skill: str
    task: str
    rank: int
    """The rank that must be passed."""
    pending: bool
    """The roll still waits for its keep."""
    audience: Audience

    def is_for(self, task: str | None) -> bool:
        return task is not None and task_key(task) == task_key(self.task)


@dataclass(frozen=True)
class LockChange(Change):
    """A roll locked its task, unless it succeeded, and opened the locks of these earlier rolls."""

    roll_id: int
    opened: tuple[int, ...]


@dataclass(frozen=True)
class SealedLock(Lock):
    """One that moved from another table without its task, which the exporter could not read."""

    seal: str = ""

    def is_for(self, task: str | None) -> bool:
        return task is not None and seal_of(task) == self.seal
