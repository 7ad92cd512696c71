"""Who may use the controls of rolls that have no row in the main table."""

from tests.games.legends.rolls.helpers import ambush, wounding
from tests.support import rights as scene
from tests.support.rights import JUDGES, PLAYS, SERVER


async def in_the_dark(table):
    await ambush(table)
    await table.judge.slash("scene condition", name="Darkness", disadvantage=1)
    return await scene.choosing(table)


async def hit_twice(table):
    await table.ayla.slash("sheet create", name="Cass", threshold=15, skills="Climb 3")
    table.dice.will_roll(1, 2, 3)
    attack = await table.bram.slash("roll", skill="Climb", target="Ayla, Cass", against="Climb")
    return await table.ayla.tap(attack, "Take it")


async def shoving(table):
    await table.judge.slash("scene add", name="Mayor", threshold=1)
    table.dice.will_roll(3, 4, 5)
    return await table.ayla.slash("roll", skill="Ranged", target="Mayor", opposition=3)


async def asking_the_judge(table):
    await table.judge.slash("scene add", name="Wyrm", threshold=9, skills="Scales 5", hidden=True)
    return await table.ayla.slash("roll", skill="Ranged", target="Wyrm")


RIGHTS = [
    ("roll.add", scene.behind_more(scene.choosing), PLAYS, None, {}),
    ("roll.waive", in_the_dark, PLAYS, None, {}),
    ("roll.why", scene.rolled, SERVER, "How many dice", {}),
    ("roll.take.all", hit_twice, PLAYS, None, {}),
    ("roll.effect", wounding, JUDGES, None, {}),
    ("roll.amend", scene.behind_more(wounding), JUDGES, "Wounds", {}),
    ("roll.out", wounding, JUDGES, None, {}),
    ("roll.give_effect", scene.behind_more(shoving), JUDGES, "How much", {}),
    ("roll.defence", asking_the_judge, JUDGES, "Scales", {}),
    ("roll.go_on", asking_the_judge, PLAYS, None, {}),
    ("more", scene.succeeded, scene.SERVER, "Roll #1", {}),
]
# The form that "roll.amend" opens makes the same check again: see test_in_scenes.py.
OWN_AFFAIRS = {"roll.amended"}
