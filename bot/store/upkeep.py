"""Connections for work on a database as a whole: migrating, backing up and copying."""

import asyncio
import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from bot.store.database import T, Work
from bot.store.engines import (
    BUSY_SECONDS,
    StoreError,
    cause_of,
    is_sqlite,
    make_durable,
    pooled_engine,
    shown,
    sqlite_writer,
)

_UPKEEP_LOCK = -1
"""A PostgreSQL advisory lock that is no server's."""


def file_of(url: sa.URL) -> Path:
    return Path(url.database or "")


def has_file(url: sa.URL) -> bool:
    """Whether it is a SQLite database that has been written to."""
    with explained(f"Cannot read the database {shown(url)}"):
        return is_sqlite(url) and file_of(url).is_file() and file_of(url).stat().st_size > 0


async def inspect(url: sa.URL, work: Work[T]) -> T:
    """Read the database as it was at one moment, without changing or blocking it."""
    with explained(f"Cannot read the database {shown(url)}"):
        if is_sqlite(url):
            return await asyncio.to_thread(_in, reading(file_of(url)), work)
        snapshot = _on_postgres(url, patient=True, isolation_level="REPEATABLE READ")
        return await asyncio.to_thread(_in, snapshot, work)


async def size_of(url: sa.URL) -> int:
    """The bytes that the database takes up, which a backup of it does not exceed by much."""
    query = "SELECT pg_database_size(current_database())"
    if is_sqlite(url):
        query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    return int(await inspect(url, lambda db: db.exec_driver_sql(query).scalar_one()))


async def alter(url: sa.URL, work: Work[T]) -> T:
    """Run one transaction, which no other process's upkeep overlaps."""

    def alone(db: sa.Connection) -> T:
        db.execute(sa.select(sa.func.pg_advisory_xact_lock(_UPKEEP_LOCK)))
        result = work(db)
        db.commit()
        return result

    with explained(f"Cannot write to the database {shown(url)}"):
        if is_sqlite(url):
            return await asyncio.to_thread(_in, writing(file_of(url)), work)
        transaction = _on_postgres(url, patient=True, isolation_level="READ COMMITTED")
        return await asyncio.to_thread(_in, transaction, alone)


async def rehearse(url: sa.URL, work: Work[T]) -> T:
    """Run one transaction that may write, and roll it back."""
    with explained(f"Cannot write to the database {shown(url)}"):
        transaction = _rehearsing(file_of(url)) if is_sqlite(url) else _on_postgres(url)
        return await asyncio.to_thread(_in, transaction, work)


def flush(path: Path) -> None:
    """See a file's contents, or a folder's names, onto the disk itself."""
    if sys.platform == "win32" and path.is_dir():
        return
    descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
    try:
        if sys.platform == "darwin":
            import fcntl

            with suppress(OSError):  # not every file system has it
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
                return
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def put_in_place(draft: Path, file: Path) -> None:
    """After a power cut, `file` is the old one or the whole draft; once this returns, the draft."""
    flush(draft)
    draft.replace(file)
    with suppress(OSError):  # some file systems cannot flush a folder
        flush(file.parent)


def open_read_only(file: Path) -> sqlite3.Connection:
    if not file.is_file():
        raise StoreError(f"There is no database at {file}.")
    address = f"{file.resolve().as_uri()}?mode=ro"
    return sqlite3.connect(address, timeout=BUSY_SECONDS, isolation_level=None, uri=True)


@contextmanager
def reading(file: Path) -> Iterator[sa.Connection]:
    engine = sa.create_engine("sqlite://", creator=lambda: open_read_only(file))
    try:
        with engine.connect() as db:
            db.exec_driver_sql("BEGIN")
            yield db
    finally:
        engine.dispose()


@contextmanager
def writing(file: Path) -> Iterator[sa.Connection]:
    file.parent.mkdir(parents=True, exist_ok=True)
    # With foreign keys on, rebuilding a table would delete the rows that refer to it.
    engine = sqlite_writer(sa.URL.create("sqlite", database=str(file)), foreign_keys=False)
    try:
        with engine.begin() as db:
            yield db
    finally:
        engine.dispose()


@contextmanager
def _rehearsing(file: Path) -> Iterator[sa.Connection]:
    """Leaves the file, and any log beside it, as they were."""
    address = f"{file.resolve().as_uri()}?mode=rw"
    connect = partial(
        sqlite3.connect, address, timeout=BUSY_SECONDS, isolation_level=None, uri=True
    )
    engine = sa.create_engine("sqlite://", creator=connect, poolclass=sa.NullPool)
    with ExitStack() as stack:
        if Path(f"{file.resolve()}-wal").exists():
            # The last connection to close moves the log into the file, unless it is read-only.
            stack.enter_context(closing(open_read_only(file))).execute("PRAGMA schema_version")
        db = stack.enter_context(engine.connect())
        make_durable(db.connection)
        db.exec_driver_sql("BEGIN IMMEDIATE")
        yield db


def refuse_if_in_use(file: Path) -> None:
    """For work that would leave a running bot's later play behind."""
    if not file.is_file():
        return
    try:
        with closing(sqlite3.connect(file, timeout=0)) as db:
            db.execute("PRAGMA locking_mode=EXCLUSIVE")
            make_durable(db)
            db.execute("PRAGMA schema_version")
    except sqlite3.Error as error:
        # A damaged file is for the caller to deal with: it is why one restores.
        if error.sqlite_errorname.startswith("SQLITE_BUSY"):
            raise StoreError(f"{file} is in use. Stop the bot, then run this again.") from error


@contextmanager
def explained(failure: str) -> Iterator[None]:
    """Turn whatever a database or a disk raises into one line that begins with `failure`."""
    try:
        yield
    except (sa.exc.DBAPIError, sqlite3.Error, OSError) as error:
        raise StoreError(f"{failure}: {cause_of(error)}.") from error


def _in(transaction: AbstractContextManager[sa.Connection], work: Work[T]) -> T:
    with transaction as db:
        return work(db)


@contextmanager
def _on_postgres(url: sa.URL, **options: Any) -> Iterator[sa.Connection]:
    """What is not committed is rolled back."""
    engine = pooled_engine(url, **options)
    try:
        with engine.connect() as db:
            yield db
    finally:
        engine.dispose()
