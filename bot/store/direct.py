"""Running the statements that nearly every command needs, at a fraction of the usual cost."""

from collections import namedtuple
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import sqlite

Row = sa.Row[*tuple[Any, ...]]
Statement = sa.Select[*tuple[Any, ...]] | sa.Insert | sa.Update | sa.Delete


def find(db: sa.Connection, table: sa.Table, **key: object) -> Row | None:
    """The row with this key, if there is one."""
    return next(iter(rows(db, _matching(table, tuple(key)), key)), None)


def rows(db: sa.Connection, statement: Statement, values: Mapping[str, object]) -> Sequence[Row]:
    """The rows of a statement that was built once, and whose values need no conversion.

    On SQLite, SQLAlchemy would take several times as long to run it as the database does. So it
    goes straight to the driver, unless something listens for SQLAlchemy's statements.
    """
    if db.dialect.name != "sqlite" or db.engine.dispatch.before_cursor_execute:
        result = db.execute(statement, values)
        return result.all() if result.returns_rows else ()
    text, names, constants, make_row = _compiled(statement, tuple(values))
    bound = {**constants, **values}
    driver: Any = db.connection.dbapi_connection
    return list(map(make_row, driver.execute(text, [bound[name] for name in names]).fetchall()))


@cache
def _matching(table: sa.Table, names: tuple[str, ...]) -> Statement:
    return sa.select(table).where(*(table.c[name] == sa.bindparam(name) for name in names))


@lru_cache(maxsize=128)
def _compiled(
    statement: Statement, keys: tuple[str, ...]
) -> tuple[str, Sequence[str], dict[str, object], Callable[[Sequence[object]], Any]]:
    compiled = statement.compile(dialect=sqlite.dialect(), column_keys=list(keys))
    constants = {
        name: bind.value for bind, name in compiled.bind_names.items() if not bind.required
    }
    columns = statement.exported_columns
    row_type: Any = namedtuple("Row", map(str, columns.keys()))  # type: ignore[misc]
    flags = [at for at, column in enumerate(columns) if isinstance(column.type, sa.Boolean)]

    def with_flags(stored: Sequence[object]) -> Any:
        row = list(stored)
        for at in flags:
            row[at] = None if row[at] is None else bool(row[at])
        return row_type._make(row)

    return (
        str(compiled),
        compiled.positiontup or (),
        constants,
        with_flags if flags else row_type._make,
    )
