"""Steps that the tests of scenes share."""

from tests.support.seen import Seen

GOBLINS = {"name": "Goblin", "count": 4, "threshold": 11, "skills": "Melee 2, Reflexes 2"}


async def ambush(table):
    """Opens a scene with Ayla, Bram and four one-off goblins. Returns its card."""
    card = (await table.judge.slash("scene start", title="Ambush")).card
    await table.judge.slash("scene add", **GOBLINS)
    return card


def live(table):
    """The newest card of a scene."""
    cards = (m for m in table.messages() if not m.private and "Scene #" in m.text and m.buttons)
    return [card for card in cards if "Act" in card.buttons or "Ended" in card.title][-1]


def reads(message: Seen):
    """A message's text without its Markdown."""
    return message.text.replace("**", "").replace("\\", "")


async def panel(table, *who):
    """The judge's panel, or from there that for those who are picked."""
    opened = await table.judge.tap(live(table), "Judge")
    return await table.judge.choose(opened, *who) if who else opened


async def more(table):
    """The page of the judge's screen that has the scene's order, counters, undo and end."""
    return await table.judge.tap(await panel(table), "More")
