"""A post's lines in the log. A whisper has a further one for each of its listeners."""

import sqlalchemy as sa

from bot.cogs.speech.model import Said
from bot.domain.log import Topic
from bot.store import mentions
from bot.store.codec import encode
from bot.store.schema import log, log_mentions


def rewrite_lines(db: sa.Connection, record_id: int, said: Said) -> None:
    event = encode(said)
    db.execute(log.update().where(_lines_of(record_id)).values(event=event))
    for row in db.execute(sa.select(*log.c["id", "user_id"]).where(_lines_of(record_id))).all():
        mentions.note(db, log_mentions, row.id, row.user_id, event)


def remove_lines(db: sa.Connection, record_id: int, *, after: int = 0) -> None:
    db.execute(log.delete().where(_lines_of(record_id), log.c.id > after))


def _lines_of(record_id: int) -> sa.ColumnElement[bool]:
    return (log.c.record_id == record_id) & (log.c.topic == Topic.SPEECH)
