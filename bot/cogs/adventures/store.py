"""What a step has left at its table."""

from collections.abc import Sequence

import sqlalchemy as sa

from bot.store import direct
from bot.store.schema import drafts, log, records, tables
from bot.store.sql import Row

_TABLE, _AFTER = (sa.bindparam(name, type_=sa.BigInteger) for name in ("table", "after"))
_LAST_LINE = sa.select(sa.func.max(log.c.id).label("id")).where(log.c.table_id == _TABLE)
_RECORDS_SINCE = (
    sa.select(*records.c["id", "number", "kind"])
    .where(records.c.table_id == _TABLE, records.c.number > _AFTER, records.c.parent_id.is_(None))
    .order_by(records.c.number)
)
_STEPS_SINCE = (
    sa.select(*log.c["id", "record_id", "move"])
    .where(log.c.table_id == _TABLE, log.c.id > _AFTER)
    .where(log.c.state_before.is_not(None), ~log.c.struck)
    .order_by(log.c.id)
)


def last_line(db: sa.Connection, table_id: int) -> int:
    return direct.rows(db, _LAST_LINE, {"table": table_id})[0].id or 0


def last_number(db: sa.Connection, table_id: int) -> int:
    row = direct.find(db, tables, id=table_id)
    return row.last_number if row else 0


def records_since(db: sa.Connection, table_id: int, number: int) -> Sequence[Row]:
    """The id, number and kind of each later record that is no answer to another, oldest first."""
    return direct.rows(db, _RECORDS_SINCE, {"table": table_id, "after": number})


def steps_since(db: sa.Connection, table_id: int, line: int) -> Sequence[Row]:
    """The id, record and name of each later line that can be taken back, oldest first."""
    return direct.rows(db, _STEPS_SINCE, {"table": table_id, "after": line})


def drop_drafts(db: sa.Connection, scope_id: int, user_id: int, kind: str) -> None:
    db.execute(drafts.delete().filter_by(scope_id=scope_id, user_id=user_id, kind=kind))
