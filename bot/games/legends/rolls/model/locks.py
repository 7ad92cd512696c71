"""The ban on retrying a failed task."""

import re
import unicodedata
from dataclasses import dataclass
from enum import StrEnum

from bot.domain.audience import Audience
from bot.domain.names import name_key, plain_key
from bot.domain.undo import Change

_WORDS = re.compile(r"\S+")
_ARTICLES = {"the", "a", "an"}
_BETWEEN_DIGITS = re.compile(r"(?<=\d)[^\w\s](?=\d)")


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


def task_key(task: str) -> str:
    """What two tasks share if only case, accents, spacing, punctuation or articles differ.

    A closing "A" is a name, as in "door A", and "room 1-2" is not "room 12".
    """
    words = [
        bare
        for word in _WORDS.findall(_BETWEEN_DIGITS.sub("|", task))
        if (bare := "".join(c for c in plain_key(word) if unicodedata.category(c)[0] != "P"))
    ]
    key = "".join([*(word for word in words[:-1] if word not in _ARTICLES), *words[-1:]])
    return key or name_key(task)
