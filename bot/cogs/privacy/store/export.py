"""What is stored about one user in one scope, read for their own export."""

from collections.abc import Sequence

import sqlalchemy as sa

from bot.cogs.acting.model import LastChoices
from bot.cogs.judge.model import Choices
from bot.cogs.judge.store import PREFIX
from bot.cogs.privacy.store.search import owned
from bot.cogs.scenes.model import Counters
from bot.cogs.transfer.model import Member, Upload
from bot.domain.audience import NO_ROOM, Audience, Secrecy
from bot.domain.stored import TYPES, Fields
from bot.store.codec import fields_of
from bot.store.history import ENTRIES, LENGTH
from bot.store.schema import (
    appearances,
    awaited,
    characters,
    counters,
    drafts,
    handouts,
    held_terms,
    judges,
    last_choices,
    links,
    locks,
    log,
    records,
    seats,
    tables,
    told,
    unclaimed,
    unreminded,
    wounds,
)
from bot.store.sql import Row, audience_of


def judged(db: sa.Connection, scope_id: int, user_id: int) -> list[int]:
    theirs = owned(judges.c.user_id, scope_id, user_id)
    return list(db.scalars(sa.select(judges.c.table_id).where(theirs)))


def entrusted(db: sa.Connection, scope_id: int, user_id: int) -> list[int]:
    """The tables whose secrets the user can see whenever they are a judge there."""
    theirs = owned(held_terms.c.user_id, scope_id, user_id)
    return list(db.scalars(sa.select(held_terms.c.table_id).where(theirs)))


def places(db: sa.Connection, user_id: int) -> set[tuple[int, int]]:
    """Each (table, room) that the user has acted in.

    A private thread counts for its table's channel too, unless it may lie in a linked one.
    """
    linked = sa.exists().where(links.c.table_id == log.c.table_id)
    query = sa.select(log.c.table_id, log.c.room, linked).where(log.c.user_id == user_id)
    return {
        (table_id, each)
        for table_id, room, has_links in db.execute(query.distinct())
        for each in ((room,) if has_links else (room, NO_ROOM))
    }


def sheets(db: sa.Connection, scope_id: int, user_id: int) -> list[Fields]:
    """Only open uses are listed, since a blind roll is a use too."""
    theirs = sa.select(characters).filter_by(owner_id=user_id, scope_id=scope_id)
    openly = appearances.c.revision.is_not(None) & (appearances.c.room == NO_ROOM)

    def of(rows: sa.Table, character_id: int, *more: sa.ColumnElement[bool]) -> Sequence[Row]:
        return db.execute(sa.select(rows).where(rows.c.character_id == character_id, *more)).all()

    return [
        {
            "game": row.game,
            "sheet": stored_value(row.game, row.sheet),
            "revision": row.revision,
            "active_at": [str(seat.table_id) for seat in of(seats, row.id)],
            "used_at": [str(use.table_id) for use in of(appearances, row.id, openly)],
            "health_lost": {str(hurt.table_id): hurt.lost for hurt in of(wounds, row.id)},
            "counters": {
                str(kept.table_id): stored_value(Counters.kind, kept.value)["items"]
                for kept in of(counters, row.id)
            },
        }
        for row in db.execute(theirs.order_by(characters.c.name_key)).all()
    ]


def portrayed(db: sa.Connection, user_id: int) -> Sequence[Row]:
    """The id, scope and name of each of the user's characters that has a portrait."""
    query = sa.select(characters.c.id, characters.c.scope_id, characters.c.name)
    theirs = query.where(characters.c.owner_id == user_id, characters.c.portrait)
    return db.execute(theirs.order_by(characters.c.scope_id, characters.c.name_key)).all()


def pictured_posts(db: sa.Connection, user_id: int) -> Sequence[Row]:
    """The id, scope, channel and number of each of the user's posts that has a picture."""
    query = sa.select(*records.c["id", "channel_id", "number"], tables.c.scope_id)
    query = query.join_from(records, tables).where(records.c.user_id == user_id)
    pictured = sa.exists().where(handouts.c.record_id == records.c.id)
    return db.execute(query.where(pictured).order_by(records.c.id)).all()


def waiting_sheets(db: sa.Connection, scope_id: int, user_id: int) -> list[Fields]:
    """Imported sheets that the user has yet to claim, less the locks of blind rolls."""
    query = sa.select(unclaimed).where(owned(unclaimed.c.user_id, scope_id, user_id))
    found = []
    for row in db.execute(query):
        member = stored_value(Member.kind, row.value)
        known = [lock for lock in member["locks"] if lock["secrecy"] != Secrecy.BLIND]
        found.append({"table_id": str(row.table_id), **member, "locks": known})
    return found


def remembered(db: sa.Connection, scope_id: int, user_id: int) -> list[Fields]:
    query = sa.select(last_choices).where(owned(last_choices.c.user_id, scope_id, user_id))
    return [
        {
            "table_id": str(row.table_id),
            "actor": row.actor,
            **stored_value(kind.kind, row.value),
        }
        for row in db.execute(query)
        for kind in [Choices if row.actor.startswith(PREFIX) else LastChoices]
    ]


def notices(db: sa.Connection, scope_id: int, user_id: int) -> list[str]:
    """What the user has been told once, and is not told again."""
    theirs = sa.select(told.c.topic).where(told.c.place == user_id, told.c.scope_id + 0 == scope_id)
    return list(db.scalars(theirs))


def reminders_off(db: sa.Connection, user_id: int) -> bool:
    return db.execute(unreminded.select().filter_by(user_id=user_id)).first() is not None


def waits(db: sa.Connection, user_id: int) -> dict[int, Row]:
    """The steps that wait for the user, by their records' ids."""
    return {row.record_id: row for row in db.execute(awaited.select().filter_by(user_id=user_id))}


def unfinished(db: sa.Connection, scope_id: int, user_id: int) -> list[Fields]:
    theirs = (drafts.c.user_id == user_id) & (drafts.c.scope_id + 0 == scope_id)
    rows = db.execute(sa.select(drafts).where(theirs))
    return [{"kind": row.kind, "input": _without_uploads(row)} for row in rows]


def _without_uploads(draft: Row) -> Fields:
    """A campaign's file or a picture may be as large as an upload, and its sender has it."""
    fields = {} if draft.kind == Upload.kind else stored_value(draft.kind, draft.value)
    return {name: value for name, value in fields.items() if name != "picture"}


def failed_tasks(
    db: sa.Connection, scope_id: int, user_id: int
) -> list[tuple[int, Audience, Fields]]:
    """Each lock with its table and audience."""
    query = sa.select(locks).where(owned(locks.c.reader_id, scope_id, user_id))
    shown = ("name", "skill", "task", "rank")
    return [
        (row.table_id, audience_of(row), {name: getattr(row, name) for name in shown})
        for row in db.execute(query)
    ]


def entry_lengths(db: sa.Connection, ids: Sequence[int]) -> Sequence[Row]:
    return db.execute(sa.select(log.c.id, LENGTH).where(log.c.id.in_(ids)).order_by(log.c.id)).all()


def entry_rows(db: sa.Connection, ids: Sequence[int]) -> Sequence[Row]:
    return db.execute(ENTRIES.where(log.c.id.in_(ids)).order_by(log.c.id)).all()


def record_rows(db: sa.Connection, ids: Sequence[int]) -> Sequence[Row]:
    return db.execute(sa.select(records).where(records.c.id.in_(ids)).order_by(records.c.id)).all()


def stored_value(kind: str, text: str) -> Fields:
    return fields_of(TYPES[kind], text)
