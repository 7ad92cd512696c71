"""Many rolls at once, over 50 channels in as many servers."""

import asyncio
from collections.abc import AsyncIterator, Sequence

from benchmarks.report import Row
from benchmarks.rig import Send, baseline, legends, medians, megabytes, quiet
from harness.standin import BotProcess
from harness.standin.interactions import Interaction
from harness.standin.venue import Table

CHANNELS = 50
BURSTS = (750, 1000)
FLOOD = 5000


async def burst() -> AsyncIterator[Row]:
    async with baseline() as bare, legends() as venue:
        tables = [await venue.table() for _ in range(CHANNELS)]
        bare_rollers = [bare.roller() for _ in tables]
        for count in BURSTS:
            theirs = await _at_once(bare.bot, bare_rollers, count)
            earlier = await _recorded(tables)
            ours = await _at_once(venue.bot, [table.roll for table in tables], count)
            recorded = await _recorded(tables) - earlier
            yield Row(
                f"{count:,} rolls at once",
                f"{_acknowledged(ours)}; {recorded:,} recorded",
                _acknowledged(theirs),
                "all within 3 s, all recorded",
                recorded == count and all(each.acknowledged_after for each in ours),
            )


async def flood() -> AsyncIterator[Row]:
    async with baseline() as bare, legends() as venue:
        tables = [await venue.table() for _ in range(CHANNELS)]
        theirs = await _at_once(bare.bot, [bare.roller() for _ in tables], FLOOD)
        ours = await _at_once(venue.bot, [table.roll for table in tables], FLOOD)
        recorded, refused, told, silent = map(
            sum, zip(*[await _fates(table, ours) for table in tables], strict=True)
        )
        yield Row(
            f"{FLOOD:,} rolls at once",
            f"{recorded:,} recorded and shown; {refused:,} turned away in private, "
            f"{told:,} by a line in the channel; {silent:,} unexplained",
            f"{sum(not each.acknowledged_after for each in theirs):,} recorded but never shown",
            "each recorded or clearly turned away",
            silent == 0,
        )
        peak, bare_peak = (megabytes(each.bot, peak=True) for each in (venue, bare))
        await _at_once(venue.bot, [table.roll for table in tables], FLOOD)
        again = megabytes(venue.bot, peak=True)
        yield Row(
            "peak memory in that flood, and after a second",
            f"{peak:.0f} MB, {again:.0f} MB",
            f"{bare_peak:.0f} MB",
            "bounded: the second within 1.2 ×",
            again <= 1.2 * peak,
        )
        # The machine's speed drifts more than the target allows, so "normal" is timed in turn.
        async with legends() as fresh:
            senders = [(await each.table()).roll for each in (venue, fresh)]
            after, normal = await medians(*senders, count=500)
        yield Row(
            "`/roll` after the floods",
            f"{after:.2f} ms ({after / normal:.2f} ×)",
            f"{normal:.2f} ms, a bot that had none",
            "normal: within 1.2 ×",
            after <= 1.2 * normal,
        )


async def _at_once(bot: BotProcess, senders: Sequence[Send], count: int) -> list[Interaction]:
    """Send as fast as the stand-in can, and wait until the bot has dealt with all."""
    sent = []
    while len(sent) < count:
        sent += [send() for send in senders]
        await asyncio.sleep(0)
    await quiet(bot)
    return sent


async def _recorded(tables: Sequence[Table]) -> int:
    return sum([len(await table.throws()) for table in tables])


def _acknowledged(sent: Sequence[Interaction]) -> str:
    times = [each.acknowledged_after for each in sent if each.acknowledged_after]
    return f"{len(times):,} acknowledged, the last in {max(times, default=0):.2f} s"


async def _fates(table: Table, sent: Sequence[Interaction]) -> tuple[int, int, int, int]:
    """How many of a table's rolls were shown, refused in private, refused in public, or neither."""
    own = sum(each.actor.channel is table.channel for each in sent)
    shown = len(table.cards())
    if shown != len(await table.throws()):
        raise SystemExit("A flood's cards and its log differ.")
    texts = [message.text for message in table.channel.messages]
    refused = sum("too busy" in text for text in texts)
    rest = own - shown - refused
    told = rest if any("could not keep up" in text for text in texts) else 0
    return shown, refused, told, rest - told
