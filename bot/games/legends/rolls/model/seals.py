"""Locks that moved to another table without their tasks, which the exporter could not read."""

import hashlib
from dataclasses import dataclass

from bot.games.legends.rolls.model.locks import Lock, task_key

SEALED_TASK = "an undisclosed task"
SEAL_MARK = "\x05"
"""Stands between a stored task and its seal. No user's text can contain it."""


def seal_of(task: str) -> str:
    """A fingerprint by which a task is recognised when someone names it again."""
    return hashlib.sha256(task_key(task).encode()).hexdigest()


@dataclass(frozen=True)
class SealedLock(Lock):
    seal: str = ""

    def is_for(self, task: str | None) -> bool:
        return task is not None and seal_of(task) == self.seal
