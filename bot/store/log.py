"""The log, and the earlier states that it keeps for undo."""

import json
from typing import TypeVar

import sqlalchemy as sa

from bot.domain.audience import Secrecy
from bot.domain.log import Entry, Topic
from bot.domain.records import Encounter
from bot.store.codec import decode, encode
from bot.store.schema import log
from bot.store.sql import audience_values

E = TypeVar("E", bound=Encounter)

_INSERT = log.insert()


def add(db: sa.Connection, table_id: int, entry: Entry, before: Encounter | None = None) -> None:
    values = {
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
        "state_before": encode(before) if before else None,
    }
    db.execute(_INSERT, values | audience_values(entry.audience))


def take_back_move(db: sa.Connection, record_id: int, kind: type[E]) -> E | None:
    """Strike a contest's or fight's last standing move, and return the state before it."""
    moves = (log.c.record_id == record_id) & log.c.state_before.is_not(None) & ~log.c.struck
    query = sa.select(log.c.id, log.c.state_before).where(moves).order_by(log.c.id.desc())
    move = db.execute(query.limit(1)).first()
    if move is None:
        return None
    db.execute(log.update().where(log.c.id == move.id).values(struck=True))
    return decode(kind, move.state_before)


def strike_roll(db: sa.Connection, record_id: int) -> None:
    rolled = (log.c.record_id == record_id) & (log.c.topic == Topic.ROLL)
    db.execute(log.update().where(rolled).values(struck=True))


def reveal(db: sa.Connection, record_id: int) -> None:
    db.execute(log.update().where(log.c.record_id == record_id).values(secrecy=Secrecy.OPEN))
