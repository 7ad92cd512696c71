"""The characters that the tests of each format expect to read."""

from bot.domain.sheets import (
    Ability,
    Action,
    LegendsSheet,
    MarvelSheet,
    Modifier,
    Skill,
    Stance,
    Weapon,
)

INES = LegendsSheet(
    name="Ines", threshold=14, skills=(Skill("Climb", 4), Skill("Sleight of Hand", 2, 11))
)
PAIR = (
    LegendsSheet(name="Ines", threshold=14, skills=(Skill("Climb", 4), Skill("Swim", 1))),
    LegendsSheet(name="Noël", threshold=12, skills=(Skill("Swim", 3),)),
)
VESPER = MarvelSheet(
    name="Vesper",
    abilities=(Ability("Agility", 2), Ability("Durability", 5)),
    actions=(Action("Ranged Combat", 6), Action("Close Combat", 3, "Agility")),
    modifiers=(
        Modifier("Targeting", 1, Stance.OFFENSE, "Ranged Combat"),
        Modifier("Toughness", 2, Stance.DEFENSE),
    ),
    weapons=(Weapon("Rifle", 4, "Ranged Combat", 2), Weapon("Baton", 1)),
)
