"""Numbered things that happen at a table, each with a card: rolls, calls, contests and fights."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar, Generic, Self, TypeVar, cast

from bot.domain.audience import Audience, Secrecy, Viewer
from bot.domain.people import Actor
from bot.domain.refusals import Refusal
from bot.domain.stored import Stored
from bot.domain.tables import TableSettings
from bot.domain.undo import UndoStep

Children = Sequence["Record[State]"]


class State(Stored):
    """What one kind of record holds. Its `kind` is also the word that users read."""

    card_is_public: ClassVar[bool] = False
    """Its card shows even when it is secret, since only its children then are."""
    hides_npcs: ClassVar[bool] = False
    """A judge can hide an NPC by bringing it into this, and so a reveal of this ends that."""
    is_play: ClassVar[bool] = True
    """If not, a ruling that gives no number never means it, and no list offers it."""
    own_fields: ClassVar[frozenset[str]] = frozenset()
    """What a user's export gives of their own side of it, so that a new field never leaks."""

    @property
    def headline(self) -> str:
        """A few plain words for lists, with no outcome in them."""
        raise NotImplementedError

    @property
    def actors(self) -> tuple[Actor, ...]:
        """Those whose dice are in it."""
        return ()

    @property
    def involved(self) -> tuple[Actor, ...]:
        """Those whose numbers are in it."""
        return self.actors

    @property
    def on_parent_card(self) -> bool:
        """Whether it shows on its parent's card instead of one of its own."""
        return False

    @property
    def still_offers(self) -> bool:
        """Whether its card offers something for a character even once it is done."""
        return False

    def run_by(self, user_id: int) -> bool:
        """Whether that user may make a judge's rulings on it without being one."""
        return False

    def to_ping(self, children: Children) -> tuple[Actor, ...]:
        """Those who must act next."""
        return ()

    def to_remind(self, children: Children) -> tuple[Actor, ...]:
        """Those whom lists and reminders name. That may be more than a card pings."""
        return self.to_ping(children)

    def unfinished(self, children: Children) -> bool:
        return bool(self.to_ping(children))

    @property
    def ping_text(self) -> str:
        """The plain words that follow a ping, which are all that a notification shows."""
        return f"{self.headline}. Your move."


class Encounter(State):
    """A contest, a fight or a scene: it goes on in steps, which can be undone."""

    midway = False
    """Only in the log: the step from here was set off by the one before, and is undone with it."""

    round_word: ClassVar[str] = "Round"
    has_preview: ClassVar[bool] = False
    """A round can wait for the judge to look at it before it lands."""

    @property
    def current_round(self) -> int:
        raise NotImplementedError

    @property
    def ping_text(self) -> str:
        return f"Your move in {self.headline}."

    def from_old_log(self, step: UndoStep[Self]) -> UndoStep[Self]:
        """Fills in a step of release 1.0.0 or 1.1.0, which is the last that led to this state."""
        raise NotImplementedError


class InRounds(Encounter):
    """One whose cards announce what was just played. Each round is logged with its state before."""

    played: int

    @property
    def current_round(self) -> int:
        return self.played + 1

    def announcing(self, logged: Sequence[Self]) -> Self:
        """This game, announcing just the rounds that are kept with these states."""
        raise NotImplementedError


S = TypeVar("S", bound=State, covariant=True)
K = TypeVar("K", bound=State)


class Status(StrEnum):
    OPEN = "open"
    DONE = "done"
    CLOSED = "closed"
    """Ended before it had played out."""
    VOID = "void"


@dataclass(frozen=True, kw_only=True)
class Record(Generic[S]):
    id: int
    table_id: int
    number: int
    """Counts up within the table. Users see this, never the id."""
    channel_id: int
    user_id: int
    audience: Audience
    state: S
    settings: TableSettings
    status: Status
    step: int = 0
    """Only rises. A control made for an earlier step is stale."""
    message_id: int | None = None
    parent_id: int | None = None
    parent_channel_id: int | None = None
    """The channel of the thread that it is in, if it is in one."""
    children: tuple["Record[State]", ...] = ()
    """A roll's reactions, or a call's answers."""

    @property
    def name(self) -> str:
        return f"{self.state.kind.capitalize()} #{self.number}"

    @property
    def family(self) -> tuple["Record[State]", ...]:
        """Its descendants, each after its own, and last itself."""
        return (*(member for child in self.children for member in child.family), self)

    @property
    def open(self) -> bool:
        return self.status is Status.OPEN

    @property
    def stands(self) -> bool:
        """Whether it was neither closed nor voided."""
        return self.status in (Status.OPEN, Status.DONE)

    @property
    def has_card(self) -> bool:
        """Whether a public message shows it."""
        own = self.message_id is not None or not self.state.on_parent_card
        return own and self.audience.secrecy is not Secrecy.BLIND

    @property
    def public(self) -> bool:
        """Whether all who are in its channel may know what it is, and for whom it waits."""
        return self.audience.open or (self.state.card_is_public and self.has_card)

    @property
    def to_ping(self) -> tuple[Actor, ...]:
        return self.state.to_ping(self.children) if self.open else ()

    @property
    def to_remind(self) -> tuple[Actor, ...]:
        return self.state.to_remind(self.children) if self.open else ()


def of_kind(records: Iterable[Record[State]], kind: type[K]) -> list[Record[K]]:
    return [cast("Record[K]", record) for record in records if isinstance(record.state, kind)]


@dataclass(frozen=True)
class Shown:
    """A record as one viewer may see it."""

    record: Record[State]
    viewer: Viewer
    remark: str = ""


class Stale(Refusal):
    """A step that cannot be taken on a record. The refusal comes with the record as it is now."""

    def __init__(self, message: str, record: Record[State], viewer: Viewer) -> None:
        super().__init__(message)
        self.shown = Shown(record, viewer, message)


D = TypeVar("D", bound=Stored, covariant=True)


@dataclass(frozen=True)
class Draft(Generic[D]):
    """One user's unfinished input, which the controls of a private panel or a form refer to."""

    id: int
    step: int
    value: D
