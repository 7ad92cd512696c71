"""Queues that keep one user's heavy work from holding up everyone else."""

import asyncio
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from bot.store.engines import StoreError


@dataclass
class _Queue:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    outage: StoreError | None = None


class Turns:
    """Work under one key is done one piece at a time, in the order in which it came."""

    def __init__(self) -> None:
        self._queues: WeakValueDictionary[Hashable, _Queue] = WeakValueDictionary()

    @asynccontextmanager
    async def take(self, key: Hashable) -> AsyncIterator[None]:
        """If the database fails one piece, those behind it fail without waiting as long again."""
        queue = self._queues.setdefault(key, _Queue())
        earlier = queue.outage
        async with queue.lock:
            if queue.outage is not earlier:
                raise StoreError(str(queue.outage))
            try:
                yield
            except StoreError as error:
                queue.outage = error
                raise
