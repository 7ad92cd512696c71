"""The largest adventure, the largest step, and the forecasts that take the most work."""

from collections.abc import AsyncIterator
from functools import partial

from benchmarks.neighbours.trial import Trials, answer
from benchmarks.report import Row
from bot.domain import adventures as limits
from bot.domain.limits import CHARACTERS_PER_CARD
from harness.standin import Upload
from harness.standin.interactions import Actor
from harness.standin.world import Message

_HALF = CHARACTERS_PER_CARD // 2


async def cases(trials: Trials) -> AsyncIterator[Row]:
    judge = (await trials.venue.table()).judge
    what = (
        f"`/adventure` of a file with {limits.MOST_STEPS:,} steps and {limits.MOST_SHEETS} sheets"
    )
    yield await trials.run(what, partial(imported, judge, _largest()))
    for what, text, label, expected in (
        (f"a step of {limits.COMMANDS_PER_STEP} commands", _long_step(), "Next step", "done"),
        (f"Forecast of 4 endless fights of {CHARACTERS_PER_CARD}", _fights(), "Forecast", "2,000"),
        (
            f"Forecast of 4 slow contests for {CHARACTERS_PER_CARD}",
            _contests(),
            "Forecast",
            "beats",
        ),
        (
            f"Forecast of 4 opponents for {CHARACTERS_PER_CARD}",
            _opponents(),
            "Forecast",
            "hits with",
        ),
    ):
        judge = (await trials.venue.table()).elsewhere().judge
        panel = await imported(judge, text)
        yield await trials.run(what, partial(_tap, judge, panel, label, expected))


async def imported(judge: Actor, text: str) -> Message:
    """The panel of the imported adventure."""
    preview = await answer(judge.slash("adventure", file=Upload("a.md", text.encode())), "Import")
    return await _tap(judge, preview, "Import", "Imported")


async def _tap(judge: Actor, panel: Message, label: str, expected: str) -> Message:
    return await answer(judge.click(panel, label), expected)


def _sheets(texts: list[str]) -> str:
    return "```sheet\n" + "\n\n".join(texts) + "\n```\n\n"


def _largest() -> str:
    parts = limits.MOST_PARTS // 2
    step = f"/say character:Guard 0-0 text:{'Halt! ' * 30}\n\n"
    return "".join(
        f"# Part {part}\n\n"
        + _sheets(
            [
                f"Name: Guard {part}-{n}\nNPC: yes\nThreshold: 12\nMelee 3, Reflexes 2"
                for n in range(limits.MOST_SHEETS // parts)
            ]
        )
        + step * (limits.MOST_STEPS // parts)
        for part in range(parts)
    )


def _long_step() -> str:
    mob = "/scene add name:Goblin count:30 threshold:9 skills:Melee 3\n"
    counting = "/scene counter name:Wounds who:all change:1\n"
    return f"# Step\n{mob}{counting * (limits.COMMANDS_PER_STEP - 1)}"


def _fights() -> str:
    heroes = [f"Name: Hero {n}\nHealth: 99\nActions: Close Combat 9" for n in range(_HALF)]
    fight = f"/fight start\n/fight add name:Golem score:9 health:99 count:{_HALF}\n\n"
    return f"# Fights\n{_sheets(heroes)}{fight * 4}"


def _legends_heroes() -> str:
    """Each has a Threshold of its own, so that none can use another's sums."""
    moves = "\n".join(
        f"Move: Blow {n} (Bite against Dodge; advantage {n % 6 + 1})" for n in range(10)
    )
    return _sheets(
        [
            f"Name: Hero {n}\nThreshold: {59 - n}\nBite 10, Dodge 10\n{moves}"
            for n in range(CHARACTERS_PER_CARD)
        ]
    )


def _contests() -> str:
    terms = "skill:Bite length:10 margin:5 first_advantage:6 second_advantage:5 second_rank:0"
    steps = (f"/contest start second:Giant {terms} second_threshold:{59 - n}\n\n" for n in range(4))
    return f"# Contests\n{_legends_heroes()}{''.join(steps)}"


def _opponents() -> str:
    steps = (f"/scene add name:{'ABCD'[n]} threshold:{59 - n} skills:Dodge 1\n" for n in range(4))
    return f"# Opponents\n{_legends_heroes()}{''.join(steps)}"
