"""How the task behind a lock is recognised, by its words or by a seal in their place."""

import hashlib
import re
import unicodedata

from bot.domain.names import name_key, plain_key

SEALED_TASK = "an undisclosed task"
SEAL_MARK = "\x05"
"""Stands between a stored task and its seal. No user's text can contain it."""
_WORDS = re.compile(r"\S+")
_ARTICLES = {"the", "a", "an"}
_BETWEEN_DIGITS = re.compile(r"(?<=\d)[^\w\s](?=\d)")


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


def seal_of(task: str) -> str:
    """A fingerprint by which a task is recognised when someone names it again."""
    return hashlib.sha256(task_key(task).encode()).hexdigest()
