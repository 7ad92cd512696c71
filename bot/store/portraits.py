"""Characters' portraits, each a small WebP picture."""

from collections.abc import Collection

import sqlalchemy as sa

from bot.store import direct
from bot.store.schema import characters, portraits
from bot.store.sql import upsert

_MARK = characters.update().where(characters.c.id == sa.bindparam("character"))


def get(db: sa.Connection, character_ids: Collection[int]) -> dict[int, bytes]:
    query = sa.select(portraits).where(portraits.c.character_id.in_(character_ids))
    return {row.character_id: row.picture for row in db.execute(query)}


def save(db: sa.Connection, character_id: int, picture: bytes | None) -> None:
    """With None, remove it."""
    if picture:
        upsert(db, portraits, character_id=character_id, picture=picture)
    else:
        db.execute(portraits.delete().where(portraits.c.character_id == character_id))
    direct.rows(db, _MARK, {"character": character_id, "portrait": bool(picture)})
