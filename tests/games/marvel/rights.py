"""The rows of the rights matrix for what Marvel's cards offer beside a fight's steps."""

from tests.support import rights as scene
from tests.support.rights import PLAYS, SERVER


async def acted(table):
    await scene.hero(table)
    return await table.ayla.slash("action", action="Close Combat", beat=5)


async def hurt(table):
    await scene.hero(table)
    return await table.ayla.slash("fight health", change=-1)


RIGHTS = [
    ("action.why", acted, SERVER, "Why this result?", {}),
    ("fight.arithmetic", scene.fight_moved, SERVER, "Round 1 in full", {}),
    ("fight.undo_health", hurt, PLAYS, None, {}),
]
OWN_AFFAIRS = set()
