"""Tables, their judges, and the scopes that they lie in."""

import sqlalchemy as sa

from bot.domain.tables import Table, TableSettings
from bot.store.codec import decode, encode
from bot.store.schema import judges, scopes, tables
from bot.store.sql import insert_new

_FIND = (
    sa.select(tables, scopes.c.judge_role_id, judges.c.user_id)
    .join_from(tables, scopes)
    .outerjoin(judges)
    .where((tables.c.id == sa.bindparam("own")) | (tables.c.id == sa.bindparam("parent")))
)
_NEXT_NUMBER = (
    tables.update()
    .where(tables.c.id == sa.bindparam("table"))
    .values(last_number=tables.c.last_number + 1)
    .returning(tables.c.last_number)
)


def find(db: sa.Connection, channel_id: int, parent_id: int | None = None) -> Table | None:
    """The channel's own table, or else its parent's."""
    rows = db.execute(_FIND, {"own": channel_id, "parent": parent_id}).all()
    rows = [row for row in rows if row.id == channel_id] or rows
    if not rows:
        return None
    row = rows[0]
    judge_ids = frozenset(row.user_id for row in rows if row.user_id is not None)
    settings = decode(TableSettings, row.settings)
    return Table(row.id, row.scope_id, judge_ids, row.judge_role_id, settings)


def blank(db: sa.Connection, table_id: int, scope_id: int) -> Table:
    """A table at which nothing has been stored yet."""
    role_id = db.scalar(sa.select(scopes.c.judge_role_id).where(scopes.c.id == scope_id))
    return Table(table_id, scope_id, judge_role_id=role_id)


def add(db: sa.Connection, table: Table, *, dm: bool) -> None:
    insert_new(db, scopes, id=table.scope_id, dm=dm)
    settings = encode(table.settings)
    insert_new(db, tables, id=table.id, scope_id=table.scope_id, settings=settings, last_number=0)


def next_number(db: sa.Connection, table_id: int) -> int:
    number: int = db.execute(_NEXT_NUMBER, {"table": table_id}).scalar_one()
    return number


def set_judges(db: sa.Connection, table_id: int, user_ids: frozenset[int]) -> None:
    db.execute(judges.delete().where(judges.c.table_id == table_id))
    for user_id in user_ids:
        db.execute(judges.insert(), {"table_id": table_id, "user_id": user_id})
