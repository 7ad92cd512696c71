"""Whether a long adventure opens as fast as a short one."""

from collections.abc import AsyncIterator
from functools import partial

from benchmarks.neighbours.adventures import imported
from benchmarks.report import Row
from benchmarks.rig import legends, medians

LONG, SHORT = 50, 5
STEPS_PER_PART = 10


async def opening() -> AsyncIterator[Row]:
    async with legends() as venue:
        senders = []
        for parts in (LONG, SHORT):
            judge = (await venue.table()).judge
            await imported(judge, _adventure(parts))
            senders.append(partial(judge.slash, "adventure", name="Part 1"))
        long, short = await medians(*senders, count=300)
    yield Row(
        f"`/adventure` of {LONG} parts and {LONG * STEPS_PER_PART} steps",
        f"{long:.2f} ms ({long / short:.2f} ×)",
        f"{short:.2f} ms, for {SHORT} parts",
        "within 1.5 ×",
        long <= 1.5 * short,
    )


def _adventure(parts: int) -> str:
    steps = "A note.\n\n> A door opens.\n\n/call skill:Climb opposition:3 who:all\n\n"
    npc = "```sheet\nName: Guard {}\nNPC: yes\nThreshold: 12\nMelee 3\n```\n\n"
    body = steps * (STEPS_PER_PART // 2)
    return "".join(f"# Part {n}\n\n{npc.format(n)}{body}" for n in range(1, parts + 1))
