"""A saved move that is being made."""

from dataclasses import dataclass
from typing import ClassVar

from bot.domain.questions import Request
from bot.domain.sheets import SavedMove
from bot.domain.stored import Stored


@dataclass(frozen=True)
class Naming(Stored):
    """The form that makes a move of a roll."""

    kind: ClassVar[str] = "Naming"

    roll_id: int
    name: str
    against: str
    effect: str


@dataclass(frozen=True, kw_only=True)
class MoveRequest(Request):
    """A move to save, once any doubtful skill in it has been asked about."""

    kind: ClassVar[str] = "MoveRequest"

    character_id: int
    move: SavedMove
    untrained: bool = False
    against_as_typed: bool = False
