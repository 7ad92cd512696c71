"""What each feature adds to the shared machinery, which knows no game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from bot.core import records
from bot.core.context import Context
from bot.domain.commands import Command
from bot.domain.people import Character
from bot.domain.questions import Choice, Request
from bot.domain.records import Record, State
from bot.domain.sheets import Sheet
from bot.domain.undo import Change

S = TypeVar("S", bound=State)
R = TypeVar("R", bound=Request)
K = TypeVar("K")
V = TypeVar("V")

Hook = Callable[[Context, Record[S]], None]


def _nothing(ctx: Context, record: Record[State]) -> None:
    pass


def _as_restored(ctx: Context, record: Record[S], restored: S, before: S) -> S:
    return restored


@dataclass(frozen=True)
class Kind(Generic[S]):
    """A kind of record, and what the judge's rulings do to it beyond what they do to any."""

    state: type[S]
    on_void: Hook[S] = _nothing
    """Takes back what it stored elsewhere."""
    on_close: Hook[S] = records.close
    on_reveal: Hook[S] = _nothing
    on_undo: Callable[[Context, Record[S], S, S], S] = _as_restored
    """Has the last word on the restored state. It is also given the state before the step."""
    as_commands: Callable[[Context, Record[S]], list[Command]] | None = None
    """The commands that would set it up again, for an adventure."""


@dataclass(frozen=True)
class Procedure(Generic[R]):
    """How a kind of request is carried out, and how each answer to its questions amends it."""

    request: type[R]
    proceed: Callable[[Context, R], object]
    answers: Mapping[str, Callable[[Context, R, Choice], R]] = field(default_factory=dict)
    """By the name that the answer's control carries."""


class Aftermath(NamedTuple):
    """What else a change to a sheet led to, in sentences for the table and for the owner alone."""

    public: str = ""
    private: str = ""


class SheetLine(NamedTuple):
    """How a character stands at a table, as in ("Health", "3 of 4", "at this table")."""

    label: str
    value: str
    detail: str = ""


SheetsHook = Callable[[Context, Sequence[Character[Sheet]]], Mapping[int, Aftermath]]
"""Is given all the sheets that one use case saved, up to 200. It answers by character id."""

Reversal = Callable[[Context, Sequence[Any], Record[State]], None]
"""Takes back changes of one type, for the undo or the void of a record."""


class Once(dict[K, V]):
    """A dictionary that refuses a second value for a key."""

    def __setitem__(self, key: K, value: V) -> None:
        if key in self:
            raise ValueError(f"{key!r} is registered twice")
        super().__setitem__(key, value)


KINDS: Once[str, Kind[Any]] = Once()
PROCEDURES: Once[str, Procedure[Any]] = Once()
REVERSALS: Once[type[Change], Reversal] = Once()
JUDGE_SCREEN: list[Callable[[Context, str], object]] = []
"""Holds the one use case that shows the judge's screen, under a remark."""
SAVE_FOR_LATER: list[Callable[..., object]] = []
"""Holds the one use case that keeps some commands as a step of an adventure."""
ON_SHEETS_SAVED: list[SheetsHook] = []
ON_CHARACTER_CHOSEN: list[Callable[[Context, Character[Sheet]], object]] = []
ON_NO_CHARACTER: list[Callable[[Context], None]] = []
SHEET_LINES: list[Callable[[Context, Character[Sheet]], list[SheetLine]]] = []


def kind_of(record: Record[S]) -> Kind[S]:
    return KINDS[record.state.kind]


def states(base: type[S]) -> list[type[S]]:
    """Every registered kind of play that is one of these."""
    found = (kind.state for kind in KINDS.values())
    return [state for state in found if issubclass(state, base) and state.is_play]
