"""What the benchmarks share: the bots on stand-ins, and how they are measured."""

import asyncio
import statistics
import sys
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from harness.standin import BotProcess, StandIn, User
from harness.standin.interactions import Interaction
from harness.standin.venue import Venue, open_venue

Send = Callable[[], Awaitable[Interaction]]

_BASELINE = [sys.executable, str(Path(__file__).with_name("baseline.py"))]
BLOCK = 50
_AFTERMATH = 0.05
"""Seconds for a bot to finish what follows its last answer."""


@dataclass
class Baseline:
    discord: StandIn
    bot: BotProcess

    def roller(self) -> Send:
        """Rolls in a new server."""
        channel = self.discord.add_channel(self.discord.add_guild())
        ayla = self.discord.actor(User("Ayla"), channel)
        return lambda: ayla.slash("roll", skill="Climb")


@asynccontextmanager
async def baseline(library: str = "sqlite3") -> AsyncIterator[Baseline]:
    """The bare bot, which stores its rolls with `sqlite3` or with `sqlalchemy`."""
    command = [*_BASELINE, library]
    with TemporaryDirectory() as folder:
        async with StandIn() as discord, BotProcess(discord, command, folder) as bot:
            yield Baseline(discord, bot)


@asynccontextmanager
async def legends(database_url: str | None = None, **env: str) -> AsyncIterator[Venue]:
    """The real bot at rest, in its second run: the first made its database and its emojis."""
    with TemporaryDirectory() as folder:
        url = database_url or f"sqlite:///{folder}/legends.db"
        async with open_venue(folder, url, BACKUPS_KEPT="0", **env) as venue:
            await quiet(venue.bot)
            await venue.bot.stop()
            await venue.bot.start()
            await quiet(venue.bot)
            yield venue


async def quiet(bot: BotProcess) -> None:
    """Wait until a bot has had nothing to do for half a second."""
    used = None
    async with asyncio.timeout(120):
        while used != (used := round(cpu_seconds(bot), 2)):  # noqa: ASYNC110
            await asyncio.sleep(0.5)


async def medians(*senders: Send, count: int, pause: float = 0) -> list[float]:
    """The median milliseconds to each sender's answer, one interaction at a time.

    The senders take turns in blocks, so that a change in the machine's load falls on all alike.
    The first block only warms up.
    """
    times: list[list[float]] = [[] for _ in senders]
    for _ in range(count // BLOCK + 1):
        for send, own in zip(senders, times, strict=True):
            for _ in range(BLOCK):
                own.append((await send()).answered_after * 1000)
                await asyncio.sleep(pause)
    return [statistics.median(own[BLOCK:]) for own in times]


async def costs(*senders: tuple[BotProcess, Send], count: int, pause: float = 0) -> list[float]:
    """The milliseconds of processor time for each sender's interaction, and all that follows it.

    The senders take turns as in `medians`, and the median is of the blocks.
    """
    spent: list[list[float]] = [[] for _ in senders]
    for _ in range(count // BLOCK + 1):
        for (bot, send), own in zip(senders, spent, strict=True):
            before = cpu_seconds(bot)
            for _ in range(BLOCK):
                await send()
                await asyncio.sleep(pause)
            await asyncio.sleep(_AFTERMATH)
            own.append((cpu_seconds(bot) - before) / BLOCK * 1000)
    return [statistics.median(own[1:]) for own in spent]


def megabytes(bot: BotProcess, *, peak: bool = False) -> float:
    """Resident memory."""
    status = Path(f"/proc/{bot.pid}/status").read_text(encoding="utf-8")
    return int(status.split("VmHWM:" if peak else "VmRSS:")[1].split()[0]) / 1024


def cpu_seconds(bot: BotProcess) -> float:
    """User and system time of all its threads, from the clock that Linux keeps for a process."""
    return time.clock_gettime(~bot.pid << 3 | 2)
