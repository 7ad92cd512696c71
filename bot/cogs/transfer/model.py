"""A campaign as its file holds it, and the record of its arrival at a table."""

from dataclasses import dataclass
from datetime import datetime
from typing import ClassVar

from bot.domain.audience import Secrecy
from bot.domain.log import Details, Faces, Topic
from bot.domain.names import name_key
from bot.domain.records import Children, State
from bot.domain.stored import Stored
from bot.domain.tables import TableSettings
from bot.games.legends.scenes.model import Counter


@dataclass(frozen=True, kw_only=True)
class Failure:
    """A locked task."""

    skill: str
    task: str
    rank: int
    secrecy: Secrecy = Secrecy.OPEN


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


@dataclass(frozen=True, kw_only=True)
class Campaign:
    settings: TableSettings
    characters: tuple[Member, ...] = ()
    log: tuple[Happening, ...] = ()
    """Oldest first."""
    left_behind: tuple[str, ...] = ()


@dataclass(frozen=True)
class Upload(Stored):
    """A checked file that waits at its preview."""

    kind: ClassVar[str] = "campaign"

    text: str
    table_id: int


@dataclass(frozen=True, kw_only=True)
class Arrival(State):
    """An import. It is open while sheets wait for their players."""

    kind: ClassVar[str] = "import"

    sheets: int
    lines: int
    waiting: tuple[str, ...] = ()
    """What the table may be told of each unclaimed sheet."""

    @property
    def headline(self) -> str:
        return "an imported campaign"

    def unfinished(self, children: Children) -> bool:
        return bool(self.waiting)
