"""The rows of the judge's screen in the table of rights."""

from tests.support import rights
from tests.support.rights import JUDGE, JUDGES, STRANGER, nothing


async def screen(table):
    return await table.judge.slash("judge")


async def in_a_contest(table):
    await rights.contest_moved(table)
    return await screen(table)


async def more(table):
    return await table.judge.tap(await in_a_contest(table), "More")


async def with_both_games(table):
    await rights.hero(table)
    return await table.judge.tap(await screen(table), "More")


async def calling(table):
    return await table.judge.choose(await table.judge.tap(await screen(table), "Call"), "Ranged")


# At another server, its judge opens their own table's screen.
ANY_JUDGE = (JUDGE, STRANGER)
RIGHTS = [
    ("/judge", nothing, ANY_JUDGE, "Nothing is open", {}),
    ("judge.home", calling, ANY_JUDGE, "Nothing is open", {}),
    ("judge.more", screen, ANY_JUDGE, "Settings", {}),
    ("judge.add", screen, ANY_JUDGE, None, {}),
    ("judge.begin", screen, ANY_JUDGE, "Call for a roll", {}),
    ("judge.game", with_both_games, ANY_JUDGE, "Nothing is open", {}),
    ("judge.rule", in_a_contest, JUDGES, "stops it here", {}),
    ("judge.undo", more, JUDGES, None, {}),
    ("judge.recap", more, JUDGES, "5 open lines", {}),
    ("judge.pick", calling, JUDGES, "Call for", {}),
    ("judge.options", calling, JUDGES, "Blind", {}),
    ("judge.form", calling, JUDGES, "Ranged", {}),
    ("judge.save", calling, JUDGES, None, {}),
    ("judge.adventure", screen, ANY_JUDGE, "Your adventures", {}),
    ("judge.finish", calling, JUDGES, None, {}),
]
OWN_AFFAIRS = {"judge.fill", "scene.undo"}
"""A form is sent only by whoever opened it. The other is an earlier name of judge.undo."""
