"""What the bot remembers about itself."""

import sqlalchemy as sa

from bot.store.schema import facts
from bot.store.sql import upsert


def recall(db: sa.Connection, name: str) -> str | None:
    value: str | None = db.scalar(sa.select(facts.c.value).where(facts.c.name == name))
    return value


def remember(db: sa.Connection, name: str, value: str) -> None:
    upsert(db, facts, name=name, value=value)
