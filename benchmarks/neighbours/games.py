"""What plays by itself, sent as often at once as the limit on a user's rate allows."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial

from benchmarks.neighbours.trial import Trials, answer
from benchmarks.report import Row
from bot.cogs.scenes.model import MOST_PARTICIPANTS
from bot.config import Settings
from bot.domain.limits import CHARACTERS_PER_CARD, THROWN_DICE
from harness.standin.venue import Table

AT_ONCE = Settings.model_fields["commands_per_10_seconds"].default


async def cases(trials: Trials) -> AsyncIterator[Row]:
    home = await trials.venue.table()
    for what, set_up, deed in (
        ("automatic contests at rank 10, with 6 green dice a side", None, _contest),
        ("contests whose best play is the slowest to find", None, _uneven_contest),
        (f"automatic fights of {CHARACTERS_PER_CARD}", _open_fight, _fight),
        ("attacks on a whole mob, which reacts by itself", _open_scene, _attack),
        (f"`/dice` of {THROWN_DICE} dice", None, _dice),
    ):
        tables = [home.elsewhere() for _ in range(AT_ONCE)]
        for table in tables if set_up else ():
            await set_up(table)
        yield await trials.run(f"{AT_ONCE} {what}", partial(_at_once, deed, tables))


async def _at_once(deed: Callable[[Table, int], Awaitable[None]], tables: list[Table]) -> None:
    await asyncio.gather(*(deed(table, number) for number, table in enumerate(tables)))


async def _start_contest(table: Table, **numbers: int) -> None:
    terms = {"first": "Wolf", "second": "Giant", "skill": "Bite", "length": 10, "margin": 5}
    await answer(table.judge.slash("contest start", **terms, **numbers), "Exchange")


async def _contest(table: Table, number: int) -> None:
    side = {"rank": 10, "threshold": 30 + number, "advantage": 6}
    await _start_contest(table, **{f"{s}_{k}": side[k] for s in ("first", "second") for k in side})


async def _uneven_contest(table: Table, number: int) -> None:
    """Each has a Threshold of its own, so that none can use another's sums."""
    first = {"first_rank": 10, "first_threshold": 59 - number, "first_advantage": 6}
    await _start_contest(table, **first, second_rank=0, second_threshold=59, second_advantage=5)


async def _open_fight(table: Table) -> None:
    await answer(table.judge.slash("fight start"))
    mob = {"score": 9, "health": 99, "count": CHARACTERS_PER_CARD // 2}
    for side in ("Red", "Blue"):
        await answer(table.judge.slash("fight add", name=side, side=side, **mob))


async def _fight(table: Table, _: int) -> None:
    await answer(table.judge.slash("fight resolve"), "Round")


async def _open_scene(table: Table) -> None:
    await answer(table.judge.slash("scene start"))
    mob = {"count": MOST_PARTICIPANTS - 3, "threshold": 60, "skills": "Reflexes 10"}
    await answer(table.judge.slash("scene add", name="Goblin", **mob))
    await answer(table.judge.slash("scene add", name="Giant", threshold=60, skills="Melee 10"))


async def _attack(table: Table, _: int) -> None:
    targets = ", ".join(f"Goblin {n + 1}" for n in range(CHARACTERS_PER_CARD))
    aim = {"target": targets, "against": "Reflexes", "dice": 10}
    await answer(table.judge.slash("roll", character="Giant", skill="Melee", **aim), "Reflexes")


async def _dice(table: Table, _: int) -> None:
    await answer(table.judge.slash("dice", expression=f"{THROWN_DICE}d6kh50"), "rolls")
