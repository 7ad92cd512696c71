"""One interaction at a time: how long a roll takes, and how many calls it makes to Discord."""

import asyncio
from collections.abc import AsyncIterator
from io import BytesIO

from PIL import Image

from benchmarks.report import Row
from benchmarks.rig import baseline, costs, legends, medians, quiet
from bot.cogs.scenes.model import MOST_PARTICIPANTS
from harness import postgres
from harness.standin import Upload
from harness.standin.interactions import Interaction
from harness.standin.venue import Table, Venue
from harness.standin.world import Message

ROLLS = 500
ATTACKS = 100
PAUSE = 0.005
_SETTLING = 0.03
"""Seconds for the bot to finish with what came before an attack."""
_PACES = {"back to back": 0, f"{_SETTLING * 1000:.0f} ms apart": _SETTLING}
MOST_COST = 3.5


async def roll() -> AsyncIterator[Row]:
    async with baseline() as bare, legends() as venue:
        send_bare, send = bare.roller(), (await venue.table()).roll
        both = (bare.bot, send_bare), (venue.bot, send)
        for pace, pause in _PACES.items():
            theirs, ours = await costs(*both, count=ROLLS, pause=pause)
            yield Row(
                f"processor time for a plain roll, {pace}",
                f"{ours:.2f} ms ({ours / theirs:.1f} ×)",
                f"{theirs:.2f} ms",
                f"at most {MOST_COST} ×",
                ours <= MOST_COST * theirs,
            )
        theirs, ours = await medians(send_bare, send, count=ROLLS)
        yield Row(
            "time to its answer", f"{ours:.2f} ms ({ours / theirs:.1f} ×)", f"{theirs:.2f} ms"
        )


async def attack() -> AsyncIterator[Row]:
    """Each attack is the first of its round, so that it also changes the scene and its card."""
    async with legends() as venue:
        table, plain = await venue.table(), await venue.table()
        await table.ayla.slash("sheet portrait", file=_portrait())
        await crowded_scene(table)

        async def send() -> Interaction:
            await _next_round(table)
            await asyncio.sleep(_SETTLING)
            scene = _scene_card(table)
            unticked = scene.text
            # Two dice cannot pass her Threshold, and always leave the goblin a window.
            aim = {"target": "Goblin 7", "against": "Reflexes", "dice": 2}
            sent = await table.ayla.slash("roll", skill="Ranged", **aim)
            assert sent.reply.files, "no portrait"
            await venue.discord.until(lambda: scene.text != unticked)
            return sent

        ours, roll = await medians(send, plain.roll, count=ATTACKS, pause=PAUSE)
        attacks = [each for each in await table.records() if each.children]
        assert len(attacks) > ATTACKS, "no automatic reaction"
    yield Row(
        f"an attack in a scene of {MOST_PARTICIPANTS}, with an automatic reaction and a portrait",
        f"{ours:.2f} ms ({ours / roll:.1f} ×)",
        f"{roll:.2f} ms, a plain roll",
        "at most 3 ×",
        ours <= 3 * roll,
    )


async def roll_on_postgres() -> AsyncIterator[Row]:
    if not postgres.SERVER:
        yield Row("`/roll` on PostgreSQL", "not measured: TEST_POSTGRES_URL is not set")
        return
    async with postgres.new_database() as url, legends(url) as venue:
        send = (await venue.table()).roll
        (median,) = await medians(send, count=ROLLS)
        (cost,) = await costs((venue.bot, send), count=ROLLS)
    yield Row("a plain roll on PostgreSQL", f"{median:.2f} ms; {cost:.2f} ms of processor time")


async def calls() -> AsyncIterator[Row]:
    async with legends() as venue:
        table = await venue.table()
        plain = await _calls(venue, table.roll())
        yield Row("calls to Discord, plain roll", str(plain), "1", "1", plain == 1)

        card = (await table.contest()).reply
        await _calls(venue, table.ayla.click(card, "Roll"))
        on_card = await _calls(venue, table.bram.click(card, "Roll"))

        # With the higher rank, Ayla chooses her number of dice on a private panel.
        sides = {"first": "Ayla", "second": "Bram", "skill": "Climb", "second_skill": "Reflexes"}
        card = (await table.judge.slash("contest start", **sides, length=10, margin=1)).reply
        panel = (await table.ayla.click(card, "Roll")).reply
        await _calls(venue, table.bram.click(card, "Roll"))
        on_panel = await _calls(venue, table.ayla.click(panel, "2 dice"))
        yield Row(
            "calls to Discord, an exchange's last tap",
            f"{on_card} from the card, {on_panel} from a panel",
            target="at most 3",
            met=max(on_card, on_panel) <= 3,
        )


async def crowded_scene(table: Table) -> None:
    await table.judge.slash("scene start")
    mob = {"count": MOST_PARTICIPANTS - 2, "threshold": 20, "skills": "Melee 3, Reflexes 2"}
    await table.judge.slash("scene add", name="Goblin", **mob)


async def _next_round(table: Table) -> None:
    old = _scene_card(table)
    panel = (await table.judge.click(old, "Judge")).reply
    await table.judge.click(panel, "Next round")
    await table.venue.discord.until(lambda: not old.controls)


def _scene_card(table: Table) -> Message:
    public = (each for each in reversed(table.channel.messages) if not each.viewer)
    return next(each for each in public if "Scene #" in each.text and each.controls)


def _portrait() -> Upload:
    """Noise, which shrinks worse than any face."""
    file = BytesIO()
    Image.effect_noise((512, 512), 64).save(file, "PNG")
    return Upload("ayla.png", file.getvalue())


async def _calls(venue: Venue, sent: Interaction) -> int:
    """All the calls from now until the bot is idle."""
    before = venue.discord.calls.total()
    await sent
    await quiet(venue.bot)
    return venue.discord.calls.total() - before
