"""The log, and the earlier states that it keeps for undo."""

import json
import re
from collections.abc import Collection, Iterable
from itertools import groupby
from typing import TypeVar

import sqlalchemy as sa

from bot.domain.audience import Secrecy
from bot.domain.log import Entry, LastMove, Topic
from bot.domain.records import Encounter
from bot.store import mentions
from bot.store.codec import decode, encode
from bot.store.schema import log, log_mentions
from bot.store.sql import audience_values, insert_many, new_id

E = TypeVar("E", bound=Encounter)

_INSERT = log.insert()
_NAMING = ("reader_id", "subject", "text", "full_text", "details", "state_before")
_STANDING_MOVE = log.c.state_before.is_not(None) & ~log.c.struck


def add(
    db: sa.Connection, table_id: int, entry: Entry, move: tuple[str, Encounter] | None = None
) -> None:
    """`move` has the name of a move that undo can take back, and the state before it."""
    values = _values(table_id, entry, move)
    entry_id = new_id(db.execute(_INSERT, values))
    mentions.note(db, log_mentions, entry_id, entry.user_id, *_naming(values))


def add_all(db: sa.Connection, table_id: int, entries: Iterable[Entry]) -> None:
    """In order. Those that name no other user need no id of their own, so share a statement."""
    rows = [(entry, _values(table_id, entry, None)) for entry in entries]
    for naming, run in groupby(rows, lambda r: bool(mentions.named(r[0].user_id, *_naming(r[1])))):
        if naming:
            for entry, _ in run:
                add(db, table_id, entry)
        else:
            insert_many(db, log, [values for _, values in run])


def _naming(values: dict[str, object]) -> list[object]:
    return [values[name] for name in _NAMING]


def _values(table_id: int, entry: Entry, move: tuple[str, Encounter] | None) -> dict[str, object]:
    return audience_values(entry.audience) | {
        "table_id": table_id,
        "at": int(entry.at.timestamp()),
        "topic": entry.topic,
        "channel_id": entry.channel_id,
        "user_id": entry.user_id,
        "user_name": entry.user_name,
        "subject": entry.subject,
        "text": entry.text,
        "full_text": entry.full_text,
        "record_id": entry.record_id,
        "number": entry.number,
        "faces": json.dumps(entry.faces, separators=(",", ":")),
        "struck": entry.struck,
        "details": encode(entry.details) if entry.details else None,
        "imported": entry.imported,
        "move": move[0] if move else None,
        "state_before": encode(move[1]) if move else None,
    }


def last_move(db: sa.Connection, record_id: int) -> LastMove | None:
    query = sa.select(log.c.id, log.c.move, log.c.subject, log.c.text, log.c.message_id)
    query = query.where(log.c.record_id == record_id, _STANDING_MOVE)
    row = db.execute(query.order_by(log.c.id.desc()).limit(1)).first()
    if row is None:
        return None
    # Release 1.0.0 kept no name, but began each line with what the move was.
    name = row.move or f"“{re.split('[:,.]', row.text)[0]}”"
    return LastMove(row.id, name, row.message_id)


def take_back(db: sa.Connection, move: LastMove, kind: type[E]) -> E:
    """Strike a move, and return the state before it."""
    update = log.update().where(log.c.id == move.entry_id).values(struck=True)
    return decode(kind, db.execute(update.returning(log.c.state_before)).scalar_one())


def place_moves(db: sa.Connection, record_id: int, message_id: int) -> None:
    """Remember the card that announces a record's newest moves."""
    newest = (log.c.record_id == record_id) & _STANDING_MOVE & log.c.message_id.is_(None)
    db.execute(log.update().where(newest, log.c.move.is_not(None)).values(message_id=message_id))


def moves_on_card(db: sa.Connection, record_id: int, message_id: int, kind: type[E]) -> list[E]:
    """The state before each standing move that one card announces, oldest first."""
    query = sa.select(log.c.state_before).where(_STANDING_MOVE)
    query = query.filter_by(record_id=record_id, message_id=message_id)
    return [decode(kind, text) for text in db.scalars(query.order_by(log.c.id))]


def latest_id(db: sa.Connection, table_id: int, topics: Collection[Topic]) -> int | None:
    """Of the table's newest line that stands, among those topics."""
    lines = sa.select(log.c.id).where(log.c.table_id == table_id, log.c.topic.in_(topics))
    found: int | None = db.scalar(lines.where(~log.c.struck).order_by(log.c.id.desc()).limit(1))
    return found


def strike_roll(db: sa.Connection, record_id: int) -> None:
    rolled = (log.c.record_id == record_id) & (log.c.topic == Topic.ROLL)
    db.execute(log.update().where(rolled).values(struck=True))


def reveal(db: sa.Connection, record_id: int) -> None:
    db.execute(log.update().where(log.c.record_id == record_id).values(secrecy=Secrecy.OPEN))


def unveil(db: sa.Connection, record_id: int) -> None:
    """Let all who may read a record's lines read them in full."""
    veiled = (log.c.record_id == record_id) & log.c.full_text.is_not(None)
    db.execute(log.update().where(veiled).values(text=log.c.full_text, full_text=None))
