"""Plays through the commands, and keeps the database and its buttons for later releases to open.

Run `python -m tests.releases.make_games` for each release. Leave earlier releases' files be.
The numbers are such that whatever the dice show, the same steps are left waiting.
"""

import asyncio
import json
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.ui.pictures import faces
from harness.standin import Upload
from harness.standin.venue import open_venue
from harness.standin.world import snowflake
from tests.releases import VERSION

RELEASES = Path(__file__).parents[1] / "hosting" / "releases"
HERO = b"""Name: Mae
Game: Marvel
Health: 20
Actions: Ranged Combat 7
Weapons: Pistol +3 (Ranged Combat)
"""
ADVENTURE = b"""# The Ford

> The water is high.

/call skill:Climb opposition:2 who:Ayla
"""


async def offered(table, interaction, label):
    """The message with that button which an interaction leads to, or changes."""
    earlier = {message.id: message.controls for message in table.channel.messages}
    await interaction

    def offering():
        new = [m for m in table.channel.messages if m.controls != earlier.get(m.id)]
        return [m for m in new if any(label in c.get("label", "") for c in m.controls)]

    return (await table.venue.discord.until(offering))[-1]


async def waiting(table, name, actor, interaction, label):
    return name, actor, await offered(table, interaction, label), label


async def play(table):
    """Yields what is left waiting: a name for it, who must tap, the message and the label."""
    judge, ayla, bram = table.judge, table.ayla, table.bram
    card, left = partial(offered, table), partial(waiting, table)

    await ayla.slash("sheet create", name="Ayla’s “twin” 🏹", threshold=3, skills="Swim 1")
    await ayla.slash("roll", skill="Swim", opposition=6, task="Cross the moat")
    await ayla.slash("sheet use", character="Ayla")
    await ayla.slash("dice", expression="4d6kh3 + 2")
    await judge.slash("sheet create", name="Wyrm", threshold=17, skills="Bite 5", hidden=True)
    await judge.slash("sheet import", file=Upload("mae.txt", HERO))
    await judge.slash("action", action="Ranged Combat", beat=10, character="Mae")

    yield await left("a choice of dice", ayla, table.roll(opposition=2), "2 dice")
    # No keep is asked for if all of the dice are alike, which with nine is rare enough.
    yield await left("a choice of keep", ayla, table.roll(advantage=6), "Keep")
    shot = ayla.slash("roll", skill="Ranged", target="Bram", against="Reflexes", dice=2)
    yield await left("an attack", bram, shot, "Take it")
    call = judge.slash("call", skill="Climb", opposition=3, who="Bram", stakes="A long fall")
    yield await left("a call", bram, call, "Roll")
    await table.roll(secret=True)

    contest = await card(table.contest(), "Roll")
    await ayla.click(contest, "Roll")
    contest = await card(bram.click(contest, "Roll"), "Roll")
    await ayla.click(contest, "Roll")
    yield "a contest with one side's dice in", bram, contest, "Roll"

    await judge.slash("fight health", character="Mae", change=-2)
    await judge.slash("fight start")
    await judge.slash("fight join", character="Mae")
    await judge.slash("fight add", name="Thug", score=12, health=20, count=2)
    await judge.slash("fight health", character="Mae", change=-1)
    declared = judge.slash("fight declare", offense=6, target="Thug 1")
    yield await left("a fight in its second round", judge, declared, "Same as last round")

    faulty = bram.slash("sheet create", name="Ines", threshold=9, skills="Swim 40")
    yield await left("a draft of a sheet", bram, faulty, "Reopen")

    await judge.slash("call", skill="Clmb", opposition=1, who=f"<@{bram.user.id}>", blind=True)
    await ayla.slash("sheet portrait", file=Upload("ayla.png", faces.d10(1)))
    await ayla.slash("move save", name="Longbow", skill="Ranged", against="Reflexes", effect="HD")
    yield await left(
        "an award", bram, judge.slash("sheet award", who="Bram", skill="Climb"), "Take"
    )
    scene = await card(judge.slash("scene start", title="The ford"), "Act")
    await judge.slash("scene add", name="Goblin", count=2, threshold=20, skills="Melee 3")
    await judge.slash("scene counter", name="Wounds", who="all", to=1, max=9)
    await judge.slash("scene condition", name="Fog", disadvantage=1, skill="Swim", rounds=3)
    panel = (await judge.click(scene, "Act")).message
    for pick in ("Goblin mob", "Melee", "Spread over Players", "Reflexes"):
        if any(pick in o["label"] for c in panel.controls for o in c.get("options", ())):
            await judge.choose(panel, pick)
    await card(judge.click(panel, "Roll for all"), "")
    yield "a scene", ayla, scene, "Act"
    await judge.slash("scene add", name="Ogre", threshold=18, off_stage=True)
    await judge.slash("scene add", name="Wyrm", hidden=True)
    blind_shot = ayla.slash("roll", skill="Ranged", target="Wyrm")
    yield await left("a question of defence", judge, blind_shot, "Cancel")

    await judge.slash("table settings", skills="Climb, Swim", highest_rank=5)
    yield await left("a welcome card", bram, judge.slash("start"), "Pick a character")
    picture = Upload("map.png", faces.d10(2))
    await judge.slash("say", text="A *map* of the ford.", image=picture, to="Ayla")
    yield await left("an item", ayla, ayla.slash("item", name="Torches", change=3), "Undo")
    preview = await card(judge.slash("adventure", file=Upload("a.md", ADVENTURE)), "Import")
    panel = await card(judge.click(preview, "Import"), "Next step")
    yield await left("an adventure", judge, judge.click(panel, "Next step"), "Next step")

    await judge.slash("table settings", remind_after=720)
    await bram.click((await bram.slash("inbox")).message, "Turn my reminders off")
    await judge.slash("table link", channel=table.elsewhere().channel)
    [file] = (await judge.slash("table export")).message.files
    abroad = table.venue.discord.add_channel(table.venue.discord.add_guild())
    mover = table.venue.discord.actor(judge.user, abroad)
    await mover.click((await mover.slash("table import", file=file)).message, "Import")
    no_bot = table.venue.discord.add_channel(snowflake())

    async def is_told():
        await table.venue.discord.actor(judge.user, no_bot).slash("table judge")
        return any("bot user" in message.text for message in no_bot.messages)

    await table.venue.discord.until(is_told)


async def record(play, folder):
    async with open_venue(folder, f"sqlite:///{folder / 'legends.db'}", DICE_EMOJIS="0") as venue:
        venue.discord.seconds_to_answer = 30
        table = await venue.table()
        buttons = [
            {
                "name": name,
                "user": actor.user.name,
                "message": message.id,
                "private": message.viewer is not None,
                "label": label,
                "controls": [control for control in message.controls if "label" in control],
            }
            async for name, actor, message, label in play(table)
        ]
    return {
        "guild": table.channel.guild_id,
        "channel": table.channel.id,
        "users": {user.name: user.id for user in table.users},
        "buttons": buttons,
    }


def save(play, destination):
    with TemporaryDirectory() as folder:
        world = asyncio.run(record(play, Path(folder)))
        with closing(sqlite3.connect(Path(folder, "legends.db"))) as db:
            dump = "\n".join(db.iterdump())
    destination.mkdir(exist_ok=True)
    for suffix, text in (("sql", dump), ("json", json.dumps(world, indent=1))):
        file = destination / f"{VERSION}.{suffix}"
        with file.open("x", encoding="utf-8") as new:
            new.write(f"{text}\n")


if __name__ == "__main__":
    save(play, RELEASES)
