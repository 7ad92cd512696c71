"""The rows of scenes in the table of rights."""

from tests.support import scenes
from tests.support.rights import JUDGE, JUDGES, OWNS, PLAYS, SERVER, STRANGER, nothing

ANY_JUDGE = (JUDGE, STRANGER)
WOUNDS = {"name": "Wounds", "who": "Ayla", "change": 1}


async def ambush(table):
    await scenes.ambush(table)
    await table.judge.slash("scene condition", name="Fog")
    await table.judge.slash("scene counter", name="Arrows", who="Ayla", to=77)
    await table.judge.slash("scene counter", **WOUNDS)
    return await table.judge.slash("scene show")


async def without_ayla(table):
    await ambush(table)
    await table.judge.slash("scene remove", who="Ayla")
    return await table.judge.slash("scene show")


async def panel(table):
    return await table.judge.tap((await ambush(table)).card, "Judge")


async def more(table):
    return await table.judge.tap(await panel(table), "More")


async def adding(table):
    await npc_sheet(table)
    return await table.judge.tap(await scenes.panel(table), "Add")


async def picked(table):
    return await table.judge.choose(await panel(table), "Ayla")


async def ordering(table):
    return await table.judge.tap(await more(table), "Order")


async def ordered(table):
    await table.judge.tap(await table.judge.choose(await ordering(table), "Ayla"), "Set this")
    return await table.judge.slash("scene show")


async def last_to_place(table):
    await ambush(table)
    await table.judge.slash("scene remove", who="Goblin")
    return await table.judge.tap(await scenes.more(table), "Order")


async def counting(table):
    return await table.ayla.tap((await ambush(table)).card, "Counters")


async def counting_for_two(table):
    await ambush(table)
    await table.ayla.slash("sheet create", name="Owl", threshold=9)
    await table.ayla.slash("scene add", name="Owl")
    return await table.ayla.tap(scenes.live(table), "Counters")


async def mistaken(table):
    form = await table.judge.tap(await more(table), "Counter")
    return await table.judge.submit(form, name="Quicksand", who=["Ayla"], change="x")


async def waiting(table):
    await ambush(table)
    await table.judge.slash("scene add", name="Ogre", threshold=18, off_stage=True)
    return await table.judge.slash("judge")


async def dropping(table):
    return await table.judge.tap(await waiting(table), "Add")


async def behind_more(table):
    return await table.judge.tap((await ambush(table)).card, "More")


async def npc_sheet(table):
    await ambush(table)
    return await table.judge.slash("sheet create", name="Wyrm", threshold=37, npc=True)


# The judge of another server opens a scene there.
RIGHTS = [
    ("/scene start", nothing, ANY_JUDGE, None, {}),
    ("/scene add", ambush, ANY_JUDGE, None, {"name": "Rat", "threshold": 5}),
    ("/scene counter", ambush, PLAYS, None, WOUNDS),
    ("/scene condition", ambush, JUDGES, None, {"name": "Blessed"}),
    ("/scene remove", ambush, JUDGES, None, {"who": "Ayla"}),
    ("/scene show", ambush, SERVER, "Arrows 77", {}),
    ("/scene undo", ambush, JUDGES, None, {}),
    ("/scene end", ambush, JUDGES, None, {}),
    ("scene.join", without_ayla, OWNS, None, {}),
    ("scene.enter", waiting, JUDGES, None, {}),
    ("scene.drop", dropping, JUDGES, None, {}),
    ("scene.details", behind_more, SERVER, "Arrows 77", {}),
    ("scene.pass", ordered, PLAYS, None, {}),
    ("scene.counters", counting, PLAYS, "Wounds · Ayla", {}),
    ("scene.whose", counting_for_two, PLAYS, "No counters yet", {}),
    ("scene.count", counting, PLAYS, None, {}),
    ("scene.next", panel, JUDGES, None, {}),
    ("scene.pick", panel, JUDGES, "Threshold 11", {}),
    ("scene.add", adding, JUDGES, None, {}),
    ("scene.mob_size", adding, JUDGES, "Who comes in?", {}),
    ("scene.order", more, JUDGES, "Who goes first?", {}),
    ("scene.show", more, JUDGES, "Arrows 77", {}),
    ("scene.form", counting, PLAYS, "Arrows", {}),
    ("scene.end", more, JUDGES, None, {}),
    ("scene.panel", picked, JUDGES, "Yet to act", {}),
    ("scene.do", picked, JUDGES, None, {}),
    ("scene.clear", picked, JUDGES, None, {}),
    ("scene.place", last_to_place, JUDGES, None, {}),
    ("scene.fix", mistaken, JUDGES, "Quicksand", {}),
    ("scene.bring", npc_sheet, JUDGES, None, {}),
]
OWN_AFFAIRS = {"scene.submit"}
"""A form is sent only by whoever opened it. Losing the right meanwhile has a test of its own."""
