"""A change to what characters carry, and the requests that lead to one."""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from bot.domain.audience import Viewer
from bot.domain.events import Event, Line, names_of
from bot.domain.highlights import Details, Highlight, Mark
from bot.domain.people import Actor
from bot.domain.questions import Request
from bot.domain.records import State
from bot.domain.undo import Change


class Verb(StrEnum):
    GAIN = "gain"
    LOSE = "lose"
    USE = "use"
    DROP = "drop"
    HAND = "hand"


_PAST = {
    Verb.GAIN: "gained",
    Verb.LOSE: "lost",
    Verb.USE: "used",
    Verb.DROP: "dropped",
    Verb.HAND: "handed",
}


@dataclass(frozen=True, kw_only=True)
class ItemRequest(Request):
    """The options of /item. With no `name`, it opens the form."""

    kind: ClassVar[str] = "ItemRequest"

    name: str | None = None
    change: int = 1
    who: str | None = None
    """If nobody is named, a player means their active character, and a judge is asked."""
    character_ids: tuple[int, ...] = ()
    """Those that were picked by a tap. A 0 stands for every player's character."""
    new: bool = False
    """The caller has said that the name is no slip for that of another item."""


@dataclass(frozen=True, kw_only=True)
class CarryRequest(Request):
    """An owner's taps on the items of their sheet. Each field is asked for in turn."""

    kind: ClassVar[str] = "CarryRequest"

    character_id: int
    name: str | None = None
    verb: Verb | None = None
    count: int | None = None
    receiver_id: int | None = None
    typing: bool = False
    """The owner has asked to type the count."""


@dataclass(frozen=True)
class CountChange(Change):
    """How much of one item one character has gained or lost."""

    kind: ClassVar[str] = "item count change"

    actor: Actor
    name: str
    amount: int
    left: int
    """The count afterwards."""


@dataclass(frozen=True)
class ItemsChanged(Event):
    kind: ClassVar[str] = "items changed"

    verb: Verb
    changes: tuple[CountChange, ...]
    """For a handing over, the giver's and then the receiver's."""

    @property
    def who(self) -> str:
        doers = self.changes[:1] if self.verb is Verb.HAND else self.changes
        return names_of([change.actor for change in doers])

    @property
    def what(self) -> str:
        """As in "handed Torches ×2 to Bram", or "gained Silver ×5 each"."""
        first, last = self.changes[0], self.changes[-1]
        deed = f"{_PAST[self.verb]} {first.name} ×{abs(first.amount):,}"
        if self.verb is Verb.HAND:
            return f"{deed} to {last.actor.label}"
        return deed if first is last else f"{deed} each"

    def counts(self, viewer: Viewer) -> str:
        """What each now has. Only those who may open an NPC's sheet are told of that."""
        seen = [c for c in self.changes if not c.actor.npc or viewer.keeps(c.actor)]
        return ", ".join(f"{c.actor.label} has {f'{c.left:,}' if c.left else 'none'}" for c in seen)

    def tell(self, viewer: Viewer) -> Line:
        counts = self.counts(viewer)
        details = Details(highlights=(Highlight(Mark.ITEM, self.who, self.what),))
        return Line(f"{self.what} ({counts})" if counts else self.what, self.who, details)


@dataclass(frozen=True, kw_only=True)
class ItemChange(State):
    kind: ClassVar[str] = "item"
    own_fields: ClassVar[frozenset[str]] = frozenset({"name", "amount", "left"})

    event: ItemsChanged

    @property
    def headline(self) -> str:
        return f"{self.event.who} {self.event.what}"

    @property
    def on_parent_card(self) -> bool:
        """One among NPCs alone has no card at all, since the table is not told of it."""
        return all(change.actor.npc for change in self.event.changes)
