"""What the bot remembers about itself."""

import sqlalchemy as sa

from bot.store.schema import facts
from bot.store.sql import upsert


def recall(db: sa.Connection, name: str) -> str | None:
    value: str | None = db.scalar(sa.select(facts.c.value).where(facts.c.name == name))
    return value


def remember(db: sa.Connection, name: str, value: str) -> None:
    upsert(db, facts, name=name, value=value)


def forget(db: sa.Connection, name: str) -> None:
    db.execute(facts.delete().where(facts.c.name == name))


def starting_with(db: sa.Connection, prefix: str) -> dict[str, str]:
    """The facts whose names begin so, by the rest of their names."""
    rows = db.execute(facts.select().where(facts.c.name.startswith(prefix)))
    return {row.name.removeprefix(prefix): row.value for row in rows}
