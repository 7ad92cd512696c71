"""The counters that characters keep at a table."""

import sqlalchemy as sa

from bot.cogs.scenes.model import Counter, Counters
from bot.store import direct
from bot.store.codec import decode, encode
from bot.store.schema import counters
from bot.store.sql import upsert


def kept(db: sa.Connection, table_id: int, character_id: int) -> tuple[Counter, ...]:
    row = direct.find(db, counters, table_id=table_id, character_id=character_id)
    return decode(Counters, row.value).items if row else ()


def keep(db: sa.Connection, table_id: int, character_id: int, items: tuple[Counter, ...]) -> None:
    key = {"table_id": table_id, "character_id": character_id}
    if items:
        upsert(db, counters, **key, value=encode(Counters(items)))
    else:
        db.execute(counters.delete().filter_by(**key))
