"""Tables, their judges, and the scopes that they lie in."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace

import sqlalchemy as sa

from bot.domain.tables import Table, TableSettings
from bot.store import direct
from bot.store.codec import decode_often, encode
from bot.store.schema import held_terms, judges, links, scopes, tables
from bot.store.sql import Row, insert_new, upsert

_OWN, _PARENT = (
    sa.bindparam("own", type_=sa.BigInteger),
    sa.bindparam("parent", type_=sa.BigInteger),
)
_LINK = links.alias()
_LINKED = sa.select(_LINK.c.table_id).where(_LINK.c.active, _LINK.c.channel_id.in_([_OWN, _PARENT]))
_TABLES = (
    sa.select(tables, scopes.c.judge_role_id, judges.c.user_id, links.c.channel_id, links.c.active)
    .join_from(tables, scopes)
    .add_columns(held_terms.c.terms)
    .outerjoin(judges)
    .outerjoin(
        held_terms,
        (held_terms.c.table_id == tables.c.id) & (held_terms.c.user_id == judges.c.user_id),
    )
    .outerjoin(links, links.c.table_id == tables.c.id)
)
_FIND = _TABLES.where(tables.c.id.in_(sa.union_all(sa.select(_OWN), sa.select(_PARENT), _LINKED)))
_NEXT_NUMBER = (
    tables.update()
    .where(tables.c.id == sa.bindparam("table"))
    .values(last_number=tables.c.last_number + 1)
    .returning(tables.c.last_number)
)


def find(db: sa.Connection, channel_id: int, parent_id: int | None = None) -> Table | None:
    """The table that a channel is linked to, or else its own; or else the same of its parent."""
    rows = direct.rows(db, _FIND, {"own": channel_id, "parent": parent_id})
    for place in (channel_id, parent_id):
        own = any(row.id == place for row in rows)
        linked = next((row.id for row in rows if row.active and row.channel_id == place), None)
        if linked or own:
            table_rows = [row for row in rows if row.id == (linked or place)]
            return _table(table_rows, former_id=place if linked and own else None)
    return None


def get(db: sa.Connection, table_id: int) -> Table | None:
    rows = db.execute(_TABLES.where(tables.c.id == table_id)).all()
    return _table(rows) if rows else None


def blank(db: sa.Connection, table_id: int, scope_id: int) -> Table:
    """A table at which nothing has been stored yet."""
    role_id = db.scalar(sa.select(scopes.c.judge_role_id).where(scopes.c.id == scope_id))
    return Table(table_id, scope_id, judge_role_id=role_id)


def add(db: sa.Connection, table: Table, *, dm: bool) -> None:
    insert_new(db, scopes, id=table.scope_id, dm=dm)
    settings = encode(table.settings)
    insert_new(db, tables, id=table.id, scope_id=table.scope_id, settings=settings, last_number=0)


def next_number(db: sa.Connection, table_id: int) -> int:
    number: int = direct.rows(db, _NEXT_NUMBER, {"table": table_id})[0].last_number
    return number


def set_judges(
    db: sa.Connection, table: Table, user_ids: frozenset[int], passed: Mapping[int, frozenset[int]]
) -> Table:
    """Begin a new term with these judges. Each holds it, what they held before, and `passed`."""
    term = table.term + 1
    db.execute(tables.update().where(tables.c.id == table.id).values(term=term))
    db.execute(judges.delete().where(judges.c.table_id == table.id))
    held = {}
    for user_id in user_ids:
        key = {"table_id": table.id, "user_id": user_id}
        before = db.scalar(sa.select(held_terms.c.terms).filter_by(**key)) or "[]"
        held[user_id] = frozenset((*json.loads(before), *passed.get(user_id, ()), term))
        db.execute(judges.insert(), key)
        upsert(db, held_terms, **key, terms=json.dumps(sorted(held[user_id])))
    return replace(table, judges=user_ids, term=term, held=held)


def _table(rows: Sequence[Row], former_id: int | None = None) -> Table:
    row = rows[0]
    held = {
        row.user_id: frozenset(json.loads(row.terms or "[]"))
        for row in rows
        if row.user_id is not None
    }
    linked = frozenset(row.channel_id for row in rows if row.channel_id is not None)
    settings = decode_often(TableSettings, row.settings)
    return Table(
        row.id,
        row.scope_id,
        frozenset(held),
        row.judge_role_id,
        settings,
        linked,
        former_id,
        row.term,
        held,
    )
