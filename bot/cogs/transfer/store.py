"""The rows that a campaign is read from, and those that it fills."""

import json
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

import sqlalchemy as sa

from bot.cogs.transfer.model import Failure, Happening, Member, Upload
from bot.domain.audience import NO_ROOM, Audience, Secrecy, Viewer
from bot.domain.log import Topic
from bot.domain.names import name_key
from bot.domain.people import FORGOTTEN, Character
from bot.domain.records import Record, State
from bot.domain.sheets import Sheet
from bot.domain.tables import TableSettings
from bot.store import mentions
from bot.store.codec import decode, encode
from bot.store.schema import drafts, locks, log, log_mentions, records, tables, unclaimed
from bot.store.sql import audience_of, audience_values, insert_many, visible

Held = tuple[int | None, int | None, Failure]
"""A lock, after the ids of its character and its user. A one-off's has neither."""


class History(NamedTuple):
    """An imported log, ready to store."""

    rows: list[dict[str, object]]
    named: list[tuple[int, int]]
    """The place of a row, and a user whom it names."""


def has_play(db: sa.Connection, table_id: int) -> bool:
    told = log.c.topic.not_in([Topic.RULING, Topic.SHEET])
    played = sa.exists().where(records.c.table_id == table_id)
    return bool(db.scalar(sa.select(played | sa.exists().where(log.c.table_id == table_id, told))))


def failures(db: sa.Connection, table_id: int, viewer: Viewer) -> list[Held]:
    """The locks that are settled."""
    query = sa.select(locks).where(
        locks.c.table_id == table_id, ~locks.c.pending, visible(locks, viewer)
    )
    return [
        (
            row.character_id,
            row.reader_id,
            Failure(skill=row.skill, task=row.task, rank=row.rank, secrecy=moved(audience_of(row))),
        )
        for row in db.execute(query.order_by(locks.c.id))
    ]


def moved(audience: Audience) -> Secrecy:
    """What only one room could see is for the judges alone at a table that has no such room."""
    return Secrecy.SECRET if audience.open and audience.room != NO_ROOM else audience.secrecy


def add_locks(
    db: sa.Connection, arrival: Record[State], character: Character[Sheet], member: Member
) -> None:
    whose = {"table_id": arrival.table_id, "record_id": arrival.id, "character_id": character.id}
    rows = [
        whose
        | {"name": character.name, "skill": lock.skill, "skill_key": name_key(lock.skill)}
        | {"task": lock.task, "rank": lock.rank, "pending": False}
        | audience_values(
            Audience(lock.secrecy, reader_id=character.owner_id, term=arrival.audience.term)
        )
        for lock in member.locks
    ]
    if rows:
        db.execute(locks.insert(), rows)


def set_up(db: sa.Connection, table_id: int, settings: TableSettings, last_number: int) -> None:
    update = tables.update().where(tables.c.id == table_id)
    db.execute(update.values(settings=encode(settings), last_number=last_number))


def history_of(
    lines: Sequence[Happening], table_id: int, by: int, players: Collection[tuple[str, int]]
) -> History:
    """No line is stored in anybody's name. Those on NPCs' sheets are for whoever gets the NPCs.

    `players` are names with their users' ids. This is slow, so is done before the transaction.
    """
    rows = [
        {
            "table_id": table_id,
            "channel_id": table_id,
            "at": int(line.at.timestamp()),
            "topic": line.topic.value,
            "user_id": by if line.secrecy is Secrecy.PERSONAL else FORGOTTEN,
            "user_name": line.user,
            "subject": line.subject,
            "text": line.text,
            "full_text": line.full_text,
            "number": line.number,
            "faces": json.dumps(line.faces, separators=(",", ":")),
            "struck": line.struck,
            "details": line.details and encode(replace(line.details, characters=())),
            "imported": True,
            **audience_values(
                Audience(line.secrecy, reader_id=by if line.secrecy is Secrecy.PERSONAL else None)
            ),
        }
        for line in lines
    ]
    named = [(at, id_) for at, line in enumerate(lines) for id_ in _named_in(line, players)]
    return History(rows, named)


def add_history(db: sa.Connection, table_id: int, term: int, history: History) -> None:
    """Its secrets are for the judges of `term`."""
    insert_many(db, log, [row | {"term": term} for row in history.rows])
    newest = sa.select(log.c.id).where(log.c.table_id == table_id).order_by(log.c.id.desc())
    ids = db.scalars(newest.limit(len(history.rows))).all()[::-1]
    insert_many(db, log_mentions, [{"row_id": ids[at], "user_id": u} for at, u in history.named])


def _named_in(line: Happening, players: Collection[tuple[str, int]]) -> set[int]:
    """Those for whom /privacy must find a line."""
    text = "\n".join(filter(None, (line.text, line.full_text, line.subject))).lower()
    named = {id_ for name, id_ in players if name == line.user or f"@{name.lower()}" in text}
    # A mention that was typed into a task crosses in the file as it was typed.
    return named | mentions.named(FORGOTTEN, text) if "<@" in text else named


def waiting(db: sa.Connection, table_id: int) -> dict[int, Member]:
    """The unclaimed sheets, by their rows' ids."""
    query = sa.select(unclaimed).where(unclaimed.c.table_id == table_id).order_by(unclaimed.c.id)
    return {row.id: decode(Member, row.value) for row in db.execute(query)}


def keep_waiting(db: sa.Connection, table_id: int, member: Member) -> None:
    row = {"table_id": table_id, "user_id": int(member.player_id or 0), "value": encode(member)}
    db.execute(unclaimed.insert(), row)


def stop_waiting(db: sa.Connection, ids: Iterable[int]) -> None:
    db.execute(unclaimed.delete().where(unclaimed.c.id.in_(list(ids))))


def drop_uploads(db: sa.Connection, user_id: int, scope_id: int) -> None:
    """A user keeps one at a time in a server, since each may be large."""
    db.execute(drafts.delete().filter_by(user_id=user_id, scope_id=scope_id, kind=Upload.kind))
