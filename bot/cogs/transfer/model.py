"""A campaign as its file holds it, and the record of its arrival at a table."""

import base64
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from typing import ClassVar

from bot.cogs.scenes.model import Counter
from bot.domain.audience import Secrecy
from bot.domain.events import Faces
from bot.domain.highlights import Details
from bot.domain.log import Topic
from bot.domain.names import name_key
from bot.domain.people import Actor
from bot.domain.records import Children, State
from bot.domain.rewrite import map_leaves
from bot.domain.stored import Fields, Stored
from bot.domain.tables import TableSettings


@dataclass(frozen=True, kw_only=True)
class Failure:
    """A locked task."""

    skill: str
    task: str
    rank: int
    secrecy: Secrecy = Secrecy.OPEN
    seal: str | None = None
    """The fingerprint of a task that the exporter could not read, and that `task` leaves out."""


@dataclass(frozen=True, kw_only=True)
class Member(Stored):
    """A character with all that a table keeps of it."""

    kind: ClassVar[str] = "member"

    name: str
    sheet: str
    """As the editor shows it."""
    player_id: str | None = None
    """None for an NPC that goes to whoever imports it. Text, since ids are too long for JSON."""
    player: str = ""
    npc: bool = False
    known: bool = True
    """The table has heard of it."""
    active: bool = False
    portrait: str | None = None
    """WebP, in Base64."""
    health_lost: int = 0
    counters: tuple[Counter, ...] = ()
    locks: tuple[Failure, ...] = ()

    @property
    def key(self) -> tuple[str | None, str]:
        """What no two in a file may share."""
        return self.player_id, name_key(self.name)

    def is_for(self, importer_id: int) -> bool:
        """Whether this user gets it without claiming it."""
        return self.player_id in (None, str(importer_id))


@dataclass(frozen=True, kw_only=True)
class Happening:
    """A line of the log. It has names, and no ids."""

    at: datetime
    topic: Topic
    user: str
    text: str
    subject: str | None = None
    full_text: str | None = None
    number: int | None = None
    secrecy: Secrecy = Secrecy.OPEN
    faces: Faces = ()
    struck: bool = False
    details: Details | None = None

    def with_text(self, change: Callable[[str], str]) -> "Happening":
        return replace(
            self,
            user=change(self.user),
            text=change(self.text),
            subject=self.subject and change(self.subject),
            full_text=self.full_text and change(self.full_text),
            details=map_leaves(self.details, lambda v: change(v) if type(v) is str else v),
        )


@dataclass(frozen=True, kw_only=True)
class Script:
    """An adventure, and the table's place in it. Parts and steps are counted from 0."""

    markdown: str
    played: bool = False
    part: int = 0
    done: tuple[int, ...] = ()
    skipped: tuple[int, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Campaign:
    """All of a file but its log, which is too long to hold in memory as objects."""

    settings: TableSettings
    characters: tuple[Member, ...] = ()
    adventures: tuple[Script, ...] = ()
    left_behind: tuple[str, ...] = ()


def _as_file(fields: Fields) -> Fields:
    """Version 1 held the file's JSON as text."""
    file = base64.b64encode(fields["text"].encode()).decode()
    return {"file": file, "table_id": fields["table_id"]}


@dataclass(frozen=True)
class Upload(Stored):
    """A checked file that waits at its preview, or one piece of a large one."""

    kind: ClassVar[str] = "campaign"
    upgrades = (_as_file,)

    file: str
    """As it was attached, in Base64."""
    table_id: int
    earlier: tuple[int, ...] = ()
    """In a file's last piece, the ids of the drafts that hold the pieces before it."""


@dataclass(frozen=True, kw_only=True)
class Arrival(State):
    """An import. It is open while sheets wait for their players."""

    kind: ClassVar[str] = "import"

    sheets: int
    lines: int
    waiting: tuple[str, ...] = ()
    """What the table may be told of each unclaimed sheet."""
    players: tuple[Actor, ...] = ()
    """Those for whom a sheet waits that the table knows of."""

    @property
    def headline(self) -> str:
        return "an imported campaign"

    @property
    def ping_text(self) -> str:
        return "Your sheet has moved here. Tap Claim to get it."

    def to_ping(self, children: Children) -> tuple[Actor, ...]:
        return self.players

    def unfinished(self, children: Children) -> bool:
        return bool(self.waiting)
