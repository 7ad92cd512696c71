"""A saved move that is being named."""

from dataclasses import dataclass
from typing import ClassVar

from bot.domain.stored import Stored


@dataclass(frozen=True)
class Naming(Stored):
    """The form that makes a move of a roll."""

    kind: ClassVar[str] = "Naming"

    roll_id: int
    name: str
    against: str
    effect: str
