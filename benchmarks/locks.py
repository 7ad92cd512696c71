"""How long one user can keep all others from writing, and what a locked file does to them."""

import asyncio
import sqlite3
import statistics
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import closing
from pathlib import Path
from subprocess import PIPE

from benchmarks.report import Row
from benchmarks.rig import legends, medians, quiet
from bot.domain.limits import SHEETS_PER_USER
from bot.store.engines import BUSY_SECONDS
from harness.standin import Upload
from harness.standin.interactions import Actor, Interaction
from harness.standin.venue import Table, Venue

TARGET = 30
TRIALS = 3
SKILLS = 30
"""On each sheet."""
OWN_ROLLS = 200
WRITES = 50
_WATCHER = Path(__file__).with_name("lock_watcher.py")

Deed = Callable[[], Awaitable[None]]
SetUp = Callable[[Table], Awaitable[Deed]]
"""Readies a new table, and returns what is to be timed there."""


async def write_lock() -> AsyncIterator[Row]:
    async with legends() as venue:
        (roll,) = await medians((await venue.table()).roll, count=300)
        cases: dict[str, SetUp] = {
            f"`/sheet import` that overwrites {SHEETS_PER_USER} sheets": _overwriting,
            f"`/sheet give` of {SHEETS_PER_USER} sheets": _giving,
            f"`/privacy delete` of {SHEETS_PER_USER} sheets, {OWN_ROLLS} rolls": _leaving,
        }
        for name, set_up in cases.items():
            ours = statistics.median([await _held(venue, set_up) for _ in range(TRIALS)])
            yield Row(
                f"write lock: {name}",
                f"{ours:,.0f} ms ({ours / roll:.0f} ×)",
                f"{roll:.2f} ms, a plain roll",
                f"at most {TARGET} ×",
                ours <= TARGET * roll,
            )


async def locked_file() -> AsyncIterator[Row]:
    async with legends() as venue:
        ours = await _behind_a_lock(venue, 1.5 * BUSY_SECONDS)
    yield Row(
        f"{WRITES} writes behind a locked SQLite file",
        f"{len(ours)} refused, the last in {max(ours, default=0):.1f} s",
        target=f"all within one wait of {BUSY_SECONDS} s, and 1 s to answer",
        met=len(ours) == WRITES and max(ours) <= BUSY_SECONDS + 1,
    )


async def _behind_a_lock(venue: Venue, seconds: float) -> list[float]:
    """When each roll was told that the database is unavailable, for those told in time."""
    table = await venue.table()
    await quiet(venue.bot)
    with closing(sqlite3.connect(venue.database.url.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        sent = [table.roll() for _ in range(WRITES)]
        await asyncio.sleep(seconds)
        told = [each for each in sent if each.reply and "unavailable" in each.reply.text]
    return [each.answered_after for each in told]


async def _held(venue: Venue, set_up: SetUp) -> float:
    """The milliseconds of a deed's longest transaction."""
    deed = await set_up(await venue.table())
    await quiet(venue.bot)
    watcher = await asyncio.create_subprocess_exec(
        sys.executable, _WATCHER, venue.database.url.database, stdin=PIPE, stdout=PIPE
    )
    try:
        await watcher.stdout.readline()
        await deed()
    finally:
        longest, _ = await watcher.communicate(b"\n")
    return float(longest)


async def _overwriting(table: Table) -> Deed:
    """Every rank of every sheet changes."""
    await _import_sheets(table.judge, rank=1)

    async def deed() -> None:
        question = (await _import_sheets(table.judge, rank=2)).reply
        await table.judge.click(question, "Overwrite")
        assert f"Imported {SHEETS_PER_USER}" in question.text, question.text

    return deed


async def _giving(table: Table) -> Deed:
    await _import_sheets(table.judge, rank=1)
    heir = table.newcomer("Noor").user

    async def deed() -> None:
        await table.judge.slash("sheet give", character="all", to=heir)
        await _announced(table, f"to <@{heir.id}>")

    return deed


async def _leaving(table: Table) -> Deed:
    await _import_sheets(table.judge, rank=1)
    for _ in range(OWN_ROLLS):
        await table.judge.slash("roll", character="Hero 1", skill="Skill 1", opposition=1)

    async def deed() -> None:
        question = (await table.judge.slash("privacy delete")).reply
        await table.judge.click(question, "Delete everything")
        assert "has been deleted" in question.text, question.text

    return deed


def _import_sheets(user: Actor, *, rank: int) -> Interaction:
    skills = "".join(f"Skill {number}: {rank}\n" for number in range(SKILLS))
    sheets = (f"Name: Hero {n}\nThreshold: 12\n{skills}" for n in range(SHEETS_PER_USER))
    return user.slash("sheet import", file=Upload("sheets.txt", "\n".join(sheets).encode()))


async def _announced(table: Table, text: str) -> None:
    await table.venue.discord.until(lambda: any(text in m.text for m in table.channel.messages))
