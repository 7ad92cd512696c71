"""Putting a SQLite file's contents into a database: a move to PostgreSQL, or a restore."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa

from bot.store import backups, schema
from bot.store.engines import StoreError, is_sqlite, shown
from bot.store.revisions import revision_of, upgrade
from bot.store.rows import Progress, copy_rows, counters, set_counters
from bot.store.upkeep import (
    alter,
    explained,
    file_of,
    put_in_place,
    reading,
    refuse_if_in_use,
    writing,
)

_TABLES = schema.metadata.sorted_tables


async def copy(source: Path, target: sa.URL, workshop: Path, progress: Progress) -> int:
    """Copy into an empty PostgreSQL database, whole or not at all. Returns the rows copied.

    `workshop` is a folder with room for a copy of the source.
    """
    if is_sqlite(target):
        raise StoreError(
            "The target must be PostgreSQL. Set DATABASE_URL to its address, or give that last."
        )
    refuse_if_in_use(source)
    with _staged(source, workshop) as staged:
        return await _fill(staged, target, progress)


async def restore(backup: Path, target: sa.URL, workshop: Path, progress: Progress) -> Path | None:
    """Replace a SQLite file, and return where the old one is kept; or fill an empty PostgreSQL."""
    file = file_of(target)
    if is_sqlite(target):
        refuse_if_in_use(file)
        workshop = file.parent
    with _staged(backup, workshop) as staged:
        _skip_ids(staged)
        if is_sqlite(target):
            return _swap(staged, file)
        await _fill(staged, target, progress)
        return None


@contextmanager
def _staged(source: Path, workshop: Path) -> Iterator[Path]:
    """A checked copy of the source, with this release's schema."""
    with explained(f"Cannot copy {source}"):
        with reading(source) as db:
            if revision_of(db) is None:
                raise StoreError(f"{source} is not a database of legends-bot.")
        with backups.workshop(workshop) as folder:
            staged = folder / "legends.db"
            backups.clone(source, staged)
            with writing(staged) as db:
                upgrade(db)
            yield staged


async def _fill(source: Path, target: sa.URL, progress: Progress) -> int:
    def work(db: sa.Connection) -> int:
        revision_of(db)
        upgrade(db)
        db.execute(schema.facts.delete())
        for table in _TABLES:
            if db.execute(table.select().limit(1)).first():
                raise StoreError(
                    f"{shown(target)} already holds play, and was left untouched. "
                    "Create an empty database and use that."
                )
        with reading(source) as old:
            return copy_rows(old, db, _TABLES, progress)

    return await alter(target, work)


def _skip_ids(file: Path) -> None:
    """Buttons made since the backup are still in Discord, and must never name a new record.

    How far the lost ids went is unknown, but the clock in milliseconds has outrun them.
    """
    now = time.time_ns() // 1_000_000
    counted = [table.name for table in _TABLES if table.kwargs.get("sqlite_autoincrement")]
    with writing(file) as db:
        last = counters(db, _TABLES)
        set_counters(db, {name: max(last.get(name, 0), now) for name in counted})


def _swap(new: Path, file: Path) -> Path | None:
    kept = file.with_name(f"{file.stem}-replaced-{backups.timestamp()}{file.suffix}")
    if kept.exists():
        raise StoreError(f"{kept} exists already. Run this again.")
    for suffix in backups.SQLITE_SUFFIXES:
        if (part := Path(f"{file}{suffix}")).exists():
            part.rename(f"{kept}{suffix}")
    put_in_place(new, file)
    return kept if kept.exists() else None
