"""What the tests of rolls share."""


def heading(result):
    """The author line and the title of a result's card."""
    card = result.card
    return card.stored.embeds[-1]["author"]["name"], card.title


async def ambush(table):
    """A scene with two goblins who react by themselves."""
    goblins = {"count": 2, "threshold": 12, "skills": "Melee 2, Reflexes 2"}
    await table.judge.slash("scene start")
    return await table.judge.slash("scene add", name="Goblin", **goblins)


async def wounding(table):
    """Ayla's 12 lands on a goblin, who has no window, with an effect of 5."""
    await ambush(table)
    table.dice.will_roll(5, 4, 3)
    shot = {"skill": "Ranged", "against": "Reflexes", "dice": 3, "effect": "HD"}
    return await table.ayla.slash("roll", target="Goblin 2", **shot)
