"""Each user's last choices in the panel of /play."""

import sqlalchemy as sa

from bot.cogs.acting.model import LastChoices
from bot.store import direct
from bot.store.codec import decode_often, encode
from bot.store.schema import last_choices
from bot.store.sql import upsert

KEPT_PER_USER = 300


def recall(db: sa.Connection, table_id: int, user_id: int, actor: str) -> LastChoices:
    found = direct.find(db, last_choices, table_id=table_id, user_id=user_id, actor=actor)
    return decode_often(LastChoices, found.value) if found else LastChoices()


def remember(
    db: sa.Connection, table_id: int, user_id: int, actor: str, choices: LastChoices
) -> None:
    """Nothing else deletes the rows of one-offs, so a user who has too many starts afresh."""
    theirs = {"table_id": table_id, "user_id": user_id}
    if choices.rolls == 1:
        count = db.scalar(sa.select(sa.func.count()).select_from(last_choices).filter_by(**theirs))
        if (count or 0) >= KEPT_PER_USER:
            db.execute(last_choices.delete().filter_by(**theirs))
    upsert(db, last_choices, **theirs, actor=actor, value=encode(choices))
