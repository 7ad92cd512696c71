"""The Health that Marvel characters have lost, table by table."""

import sqlalchemy as sa

from bot.store.schema import wounds
from bot.store.sql import upsert


def lost(db: sa.Connection, table_id: int, character_id: int) -> int:
    query = sa.select(wounds.c.lost).filter_by(table_id=table_id, character_id=character_id)
    return db.scalar(query) or 0


def set_lost(db: sa.Connection, table_id: int, character_id: int, health: int) -> None:
    upsert(db, wounds, table_id=table_id, character_id=character_id, lost=health)
