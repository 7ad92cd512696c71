"""Who may change a sheet's moves, and pick several targets in a panel of /play."""

from tests.support import rights as scene
from tests.support.rights import OWNS, PLAYS, SERVER

AYLA = {"character": "Ayla"}
LONGBOW = {"name": "Longbow", "skill": "Ranged"}


async def saved(table):
    await table.ayla.slash("move save", **LONGBOW)


async def npc_moves(table):
    await scene.npc(table)
    for number in range(16):
        await table.ayla.slash("move save", name=f"Jest {number}", skill="Wit", character="Imp")
    return await table.ayla.tap(await table.ayla.slash("move list", character="Imp"), "Next")


async def panel(table):
    return await table.ayla.slash("play")


async def several(table):
    await table.join("Cy").slash("sheet create", name="Cato", threshold=9)
    return await table.ayla.choose(await panel(table), "Several targets…")


RIGHTS = [
    ("/move save", scene.nothing, OWNS, None, LONGBOW | AYLA),
    ("/move delete", saved, OWNS, None, {"name": "Longbow"} | AYLA),
    ("/move list", saved, SERVER, "Longbow", AYLA),
    ("/move list", npc_moves, PLAYS, "Jest", {"character": "Imp"}),
    ("move.page", npc_moves, PLAYS, "Jest", {}),
    ("move.save", scene.rolled, OWNS, "Ranged", {}),
    ("play.several", several, OWNS, "Act against", {}),
]
OWN_AFFAIRS = {"play.form", "play.typed", "move.name", "move.reopen"}
