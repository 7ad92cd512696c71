"""Transactions.

Work is a plain function of a connection. It cannot await, so no call to Discord can ever sit
inside a transaction, and a whole read or write costs one hop to a thread.
"""

import asyncio
import sqlite3
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Generic, TypeVar, cast
from weakref import WeakValueDictionary

import sqlalchemy as sa

from bot.store import engines
from bot.store.engines import (
    POOL_SIZE,
    InDoubt,
    StoreError,
    cause_of,
    is_sqlite,
    is_throwaway,
    parse_url,
    pooled_engine,
    sqlite_writer,
)

T = TypeVar("T")
Work = Callable[[sa.Connection], T]

NO_SCOPE = 0
"""The scope of a write that belongs to no server."""
PROOF_PAUSES: tuple[float, ...] = (0, 1, 2, 4)
"""Seconds before each try to learn the fate of a commit."""

SHARED_COMMIT = 32
"""How many queued SQLite writes may share a commit. The first is not answered until the last."""

_LEAST_PATIENCE = 0.05
"""Seconds for which even an overdue write waits for a PostgreSQL lock, since 0 means for ever."""

_PATIENCE_WITH_READERS = 0.25
"""Seconds for which emptying the write-ahead log may hold up writes, to let reads end."""

# One lock for the server also covers rows that do not exist yet, such as a first judge. The limit
# on idling takes it from a process that has been cut off. Both limits are set for each transaction,
# since a pooler refuses settings for a whole connection.
_LOCK = sa.text(
    "SELECT set_config('lock_timeout', :wait, true),"
    " set_config('idle_in_transaction_session_timeout', :idle, true),"
    " pg_advisory_xact_lock(CAST(:scope AS bigint))"
)

_OUTAGES = (sa.exc.OperationalError, sa.exc.InterfaceError, sqlite3.OperationalError, OSError)
# The classes of PostgreSQL's errors that are outages too: a read-only or idle transaction, and a
# database that is gone.
_OUTAGE_STATES = ("25", "3D")


class Database:
    """A SQLite file or a PostgreSQL database. A SQLite address with no file is a throwaway."""

    def __init__(self, address: str) -> None:
        self.url = parse_url(address)
        self._closed = False
        self._throwaway: TemporaryDirectory[str] | None = None
        if is_throwaway(self.url):
            self._throwaway = TemporaryDirectory(prefix="legends-", ignore_cleanup_errors=True)
            self.url = self.url.set(database=str(Path(self._throwaway.name, "legends.db")))
        self._reads = pooled_engine(self.url, isolation_level="AUTOCOMMIT")
        self._readers = ThreadPoolExecutor(POOL_SIZE, thread_name_prefix="reader")
        self._writer = _SQLiteWriter(self.url) if is_sqlite(self.url) else _PostgresWriter(self.url)

    async def read(self, work: Work[T]) -> T:
        """Run queries, without waiting for any writer."""
        self._require_open()
        with _outages():
            return await asyncio.get_running_loop().run_in_executor(self._readers, self._read, work)

    def _read(self, work: Work[T]) -> T:
        with self._reads.connect() as db:
            return work(db)

    async def write(self, scope_id: int, work: Work[T], proof: Work[bool] | None = None) -> T:
        """Run work whole or not at all, alone within its scope. Cancelling does not stop it.

        If the connection is lost during the commit, `proof` is asked whether the work is there.
        Without its answer, `InDoubt` is raised; after any other `StoreError`, nothing has changed.
        """
        self._require_open()
        with _outages():
            return await asyncio.shield(self._writer.run(scope_id, work, proof))

    async def drop_old_pages(self) -> None:
        """Empty SQLite's write-ahead log, which still holds what has just been deleted.

        If a long read such as a backup needs the log, the first write after that empties it.
        """
        if isinstance(self._writer, _SQLiteWriter) and not self._closed:
            await self._writer.empty_log()

    async def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        await _shut_down(self._readers, self._reads)
        await self._writer.close()
        if self._throwaway:
            self._throwaway.cleanup()

    def _require_open(self) -> None:
        if self._closed:
            raise StoreError("The database has been closed.")


@dataclass(slots=True)
class _Write(Generic[T]):
    work: Work[T]
    deadline: float
    """Until when it waits for another program's lock."""

    taken: bool = False
    result: T | None = None
    error: BaseException | None = None


class _SQLiteWriter:
    """One thread, which takes writes in order. Those that are queued together share a commit."""

    def __init__(self, url: sa.URL) -> None:
        self._engine = sqlite_writer(url)
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="sqlite-writer")
        self._db: sa.Connection | None = None
        self._patience: float | None = None
        self._queue: deque[_Write[Any]] = deque()
        self._must_empty_log = True
        """It starts as true, since an earlier process may have been killed before it could."""

    def run(self, scope_id: int, work: Work[T], proof: Work[bool] | None) -> "asyncio.Future[T]":
        write = _Write(work, time.monotonic() + engines.BUSY_SECONDS)
        self._queue.append(write)
        return asyncio.get_running_loop().run_in_executor(self._thread, self._outcome, write)

    def _outcome(self, write: _Write[T]) -> T:
        """By a write's turn on the thread, it is first in the queue or its commit is over."""
        if not write.taken:
            self._commit_next()
            if self._must_empty_log:
                self._empty_log(patience=0)
        if write.error:
            raise write.error
        return cast("T", write.result)

    def _commit_next(self) -> None:
        batch = [self._take()]
        try:
            db, driver = self._connect()
            # Time in the queue counts, so that the waits of many do not add up.
            self._set_patience(driver, max(0, round(batch[0].deadline - time.monotonic(), 1)))
            with db.begin():
                while self._queue and len(batch) < SHARED_COMMIT:
                    batch.append(self._take())
                if len(batch) == 1:
                    batch[0].result = batch[0].work(db)
                else:
                    _each_in_a_savepoint(batch, db, driver)
        except BaseException as error:
            # Refusals too, since one may rest on an earlier write that is now undone.
            for write in batch:
                write.error = error
            self._disconnect()

    def _connect(self) -> tuple[sa.Connection, sqlite3.Connection]:
        self._db = self._db or self._engine.connect()
        return self._db, cast("sqlite3.Connection", self._db.connection.dbapi_connection)

    def _disconnect(self) -> None:
        """Rolls back whatever a failed commit has left."""
        db, self._db, self._patience = self._db, None, None
        if db:
            db.close()

    def _set_patience(self, driver: sqlite3.Connection, seconds: float) -> None:
        if seconds != self._patience:
            driver.execute(f"PRAGMA busy_timeout={round(seconds * 1000)}")
            self._patience = seconds

    async def empty_log(self) -> None:
        loop = asyncio.get_running_loop()
        await loop.run_in_executor(self._thread, self._empty_log, _PATIENCE_WITH_READERS)

    def _empty_log(self, patience: float) -> None:
        self._must_empty_log = True
        with suppress(sqlite3.Error, sa.exc.DBAPIError):
            _, driver = self._connect()
            self._set_patience(driver, patience)
            [(blocked, _, _)] = driver.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
            self._must_empty_log = bool(blocked)

    def _take(self) -> _Write[Any]:
        write = self._queue.popleft()
        write.taken = True
        return write

    async def close(self) -> None:
        self._thread.submit(self._disconnect)
        await _shut_down(self._thread, self._engine)


def _each_in_a_savepoint(
    batch: list[_Write[Any]], db: sa.Connection, driver: sqlite3.Connection
) -> None:
    for write in batch:
        driver.execute("SAVEPOINT write")
        try:
            write.result = write.work(db)
        except Exception as error:
            if not driver.in_transaction:  # a full disk can roll back everything
                raise
            write.error = error
            driver.execute("ROLLBACK TO write")
        driver.execute("RELEASE write")


class _PostgresWriter:
    def __init__(self, url: sa.URL) -> None:
        self._engine = pooled_engine(url)
        self._threads = ThreadPoolExecutor(POOL_SIZE, thread_name_prefix="postgres-writer")
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._unreachable: StoreError | None = None
        """The latest failure to connect, which stands for all who were queued behind it."""

    async def run(self, scope_id: int, work: Work[T], proof: Work[bool] | None) -> T:
        def commit(db: sa.Connection) -> tuple[T, StoreError | None]:
            result = work(db)
            try:
                with _outages():
                    db.commit()
            except StoreError as error:
                db.invalidate()
                return result, error
            return result, None

        result, lost = await self._locked(scope_id, commit)
        if lost and proof is None:
            raise InDoubt(str(lost)) from lost
        if lost and proof and not await self._ask(scope_id, proof):
            raise lost
        return result

    async def _ask(self, scope_id: int, proof: Work[bool]) -> bool:
        """Asked under the scope's lock, so that the transaction in doubt has ended."""
        for pause in PROOF_PAUSES:
            await asyncio.sleep(pause)
            with suppress(StoreError), _outages():
                return await self._locked(scope_id, proof)
        raise InDoubt("The database was lost during a commit, and has not come back.")

    async def _locked(self, scope_id: int, work: Work[T]) -> T:
        """A scope's writes take turns here, so that one that is locked holds one connection."""
        deadline, earlier = time.monotonic() + engines.BUSY_SECONDS, self._unreachable

        def run() -> T:
            with self._connect(earlier) as db:
                # Time in the queue counts, so that the waits of many do not add up.
                patience = round(max(_LEAST_PATIENCE, deadline - time.monotonic()), 3)
                limits = {"wait": f"{patience}s", "idle": f"{3 * engines.BUSY_SECONDS}s"}
                db.execute(_LOCK, {"scope": scope_id, **limits})
                return work(db)

        async with self._turns.setdefault(scope_id, asyncio.Lock()):
            return await asyncio.get_running_loop().run_in_executor(self._threads, run)

    def _connect(self, earlier_failure: StoreError | None) -> sa.Connection:
        if self._unreachable is not earlier_failure:
            raise StoreError(str(self._unreachable))  # without waiting as long again
        try:
            with _outages():
                return self._engine.connect()
        except StoreError as error:
            self._unreachable = error
            raise

    async def close(self) -> None:
        await _shut_down(self._threads, self._engine)


async def _shut_down(threads: ThreadPoolExecutor, engine: sa.Engine) -> None:
    """Let the work in hand end, then close the connections."""
    await asyncio.to_thread(threads.shutdown)
    await asyncio.to_thread(engine.dispose)


@contextmanager
def _outages() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if _is_outage(error):
            raise StoreError(f"The database is unavailable: {cause_of(error)}.") from error
        raise


def _is_outage(error: Exception) -> bool:
    """Whether the database is at fault, rather than the statement."""
    state = getattr(getattr(error, "orig", error), "sqlstate", None) or ""
    return (
        isinstance(error, _OUTAGES)
        or getattr(error, "connection_invalidated", False)
        or state.startswith(_OUTAGE_STATES)
    )
