"""Leaves each kind of unfinished input waiting, and keeps it for later releases to reopen.

Run `python -m tests.releases.make_drafts` for each release. Leave earlier releases' files be.
"""

from functools import partial

from harness.standin import Upload, User
from tests.releases.make_games import ADVENTURE, HERO, RELEASES, offered, save, waiting


async def play(table):
    """Yields each draft's name, who must tap, the message and the label."""
    judge, ayla, bram = table.judge, table.ayla, table.bram
    newcomer = table.venue.discord.actor(User("Nadia"), table.channel)
    table.users += (newcomer.user,)
    card, left = partial(offered, table), partial(waiting, table)

    roll = ayla.slash("roll", skill="Climbb", opposition=3, task="the north wall", advantage=1)
    yield await left("RollRequest: a roll", ayla, roll, "Climb")
    again = table.roll(effect="HD", opposition=2, dice=2)
    yield await left("RollRequest: within a roll", ayla, again, "Again")
    shot = ayla.slash("roll", skill="Ranged", target="Bram", against="Reflexes", dice=2)
    reacting = bram.click(await card(shot, "React"), "React")
    yield await left("RollRequest: a reaction", bram, reacting, "Add a green die")
    call = await judge.slash("call", skill="Rangedd", opposition=3, who="Bram", stakes="Noise")
    yield await left("RollRequest: an answer", bram, bram.click(call.message, "Roll"), "Ranged")
    form = await newcomer.slash("roll", skill="Swim", opposition=1)
    faulty = newcomer.submit(form, {"Character": "Nadia", "Rank": "2", "Threshold": "many"})
    yield await left("RollRequest: a first sheet", newcomer, faulty, "Open the form")

    blind = judge.slash("call", skill="Clmb", opposition=3, who="Ayla", task="a ledge", blind=True)
    yield await left("CallRequest", judge, blind, "Climb")
    sides = {"first": "Ayla", "second": "Bram", "skill": "Climb", "second_skill": "Reflexs"}
    contest = judge.slash("contest start", **sides, length=2, margin=3, goal="The summit")
    yield await left("ContestRequest", judge, contest, "Reflexes")

    fight = await judge.slash("fight start")
    form = await bram.click((await bram.click(fight.message, "Join")).message, "Type the numbers")
    faulty = bram.submit(form, {"Character": "Kestrel", "Score": "5", "Health": "lots"})
    yield await left("Newcomer", bram, faulty, "Open the form")

    sheet = bram.slash("sheet create", name="Ines", threshold=9, skills="Swim 40")
    yield await left("SheetDraft", bram, sheet, "Reopen")
    advance = ayla.slash("sheet advance", skill="Reflexs")
    yield await left("UnknownSkill", ayla, advance, "Advance Reflexes")
    await judge.slash("sheet create", name="Wyrm", threshold=17, skills="Bite 5", npc=True)
    yield await left("Selection", judge, judge.slash("sheet delete", character="Wyrm"), "Delete")
    await judge.slash("sheet import", file=Upload("mae.txt", HERO))
    newer = Upload("mae.txt", HERO.replace(b"20", b"12") + b"\nName: Ogre\nThreshold: 20\nClub 4")
    yield await left("Import", judge, judge.slash("sheet import", file=newer), "Overwrite")

    action = judge.slash("action", action="Ranged Combt", character="Mae", beat=77)
    yield await left("ActionRequest", judge, action, "Ranged Combat")
    await judge.slash("fight add", name="Thug", score=3)
    yield await left("Addition", judge, judge.slash("fight add", name="Thugg", score=4), "Thugg")
    award = judge.slash("sheet award", who="Ayla", skill="Rangd")
    yield await left("AwardRequest", judge, award, "Ranged")
    offer = await card(judge.slash("sheet award", who="Ayla"), "Take for")
    yield await left("TakeRequest", ayla, ayla.click(offer, "Take"), "Climb")
    scene = await card(judge.slash("scene add", name="Goblin", threshold=11), "Act")
    arrival = judge.slash("scene add", name="Bramm", threshold=13)
    yield await left("scene addition", judge, arrival, "Bramm")
    screen = (await judge.click(scene, "Judge")).message
    form = await judge.click(await card(judge.click(screen, "More"), "Counter"), "Counter")
    faulty = judge.submit(form, {"Counter": "Arrows", "Maximum": "plenty"})
    yield await left("scene form", judge, faulty, "Fix it")
    more = await card(ayla.click(await card(table.roll(), "More"), "More"), "Save as a move")
    form = await ayla.click(more, "Save as a move")
    faulty = ayla.submit(form, {"name": "Scramble", "Effect": "much"})
    yield await left("Naming", ayla, faulty, "Fix it")
    panel = (await ayla.click(scene, "Act")).message
    yield await left("PlayRequest", ayla, ayla.choose(panel, "Climb"), "More")

    screen = (await judge.slash("judge")).message
    calling = await card(judge.click(screen, "Call"), "Task, stakes")
    yield await left("judge's flow", judge, judge.choose(calling, "Ranged"), "Call at 2")
    upload = judge.slash("adventure", file=Upload("a.md", ADVENTURE))
    yield await left("an adventure's upload", judge, upload, "Import")
    loot = judge.slash("item", name="Silver", change=5)
    yield await left("ItemRequest", judge, loot, "Ayla")
    speech = judge.slash("say", text="Who goes there?", character="Goblinn")
    yield await left("SayRequest", judge, speech, "Goblinn")


if __name__ == "__main__":
    save(play, RELEASES / "drafts")
