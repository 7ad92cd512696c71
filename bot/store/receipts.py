"""Proof that an interaction was committed."""

from datetime import datetime

import sqlalchemy as sa

from bot.store.schema import receipts
from bot.store.sql import insert_new


def issue(db: sa.Connection, interaction_id: int, at: datetime) -> bool:
    """Returns False if this interaction already has one."""
    return insert_new(db, receipts, id=interaction_id, at=int(at.timestamp()))


def exists(db: sa.Connection, interaction_id: int) -> bool:
    return db.execute(receipts.select().where(receipts.c.id == interaction_id)).first() is not None


def prune(db: sa.Connection, before: datetime) -> None:
    db.execute(receipts.delete().where(receipts.c.at < int(before.timestamp())))
