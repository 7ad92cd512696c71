"""What a step has left at its table."""

from collections.abc import Sequence

import sqlalchemy as sa

from bot.store.schema import drafts, log, records, tables
from bot.store.sql import Row


def last_line(db: sa.Connection, table_id: int) -> int:
    return db.scalar(sa.select(sa.func.max(log.c.id)).filter_by(table_id=table_id)) or 0


def last_number(db: sa.Connection, table_id: int) -> int:
    return db.scalar(sa.select(tables.c.last_number).filter_by(id=table_id)) or 0


def records_since(db: sa.Connection, table_id: int, number: int) -> Sequence[Row]:
    """The id, number and kind of each later record that is no answer to another, oldest first."""
    query = sa.select(*records.c["id", "number", "kind"]).filter_by(table_id=table_id)
    later = query.where(records.c.number > number, records.c.parent_id.is_(None))
    return db.execute(later.order_by(records.c.number)).all()


def steps_since(db: sa.Connection, table_id: int, line: int) -> Sequence[Row]:
    """The id, record and name of each later line that can be taken back, oldest first."""
    query = sa.select(*log.c["id", "record_id", "move"]).filter_by(table_id=table_id)
    later = query.where(log.c.id > line, log.c.state_before.is_not(None), ~log.c.struck)
    return db.execute(later.order_by(log.c.id)).all()


def drop_drafts(db: sa.Connection, scope_id: int, user_id: int, kind: str) -> None:
    db.execute(drafts.delete().filter_by(scope_id=scope_id, user_id=user_id, kind=kind))
