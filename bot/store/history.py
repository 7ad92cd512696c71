"""Reading the log. Every query starts from a key, so that none slows as the log grows."""

import json
from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime

import sqlalchemy as sa

from bot.domain.audience import Viewer
from bot.domain.highlights import Details
from bot.domain.log import Entry, Topic
from bot.store.codec import decode, decode_event
from bot.store.schema import characters, log
from bot.store.sql import Row, audience_of, visible

ENTRIES = sa.select(*(column for column in log.c if column is not log.c.state_before))
LENGTH = sum(
    (
        sa.func.coalesce(sa.func.length(log.c[name]), 0)
        for name in ("user_name", "subject", "full_text", "details")
    ),
    sa.func.length(log.c.text),
)
"""How many characters a line holds."""

_BATCH = 250


def older(
    db: sa.Connection, table_id: int, viewer: Viewer, before: int | None, most: int
) -> list[Entry]:
    """The entries before one, or else the latest; newest first."""
    query = ENTRIES.where(log.c.table_id == table_id, visible(log, viewer))
    if before is not None:
        query = query.where(log.c.id < before)
    return list(map(entry_of, db.execute(query.order_by(log.c.id.desc()).limit(most))))


def backwards(
    db: sa.Connection, table_id: int, viewer: Viewer, before: int | None
) -> Iterator[Entry]:
    """As `older`, without end. Other interactions get their turn between its batches."""
    while batch := older(db, table_id, viewer, before, _BATCH):
        yield from batch
        before = batch[-1].id


def faces(
    db: sa.Connection, table_id: int, viewer: Viewer, most: int
) -> tuple[int, Counter[tuple[int, int]]]:
    """Of the latest `most` entries with dice: how many there are, and a count of (sides, face)."""
    rolled = sa.select(log.c.faces).where(
        log.c.table_id == table_id, visible(log, viewer), log.c.faces != "[]"
    )
    rolls = db.scalars(rolled.order_by(log.c.id.desc()).limit(most)).all()
    return len(rolls), Counter((sides, face) for roll in rolls for sides, face in json.loads(roll))


def user_name(db: sa.Connection, scope_id: int, table_id: int, user_id: int) -> str | None:
    """The name that a user last had at a table, or else when they made a sheet in its server."""
    logged = sa.select(log.c.user_name).filter_by(user_id=user_id).order_by(log.c.id.desc())
    owning = sa.select(characters.c.owner_name).filter_by(owner_id=user_id, scope_id=scope_id)
    # The sum keeps the planner on the index of users.
    name: str | None = db.scalar(logged.where(log.c.table_id + 0 == table_id).limit(1))
    return name or db.scalar(owning.limit(1))


def entry_of(row: Row) -> Entry:
    return Entry(
        id=row.id,
        at=datetime.fromtimestamp(row.at, UTC),
        topic=Topic(row.topic),
        channel_id=row.channel_id,
        user_id=row.user_id,
        user_name=row.user_name,
        audience=audience_of(row),
        event=decode_event(row.kind, row.event) if row.event else None,
        text=row.text,
        subject=row.subject,
        full_text=row.full_text,
        record_id=row.record_id,
        number=row.number,
        faces=tuple((sides, face) for sides, face in json.loads(row.faces)),
        struck=row.struck,
        details=decode(Details, row.details) if row.details else None,
        imported=row.imported,
    )
