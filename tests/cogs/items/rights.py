"""Who may change what a character carries."""

from tests.support import rights as scene
from tests.support.rights import OWNS, PLAYS


async def gained(table):
    return await table.ayla.slash("item", name="Rope")


async def carrying(table):
    await gained(table)
    return await scene.sheet(table)


RIGHTS = [
    ("/item", scene.nothing, PLAYS, None, {"name": "Rope", "who": "Ayla"}),
    ("item.undo", gained, PLAYS, None, {}),
    ("item.open", carrying, OWNS, "Rope", {}),
]
OWN_AFFAIRS = {"item.give", "item.loot", "item.count"}
