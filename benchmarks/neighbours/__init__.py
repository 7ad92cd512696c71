"""What one user's heaviest input costs the bot in memory, and another server in time."""

from collections.abc import AsyncIterator

from benchmarks.neighbours import adventures, campaigns, games, sheets
from benchmarks.neighbours.trial import Trials
from benchmarks.report import Row
from benchmarks.rig import legends


async def neighbours() -> AsyncIterator[Row]:
    async with legends() as venue:
        trials = Trials(venue, await venue.table())
        for cases in (campaigns.cases, sheets.cases, games.cases, adventures.cases):
            async for row in cases(trials):
                yield row
