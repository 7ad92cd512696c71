"""Who gets in: each user's rate of commands, and how much may be in flight at once."""

import asyncio
from collections import OrderedDict, deque
from collections.abc import Iterator
from contextlib import contextmanager

from bot.domain.refusals import Refusal

WINDOW_SECONDS = 10


class Gate:
    def __init__(self, commands_per_window: int, most_in_flight: int) -> None:
        self._commands_per_window = commands_per_window
        self._most_in_flight = most_in_flight
        self._recent: OrderedDict[int, deque[float]] = OrderedDict()
        self._in_flight: set[int] = set()
        self._admitted = 0
        self._idle = asyncio.Event()
        self._idle.set()
        self._closing = False

    def is_in_flight(self, interaction_id: int) -> bool:
        return interaction_id in self._in_flight

    @contextmanager
    def tracking(self, interaction_id: int) -> Iterator[None]:
        """Marks an interaction, admitted or not, from its arrival until it has been answered."""
        self._in_flight.add(interaction_id)
        self._idle.clear()
        try:
            yield
        finally:
            self._in_flight.discard(interaction_id)
            if not self._in_flight:
                self._idle.set()

    @contextmanager
    def admitted(self) -> Iterator[None]:
        if self._closing:
            raise Refusal("The bot is restarting, so nothing was done. Try again in a moment.")
        if self._admitted >= self._most_in_flight:
            raise Refusal("The bot is too busy, so nothing was done. Try again in a moment.")
        self._admitted += 1
        try:
            yield
        finally:
            self._admitted -= 1

    def count_command(self, user_id: int, now: float) -> None:
        while self._recent and next(iter(self._recent.values()))[-1] <= now - WINDOW_SECONDS:
            self._recent.popitem(last=False)
        times = self._recent.setdefault(user_id, deque(maxlen=self._commands_per_window))
        if len(times) == times.maxlen and times[0] > now - WINDOW_SECONDS:
            raise Refusal(
                f"The limit is {self._commands_per_window} commands in {WINDOW_SECONDS} seconds. "
                "Wait a moment, then send that again."
            )
        times.append(now)
        self._recent.move_to_end(user_id)

    async def close(self) -> None:
        """Admit no more, and wait for what is in flight."""
        self._closing = True
        await self._idle.wait()
