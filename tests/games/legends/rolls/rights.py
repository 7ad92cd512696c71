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


RIGHTS = [
    ("roll.add", scene.choosing, PLAYS, None, {}),
    ("roll.waive", in_the_dark, PLAYS, None, {}),
    ("roll.why", scene.rolled, SERVER, "How many dice", {}),
    ("roll.take.all", hit_twice, PLAYS, None, {}),
    ("roll.effect", wounding, JUDGES, None, {}),
    ("roll.amend", wounding, JUDGES, "Wounds", {}),
]
# The form that "roll.amend" opens makes the same check again: see test_in_scenes.py.
OWN_AFFAIRS = {"roll.amended"}
