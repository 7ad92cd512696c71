"""Dice rolled by ordinary notation, outside either game's rules."""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from bot.domain.audience import Viewer
from bot.domain.events import Event, Faces, Line
from bot.domain.people import Actor
from bot.domain.records import State


@dataclass(frozen=True, slots=True)
class Piece:
    """A part of a throw's working: a die's face if it has `sides`, else plain text."""

    text: str
    sides: int | None = None
    removed: bool = False


class Reading(StrEnum):
    """What a total stands for."""

    SUM = "sum"
    COUNT = "count"
    TEST = "test"


@dataclass(frozen=True, slots=True)
class Result:
    """One total of a throw."""

    working: tuple[Piece, ...]
    total: str
    """As it is shown, since a division may leave decimals. A test gives 1 or 0."""
    reading: Reading = Reading.SUM
    name: str = ""
    """Tells it from the throw's other rolls."""

    @property
    def outcome(self) -> str:
        if self.reading is Reading.COUNT:
            return f"{self.total} {'success' if self.total == '1' else 'successes'}"
        if self.reading is Reading.TEST:
            return "Success" if self.total == "1" else "Failure"
        return self.total

    @property
    def ending(self) -> str:
        """What stands between the working and the outcome."""
        return " → " if self.reading is Reading.TEST else " = "


@dataclass(frozen=True, kw_only=True)
class Throw(State):
    kind: ClassVar[str] = "dice"
    own_fields: ClassVar[frozenset[str]] = frozenset({"expression", "total", "comment"})

    actor: Actor
    expression: str
    comment: str = ""
    results: tuple[Result, ...] = ()
    notes: tuple[str, ...] = ()
    """How the notation was understood, in words."""
    working: tuple[Piece, ...] = ()
    total: str = ""
    """Release 1.0.0 stored its one result as `working` and `total`."""

    @property
    def all_results(self) -> tuple[Result, ...]:
        return self.results or (Result(self.working, self.total),)

    @property
    def headline(self) -> str:
        return f"{self.actor.label} rolls {self.expression}"

    @property
    def actors(self) -> tuple[Actor, ...]:
        return (self.actor,)


@dataclass(frozen=True)
class Thrown(Event):
    kind: ClassVar[str] = "dice thrown"

    throw: Throw
    game_dice: Faces

    @property
    def faces(self) -> Faces:
        return self.game_dice

    def tell(self, viewer: Viewer) -> Line:
        throw = self.throw
        purpose = f" for “{throw.comment}”" if throw.comment else ""
        return Line(f"rolls {throw.expression}{purpose}: {'; '.join(map(_worked, throw.results))}.")


def _worked(result: Result) -> str:
    working = "".join(f"({p.text})" if p.removed else p.text for p in result.working)
    return f"{working}{result.ending}{result.outcome}"
