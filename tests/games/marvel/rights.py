"""The rows of the rights matrix for what Marvel's cards offer beside a fight's steps."""

from tests.support import rights as scene
from tests.support.rights import PLAYS, SERVER


async def acted(table):
    await scene.hero(table)
    return await table.ayla.slash("action", action="Close Combat", beat=5)


async def hurt(table):
    await scene.hero(table)
    return await table.ayla.slash("fight health", change=-1)


async def judging_heroes(table):
    await scene.hero(table)
    await table.judge.slash("scene start", game="marvel")
    return await table.judge.slash("judge")


async def judging_a_fight(table):
    await scene.fight(table)
    return await table.judge.slash("judge")


async def adding(table):
    await table.judge.slash("sheet create", name="Imp", skills="Health 2, Gloating 4", npc=True)
    return await table.judge.tap(await scene.empty_fight(table), "Add")


RIGHTS = [
    ("action.why", acted, SERVER, "Why this result?", {}),
    ("fight.arithmetic", scene.behind_more(scene.fight_moved), SERVER, "Round 1 in full", {}),
    ("fight.start", judging_heroes, (scene.JUDGE, scene.STRANGER), None, {}),
    ("fight.resolve_on_screen", judging_a_fight, scene.JUDGES, None, {}),
    ("fight.add", scene.empty_fight, scene.JUDGES, "Who comes in?", {}),
    ("fight.mob_size", adding, scene.JUDGES, "Who comes in?", {}),
    ("fight.one_off", adding, scene.JUDGES, "Just one", {}),
    ("fight.undo_health", hurt, PLAYS, None, {}),
]
OWN_AFFAIRS = set()
