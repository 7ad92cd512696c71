"""Runs use cases, each in its own transaction."""

import asyncio
import inspect
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

import sqlalchemy as sa

from bot.core.context import Context, Notice, Post, Unprepared
from bot.core.turns import Turns
from bot.domain.records import Record, State
from bot.domain.refusals import Refusal
from bot.domain.tables import Caller
from bot.store import log, receipts, tables, told, upkeep
from bot.store import records as stored_records
from bot.store.database import Database, Work
from rules.dice import Dice

T = TypeVar("T")
UseCase = Callable[[Context], T]

_GATHERING = 0.02
"""Seconds for which a busy bot waits to store a card's place, since each write holds up play."""


@dataclass(frozen=True)
class Outcome(Generic[T]):
    """What a use case returned for its caller, and what the table must be told."""

    value: T
    news: tuple[Notice | Post, ...]
    redraws: tuple[int, ...]
    by_judge: bool


class Replayed(Refusal):
    """An interaction that was committed before."""


class Runner:
    def __init__(self, database: Database, dice: Dice) -> None:
        self.database = database
        self._dice = dice
        self._turns = Turns()
        self._unplaced: dict[int, dict[int, int]] = {}
        self._placing: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._placed_at = 0.0

    async def act(self, caller: Caller, use_case: UseCase[T]) -> Outcome[T]:
        """Run a use case and commit it. If it raises anything but `InDoubt`, nothing changed.

        One user's use cases in a server take turns, so others never queue behind many of them.
        """
        sums: dict[Hashable, object] = {}

        def work(db: sa.Connection) -> Outcome[T]:
            if not receipts.issue(db, caller.interaction_id, caller.at):
                raise Replayed("That has already counted. /table card shows its result again.")
            return self._run(db, caller, use_case, sums, writing=True)

        proof = partial(receipts.exists, interaction_id=caller.interaction_id)
        async with self._turns.take((caller.scope_id, caller.user_id)):
            while True:
                try:
                    return await self._write(caller.scope_id, work, proof)
                except Unprepared as wanted:
                    function, arguments = wanted.sum
                    sums[wanted.sum] = await (
                        function(*arguments)
                        if inspect.iscoroutinefunction(function)
                        else asyncio.to_thread(function, *arguments)
                    )

    async def look(self, caller: Caller, use_case: UseCase[T]) -> Outcome[T]:
        """Run a use case that changes nothing."""
        return await self.database.read(
            lambda db: self._run(db, caller, use_case, {}, writing=False)
        )

    async def look_at_snapshot(self, caller: Caller, use_case: UseCase[T]) -> Outcome[T]:
        """As `look`, for a use case that reads too much to hold up a reader's thread."""
        return await self.read_snapshot(
            lambda db: self._run(db, caller, use_case, {}, writing=False)
        )

    async def read_snapshot(self, work: Work[T]) -> T:
        """Read the database as it was at one moment, on a connection and a thread of its own."""
        return await upkeep.inspect(self.database.url, work)

    async def latest(self, record_id: int) -> Record[State] | None:
        return await self.database.read(partial(stored_records.get, record_id=record_id))

    async def place(self, scope_id: int, record_id: int, message_id: int) -> None:
        """Remember a record's card. When cards come fast, that waits for the next use case."""
        self._unplaced.setdefault(scope_id, {})[record_id] = message_id
        last, self._placed_at = self._placed_at, time.monotonic()
        if self._placed_at - last < _GATHERING:
            await asyncio.sleep(_GATHERING)
        async with self._placing.setdefault(scope_id, asyncio.Lock()):
            if record_id in self._unplaced.get(scope_id, ()):
                batch = self._unplaced.pop(scope_id)
                await self.database.write(
                    scope_id, partial(stored_records.place, message_ids=batch)
                )

    async def place_steps(self, scope_id: int, record_id: int, sent: int, *, card: bool) -> None:
        """Remember the message that announces an encounter's newest steps, and may be its card."""

        def work(db: sa.Connection) -> None:
            log.place_steps(db, record_id, sent)
            if card:
                stored_records.place(db, {record_id: sent})

        await self.database.write(scope_id, work)

    async def is_news(self, scope_id: int, topic: str, place: int) -> bool:
        """Whether something that is said only once is still to be said. It then counts as said."""
        key = {"scope_id": scope_id, "topic": topic, "place": place}
        if await self.database.read(partial(told.has_been, key=key)):
            return False
        return await self.database.write(scope_id, partial(told.note, key=key))

    async def _write(self, scope_id: int, work: Work[T], proof: Work[bool]) -> T:
        """A write that takes along the server's cards which are waiting to be remembered."""
        cards = dict(self._unplaced.get(scope_id, ()))

        def both(db: sa.Connection) -> T:
            stored_records.place(db, cards)
            return work(db)

        result = await self.database.write(scope_id, both, proof)
        if left := self._unplaced.pop(scope_id, {}).items() - cards.items():
            self._unplaced[scope_id] = dict(left)
        return result

    def _run(
        self,
        db: sa.Connection,
        caller: Caller,
        use_case: UseCase[T],
        sums: dict[Hashable, object],
        *,
        writing: bool,
    ) -> Outcome[T]:
        table = tables.find(db, caller.channel_id, caller.parent_id)
        if table is None:
            table = tables.blank(db, caller.parent_id or caller.channel_id, caller.scope_id)
            if writing:
                tables.add(db, table, dm=caller.in_dm)
        ctx = Context(db, caller, table, self._dice, sums)
        value = use_case(ctx)
        return Outcome(value, tuple(ctx.news), tuple(dict.fromkeys(ctx.redraws)), ctx.is_judge)
