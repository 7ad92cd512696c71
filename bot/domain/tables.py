"""Where play happens, and who is asking."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import ClassVar

from bot.domain.audience import NO_ROOM, Viewer
from bot.domain.people import NO_TERM, Actor
from bot.domain.sheets import Game
from bot.domain.stored import Stored
from bot.domain.words import Words


@dataclass(frozen=True, slots=True)
class Caller:
    """The user behind one command or click, and where they made it."""

    interaction_id: int
    at: datetime
    user_id: int
    name: str
    scope_id: int
    """The server's id; in a DM, the user's own."""
    channel_id: int
    parent_id: int | None = None
    """The channel or forum that this thread belongs to."""
    private_thread: bool = False
    role_ids: frozenset[int] = frozenset()
    manages_server: bool = False
    reads: Callable[[int], bool] = field(default=lambda _: False, compare=False)
    """Whether they can read another channel or public thread of this server."""
    find_outsiders: Callable[[frozenset[int]], Awaitable[frozenset[int]]] | None = field(
        default=None, compare=False
    )
    """Asks Discord which of some users cannot read this channel. None if everyone can."""

    @property
    def actor(self) -> Actor:
        """The caller as one who rolls with no sheet."""
        return Actor(self.name, self.user_id)

    @property
    def in_dm(self) -> bool:
        return self.scope_id == self.user_id

    @property
    def room(self) -> int:
        return self.channel_id if self.private_thread else NO_ROOM


@dataclass(frozen=True)
class TableSettings(Stored):
    kind: ClassVar[str] = "settings"

    odds: bool = True
    d10s: bool = True
    fudging: bool = False
    damage_per_health: int = 3
    remind_after: int = 0
    """Hours; 0 for no reminders."""
    game: Game | None = None
    """The one that a judge chose last, with /start or by running an adventure."""
    words: Words = field(default_factory=Words)


@dataclass(frozen=True, slots=True)
class Table:
    """A channel with its threads, or a thread on its own. It has that channel's id."""

    id: int
    scope_id: int
    judges: frozenset[int] = frozenset()
    judge_role_id: int | None = None
    settings: TableSettings = field(default_factory=TableSettings)
    links: frozenset[int] = frozenset()
    """The further channels that play at it, or once did."""
    former_id: int | None = None
    """The table that the caller's channel was before it was linked to this one."""
    term: int = 0
    """Counts the changes of judges. Each secret belongs to the term in which it was made."""
    held: Mapping[int, frozenset[int]] = field(default_factory=dict, compare=False)
    """For each judge, the terms whose secrets they may see."""

    @property
    def terms(self) -> frozenset[int]:
        """Every term that there has been."""
        return frozenset(range(NO_TERM, self.term + 1))

    def words(self, game: Game) -> Words:
        return self.settings.words.for_game(game)

    def viewer(self, user_id: int) -> Viewer:
        """A user as this table knows them. In a DM, they are the judge of everything."""
        if user_id == self.scope_id:
            return Viewer(user_id, judge=True)
        if user_id not in self.judges:
            return Viewer(user_id)
        return Viewer(user_id, judge=True, sealed=self.terms - self.held.get(user_id, frozenset()))
