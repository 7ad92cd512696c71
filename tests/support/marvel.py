"""Sheets and steps that the tests of /action and /fight share."""

from tests.support.sheets import bring

MAE = """Name: Mae
Health: 4
Abilities: Strength 3, Durability 4
Actions: Ranged Combat 7, Close Combat 4 (Strength bonus), Burglary 2
Modifiers:
  Targeting +2 offense (Ranged Combat)
  Reflexive Dodge +2 defense
  Body Armor +1 defense
  Lockpicks +1 outside combat (Burglary)
Weapons:
  Pistol +3 (Ranged Combat)
  Knife +2 (Close Combat)"""

ROOK = """Name: Rook
Abilities: Durability 5
Actions: Close Combat 6
Weapons: Maul +1 x2 (Close Combat)"""

SHADE = """Name: Shade
Hidden: yes
Health: 37
Actions: Haunting 9
Modifiers: Mist +14 defense
Weapons: Scythe +17 (Haunting)"""


async def seat_heroes(table):
    """Gives the table a judge, Mae to `table.ayla` and Rook to `table.bram`."""
    await table.judge.slash("table judge")
    await bring(table.ayla, MAE)
    await bring(table.bram, ROOK)
    return table


async def duel(table, **thug):
    """Mae against one thug, who has a pool of 7 unless told otherwise. Returns the card."""
    await table.judge.slash("fight start")
    await table.ayla.slash("fight join")
    options = {k: v for k, v in ({"name": "Thug", "score": 7} | thug).items() if v is not None}
    return (await table.judge.slash("fight add", **options)).card


async def brawl(table, **thugs):
    """As `duel`, with Rook beside Mae."""
    await duel(table, **thugs)
    return (await table.bram.slash("fight join")).card


async def exchange_blows(table, *, d6=3, mae=(5, 5), thug=(1, 1), **declaration):
    """A round of a duel. Mae is +9 and +6; a thug of 7 has the d6 as its offense."""
    table.dice.will_roll(d6, *mae, *thug)
    return await table.ayla.slash("fight declare", **{"offense": 4} | declaration)


async def health(person, name):
    told = (await person.slash("fight health", character=name)).privately
    return int(told.removeprefix(f"{name} has ").split()[0])


async def log_of(person):
    return b"".join((await person.slash("log export", format="json")).files.values()).decode()


async def arithmetic(person, card):
    """The full account of the rounds that a card, or a result's last such card, announced."""
    if hasattr(card, "new"):
        card = [m for m in card.new if "Arithmetic" in await person.offered(m)][-1]
    return (await person.tap(card, "Arithmetic")).privately


async def aimed(person, panel):
    """The panel of a declaration, with the first target picked if it asks for one."""
    if "Pick a target" not in panel.text:
        return panel
    [menu] = (c for c in panel.panel.controls if c.get("placeholder") == "Target")
    return await person.choose(panel, menu["options"][0]["label"])
