"""What reading a file gives: sheets with notices, or a refusal that names the place."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from bot.domain.refusals import Refusal
from bot.domain.sheets import Sheet


class SheetError(Refusal):
    """A sheet that cannot be read. The message names the line or row, and the cause."""


class Incomplete(SheetError):
    """A sheet whose only fault is that it has no Threshold, or no Health."""


@dataclass(frozen=True, slots=True)
class Reading:
    sheets: tuple[Sheet, ...]
    notices: tuple[str, ...] = ()
    """Plain sentences on what was skipped, assumed or turned into notes."""
    unsaid: frozenset[tuple[str, str]] = field(default=frozenset(), compare=False)
    """Each character's name with each part, such as Moves, that the file has no place for."""


def located(place: str, sentence: str) -> str:
    """`place` is such as "line 4", or empty for what was typed into a command."""
    return f"{place[0].upper()}{place[1:]}: {sentence}" if place else sentence


@contextmanager
def at(place: str) -> Iterator[None]:
    """Turn a refusal raised within into a SheetError that names `place`."""
    try:
        yield
    except SheetError:
        raise
    except Refusal as refusal:
        raise SheetError(located(place, str(refusal))) from None
