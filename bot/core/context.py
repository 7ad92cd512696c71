"""What a use case works with: one transaction, one caller, one table, and the news it makes."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cache
from itertools import filterfalse
from typing import Self, TypeVar, cast

import sqlalchemy as sa

from bot.core.telling import Teller
from bot.domain.audience import NO_ROOM, Audience, Secrecy, Viewer
from bot.domain.events import Deed, Event
from bot.domain.log import Entry, LastStep, Topic
from bot.domain.people import FORGOTTEN, FORMER_PLAYER, MENTION, Actor, mention
from bot.domain.records import Record, State
from bot.domain.refusals import NotSetUp, Refusal, Remediable
from bot.domain.tables import Caller, Table
from bot.domain.wording import listed
from bot.store import history, log, tables
from rules.dice import Dice, SecureDice

T = TypeVar("T")
About = Record[State] | Audience | None
"""The record that a line of the log is about, or else who may read it if not all who are here."""

ON_TABLE_CHANGED: list[Callable[["Context"], None]] = []
"""Each is run once a table has new settings or judges."""


_TAKES_THE_SEAT = Deed("judge.claims", "is now the judge of this table")
TAKE_OVER = "table.take_over"
"""The button with which someone who has Manage Server becomes the judge."""


@dataclass(frozen=True)
class Notice:
    """A public line of plain text."""

    text: str
    pings: tuple[int, ...] = ()
    links: tuple[Record[State], ...] = ()
    """The records to whose cards it leads."""
    channel_id: int | None = None
    """Another channel, in which it is to be said instead of here."""


@dataclass(frozen=True)
class Post:
    """A record's card, to be posted as a new message."""

    record: Record[State]
    pings: tuple[int, ...] = ()
    replaces: Record[State] | None = None
    """The record as its earlier card showed it. That card is retired."""
    undone: LastStep | None = None
    """The step that led to that card, if it has been taken back."""


class Unprepared(Exception):
    """Sends a heavy sum or a question to Discord out of the transaction, which is then retried."""

    def __init__(self, function: Callable[..., object], arguments: tuple[Hashable, ...]) -> None:
        self.sum = (function, arguments)


@dataclass
class Context:
    db: sa.Connection
    caller: Caller
    table: Table
    dice: Dice
    sums: dict[Hashable, object]
    news: list[Notice | Post] = field(default_factory=list)
    redraws: list[int] = field(default_factory=list)
    """The ids of records whose cards are out of date."""
    claimed: bool = False
    """The caller has only now become the judge, which a refusal would take back."""

    @classmethod
    def of_system(cls, db: sa.Connection, table_id: int, channel_id: int, now: datetime) -> Self:
        """For a change that is no user's doing."""
        table = tables.get(db, table_id)
        assert table
        caller = Caller(0, now, FORGOTTEN, FORMER_PLAYER, table.scope_id, channel_id)
        return cls(db, caller, table, SecureDice(), {})

    @property
    def is_judge(self) -> bool:
        return self.caller.in_dm or self.caller.user_id in self.table.judges

    @property
    def viewer(self) -> Viewer:
        """The caller, for what is shown to them alone."""
        caller, table = self.caller, self.table
        others = {link for link in table.links if caller.reads(link)}
        if self.channel_room and caller.reads(table.id):
            others.add(NO_ROOM)
        channels = frozenset({self.channel_room, *others})
        return replace(table.viewer(caller.user_id), room=caller.room, channels=channels)

    @property
    def onlooker(self) -> Viewer:
        """Anyone who is here, for what is said in public."""
        return Viewer(room=self.caller.room, channels=frozenset({self.channel_room}))

    @property
    def channel_room(self) -> int:
        """The room of this channel and its public threads, which only a linked channel has."""
        here = (self.caller.parent_id or self.caller.channel_id, self.caller.channel_id)
        return NO_ROOM if self.table.id in here else here[0]

    def audience(self, secrecy: Secrecy = Secrecy.OPEN, reader_id: int | None = None) -> Audience:
        """The audience of something made here and now."""
        return Audience(secrecy, self.caller.room or self.channel_room, reader_id, self.table.term)

    def new_npc(self, name: str, *, hidden: bool = False) -> Actor:
        """An NPC with no sheet, which the caller brings to this table's judges."""
        return Actor(name, self.caller.user_id, npc=True, hidden=hidden, term=self.table.term)

    def prepared(self, function: Callable[..., T], *arguments: Hashable) -> T:
        """The result of a heavy, pure function. Ask for it before rolling any dice."""
        if (function, arguments) not in self.sums:
            raise Unprepared(function, arguments)
        return cast("T", self.sums[function, arguments])

    def outsiders(self, user_ids: Iterable[int]) -> frozenset[int]:
        """Those of a table's players who cannot read this one of its several channels.

        Discord is asked outside the transaction, so call this before rolling any dice.
        """
        find, others = self.caller.find_outsiders, frozenset(user_ids) - {self.caller.user_id}
        if not (find and others and self.table.links):
            return frozenset()
        return cast("frozenset[int]", self.prepared(find, others))

    def require_judge(self, deed: str) -> None:
        if self.is_judge:
            return
        refusal = f"Only a judge of this table can {deed}."
        if not self.table.judges:
            raise self.not_set_up(f"{refusal} It has none yet.")
        refusal += f" Ask {listed(map(mention, sorted(self.table.judges)))}."
        if self.caller.manages_server:
            remedy = "With Manage Server you can take their place, and see their secrets."
            raise Remediable(f"{refusal} {remedy}", "Take over as judge", TAKE_OVER)
        raise Refusal(
            f"{refusal} A judge, or anyone with Manage Server, can make you one with /table judge."
        )

    def not_set_up(self, message: str) -> NotSetUp:
        return NotSetUp(message, judged=self.is_judge or bool(self.table.judges))

    def none_open(self, message: str) -> Refusal:
        """That nothing is open means that nothing is set up, at a table with no judge."""
        return Refusal(message) if self.is_judge or self.table.judges else self.not_set_up(message)

    def require_unveiled(self, *actors: Actor) -> None:
        """Refuse a judge the use of a hidden NPC that was never entrusted to them."""
        if veiled := next(filterfalse(self.viewer.unveils, actors), None):
            raise Refusal(not_passed_on(veiled.label))

    def require_claimant(self, deed: str) -> None:
        """Refuse a caller who is no judge, and may not become one."""
        if self.is_judge or self.table.judges:
            self.require_judge(deed)
            return
        role_id = self.table.judge_role_id
        if role_id and role_id not in self.caller.role_ids and not self.caller.manages_server:
            raise Refusal(
                f"Only a judge can {deed}, and this server reserves judging to a role that you "
                "lack. Ask someone with that role, or with Manage Server."
            )

    def claim_judge(self, deed: str) -> None:
        """As `require_judge`, but at a table with no judge the caller becomes one, in the open."""
        self.require_claimant(deed)
        if self.is_judge:
            return
        self.set_judges(frozenset({self.caller.user_id}))
        self.claimed = True
        self.tell_table(_TAKES_THE_SEAT())

    def set_judges(self, user_ids: frozenset[int], named: int | None = None) -> None:
        """Begin a new term. Earlier secrets pass only to a judge whom the caller has `named`."""
        passed = {} if named is None else {named: self.terms_to_pass}
        self.table_changed(tables.set_judges(self.db, self.table, user_ids, passed))

    @property
    def terms_to_pass(self) -> frozenset[int]:
        """The terms whose secrets the caller can pass to a judge: with Manage Server, all."""
        if self.caller.manages_server:
            return self.table.terms
        return self.table.held.get(self.caller.user_id, frozenset())

    def tell_table(self, event: Event) -> None:
        """Announce a change of judges here and in the table's own channel, and log it for all."""
        text = self.sentence(event)
        self.announce(text)
        if self.caller.channel_id != self.table.id:
            self.news.append(Notice(text, channel_id=self.table.id))
        self.log(Topic.RULING, event, Audience())

    @property
    def teller(self) -> Teller:
        """Tells of events as anyone who is here may hear of them."""
        return Teller(self.db, self.table.id, self.onlooker)

    def sentence(self, event: Event, record: Record[State] | None = None) -> str:
        """What the caller has done, in words for the table."""
        text = self.teller.line(event, record.id if record else None).text
        return f"{mention(self.caller.user_id)} {text.removesuffix('.')}."

    def table_changed(self, table: Table) -> None:
        """Go on with the table as it has been stored, and let its games catch up."""
        self.table = table
        for hook in ON_TABLE_CHANGED:
            hook(self)

    def announce(self, text: str, pings: tuple[int, ...] = ()) -> None:
        self.news.append(Notice(text, pings))

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Part of a use case, of which nothing stays if it raises."""
        news, redraws, table = self.news[:], self.redraws[:], self.table
        try:
            with self.db.begin_nested():
                yield
        except Refusal:
            self.news, self.redraws, self.table = news, redraws, table
            raise

    def naming(self, table_ids: Sequence[int], unknown: str) -> Callable[[object], object]:
        """For `map_leaves`: puts in each mention's place its user's name at these tables.

        `unknown` stands for a user who has none, with their id in place of any `{}`.
        """

        @cache
        def name(user_id: int) -> str:
            scope_id = self.caller.scope_id
            names = (history.user_name(self.db, scope_id, id_, user_id) for id_ in table_ids)
            return next((f"@{known}" for known in names if known), unknown.format(user_id))

        return lambda v: MENTION.sub(lambda m: name(int(m[1])), v) if type(v) is str else v

    def log(self, topic: Topic, event: Event, about: About = None) -> None:
        log.add(self.db, self.table.id, self.entry(topic, event, about))

    def entry(self, topic: Topic, event: Event, about: About) -> Entry:
        record = about if isinstance(about, Record) else None
        return Entry(
            at=self.caller.at,
            topic=topic,
            channel_id=record.channel_id if record else self.caller.channel_id,
            user_id=self.caller.user_id,
            user_name=self.caller.name,
            audience=about.audience if isinstance(about, Record) else about or self.audience(),
            event=event,
            record_id=record.id if record else None,
            number=record.number if record else None,
            faces=event.faces,
        )


def not_passed_on(what: str) -> str:
    """Why a judge who took an empty seat may not open something."""
    return (
        f"{what} is a secret from before you were the judge here. An earlier judge, or anyone "
        "with Manage Server, can pass the secrets on by naming you in /table judge."
    )
