"""A table's locks, unclaimed sheets and uploads, as a campaign's file takes and gives them."""

from collections.abc import Collection, Iterable, Sequence

import sqlalchemy as sa

from bot.cogs.transfer.model import Failure, Member
from bot.domain.audience import NO_ROOM, Audience, Secrecy, Viewer
from bot.domain.highlights import Details
from bot.domain.log import Topic
from bot.domain.names import name_key
from bot.domain.people import Character
from bot.domain.records import Record, State
from bot.domain.rewrite import actors_in
from bot.domain.sheets import Sheet
from bot.domain.tables import Table, TableSettings
from bot.domain.tasks import SEAL_MARK, SEALED_TASK, seal_of
from bot.store.codec import decode, decode_event, encode
from bot.store.schema import (
    appearances,
    locks,
    log,
    records,
    seats,
    tables,
    unclaimed,
)
from bot.store.seats import NEVER_ROLLED
from bot.store.sql import Row, audience_of, audience_values, in_scope, insert_many

Held = tuple[int | None, int | None, Failure]
"""A lock, after the ids of its character and its user. A one-off's has neither."""


def has_play(db: sa.Connection, table_id: int, kinds: Sequence[str]) -> bool:
    """`kinds` are those of the records that count as play."""
    told = log.c.topic.not_in([Topic.RULING, Topic.SHEET])
    played = sa.exists().where(records.c.table_id == table_id, records.c.kind.in_(kinds))
    return bool(db.scalar(sa.select(played | sa.exists().where(log.c.table_id == table_id, told))))


def failures(db: sa.Connection, table_id: int, viewer: Viewer) -> list[Held]:
    """The settled locks that are no secret from `viewer`, oldest first.

    Those of a room that the viewer cannot read from here are sealed.
    """
    query = sa.select(locks).where(locks.c.table_id == table_id, ~locks.c.pending)
    return [
        (row.character_id, row.reader_id, _failure(row, viewer))
        for row in db.execute(query.order_by(locks.c.id))
        if viewer.sees(audience_of(row))
    ]


def _failure(row: Row, viewer: Viewer) -> Failure:
    task, _, seal = row.task.partition(SEAL_MARK)
    if not (seal or viewer.reaches(audience_of(row))):
        task, seal = SEALED_TASK, seal_of(task)
    secrecy = moved(audience_of(row))
    return Failure(skill=row.skill, task=task, rank=row.rank, secrecy=secrecy, seal=seal or None)


def of_other_tables(
    db: sa.Connection, scope_id: int, table_id: int, owner_id: int, ids: Collection[int]
) -> set[int]:
    """Which of a user's characters belong to another table, and not to this one.

    One belongs wherever it was used or chosen. Until then, it belongs where its sheet was written,
    unless nothing is played there.
    """
    places: dict[int, set[int]] = {}
    for rows in (appearances, seats):
        for row in db.execute(rows.select().where(rows.c.character_id.in_(ids))):
            places.setdefault(row.character_id, set()).add(row.table_id)
    unused = set(ids) - places.keys()
    played = sa.exists().where(records.c.table_id == log.c.table_id) | (log.c.table_id == table_id)
    written = sa.select(*log.c["table_id", "details", "kind", "event"]).where(
        in_scope(log, scope_id), played
    )
    written = written.where(log.c.user_id == owner_id, log.c.topic == Topic.SHEET, ~log.c.imported)
    for row in db.execute(written) if unused else ():
        actors = actors_in(decode_event(row.kind, row.event)) if row.event else []
        listed = decode(Details, row.details).characters if row.details else ()
        for id_ in unused.intersection((*listed, *(actor.character_id for actor in actors))):
            places.setdefault(id_, set()).add(row.table_id)
    return {id_ for id_, table_ids in places.items() if table_id not in table_ids}


def moved(audience: Audience) -> Secrecy:
    """What only one room could see is for the judges alone at a table that has no such room."""
    return Secrecy.SECRET if audience.open and audience.room != NO_ROOM else audience.secrecy


def add_appearances(
    db: sa.Connection, table: Table, held: Sequence[tuple[Character[Sheet], Member]]
) -> None:
    """Even an NPC that was never used is this table's from now on, and no other's to export."""
    here: dict[str, object] = {"table_id": table.id, "room": NO_ROOM}
    ids = [character.id for character, _ in held]
    db.execute(appearances.delete().filter_by(**here).where(appearances.c.character_id.in_(ids)))
    rows = [
        here
        | {"character_id": character.id, "term": table.term}
        | {"revision": NEVER_ROLLED if member.known else None}
        for character, member in held
    ]
    insert_many(db, appearances, rows)


def add_locks(
    db: sa.Connection, arrival: Record[State], held: Sequence[tuple[Character[Sheet], Member]]
) -> None:
    rows = [
        {"table_id": arrival.table_id, "record_id": arrival.id, "character_id": character.id}
        | {"name": character.name, "skill": lock.skill, "skill_key": name_key(lock.skill)}
        | {"task": f"{lock.task}{SEAL_MARK}{lock.seal}" if lock.seal else lock.task}
        | {"rank": lock.rank, "pending": False}
        | audience_values(
            Audience(lock.secrecy, reader_id=character.owner_id, term=arrival.audience.term)
        )
        for character, member in held
        for lock in member.locks
    ]
    insert_many(db, locks, rows)


def set_up(db: sa.Connection, table_id: int, settings: TableSettings, last_number: int) -> None:
    update = tables.update().where(tables.c.id == table_id)
    db.execute(update.values(settings=encode(settings)))
    db.execute(update.where(tables.c.last_number < last_number).values(last_number=last_number))


def waiting(db: sa.Connection, table_id: int) -> dict[int, Member]:
    """The unclaimed sheets, by their rows' ids."""
    return members_in(waiting_rows(db, table_id))


def waiting_rows(db: sa.Connection, table_id: int) -> tuple[Row, ...]:
    """The same as they are stored, for `members_in` to decode outside a transaction."""
    query = sa.select(unclaimed).where(unclaimed.c.table_id == table_id).order_by(unclaimed.c.id)
    return tuple(db.execute(query))


def waits_for(db: sa.Connection, table_id: int, user_id: int) -> bool:
    query = sa.select(unclaimed.c.id).filter_by(table_id=table_id, user_id=user_id).limit(1)
    return db.scalar(query) is not None


def members_in(rows: tuple[Row, ...]) -> dict[int, Member]:
    return {row.id: decode(Member, row.value) for row in rows}


def stop_waiting(db: sa.Connection, ids: Iterable[int]) -> None:
    db.execute(unclaimed.delete().where(unclaimed.c.id.in_(list(ids))))
