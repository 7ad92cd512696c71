"""Who may use a panel of /play."""

from tests.support.rights import PLAYS


async def panel(table):
    return await table.ayla.tap(await table.ayla.slash("play"), "More")


async def owing(table):
    await table.ayla.slash("roll", skill="Ranged", opposition=2, secret=True)
    return await table.ayla.tap(await table.ayla.slash("play"), "Something else")


RIGHTS = [
    ("play.owed", owing, PLAYS, "3 dice", {}),
    ("play.sheet", panel, PLAYS, "Lockpicking", {}),
]
OWN_AFFAIRS = {"/play", "play.open"}
