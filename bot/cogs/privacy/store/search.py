"""Finding what is stored about one user, in every scope. Each query starts from their id."""

from collections import defaultdict
from dataclasses import dataclass, field

import sqlalchemy as sa

from bot.cogs.transfer.model import Member
from bot.store.codec import decode
from bot.store.schema import (
    adventures,
    characters,
    drafts,
    drafts_mentions,
    held_terms,
    judges,
    last_choices,
    locks,
    log,
    log_mentions,
    records,
    records_mentions,
    seats,
    tables,
    told,
    unclaimed,
)

AT_TABLES = (judges, held_terms, seats, last_choices, unclaimed)
"""Each of their rows belongs to one user at one table."""


@dataclass
class Found:
    """The ids of one scope's rows that a user made, may read, or is named in."""

    records: list[int] = field(default_factory=list)
    entries: list[int] = field(default_factory=list)
    """With every entry of those records, since these may name the user without their id."""


def find(db: sa.Connection, user_id: int) -> dict[int, Found]:
    """By scope. A scope in which the user only has a sheet, a draft or the like is there too."""
    found: dict[int, Found] = defaultdict(Found)
    in_records = sa.union(*_theirs(records, records_mentions, user_id))
    of_records = sa.select(log.c.id).where(log.c.record_id.in_(in_records)).correlate(None)
    in_log = sa.union(*_theirs(log, log_mentions, user_id), of_records)
    for scope_id, row_id in db.execute(_listed(records, in_records)):
        found[scope_id].records.append(row_id)
    for scope_id, row_id in db.execute(_listed(log, in_log)):
        found[scope_id].entries.append(row_id)
    others = sa.union(
        sa.select(characters.c.scope_id).where(characters.c.owner_id == user_id),
        sa.select(adventures.c.scope_id).where(adventures.c.owner_id == user_id),
        sa.select(drafts.c.scope_id).where(in_draft(user_id)),
        sa.select(told.c.scope_id).where(told.c.place == user_id),
        sa.select(_scope_of(locks)).where(locks.c.reader_id == user_id),
        *(sa.select(_scope_of(rows)).where(rows.c.user_id == user_id) for rows in AT_TABLES),
    )
    return {scope_id: found[scope_id] for scope_id in sorted({*found, *db.scalars(others)})}


def in_draft(user_id: int) -> sa.ColumnElement[bool]:
    return drafts.c.id.in_(sa.union(*_theirs(drafts, drafts_mentions, user_id)))


def owned(column: sa.Column[int], scope_id: int, user_id: int) -> sa.ColumnElement[bool]:
    """The rows at a scope's tables that have the user in this column."""
    return (column == user_id) & (_scope_of(column.table) == scope_id)


def display_names(db: sa.Connection, scope_id: int, user_id: int) -> set[str]:
    """Every name that the user is stored under in a scope."""
    _, naming = _theirs(log, log_mentions, user_id)
    # An imported line is indexed by its author and by each "@name" in it.
    texts = (log.c.text, log.c.full_text, log.c.subject)
    alone = (~sa.func.coalesce(text, "").contains("@") for text in texts)
    imported = sa.and_(log.c.id.in_(naming), log.c.imported, _scope_of(log) == scope_id, *alone)
    names = sa.union(
        sa.select(log.c.user_name).where(owned(log.c.user_id, scope_id, user_id), ~log.c.imported),
        sa.select(log.c.user_name).where(imported),
        sa.select(characters.c.owner_name).filter_by(owner_id=user_id, scope_id=scope_id),
    )
    waiting = sa.select(unclaimed.c.value).where(owned(unclaimed.c.user_id, scope_id, user_id))
    players = (decode(Member, value).player for value in db.scalars(waiting).all())
    return {*db.scalars(names), *filter(None, players)}


def _theirs(rows: sa.Table, index: sa.Table, user_id: int) -> tuple[sa.Select[int], sa.Select[int]]:
    """The ids of the rows that the user made, and of those that name them."""
    made = sa.select(rows.c.id).where(rows.c.user_id == user_id).correlate(None)
    return made, sa.select(index.c.row_id).where(index.c.user_id == user_id)


def _listed(rows: sa.Table, ids: sa.CompoundSelect[int]) -> sa.Select[int, int]:
    query = sa.select(_scope_of(rows), rows.c.id).where(rows.c.id.in_(ids))
    return query.order_by(rows.c.id)


def _scope_of(rows: sa.Table) -> sa.ScalarSelect[int]:
    """Not a join, from which a planner might start with all the rows of the scope's tables."""
    query = sa.select(tables.c.scope_id).where(tables.c.id == rows.c.table_id)
    return query.correlate(rows).scalar_subquery()
