"""Records of every kind."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, cast

import sqlalchemy as sa

from bot.domain.audience import Viewer
from bot.domain.records import Record, S, State, Status
from bot.domain.stored import TYPES
from bot.domain.tables import TableSettings
from bot.store import direct, mentions
from bot.store.codec import decode_lately, decode_often, encode
from bot.store.schema import records, records_mentions, tables
from bot.store.sql import Row, audience_of, audience_values, visible

_Query = sa.Select[*tuple[Any, ...]]
_SEARCHED = 500
_SELECT = sa.select(records, tables.c.settings).join_from(records, tables)
_ID = sa.bindparam("id", type_=sa.BigInteger)
_CHILD = records.alias()
_PARENTS = sa.union_all(sa.select(_ID), sa.select(_CHILD.c.id).where(_CHILD.c.parent_id == _ID))
_BELOW = records.alias()
_FAMILY = _SELECT.where(
    records.c.id.in_(
        sa.union_all(sa.select(_ID), sa.select(_BELOW.c.id).where(_BELOW.c.parent_id.in_(_PARENTS)))
    )
).order_by(records.c.id)
_OPEN_IN_SCOPE = _SELECT.where(
    tables.c.scope_id == sa.bindparam("scope"), records.c.status == Status.OPEN
).order_by(records.c.id)
_INSERT = records.insert().returning(records.c.id)
_UPDATE = records.update().where(records.c.id == sa.bindparam("record"))


def state_type(kind: str) -> type[State]:
    return cast("type[State]", TYPES[kind])


def add(db: sa.Connection, record: Record[S]) -> Record[S]:
    """Store a new record, and return it with its id."""
    values = {
        "table_id": record.table_id,
        "number": record.number,
        "channel_id": record.channel_id,
        "user_id": record.user_id,
        "kind": record.state.kind,
        "parent_id": record.parent_id,
        "parent_channel_id": record.parent_channel_id,
        **_changeable(record),
    }
    [(record_id,)] = direct.rows(db, _INSERT, values)
    record = replace(record, id=record_id)
    _note_mentions(db, record, values)
    return record


def save(db: sa.Connection, record: Record[State]) -> None:
    values = _changeable(record)
    direct.rows(db, _UPDATE, {"record": record.id, **values})
    _note_mentions(db, record, values)


def place(db: sa.Connection, message_ids: Mapping[int, int]) -> None:
    """Remember which message is each record's card."""
    for record_id, message_id in message_ids.items():
        direct.rows(db, _UPDATE, {"record": record_id, "message_id": message_id})


def get(db: sa.Connection, record_id: int) -> Record[State] | None:
    """A record with its children, and theirs."""
    family = [_record(row) for row in direct.rows(db, _FAMILY, {"id": record_id})]

    def whole(record: Record[State]) -> Record[State]:
        children = tuple(whole(child) for child in family if child.parent_id == record.id)
        return replace(record, children=children) if children else record

    return whole(family[0]) if family else None


def id_of(db: sa.Connection, table_id: int, number: int) -> int | None:
    match = (records.c.table_id == table_id) & (records.c.number == number)
    found: int | None = db.scalar(sa.select(records.c.id).where(match))
    return found


def in_progress(
    db: sa.Connection,
    table_id: int,
    viewer: Viewer,
    *,
    kinds: Sequence[str] = (),
    channel_id: int | None = None,
) -> list[Record[State]]:
    """The open records that `viewer` may see, newest first and without their children."""
    query = _open_query(tuple(kinds), in_channel=channel_id is not None)
    rows = direct.rows(db, query, {"table": table_id, "channel": channel_id})
    return [
        _record(row)
        for row in rows
        if viewer.reaches(audience := audience_of(row)) and viewer.sees(audience)
    ]


def open_in_scope(db: sa.Connection, scope_id: int) -> list[Record[State]]:
    """The open records at every table of a scope, whoever may see them, without their children."""
    return [_record(row) for row in direct.rows(db, _OPEN_IN_SCOPE, {"scope": scope_id})]


def recent(
    db: sa.Connection,
    table_id: int,
    channel_id: int,
    viewer: Viewer,
    *,
    kinds: Sequence[str] = (),
    most: int = 25,
    with_field: str | None = None,
) -> list[Record[State]]:
    """A channel's latest records that `viewer` may see, newest first, without their children.

    `with_field` keeps those, of the latest few hundred, in which that field holds an object.
    """
    # What it played at another table is not for this one's judges. The sum keeps the planner on
    # the index of channels.
    query = _SELECT.where(records.c.channel_id == channel_id, records.c.table_id + 0 == table_id)
    query = _of_kinds(query, kinds).where(visible(records, viewer))
    if with_field:
        latest = sa.select(records.c.id).where(records.c.channel_id == channel_id).correlate(None)
        query = query.where(
            records.c.id.in_(latest.order_by(records.c.id.desc()).limit(_SEARCHED)),
            records.c.state.contains(f'"{with_field}":{{', autoescape=True),
        )
    return [_record(row) for row in db.execute(query.order_by(records.c.id.desc()).limit(most))]


@cache
def _open_query(kinds: tuple[str, ...], *, in_channel: bool) -> _Query:
    """Built once, since most rolls look for a scene, and building takes longer than running."""
    query = _SELECT.where(
        records.c.table_id == sa.bindparam("table"), records.c.status == Status.OPEN
    )
    if in_channel:
        # The sum keeps the planner on the index of statuses, where the open rows are few.
        query = query.where(records.c.channel_id + 0 == sa.bindparam("channel"))
    return _of_kinds(query, kinds).order_by((records.c.id + 0).desc())


def _of_kinds(query: _Query, kinds: Sequence[str]) -> _Query:
    return query.where(sa.or_(*(records.c.kind == kind for kind in kinds))) if kinds else query


def _note_mentions(db: sa.Connection, record: Record[State], values: Mapping[str, object]) -> None:
    named = (values["state"], values["reader_id"])
    mentions.note(db, records_mentions, record.id, record.user_id, *named)


def _changeable(record: Record[State]) -> dict[str, object]:
    return {
        "status": record.status,
        "step": record.step,
        "state": encode(record.state),
        **audience_values(record.audience),
    }


def _record(row: Row) -> Record[State]:
    return Record(
        id=row.id,
        table_id=row.table_id,
        number=row.number,
        channel_id=row.channel_id,
        user_id=row.user_id,
        audience=audience_of(row),
        state=decode_lately(state_type(row.kind), row.state),
        settings=decode_often(TableSettings, row.settings),
        status=Status(row.status),
        step=row.step,
        message_id=row.message_id,
        parent_id=row.parent_id,
        parent_channel_id=row.parent_channel_id,
    )
