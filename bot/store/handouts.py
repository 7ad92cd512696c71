"""The pictures of posts, each a WebP picture that belongs to one record."""

import sqlalchemy as sa

from bot.store.schema import handouts


def get(db: sa.Connection, record_id: int) -> bytes | None:
    found: bytes | None = db.scalar(sa.select(handouts.c.picture).filter_by(record_id=record_id))
    return found


def add(db: sa.Connection, table_id: int, record_id: int, picture: bytes) -> None:
    db.execute(
        handouts.insert(), {"table_id": table_id, "record_id": record_id, "picture": picture}
    )


def remove(db: sa.Connection, record_id: int) -> None:
    db.execute(handouts.delete().filter_by(record_id=record_id))


def count(db: sa.Connection, table_id: int) -> int:
    query = sa.select(sa.func.count()).where(handouts.c.table_id == table_id)
    return db.scalar(query) or 0
