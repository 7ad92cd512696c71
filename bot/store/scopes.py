"""Servers and DMs as wholes: when the bot was put out of one, and deleting all that it holds."""

from collections.abc import Collection
from datetime import datetime

import sqlalchemy as sa

from bot.store import facts
from bot.store.schema import log, records, scopes, told
from bot.store.sql import in_scope, insert_new

_BATCH = 1000
_HAD_BOT = "bot user was in server "
"""With a server's id, the name of a fact whose value is "yes" or "no"."""


def servers(db: sa.Connection) -> dict[int, int | None]:
    """When the bot was put out of each server, in seconds since 1970; None if it was not."""
    return {row.id: row.left_at for row in db.execute(sa.select(scopes).where(~scopes.c.dm))}


def had_bot(db: sa.Connection) -> set[int]:
    """The servers that the bot user was seen in, and that have not played without it since.

    Release 1.1.0 kept no such fact. There, only its greeting shows that the bot had joined.
    """
    greeted, without_bot = (
        sa.select(told.c.scope_id).where(told.c.topic == topic)
        for topic in ("greeting", "no bot user")
    )
    known = dict.fromkeys(db.scalars(greeted.except_(without_bot)), "yes")
    known |= {int(id_): value for id_, value in facts.starting_with(db, _HAD_BOT).items()}
    return {scope_id for scope_id, value in known.items() if value == "yes"}


def set_present(db: sa.Connection, scope_ids: Collection[int]) -> None:
    for scope_id in scope_ids:
        insert_new(db, scopes, id=scope_id, dm=False)
        _set(db, scope_id, had_bot=True, left_at=None)


def set_removed(db: sa.Connection, scope_id: int, at: datetime) -> None:
    _set(db, scope_id, had_bot=True, left_at=int(at.timestamp()))


def set_without_bot(db: sa.Connection, scope_id: int) -> None:
    """It has the app and not the bot user, so the bot's absence from it means nothing."""
    _set(db, scope_id, had_bot=False, left_at=None)


def is_without_bot(db: sa.Connection, scope_id: int) -> bool:
    return facts.recall(db, f"{_HAD_BOT}{scope_id}") == "no"


def _set(db: sa.Connection, scope_id: int, *, had_bot: bool, left_at: int | None) -> None:
    if db.execute(scopes.update().where(scopes.c.id == scope_id).values(left_at=left_at)).rowcount:
        facts.remember(db, f"{_HAD_BOT}{scope_id}", "yes" if had_bot else "no")


def left_before(db: sa.Connection, scope_id: int, moment: datetime) -> bool:
    match = (scopes.c.id == scope_id) & (scopes.c.left_at <= int(moment.timestamp()))
    return bool(db.scalar(sa.select(sa.exists().where(match))))


def remove_some(db: sa.Connection, scope_id: int) -> bool:
    """Delete a scope in pieces small enough to hold up nobody. Returns whether more is left."""
    for rows in (log, records):
        batch = sa.select(rows.c.id).where(in_scope(rows, scope_id)).limit(_BATCH)
        if db.execute(rows.delete().where(rows.c.id.in_(batch))).rowcount:
            return True
    db.execute(scopes.delete().where(scopes.c.id == scope_id))
    facts.forget(db, f"{_HAD_BOT}{scope_id}")
    return False
