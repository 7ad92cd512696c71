"""Users, and the characters that act for them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Generic, TypeVar

from bot.domain import limits
from bot.domain.names import name_key
from bot.domain.sheets import Game, Sheet

FORGOTTEN = 0
"""Stands in for the id of a user who has deleted their data."""
FORMER_PLAYER = "a former player"
MOB_NAME_LENGTH = limits.NAME_LENGTH - 4
"""Leaves room for each one's number."""
NO_TERM = -1
"""Stands for the term of what was never entrusted to this table's judges."""

MENTION = re.compile("\x02@([0-9]+)\x03")
TYPED_MENTION = re.compile(r"<@!?([0-9]{1,18}|[1-8][0-9]{18})>")

SheetT = TypeVar("SheetT", bound=Sheet, covariant=True)


def mention(user_id: int) -> str:
    """Name a user within plain text. Its marks are unprintable, so no user's text can forge it."""
    return FORMER_PLAYER if user_id == FORGOTTEN else f"\x02@{user_id}\x03"


@dataclass(frozen=True, slots=True)
class Actor:
    """Whoever rolls, as they were then: a character, a one-off NPC, or a user with no sheet."""

    name: str
    """Empty for a user of whom only the id is known."""
    user_id: int
    character_id: int | None = None
    npc: bool = False
    hidden: bool = False
    place: tuple[int, int] | None = None
    """For a one-off or one of a mob: the id of its record, and its key there."""
    portrait: bool = field(default=False, compare=False)
    term: int = field(default=0, compare=False)
    """The term of the judges to whom an NPC's numbers were entrusted."""
    revealed: bool = field(default=False, compare=False)
    """A judge has revealed it in this game, whatever its sheet says."""
    deleted: bool = field(default=False, compare=False)
    """Its sheet was deleted while this was in play."""
    number: int = field(default=0, compare=False)
    """The number with which its name ends, which tells it from its mob or its namesakes."""

    @property
    def label(self) -> str:
        return self.name or mention(self.user_id)

    @property
    def sheetless(self) -> bool:
        return self.character_id is None and not self.npc

    @property
    def mob(self) -> str:
        """The name that it shares with the rest of its mob, if it has one."""
        return self.name.removesuffix(f" {self.number}") if self.number else ""

    def renamed(self, name: str) -> "Actor":
        """Under its sheet's new name. One of a mob keeps its number."""
        numbered = f"{name[:MOB_NAME_LENGTH].rstrip()} {self.number}"
        return replace(self, name=numbered if self.number else name)

    def following(self, character: "Character[Sheet]") -> "Actor":
        """This actor, named, owned and hidden as its sheet now is."""
        now = character.actor
        hidden = now.hidden and not self.revealed
        now = replace(now, hidden=hidden, place=self.place, term=self.term, revealed=self.revealed)
        return replace(now, number=self.number).renamed(now.name)

    def stands_for(self, other: "Actor") -> bool:
        """Whether both are one character. A user with no sheet is whichever one they then play."""
        if self.place or other.place:
            return self.place == other.place
        if self.user_id == FORGOTTEN and self.name != other.name:
            return False  # all former players have this one id
        if self.sheetless or other.sheetless:
            return self.user_id == other.user_id and not (self.npc or other.npc)
        return self.character_id is not None and self.character_id == other.character_id


def told_apart(actors: Sequence[Actor]) -> list[str]:
    """Each actor's label. Those who share one are numbered, as in "Bram (1)" and "Bram (2)"."""
    shown = [name_key(actor.name) for actor in actors]
    return [
        f"{actor.label} ({shown[: at + 1].count(key)})"
        if key and shown.count(key) > 1
        else actor.label
        for at, (actor, key) in enumerate(zip(actors, shown, strict=True))
    ]


@dataclass(frozen=True)
class Character(Generic[SheetT]):
    """A stored sheet."""

    id: int
    owner_id: int
    sheet: SheetT
    revision: int = 1
    portrait: bool = False
    former: Sheet | None = field(default=None, compare=False)
    """While a change is being saved, the sheet that it replaces."""
    hidden_here: bool = field(default=False, compare=False)
    """A judge has hidden this NPC at the table where it was loaded."""
    term: int = field(default=NO_TERM, compare=False)
    """The term in which an NPC's owner used it at that table."""

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def actor(self) -> Actor:
        npc, hidden = self.sheet.npc, self.sheet.hidden or self.hidden_here
        return Actor(
            self.name, self.owner_id, self.id, npc, hidden, portrait=self.portrait, term=self.term
        )


@dataclass(frozen=True, slots=True)
class Listing:
    """What a list of characters says of one."""

    id: int
    owner_id: int
    owner_name: str
    name: str
    game: Game
    npc: bool

    @property
    def actor(self) -> Actor:
        """For naming it. Only its sheet says whether it is hidden."""
        return Actor(self.name, self.owner_id, self.id, self.npc)


def is_one(actor: Actor, other: Actor) -> bool:
    """As `Actor.stands_for`, but an NPC that is only a name is known by that."""
    nameless = any(a.character_id is None and a.place is None for a in (actor, other))
    if actor.npc and other.npc and nameless:
        return actor.name == other.name
    return actor.stands_for(other)
