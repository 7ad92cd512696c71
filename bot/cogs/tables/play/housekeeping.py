"""Clearing out the servers that the bot has left, and receipts that are past replaying."""

import logging
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial

import sqlalchemy as sa

from bot.store import receipts, scopes
from bot.store.database import NO_SCOPE, Database

logger = logging.getLogger(__name__)

GRACE = timedelta(days=30)
RECEIPTS_KEPT = timedelta(days=1)

Presence = Callable[[int], bool | None]
"""Whether the bot is in a server, or None if this process cannot tell just now."""


async def set_left(database: Database, scope_id: int, at: datetime | None) -> None:
    """Start a server's days of grace, or with None cancel them."""
    await database.write(scope_id, partial(scopes.set_left, scope_id=scope_id, at=at))


async def prove_alive(database: Database, scope_id: int) -> None:
    if await database.read(partial(scopes.has_left, scope_id=scope_id)):
        await set_left(database, scope_id, None)


async def sweep(database: Database, now: datetime, presence: Presence) -> None:
    """A removal that nobody heard of counts from now, so that its grace is never cut short."""
    await database.write(NO_SCOPE, partial(receipts.prune, before=now - RECEIPTS_KEPT))
    cutoff = now - GRACE
    for scope_id, left_at in (await database.read(scopes.servers)).items():
        present = presence(scope_id)
        if present and left_at is not None:
            await set_left(database, scope_id, None)
        elif present is False and left_at is None:
            await set_left(database, scope_id, now)
        elif present is False and left_at is not None and left_at <= cutoff.timestamp():
            logger.info("Deleting the data of server %s, left %s days ago", scope_id, GRACE.days)
            while await database.write(scope_id, partial(_erase, scope_id=scope_id, by=cutoff)):
                pass
            await database.drop_old_pages()


def _erase(db: sa.Connection, scope_id: int, by: datetime) -> bool:
    """Asks again under the scope's lock, in case the bot has just been invited back."""
    return scopes.left_before(db, scope_id, by) and scopes.remove_some(db, scope_id)
