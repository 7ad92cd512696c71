"""The counters that characters keep at a table, and the lines of the log that changed them."""

import sqlalchemy as sa

from bot.games.legends.scenes.model import Counter, Counters
from bot.store.codec import decode, encode
from bot.store.schema import counters, log
from bot.store.sql import upsert


def kept(db: sa.Connection, table_id: int, character_id: int) -> tuple[Counter, ...]:
    query = sa.select(counters.c.value).filter_by(table_id=table_id, character_id=character_id)
    value = db.scalar(query)
    return decode(Counters, value).items if value else ()


def keep(db: sa.Connection, table_id: int, character_id: int, items: tuple[Counter, ...]) -> None:
    key = {"table_id": table_id, "character_id": character_id}
    if items:
        upsert(db, counters, **key, value=encode(Counters(items)))
    else:
        db.execute(counters.delete().filter_by(**key))


def strike(db: sa.Connection, entry_id: int) -> bool:
    """Strike a line of the log. Returns whether it stood until now."""
    standing = (log.c.id == entry_id) & ~log.c.struck
    return db.execute(log.update().where(standing).values(struck=True)).rowcount == 1
