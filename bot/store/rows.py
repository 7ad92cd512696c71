"""Copying rows, and the counters that give them their ids, between SQLite and PostgreSQL."""

import hashlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

import sqlalchemy as sa

from bot.store.engines import StoreError

Progress = Callable[[str, int, int], None]
"""Is told a table's name, how many of its rows are done, and how many it has."""

BATCH = 5000

_SQLITE_COUNTERS = sa.table("sqlite_sequence", sa.column("name"), sa.column("seq"))


def copy_rows(
    source: sa.Connection,
    target: sa.Connection,
    tables: Sequence[sa.Table],
    progress: Progress | None = None,
) -> int:
    """Fill empty tables, parents first, and read them back to compare. Returns the rows copied."""
    copied = 0
    for table in tables:
        total = source.execute(sa.select(sa.func.count()).select_from(table)).scalar_one()
        done = checksum = 0
        for batch in _batches(source, table):
            target.execute(table.insert(), [row._asdict() for row in batch])
            done += len(batch)
            checksum += _checksum(batch)
            if progress:
                progress(table.name, done, total)
        if done != total or checksum != sum(map(_checksum, _batches(target, table))):
            raise StoreError(f"The copy of {table.name} differs from its source, so none was kept.")
        copied += done
    set_counters(target, counters(source, tables))
    return copied


def counters(db: sa.Connection, tables: Sequence[sa.Table]) -> dict[str, int]:
    """The last id that each table gave out, which may belong to a row that has since gone."""
    if db.dialect.name == "sqlite":
        return {row.name: row.seq for row in db.execute(_SQLITE_COUNTERS.select())}
    found = {
        table.name: db.scalar(sa.select(sa.func.pg_sequence_last_value(_sequence(table.name))))
        for table in tables
        if "id" in table.c
    }
    return {name: last for name, last in found.items() if last}


def set_counters(db: sa.Connection, last_ids: Mapping[str, int]) -> None:
    for name, last in last_ids.items():
        if db.dialect.name == "sqlite":
            db.execute(_SQLITE_COUNTERS.delete().where(_SQLITE_COUNTERS.c.name == name))
            db.execute(_SQLITE_COUNTERS.insert().values(name=name, seq=last))
        elif last:
            db.execute(sa.select(sa.func.setval(_sequence(name), sa.literal(last, sa.BigInteger))))


def _sequence(table_name: str) -> sa.ColumnElement[Any]:
    return sa.func.pg_get_serial_sequence(table_name, "id")


def _batches(db: sa.Connection, table: sa.Table) -> Iterator[Sequence[sa.Row[Any]]]:
    """In the order of their keys, which puts a record before those that refer to it.

    Paged by key: an open cursor would stop a migration in the same PostgreSQL transaction.
    """
    key = list(table.primary_key)
    page = first = table.select().order_by(*key).limit(BATCH)
    while batch := db.execute(page).all():
        yield batch
        # Typed by value: a key reflected from SQLite passes for a 32-bit one on PostgreSQL.
        last = [sa.literal(batch[-1]._mapping[column]) for column in key]
        page = first.where(sa.tuple_(*key) > sa.tuple_(*last))


def _checksum(rows: Sequence[sa.Row[Any]]) -> int:
    """A sum, since the two databases may sort text differently."""
    digests = (hashlib.blake2b(repr(tuple(row)).encode(), digest_size=16) for row in rows)
    return sum(int.from_bytes(digest.digest()) for digest in digests)
