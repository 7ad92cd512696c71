"""The moves that one card announces."""

from typing import TypeVar

import sqlalchemy as sa

from bot.domain.records import Encounter
from bot.store.codec import decode
from bot.store.schema import log

E = TypeVar("E", bound=Encounter)


def on_card(db: sa.Connection, record_id: int, message_id: int, kind: type[E]) -> list[E]:
    """The state before each of them that stands, oldest first."""
    query = sa.select(log.c.state_before).where(log.c.state_before.is_not(None))
    query = query.filter_by(record_id=record_id, message_id=message_id, struck=False)
    return [decode(kind, text) for text in db.scalars(query.order_by(log.c.id))]
