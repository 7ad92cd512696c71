"""Whether the bot slows as its database grows, or swells as it runs."""

import asyncio
import os
from collections.abc import AsyncIterator, Callable
from pathlib import Path

from benchmarks import privacy
from benchmarks.report import Row
from benchmarks.rig import baseline, legends, medians, megabytes, quiet
from benchmarks.seeding import seed
from harness.standin.interactions import Interaction
from harness.standin.venue import Table, Venue

ROLLS, SHEETS = 1_000_000, 10_000
INTERACTIONS = 10_000
SAMPLES = 5
TABLES = 5
MOST_MEMORY = 1.75

_QUESTIONS: dict[str, Callable[[Table], Interaction]] = {
    "`/roll`": Table.roll,
    "autocomplete of a skill": lambda table: table.ayla.autocomplete("roll", "skill", "cl"),
    "autocomplete of a target": lambda table: table.ayla.autocomplete("roll", "target", "hero 1"),
    "`/log show`": lambda table: table.ayla.slash("log show"),
}


async def scale() -> AsyncIterator[Row]:
    async with legends() as large, legends() as small:
        full = await _grown(large, ROLLS, SHEETS)
        tenth = await _grown(small, ROLLS // 10, SHEETS // 10)
        for name, ask in _QUESTIONS.items():
            senders = (lambda ask=ask, table=table: ask(table) for table in (full, tenth))
            slow, quick = await medians(*senders, count=300)
            yield Row(
                f"{name} with {ROLLS:,} rolls and {SHEETS:,} sheets",
                f"{slow:.2f} ms ({slow / quick:.2f} ×)",
                f"{quick:.2f} ms, on a tenth of that",
                "within 1.2 ×",
                slow <= 1.2 * quick,
            )
        size = await asyncio.to_thread(Path(large.database.url.database).stat)
        yield Row("that database's size", f"{size.st_size / 1e6:,.0f} MB")
        async for row in privacy.compare(full, tenth, ROLLS):
            yield row


async def memory() -> AsyncIterator[Row]:
    async with legends() as venue:
        samples = await _sampled(venue)
    ours, theirs, least = samples[-1], await _bare("sqlalchemy"), await _bare("sqlite3")
    yield Row(
        f"memory after {INTERACTIONS:,} interactions",
        f"{ours:.0f} MB ({ours / theirs:.2f} ×)",
        f"{theirs:.0f} MB with SQLAlchemy, {least:.0f} MB without",
        f"at most {MOST_MEMORY} × the first",
        ours <= MOST_MEMORY * theirs,
    )
    yield Row(
        f"memory after each {INTERACTIONS // SAMPLES:,}",
        ", ".join(f"{sample:.1f}" for sample in samples) + " MB",
        target="flat: within 5%",
        met=max(samples) <= 1.05 * samples[0],
    )


async def _bare(library: str) -> float:
    async with baseline(library) as bare:
        roll = bare.roller()
        for _ in range(INTERACTIONS // SAMPLES):
            await roll()
        return megabytes(bare.bot)


async def _sampled(venue: Venue) -> list[float]:
    """The megabytes after each share of the interactions."""
    homes = [await venue.table() for _ in range(TABLES)]
    await homes[0].ayla.slash("odds roll", skill="Climb", opposition=2)
    await homes[0].ayla.slash("dice", expression="4d6kh3")
    samples = []
    for _ in range(SAMPLES):
        share = INTERACTIONS // SAMPLES // TABLES
        await asyncio.gather(*(_play(home.elsewhere(), share) for home in homes))
        await quiet(venue.bot)
        samples.append(megabytes(venue.bot))
        venue.discord.forget()
    return samples


async def _grown(venue: Venue, rolls: int, sheets: int) -> Table:
    table = await venue.table()
    await table.roll()
    await venue.bot.stop()
    path = venue.database.url.database
    await asyncio.to_thread(seed, path, table.channel.id, rolls=rolls, sheets=sheets)
    await asyncio.to_thread(os.sync)
    await venue.bot.start()
    await quiet(venue.bot)
    return table


async def _play(table: Table, interactions: int) -> None:
    """Play in rounds of ten interactions, of all the common kinds."""
    for _ in range(interactions // 10):
        for ask in _QUESTIONS.values():
            await ask(table)
        card = (await table.roll(opposition=2)).reply
        await table.ayla.click(card, "3 dice")
        card = (await table.contest()).reply
        await table.ayla.click(card, "Roll")
        await table.bram.click(card, "Roll")
        await table.judge.slash("contest end")
