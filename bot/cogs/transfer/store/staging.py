"""A table that belongs to no channel, where an import's rows gather in short transactions.

Its id is negative, so nobody can play or read there. The transaction that makes the import count
gives the stage a destination. From then on its log is moved there, and otherwise it is removed.
Both go in short transactions, and are taken up again after a crash.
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
from bot.store.history import LENGTH
from bot.store.schema import log, log_mentions, tables, unclaimed
from bot.store.sql import audience_values, insert_many

_BATCH_ROWS = 1000
_BATCH_CHARACTERS = 1_000_000
_FILLING, _ABANDONED = 0, -1
"""A stage's `last_number` is one of these, or else the id of the table that it is bound for."""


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
    values = {"id": stage_id, "scope_id": scope_id, "settings": settings, "last_number": _FILLING}
    db.execute(tables.insert(), values)


def add(db: sa.Connection, stage_id: int, batch: Batch) -> None:
    _require(db, stage_id)
    insert_many(db, unclaimed, batch.waiting)
    insert_many(db, log, batch.lines)
    if batch.named:
        newest = sa.select(log.c.id).where(log.c.table_id == stage_id).order_by(log.c.id.desc())
        ids = db.scalars(newest.limit(len(batch.lines))).all()[::-1]
        insert_many(db, log_mentions, [{"row_id": ids[at], "user_id": u} for at, u in batch.named])


def commit(db: sa.Connection, stage_id: int, table: Table) -> None:
    """Bind a stage for a table. The log's secrets are for that table's present judges."""
    _require(db, stage_id)
    db.execute(unclaimed.update().where(unclaimed.c.table_id == stage_id).values(table_id=table.id))
    stage = tables.update().where(tables.c.id == stage_id)
    db.execute(stage.values(last_number=table.id, term=table.term))


def empty_some(db: sa.Connection, stage_id: int) -> bool:
    """Move or remove some of a stage's newest rows. Returns whether more may be left."""
    this = tables.c.id == stage_id
    filling = tables.update().where(this, tables.c.last_number == _FILLING)
    db.execute(filling.values(last_number=_ABANDONED))
    stage = db.execute(tables.select().where(this)).first()
    if stage and (oldest := _start_of_batch(db, stage_id)):
        some = (log.c.table_id == stage_id) & (log.c.id >= oldest)
        if db.scalar(sa.select(tables.c.id).where(tables.c.id == stage.last_number)):
            db.execute(log.update().where(some).values(table_id=stage.last_number, term=stage.term))
        else:
            db.execute(log.delete().where(some))
        return True
    db.execute(tables.delete().where(this))
    return False


def unfinished(db: sa.Connection, *, only_committed: bool) -> Sequence[tuple[int, int]]:
    """The id and scope of each stage."""
    stages = sa.select(tables.c.id, tables.c.scope_id).where(tables.c.id < 0)
    rows = db.execute(stages.where(tables.c.last_number > _FILLING) if only_committed else stages)
    return [(row.id, row.scope_id) for row in rows]


def _start_of_batch(db: sa.Connection, stage_id: int) -> int | None:
    newest = sa.select(log.c.id, LENGTH).where(log.c.table_id == stage_id)
    oldest, room = None, _BATCH_CHARACTERS
    for line_id, length in db.execute(newest.order_by(log.c.id.desc()).limit(_BATCH_ROWS)).all():
        oldest = line_id
        if (room := room - length) < 0:
            break
    return oldest


def _require(db: sa.Connection, stage_id: int) -> None:
    if db.scalar(sa.select(tables.c.last_number).where(tables.c.id == stage_id)) != _FILLING:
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
