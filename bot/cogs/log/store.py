"""Searching a table's log. No search reads more than a window of it, however long it is."""

import json
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from heapq import merge

import sqlalchemy as sa

from bot.cogs.items.model import ItemsChanged
from bot.cogs.log.model.narrowing import Narrowing
from bot.core.telling import Teller
from bot.domain.audience import Viewer
from bot.domain.highlights import Mark
from bot.domain.log import Entry, Topic
from bot.store.history import ENTRIES, entry_of
from bot.store.schema import locks, log
from bot.store.sql import visible

WINDOW = 20_000
_BATCH = 250
_FIRST_BATCH = 12

Test = sa.ColumnElement[bool]


@dataclass(frozen=True)
class Source:
    """One table's log, as someone may read it."""

    table_id: int
    viewer: Viewer


@dataclass(frozen=True)
class Search:
    """The lines that lie between two ids, neither included, in words for their source's viewer."""

    db: sa.Connection
    sources: Sequence[Source]
    after: int = 0
    before: int | None = None

    def edge(self, *, backwards: bool = True) -> int | None:
        """The id of the first line that is more than a window away, if any is."""
        order = log.c.id.desc() if backwards else log.c.id
        queries = (sa.select(log.c.id).where(self._range(s)).order_by(order) for s in self.sources)
        found = [self.db.scalar(query.offset(WINDOW).limit(1)) for query in queries]
        return (max if backwards else min)(filter(None, found), default=None)

    def lines(self, *tests: Test, backwards: bool = True) -> Iterator[tuple[Entry, Source]]:
        each = (self._lines(source, tests, backwards=backwards) for source in self.sources)
        return iter(merge(*each, key=lambda pair: pair[0].id, reverse=backwards))

    def newest(self, *tests: Test) -> Entry | None:
        return next((entry for entry, _ in self.lines(*tests)), None)

    def _range(self, source: Source) -> Test:
        within = (log.c.table_id == source.table_id) & (log.c.id > self.after)
        return within if self.before is None else within & (log.c.id < self.before)

    def _lines(
        self, source: Source, tests: Sequence[Test], *, backwards: bool
    ) -> Iterator[tuple[Entry, Source]]:
        """Other interactions get their turn between its batches."""
        rest, size = Search(self.db, (), self.after, self.before), _FIRST_BATCH
        query = ENTRIES.where(visible(log, source.viewer), *tests)
        query = query.order_by(log.c.id.desc() if backwards else log.c.id)
        teller = Teller(self.db, source.table_id, source.viewer, owners=True)
        while True:
            rows = self.db.execute(query.where(rest._range(source)).limit(size)).all()
            yield from ((teller.told(entry_of(row)), source) for row in rows)
            if len(rows) < size:
                return
            ends = (self.after, rows[-1].id) if backwards else (rows[-1].id, self.before)
            rest, size = Search(self.db, (), *ends), _BATCH


def likely(narrowing: Narrowing) -> list[Test]:
    """What every line that is asked for passes. Some others pass it too."""
    tests = [log.c.topic == narrowing.topic] if narrowing.topic else []
    if someone := narrowing.someone:
        texts = log.c["subject", "user_name", "text", "full_text", "details"]
        named = [text.icontains(someone.words, autoescape=True) for text in texts]
        in_json = json.dumps(someone.words, ensure_ascii=False)[1:-1]
        named.append(log.c.event.icontains(in_json, autoescape=True))
        if someone.character_id:
            named.append(log.c.details.contains(str(someone.character_id)))
            named.append(log.c.event.contains(f'"character_id":{someone.character_id},'))
        tests.append(sa.or_(*named))
    return tests


def standing(channel_id: int | None = None) -> Test:
    """The lines that were not struck, in one channel or in all."""
    return ~log.c.struck if channel_id is None else ~log.c.struck & (log.c.channel_id == channel_id)


def marking(mark: Mark) -> Test:
    """The lines that begin a scene, or those that end one."""
    # A quote within a user's text is escaped, so it cannot pass for this.
    worded = log.c.details.contains(f'"mark":"{mark}"')
    return (log.c.topic == Topic.SCENE) & ((log.c.kind == mark) | worded)


def playing() -> Test:
    return log.c.topic.not_in((Topic.SHEET, Topic.RULING))


def speech() -> Test:
    return log.c.topic == Topic.SPEECH


def loot() -> Test:
    return log.c.kind == ItemsChanged.kind


def still_locked(db: sa.Connection, table_id: int, record_ids: Collection[int]) -> set[int]:
    """Those of these rolls whose locks still hold."""
    held = sa.select(locks.c.record_id).filter_by(table_id=table_id)
    return set(db.scalars(held.where(locks.c.record_id.in_(record_ids))))


def numbered(number: int | None) -> Test:
    return log.c.number == number


def earlier_than(moment: int) -> Test:
    return log.c.at < moment


def last_act(db: sa.Connection, source: Source, user_id: int) -> int:
    """The id of a user's latest line, sheets aside; else 0."""
    # The sum keeps the planner on the index of users.
    here = (log.c.table_id + 0 == source.table_id) & visible(log, source.viewer)
    query = sa.select(log.c.id).where(log.c.user_id == user_id, here, log.c.topic != Topic.SHEET)
    return db.scalar(query.order_by(log.c.id.desc()).limit(1)) or 0
