"""A party, goblins and a chief with their moves, and reading the panel of /play."""

from tests.support.sheets import bring

CATO = """
Name: Cato
Threshold: 13
Spells 3, Reflexes 2
Move: Firebolt (Spells against Reflexes; effect HD)
"""
FOES = """
Name: Goblin
NPC: yes
Threshold: 10
Melee 2, Reflexes 1
Move: Stab (Melee against Reflexes; effect LD)

Name: Chief
NPC: yes
Threshold: 14
Melee 4, Reflexes 2
Move: Cleave (Melee against Reflexes; effect HD)
"""


async def prepare(table):
    """Returns the third player."""
    cato = table.join("Cy")
    await bring(cato, CATO)
    await bring(table.judge, FOES)
    for person, name, skill in ((table.ayla, "Longbow", "Ranged"), (table.bram, "Sword", "Melee")):
        await person.slash("move save", name=name, skill=skill, against="Reflexes", effect="HD")
    return cato


def chosen(result):
    return [option["label"] for option in result.panel.options if option.get("default")]


def labels(result):
    return [option["label"] for option in result.panel.options]
