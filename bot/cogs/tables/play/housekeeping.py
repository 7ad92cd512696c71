"""Clearing out the servers that the bot was put out of, and receipts that are past replaying."""

import logging
from collections.abc import Callable, Collection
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


async def note_joined(database: Database, scope_id: int) -> None:
    """Remember that the bot is in a server, which cancels any days of grace."""
    await database.write(scope_id, partial(scopes.set_present, scope_ids=[scope_id]))


async def note_present(database: Database, scope_ids: Collection[int]) -> None:
    """As `note_joined` for many servers, of which few are news."""
    left_at, had_bot = await database.read(scopes.servers), await database.read(scopes.had_bot)
    if news := [id_ for id_ in scope_ids if id_ not in had_bot or left_at.get(id_)]:
        await database.write(NO_SCOPE, partial(scopes.set_present, scope_ids=news))


async def note_removed(database: Database, scope_id: int, at: datetime) -> None:
    """Start a server's days of grace."""
    await database.write(scope_id, partial(scopes.set_removed, scope_id=scope_id, at=at))


async def note_without_bot(database: Database, scope_id: int) -> None:
    """Keep a server that plays without the bot user, however long it is silent afterwards."""
    if not await database.read(partial(scopes.is_without_bot, scope_id=scope_id)):
        await database.write(scope_id, partial(scopes.set_without_bot, scope_id=scope_id))


async def sweep(database: Database, now: datetime, presence: Presence) -> None:
    """A removal that nobody heard of counts from now, so that its grace is never cut short."""
    await database.write(NO_SCOPE, partial(receipts.prune, before=now - RECEIPTS_KEPT))
    cutoff = now - GRACE
    servers = await database.read(scopes.servers)
    await note_present(database, [scope_id for scope_id in servers if presence(scope_id)])
    had_bot = await database.read(scopes.had_bot)
    for scope_id, left_at in servers.items():
        if presence(scope_id) is not False:
            continue
        if scope_id not in had_bot:
            if left_at is not None:  # earlier releases took its silence for a removal
                await note_without_bot(database, scope_id)
        elif left_at is None:
            await note_removed(database, scope_id, now)
        elif left_at <= cutoff.timestamp():
            logger.info("Deleting the data of server %s, left %s days ago", scope_id, GRACE.days)
            while await database.write(scope_id, partial(_erase, scope_id=scope_id, by=cutoff)):
                pass
            await database.drop_old_pages()


def _erase(db: sa.Connection, scope_id: int, by: datetime) -> bool:
    """Asks again under the scope's lock, in case the bot has just been invited back."""
    return scopes.left_before(db, scope_id, by) and scopes.remove_some(db, scope_id)
