"""Who may use the controls that the main table of rights does not list."""

from tests.support import rights as scene
from tests.support.rights import PLAYS, SERVER


async def asked_who_concedes(table):
    await scene.contest(table)
    return await table.judge.slash("contest concede")


async def choosing_dice(table):
    return await table.ayla.tap(await scene.contest(table, second_rank=1), "Roll")


RIGHTS = [
    ("contest.concede", asked_who_concedes, PLAYS, None, {}),
    ("contest.change", choosing_dice, PLAYS, None, {}),
    ("contest.why", scene.contest, SERVER, "Wolf", {}),
]
OWN_AFFAIRS = set()
