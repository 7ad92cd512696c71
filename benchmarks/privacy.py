"""Whether a user's export and deletion slow as others' data grows."""

import statistics
import time
from collections.abc import AsyncIterator

from benchmarks.report import Row
from harness.standin.venue import SKILLS, Table

USERS = 8
OWN_ROLLS = 50


async def compare(full: Table, tenth: Table, rolls: int) -> AsyncIterator[Row]:
    """Each user plays at the table that has half of all the rolls. The first only warms up."""
    rounds = [[await _come_and_go(table) for table in (full, tenth)] for _ in range(USERS)]
    for at, name in enumerate(("export", "delete")):
        slow, quick = (
            statistics.median(times[at] for times in own) for own in zip(*rounds[1:], strict=True)
        )
        yield Row(
            f"`/privacy {name}` of {OWN_ROLLS} rolls, beside {rolls:,} of others",
            f"{slow:.1f} ms ({slow / quick:.2f} ×)",
            f"{quick:.1f} ms, on a tenth of that",
            "within 1.5 ×",
            slow <= 1.5 * quick,
        )


async def _come_and_go(table: Table) -> tuple[float, float]:
    """The milliseconds that a new player's export takes, and their deletion."""
    player = table.newcomer("Noor")
    await player.slash("sheet create", name="Kit", threshold=12, skills=SKILLS)
    for _ in range(OWN_ROLLS):
        card = (await player.slash("roll", skill="Climb", opposition=3)).reply
    await table.remembered(card)
    question = (await player.slash("privacy delete")).reply
    start = time.perf_counter()
    await player.slash("privacy export")
    between = time.perf_counter()
    await player.click(question, "Delete everything")
    end = time.perf_counter()
    assert "has been deleted" in question.text
    return (between - start) * 1000, (end - between) * 1000
