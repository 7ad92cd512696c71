"""Each judge's last choices in each flow."""

import sqlalchemy as sa

from bot.cogs.judge.model import Choices
from bot.store.codec import decode, encode
from bot.store.schema import last_choices
from bot.store.sql import upsert

PREFIX = "judge "
"""Tells these rows from those of /play, which shares their table."""


def recall(db: sa.Connection, table_id: int, user_id: int, topic: str) -> Choices:
    key = {"table_id": table_id, "user_id": user_id, "actor": PREFIX + topic}
    value = db.scalar(sa.select(last_choices.c.value).filter_by(**key))
    return decode(Choices, value) if value else Choices()


def remember(db: sa.Connection, table_id: int, user_id: int, topic: str, choices: Choices) -> None:
    key = {"table_id": table_id, "user_id": user_id, "actor": PREFIX + topic}
    upsert(db, last_choices, **key, value=encode(choices))
