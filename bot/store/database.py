"""Transactions.

Work is a plain function of a connection. It cannot await, so no call to Discord can ever sit
inside a transaction, and on SQLite a whole write costs one hop to the writer's thread.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.engines import (
    POOL_SIZE,
    InDoubt,
    StoreError,
    async_engine,
    cause_of,
    is_sqlite,
    parse_url,
    sqlite_writer,
)

T = TypeVar("T")
Work = Callable[[sa.Connection], T]

NO_SCOPE = 0
"""The scope of a write that belongs to no server."""
PROOF_PAUSES: tuple[float, ...] = (0, 1, 2, 4)
"""Seconds before each try to learn the fate of a commit."""

# PostgreSQL's classes of error: connection, read-only or idle transaction, login, no database,
# deadlock, full disk, lock timeout, shutdown, I/O.
_OUTAGE_STATES = ("08", "25", "28", "3D", "40", "53", "55", "57", "58")


class Database:
    """A SQLite file or a PostgreSQL database. A SQLite address with no file is a throwaway."""

    def __init__(self, address: str) -> None:
        self.url = parse_url(address)
        self._closed = False
        self._throwaway: TemporaryDirectory[str] | None = None
        if is_sqlite(self.url) and self.url.database in (None, "", ":memory:"):
            self._throwaway = TemporaryDirectory(prefix="legends-", ignore_cleanup_errors=True)
            self.url = self.url.set(database=str(Path(self._throwaway.name, "legends.db")))
        self._reads = async_engine(
            self.url, isolation_level="AUTOCOMMIT", pool_size=POOL_SIZE, max_overflow=0
        )
        # Waiting here is cheap; a long queue on the pool itself stalls the event loop.
        self._readers = asyncio.Semaphore(POOL_SIZE)
        self._writer = _SQLiteWriter(self.url) if is_sqlite(self.url) else _PostgresWriter(self.url)

    async def read(self, work: Work[T]) -> T:
        """Run queries, without waiting for any writer."""
        with _outages():
            async with self._readers, self._reads.connect() as connection:
                return await connection.run_sync(work)

    async def write(self, scope_id: int, work: Work[T], proof: Work[bool] | None = None) -> T:
        """Run one transaction, alone within its scope. Once begun, cancelling does not stop it.

        If the connection is lost during the commit, `proof` is asked whether the work is there.
        Without its answer, `InDoubt` is raised; after any other `StoreError`, nothing has changed.
        """
        if self._closed:
            raise StoreError("The database has been closed.")
        with _outages():
            return await asyncio.shield(self._writer.run(scope_id, work, proof))

    async def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        await self._reads.dispose()
        await self._writer.close()
        if self._throwaway:
            self._throwaway.cleanup()


class _SQLiteWriter:
    def __init__(self, url: sa.URL) -> None:
        self._engine = sqlite_writer(url)
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="sqlite-writer")

    def run(self, scope_id: int, work: Work[T], proof: Work[bool] | None) -> "asyncio.Future[T]":
        def transact() -> T:
            with self._engine.begin() as connection:
                return work(connection)

        return asyncio.get_running_loop().run_in_executor(self._thread, transact)

    async def close(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, self._engine.dispose)
        self._thread.shutdown()


class _PostgresWriter:
    def __init__(self, url: sa.URL) -> None:
        self._engine = async_engine(url, pool_size=POOL_SIZE, max_overflow=0)
        self._writers = asyncio.Semaphore(POOL_SIZE)

    async def run(self, scope_id: int, work: Work[T], proof: Work[bool] | None) -> T:
        async with self._locked(scope_id) as connection:
            result = await connection.run_sync(work)
            try:
                with _outages():
                    await connection.commit()
                return result
            except StoreError as error:
                lost = error
                await connection.invalidate()
        if proof is None:
            raise InDoubt(str(lost)) from lost
        if not await self._ask(scope_id, proof):
            raise lost
        return result

    async def _ask(self, scope_id: int, proof: Work[bool]) -> bool:
        """Asked under the scope's lock, so that the transaction in doubt has ended."""
        for pause in PROOF_PAUSES:
            await asyncio.sleep(pause)
            with suppress(StoreError), _outages():
                async with self._locked(scope_id) as connection:
                    return await connection.run_sync(proof)
        raise InDoubt("The database was lost during a commit, and has not come back.")

    @asynccontextmanager
    async def _locked(self, scope_id: int) -> AsyncIterator[AsyncConnection]:
        async with self._writers, self._engine.connect() as connection:
            # One lock for the server also covers rows that do not exist yet, such as a first judge.
            lock = sa.func.pg_advisory_xact_lock(sa.literal(scope_id, sa.BigInteger))
            await connection.execute(sa.select(lock))
            yield connection

    async def close(self) -> None:
        await self._engine.dispose()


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
        isinstance(error, sa.exc.OperationalError | sa.exc.InterfaceError | OSError)
        or getattr(error, "connection_invalidated", False)
        or state.startswith(_OUTAGE_STATES)
    )
