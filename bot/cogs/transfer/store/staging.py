"""A table that belongs to no channel, where an import's rows gather in short transactions.

Its id is negative, so nobody can play or read there. The import's last transaction moves the rows
to the real table.
"""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

import sqlalchemy as sa

from bot.cogs.transfer.model import Happening, Member
from bot.domain.audience import Audience, Secrecy
from bot.domain.people import FORGOTTEN
from bot.domain.refusals import Refusal
from bot.domain.tables import Table, TableSettings
from bot.store.codec import encode
from bot.store.schema import log, log_mentions, tables, unclaimed
from bot.store.sql import audience_values, insert_many

_BATCH_ROWS = 1000
_BATCH_CHARACTERS = 1_000_000
_CLEARED_ROWS = 250


@dataclass
class Batch:
    """As many rows as one short transaction stores."""

    lines: list[dict[str, object]] = field(default_factory=list)
    named: list[tuple[int, int]] = field(default_factory=list)
    """The place of a line, and a user whom it names."""
    waiting: list[dict[str, object]] = field(default_factory=list)
    characters: int = 0

    @property
    def full(self) -> bool:
        rows = len(self.lines) + len(self.named) + len(self.waiting)
        return rows >= _BATCH_ROWS or self.characters >= _BATCH_CHARACTERS


def batches(
    stage_id: int,
    waiting: Iterable[Member],
    lines: Iterable[tuple[Happening, set[int]]],
    *,
    table_id: int,
    importer_id: int,
) -> Iterator[Batch]:
    """This is slow, so is done between the transactions."""
    batch = Batch()
    for member in waiting:
        value, user_id = encode(member), int(member.player_id or 0)
        batch.waiting.append({"table_id": stage_id, "user_id": user_id, "value": value})
        batch.characters += len(value)
        if batch.full:
            yield batch
            batch = Batch()
    for line, named in lines:
        row = _row(line, importer_id) | {"table_id": stage_id, "channel_id": table_id}
        batch.named += [(len(batch.lines), user_id) for user_id in named]
        batch.lines.append(row)
        batch.characters += sum(len(value) for value in row.values() if isinstance(value, str))
        if batch.full:
            yield batch
            batch = Batch()
    yield batch


def begin(db: sa.Connection, stage_id: int, scope_id: int) -> None:
    settings = encode(TableSettings())
    values = {"id": stage_id, "scope_id": scope_id, "settings": settings, "last_number": 0}
    db.execute(tables.insert(), values)


def add(db: sa.Connection, stage_id: int, batch: Batch) -> None:
    _require(db, stage_id)
    insert_many(db, unclaimed, batch.waiting)
    insert_many(db, log, batch.lines)
    if batch.named:
        newest = sa.select(log.c.id).where(log.c.table_id == stage_id).order_by(log.c.id.desc())
        ids = db.scalars(newest.limit(len(batch.lines))).all()[::-1]
        insert_many(db, log_mentions, [{"row_id": ids[at], "user_id": u} for at, u in batch.named])


def move(db: sa.Connection, stage_id: int, table: Table) -> None:
    """The log's secrets are for the table's present judges."""
    _require(db, stage_id)
    lines = log.update().where(log.c.table_id == stage_id)
    db.execute(lines.values(table_id=table.id, term=table.term))
    db.execute(unclaimed.update().where(unclaimed.c.table_id == stage_id).values(table_id=table.id))
    db.execute(tables.delete().where(tables.c.id == stage_id))


def clear_some(db: sa.Connection, stage_id: int) -> bool:
    """Remove part of an import that was not finished. Returns whether more is left."""
    # From now on nothing can be added or moved, even by another process.
    db.execute(tables.update().where(tables.c.id == stage_id).values(last_number=-1))
    some = sa.select(log.c.id).where(log.c.table_id == stage_id).limit(_CLEARED_ROWS)
    if db.execute(log.delete().where(log.c.id.in_(some))).rowcount:
        return True
    db.execute(tables.delete().where(tables.c.id == stage_id))
    return False


def unfinished(db: sa.Connection) -> Sequence[tuple[int, int]]:
    """The id and scope of every stage."""
    rows = db.execute(sa.select(tables.c.id, tables.c.scope_id).where(tables.c.id < 0))
    return [(row.id, row.scope_id) for row in rows]


def _require(db: sa.Connection, stage_id: int) -> None:
    if db.scalar(sa.select(tables.c.last_number).where(tables.c.id == stage_id)) != 0:
        raise Refusal("The import was interrupted, so nothing was imported. Tap Import again.")


def _row(line: Happening, importer_id: int) -> dict[str, object]:
    """No line is stored in anybody's name. Those on NPCs' sheets are for whoever gets the NPCs."""
    reader_id = importer_id if line.secrecy is Secrecy.PERSONAL else None
    return {
        "at": int(line.at.timestamp()),
        "topic": line.topic.value,
        "user_id": reader_id or FORGOTTEN,
        "user_name": line.user,
        "subject": line.subject,
        "text": line.text,
        "full_text": line.full_text,
        "number": line.number,
        "faces": json.dumps(line.faces, separators=(",", ":")),
        "struck": line.struck,
        "details": line.details and encode(replace(line.details, characters=())),
        "imported": True,
        **audience_values(Audience(line.secrecy, reader_id=reader_id)),
    }
