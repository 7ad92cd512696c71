"""Watching the bot's memory, and another server's rolls, while one user does their worst."""

import asyncio
import resource
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from benchmarks.report import Row
from benchmarks.rig import medians, megabytes
from harness.standin import Upload
from harness.standin.interactions import Actor, Interaction
from harness.standin.venue import Table, Venue
from harness.standin.world import Message

MOST_MEGABYTES = 150
MOST_ROLLS = 50
MEMORY_CAP = 1024**3
SECONDS_CAP = 180
_PAUSE = 0.02

Deed = Callable[[], Awaitable[object]]


@dataclass
class Trials:
    venue: Venue
    neighbour: Table

    async def run(self, name: str, deed: Deed) -> Row:
        """The bot starts afresh, so that memory which it freed earlier cannot hide a rise."""
        bot = self.venue.bot
        await bot.stop()
        await bot.start()
        resource.prlimit(bot.pid, resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
        (roll,) = await medians(self.neighbour.roll, count=50)
        _reset_peak(bot.pid)
        before = megabytes(bot)
        waits, sizes = [0.0], [before]
        target = f"at most {MOST_MEGABYTES} MB, and {MOST_ROLLS} ×"
        try:
            async with asyncio.timeout(SECONDS_CAP), asyncio.TaskGroup() as tasks:
                doing = tasks.create_task(deed())
                tasks.create_task(self._sample(doing, sizes))
                while not doing.done():
                    waits.append((await self.neighbour.roll()).answered_after * 1000)
                    await asyncio.sleep(_PAUSE)
        except (TimeoutError, ExceptionGroup) as error:
            await bot.kill()
            await bot.start()
            cause = getattr(error, "exceptions", [error])[0]
            return Row(name, f"failed: {cause!r:.300}", target=target, met=False)
        rise, wait = max(*sizes, megabytes(bot, peak=True)) - before, max(waits)
        return Row(
            name,
            f"+{rise:.0f} MB; {wait:.0f} ms ({wait / roll:.0f} ×)",
            f"{roll:.2f} ms, a plain roll",
            target,
            rise <= MOST_MEGABYTES and wait <= MOST_ROLLS * roll,
        )

    async def refusals(self, user: Actor, command: str, files: Mapping[str, Upload]) -> Row:
        """`files` are past a limit each, and stand under the words that must name it."""

        async def deed() -> None:
            for named, file in files.items():
                reply = await answer(user.slash(command, file=file), named)
                assert reply.viewer == user.user, f"not private: {reply.text}"

        name = f"`/{command}` of {len(files)} files past a limit, each refused by it in private"
        return await self.run(name, deed)

    async def _sample(self, doing: asyncio.Task, sizes: list[float]) -> None:
        bot = self.venue.bot
        while not doing.done():
            sizes.append(megabytes(bot) + _children_megabytes(bot.pid))
            await asyncio.sleep(_PAUSE)


async def answer(sent: Interaction, expected: str = "") -> Message:
    """The reply, which must hold the expected words. Only the cap on time ends the wait."""
    assert await sent.acknowledged(), "not acknowledged in time"
    await sent.actor.discord.until(lambda: sent.reply, SECONDS_CAP)
    assert expected in sent.reply.text, f"no {expected!r} in {sent.reply.text!r}"
    return sent.reply


def _reset_peak(pid: int) -> None:
    Path(f"/proc/{pid}/clear_refs").write_text("5", encoding="utf-8")


def _children_megabytes(pid: int) -> float:
    """The peaks of the processes that the bot has started, such as one that opens a picture."""
    total = 0.0
    own = Path(f"/proc/{pid}/cmdline").read_bytes()
    for listed in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError, IndexError):  # it ended meanwhile
            for child in listed.read_text(encoding="utf-8").split():
                # Until it runs its own program, a child shows its parent's memory.
                if Path(f"/proc/{child}/cmdline").read_bytes() != own:
                    status = Path(f"/proc/{child}/status").read_text(encoding="utf-8")
                    total += int(status.split("VmHWM:")[1].split()[0]) / 1024
    return total
