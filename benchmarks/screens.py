"""What the screens that people play from cost, in the largest scene."""

from collections.abc import AsyncIterator
from itertools import cycle

from benchmarks.answers import crowded_scene
from benchmarks.report import Row
from benchmarks.rig import BLOCK, Send, costs, legends
from bot.cogs.scenes.model import MOST_PARTICIPANTS
from harness.standin import Upload
from harness.standin.venue import Table

TAPS = 150
MOST_ROLLS = 3
_PAUSE = 0.03
_STEPS = {
    "reads a line aloud": "> The goblins close in.",
    "changes everyone's counter": "/scene counter name:Wounds who:all change:1",
}


async def screens() -> AsyncIterator[Row]:
    async with legends() as venue:
        table, plain = await venue.table(), await venue.table()
        await crowded_scene(table)
        senders = {
            "opening `/play`": lambda: table.ayla.slash("play"),
            "opening `/judge`": lambda: table.judge.slash("judge"),
            "a pick in a menu of `/play`": await _picking(table),
        }
        for does, step in _STEPS.items():
            senders[f"a **Next step** that {does}"] = await _stepping(table, does, step)
        both = [(venue.bot, send) for send in (plain.roll, *senders.values())]
        roll, *spent = await costs(*both, count=TAPS, pause=_PAUSE)
        assert sum("close in" in each.text for each in table.channel.messages) > TAPS
    for name, ours in zip(senders, spent, strict=True):
        yield Row(
            f"processor time for {name} in a scene of {MOST_PARTICIPANTS}",
            f"{ours:.2f} ms ({ours / roll:.1f} ×)",
            f"{roll:.2f} ms, a plain roll",
            f"at most {MOST_ROLLS} ×",
            ours <= MOST_ROLLS * roll,
        )


async def _picking(table: Table) -> Send:
    panel = (await table.ayla.slash("play")).reply
    skills = cycle(("Ranged", "Climb"))
    return lambda: table.ayla.choose(panel, next(skills))


async def _stepping(table: Table, name: str, step: str) -> Send:
    """Through an adventure in parts of ten steps, which are all alike."""
    steps = f"A note.\n\n{step}\n\n" * 10
    parts = (f"## Part {n}\n\n{steps}" for n in range((TAPS + BLOCK) // 10 + 1))
    file = Upload("siege.md", "".join((f"# It {name}\n\n", *parts)).encode())
    panel = (await table.judge.slash("adventure", file=file)).reply
    await table.judge.click(panel, "Import")
    return lambda: table.judge.click(panel, "Next step")
