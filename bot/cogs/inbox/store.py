"""The rows that say who is awaited, and who wants no reminders."""

from collections.abc import Collection, Iterable
from typing import Any

import sqlalchemy as sa

from bot.cogs.inbox.model import Channel, Wait
from bot.domain.audience import NO_ROOM
from bot.domain.records import Status
from bot.store import direct
from bot.store.schema import awaited, judges, links, log, records, scopes, tables, unreminded
from bot.store.sql import in_scope, insert_new

_OF_RECORD = awaited.select().where(awaited.c.record_id == sa.bindparam("record"))
_ONE = (awaited.c.record_id == sa.bindparam("record")) & (awaited.c.user_id == sa.bindparam("user"))
_INSERT, _UPDATE = awaited.insert(), awaited.update().where(_ONE)
_DELETE = awaited.delete().where(_ONE)
_WITH_TABLES = sa.select(awaited).join_from(awaited, records).join(tables)
_CHANNELS = _WITH_TABLES.with_only_columns(tables.c.scope_id, tables.c.id, records.c.channel_id)


def of_record(db: sa.Connection, record_id: int) -> list[Wait]:
    return [Wait(**row._asdict()) for row in direct.rows(db, _OF_RECORD, {"record": record_id})]


def move_before_last(db: sa.Connection, record_id: int) -> int | None:
    """When it was made."""
    moves = sa.select(log.c.at).where(log.c.record_id == record_id, log.c.move.is_not(None))
    at: int | None = db.scalar(moves.order_by(log.c.id.desc()).limit(1).offset(1))
    return at


def of_user(db: sa.Connection, user_id: int, scope_id: int | None) -> list[Wait]:
    """In one server, or with None in every scope."""
    query = _WITH_TABLES.where(awaited.c.user_id == user_id)
    return _waits(db, query.where(_within(scope_id)))


def judged_by(db: sa.Connection, user_id: int, scope_id: int | None) -> list[Wait]:
    """What the tables of which a user is a judge want from others."""
    theirs = sa.select(tables.c.id).join(judges).where(judges.c.user_id == user_id)
    at_theirs = _open(records.c.table_id.in_(theirs.where(_within(scope_id))))
    return [
        wait for wait in _waits(db, awaited.select().where(at_theirs)) if wait.user_id != user_id
    ]


def at_table(db: sa.Connection, table_id: int) -> list[Wait]:
    return _waits(db, awaited.select().where(_open(records.c.table_id == table_id)))


def in_channel(db: sa.Connection, channel: Channel) -> list[Wait]:
    # The sum keeps the planner on the index of statuses, where the open rows are few.
    here = (records.c.table_id == channel.table_id) & (
        records.c.channel_id + 0 == channel.channel_id
    )
    return _waits(db, awaited.select().where(_open(here)))


def add(db: sa.Connection, waits: Iterable[Wait]) -> None:
    if rows := [vars(wait) for wait in waits]:
        db.execute(_INSERT, rows)


def save(db: sa.Connection, waits: Iterable[Wait]) -> None:
    if rows := [_key(wait) | vars(wait) for wait in waits]:
        db.execute(_UPDATE, rows)


def remove(db: sa.Connection, waits: Iterable[Wait]) -> None:
    if keys := [_key(wait) for wait in waits]:
        db.execute(_DELETE, keys)


def remove_channel(db: sa.Connection, scope_id: int, channel_id: int) -> list[int]:
    """Drop a channel's link, and its and its public threads' waits. Returns their open records."""
    room = sa.case((records.c.room == NO_ROOM, records.c.table_id), else_=records.c.room)
    there = (records.c.channel_id + 0 == channel_id) | (room == channel_id)
    still_open = sa.select(records.c.id).where(
        there, in_scope(records, scope_id), records.c.status == Status.OPEN
    )
    db.execute(awaited.delete().where(awaited.c.record_id.in_(still_open)))
    db.execute(links.update().where(links.c.channel_id == channel_id).values(active=False))
    return list(db.scalars(still_open))


def due_channels(db: sa.Connection, now: int, most: int) -> list[Channel]:
    """Those of the `most` reminders that have been owed longest."""
    due = _CHANNELS.where(awaited.c.due_at <= now).order_by(awaited.c.due_at).limit(most)
    return list(dict.fromkeys(Channel(*row) for row in db.execute(due)))


def cut_off_channels(db: sa.Connection, claimed_since: int) -> list[Channel]:
    """Those whose reminders were claimed, and perhaps not sent."""
    claimed = _CHANNELS.where(awaited.c.claimed_at >= claimed_since)
    return list(dict.fromkeys(Channel(*row) for row in db.execute(claimed)))


def waiting_channels(db: sa.Connection) -> list[tuple[int, int, int | None]]:
    """The server and the id of each channel where someone is awaited, and a thread's parent."""
    columns = (tables.c.scope_id, records.c.channel_id, records.c.parent_channel_id)
    rows = db.execute(_WITH_TABLES.with_only_columns(*columns).distinct())
    return [(scope_id, channel_id, parent_id) for scope_id, channel_id, parent_id in rows]


def next_due(db: sa.Connection) -> int | None:
    due_at: int | None = db.scalar(sa.select(sa.func.min(awaited.c.due_at)))
    return due_at


def is_joined_server(db: sa.Connection, scope_id: int) -> bool:
    """Whether a scope is no DM, and the bot has not left it."""
    match = (scopes.c.id == scope_id) & ~scopes.c.dm & scopes.c.left_at.is_(None)
    return bool(db.scalar(sa.select(sa.exists().where(match))))


def unreminded_among(db: sa.Connection, user_ids: Collection[int]) -> set[int]:
    return set(db.scalars(unreminded.select().where(unreminded.c.user_id.in_(user_ids))))


def set_reminded(db: sa.Connection, user_id: int, *, wanted: bool) -> None:
    if wanted:
        db.execute(unreminded.delete().where(unreminded.c.user_id == user_id))
    else:
        insert_new(db, unreminded, user_id=user_id)


def _open(where: sa.ColumnElement[bool]) -> sa.ColumnElement[bool]:
    found = sa.select(records.c.id).where(where, records.c.status == Status.OPEN)
    return awaited.c.record_id.in_(found)


def _within(scope_id: int | None) -> sa.ColumnElement[bool]:
    # The sum keeps the planner on the user's own rows, however many tables the server has.
    return sa.true() if scope_id is None else tables.c.scope_id + 0 == scope_id


def _waits(db: sa.Connection, query: sa.Select[*tuple[Any, ...]]) -> list[Wait]:
    return [Wait(**row._asdict()) for row in db.execute(query)]


def _key(wait: Wait) -> dict[str, int]:
    return {"record": wait.record_id, "user": wait.user_id}
