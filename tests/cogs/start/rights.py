"""The rows of /start in the table of rights."""

from tests.support.rights import JUDGE, OWNS, STRANGER

# At another server, its judge sets up their own table.
ANY_JUDGE = (JUDGE, STRANGER)


def after(*labels):
    async def scene(table):
        result = await table.judge.slash("start")
        for label in labels:
            result = await table.judge.tap(result.panel if result.private else result.card, label)
            result.new[:] = [message for message in result.new if message.private]
            result.edited[:] = [message for message in result.edited if message.private]
        return result

    return scene


async def seated(table):
    card = (await table.ayla.slash("start")).card
    return await table.ayla.tap((await table.ayla.tap(card, "Pick a character")).panel, "Hild")


RIGHTS = [
    ("start.begin", after(), ANY_JUDGE, "Which game?", {}),
    ("start.game", after("Begin"), ANY_JUDGE, None, {}),
    ("start.adventure", after("Begin", "Marvel"), ANY_JUDGE, None, {}),
    ("start.judge", after("Begin", "Marvel"), ANY_JUDGE, "Which game?", {}),
    ("start.rename", seated, OWNS, "Hild", {}),
]
OWN_AFFAIRS = {
    *("/start", "start.pick", "start.take", "start.make", "start.name"),
    *("start.bring", "start.file", "start.solo", "play.play", "help.open"),
}
"""These are open to anyone, and make or show only the caller's own characters."""
