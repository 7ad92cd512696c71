"""A pulse in the database, which shows that a process is connected and can write."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from bot.config import Settings
from bot.hosting import HostError
from bot.store import facts
from bot.store.database import NO_SCOPE, Database
from bot.store.engines import StoreError, parse_url
from bot.store.upkeep import inspect

logger = logging.getLogger(__name__)

BEAT_SECONDS = 30
_STALE_SECONDS = 3 * BEAT_SECONDS


async def beat(database: Database, settings: Settings, connected: Callable[[], bool]) -> None:
    """Keep the pulse for as long as this runs."""

    async def record(seconds: float) -> None:
        pulse = partial(facts.remember, name=_pulse(settings), value=str(int(seconds)))
        await database.write(NO_SCOPE, pulse)

    try:
        while True:
            if not connected():
                await asyncio.sleep(1)
                continue
            try:
                await record(time.time())
            except StoreError as error:
                logger.warning("Unhealthy. %s", error)
            await asyncio.sleep(BEAT_SECONDS)
    finally:
        with suppress(StoreError):
            await record(0)


async def check(settings: Settings) -> None:
    """Raise unless the process that runs these settings' shards has a fresh pulse."""
    recall = partial(facts.recall, name=_pulse(settings))
    last = await inspect(parse_url(settings.database_url), recall)
    if time.time() - int(last or 0) > _STALE_SECONDS:
        raise HostError("Unhealthy: the bot is stopped, cut off from Discord, or cannot write.")


def _pulse(settings: Settings) -> str:
    return f"pulse of shard {settings.shards[0]}"
