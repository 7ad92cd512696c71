"""Pieces of SQL that several kinds of row share."""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from operator import itemgetter
from typing import Any, cast

import sqlalchemy as sa

from bot.domain.audience import Audience, Secrecy, Viewer
from bot.store import direct
from bot.store.schema import tables

Row = sa.Row[*tuple[Any, ...]]


def new_id(result: sa.CursorResult[Any]) -> int:
    """The key of the row that was just inserted."""
    return int(cast("Row", result.inserted_primary_key)[0])


def insert_new(db: sa.Connection, table: sa.Table, **values: object) -> bool:
    """Insert a row unless its key is taken. Returns whether it was new."""
    return bool(direct.rows(db, _insert_telling(db.dialect.name, table), values))


def insert_all_new(
    db: sa.Connection, table: sa.Table, rows: Sequence[Mapping[str, object]]
) -> None:
    if rows:
        db.execute(_insert(db.dialect.name, table, ()), rows)


def insert_many(db: sa.Connection, table: sa.Table, rows: Sequence[Mapping[str, object]]) -> None:
    """For thousands of rows, of values that the driver takes as they are.

    SQLAlchemy would take twice as long to bind them as the database does to store them.
    """
    if rows:
        insert = table.insert().inline().compile(dialect=db.dialect, column_keys=list(rows[0]))
        names = insert.positiontup  # which only SQLite's driver has
        values: list[Any] = list(map(itemgetter(*names), rows) if names else rows)
        db.exec_driver_sql(str(insert), values)


def upsert(db: sa.Connection, table: sa.Table, **values: object) -> None:
    """Insert a row, or overwrite the given columns of the one with that key."""
    changed = tuple(name for name in values if name not in table.primary_key.columns)
    direct.rows(db, _insert(db.dialect.name, table, changed), values)


@cache
def _insert(dialect: str, table: sa.Table, changed: tuple[str, ...]) -> Any:
    # Only the dialect in use is loaded, since the other would stay in memory.
    insert = import_module(f"sqlalchemy.dialects.{dialect}").insert(table)
    if not changed:
        return insert.on_conflict_do_nothing()
    return insert.on_conflict_do_update(
        index_elements=list(table.primary_key.columns),
        set_={name: insert.excluded[name] for name in changed},
    )


@cache
def _insert_telling(dialect: str, table: sa.Table) -> Any:
    return _insert(dialect, table, ()).returning(*table.primary_key)


def audience_values(audience: Audience) -> dict[str, object]:
    return {
        "secrecy": audience.secrecy,
        "room": audience.room,
        "reader_id": audience.reader_id,
        "term": audience.term,
    }


def audience_of(row: Row) -> Audience:
    return Audience(Secrecy(row.secrecy), row.room, row.reader_id, row.term)


def visible(table: sa.Table, viewer: Viewer) -> sa.ColumnElement[bool]:
    """The rows that `viewer` both reaches and sees."""
    secrecy = table.c.secrecy
    admitted = secrecy == Secrecy.OPEN
    if viewer.judge:
        admitted |= (secrecy != Secrecy.PERSONAL) & table.c.term.not_in(sorted(viewer.sealed))
    if viewer.user_id is not None:
        admitted |= (table.c.reader_id == viewer.user_id) & (secrecy != Secrecy.BLIND)
    return table.c.room.in_(sorted(viewer.rooms)) & admitted


def in_scope(rows: sa.Table, scope_id: int) -> sa.ColumnElement[bool]:
    return rows.c.table_id.in_(sa.select(tables.c.id).where(tables.c.scope_id == scope_id))
