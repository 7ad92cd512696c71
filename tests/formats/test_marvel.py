"""Marvel sheets as they are written for the printed game."""

import pytest

from bot.domain.sheets import Action, Weapon
from bot.formats import SheetError, read_sheets, read_typed

HEAD = "Name: Ox\nGame: Marvel\nStrength: 3\nAgility: 4\nDurability: 3\n"
ACTIONS = "Actions:\nClose Combat: 4\n"
COMBAT = Action("Close Combat", 4)
OPTIONS = {"game": None, "threshold": None, "npc": False, "hidden": False}


def read(text):
    return read_sheets(text.encode(), "ox")


@pytest.mark.parametrize(
    ("lines", "note"),
    [
        (f"{ACTIONS}- Boxing", "Close Combat: Boxing"),
        (f"{ACTIONS}  • 9mm pistols, knives", "Close Combat: 9mm pistols, knives"),
        (f"{ACTIONS}- Defense", "Close Combat: Defense"),
        (f"{ACTIONS}* Weapons", "Close Combat: Weapons"),
        ("Actions:\n- Close Combat 4\n  - Boxing", "Close Combat: Boxing"),
        ("- Actions:\n- Close Combat 4\n- Boxing", "Actions: Boxing"),
        (f"{ACTIONS}Boxing", "Actions: Boxing"),
        (f"{ACTIONS}Modifiers:\nMental Defense (+3)", "Mental Defense (+3)"),
        (f"{ACTIONS}Modifiers: Luck +1", "Luck +1"),
        (f"{ACTIONS}Modifiers:\nEnhanced Vision 4 (infrared)", "Enhanced Vision 4 (infrared)"),
        (f"{ACTIONS}Modifiers:\nHealing Factor", "Modifiers: Healing Factor"),
        (f"Mental Defense: +3\n{ACTIONS}", "Mental Defense: +3"),
        (f"Regeneration: 3\n{ACTIONS}", "Regeneration: 3"),
        (f"{ACTIONS}Regeneration: 3", "Regeneration: 3"),
        (f"Energy: 9/9\n{ACTIONS}", "Energy: 9/9"),
        (f"Health: 3/3\n{ACTIONS}", "Health: 3/3"),
        (f"Health 1 of 3\n{ACTIONS}", "Health: 1 of 3"),
        (f"Health: 3 (white stones)\n{ACTIONS}", "Health: 3 (white stones)"),
    ],
)
def test_what_the_bot_does_not_use_becomes_a_note_and_the_reply_says_so(lines, note):
    reading = read(HEAD + lines)
    [sheet] = reading.sheets
    assert (sheet.full_health, sheet.actions, sheet.modifiers) == (3, (COMBAT,), ())
    assert sheet.notes == (note,)
    assert reading.notices[-1] == f"Kept as notes for Ox: “{note}”."


def test_the_printed_numbers_are_notes_in_a_table_too():
    [sheet] = read("Name,Health,Energy,Regeneration,Close Combat\nOx,2/3,9,3,4").sheets
    assert (sheet.health, sheet.actions) == (3, (COMBAT,))
    assert sheet.notes == ("Health: 2/3", "Energy: 9", "Regeneration: 3")


def test_a_power_may_be_called_regeneration():
    assert read(f"{HEAD}Actions:\n  Regeneration 3").sheets[0].actions == (
        Action("Regeneration", 3),
    )


def test_a_number_outside_the_headings_is_an_action_aloud():
    assert "Karma has no heading" in read(f"{HEAD}Karma 3\n{ACTIONS}").notices[0]


@pytest.mark.parametrize(
    ("action", "ability"),
    [
        ("Close Combat: 4 (Strength Bonus or Weapon Modifier)", "Strength"),
        ("Close Combat: 4\n(Weapon Modifier or Str. bonus)", "Strength"),
        ("Close Combat: 4\n- Strength Bonus or Weapon Modifier", "Strength"),
        ("Close Combat 4 - Strength bonus or weapon modifier", "Strength"),
        ("Close Combat (Str bonus/weapon mod): 4", "Strength"),
        ("Close Combat 4 (Strength or Agility Bonus)", "Agility"),
        ("Close Combat 4 (no Strength bonus)", None),
    ],
)
def test_a_bonus_is_found_among_other_words(action, ability):
    [sheet] = read(f"{HEAD}Actions:\n{action}").sheets
    assert sheet.actions == (Action("Close Combat", 4, ability),)
    assert len(sheet.notes) == 1


def test_an_action_set_apart_from_the_weapons_is_no_weapon():
    reading = read(f"{HEAD}Weapons:\nAxe +2 (enchanted)\n\nClose Combat 4")
    assert (reading.sheets[0].actions, reading.sheets[0].weapons) == (
        (COMBAT,),
        (Weapon("Axe", 2),),
    )
    assert reading.notices[0] == "Line 9: “Close Combat 4” was read as no part of “Weapons”."


def test_a_bare_bonus_is_offered_as_a_weapon():
    with pytest.raises(SheetError, match=r"“Pistol \+3 weapon”"):
        read_typed("Ox", "Health 3, Shoot 4, Pistol +3", **OPTIONS)


@pytest.mark.parametrize(
    ("typed", "action"),
    [
        ("Pistol +3 weapon", None),
        ("Pistol +3 (weapon)", None),
        ("Pistol (Weapon) +3", None),
        ("Pistol +3 weapon (Shoot)", "Shoot"),
        ("Pistol +3 weapon for Shoot", "Shoot"),
    ],
)
def test_the_word_weapon_makes_a_weapon(typed, action):
    [sheet] = read_typed("Ox", f"Health 3, {typed}, Shoot 4", **OPTIONS).sheets
    assert (sheet.weapons, sheet.notes) == ((Weapon("Pistol", 3, action),), ())
    assert sheet.actions == (Action("Shoot", 4),)


@pytest.mark.parametrize(
    "above",
    [
        "Energy left: 4",
        "Energy left: 0",
        "Current Energy 12",
        "Health left: 2",
        "Wounds: 2",
        "Abilities: Agility 2\nKarma: 3",
        "Abilities:\nAgility 2\nStones remaining: 4",
    ],
)
def test_a_tally_above_the_actions_is_a_note(above):
    text = f"Name: Vesper\nHealth: 4\n{above}\nActions:\nEnergy Blast: 6"
    [sheet] = read_sheets(text.encode(), "").sheets
    assert [action.name for action in sheet.actions] == ["Energy Blast"]
    assert sheet.notes == (above.split("\n")[-1],)


def test_a_tally_in_a_column_is_a_note():
    [sheet] = read_sheets(b"Name,Health,Energy left,Energy Blast\nVesper,4,3,6", "").sheets
    assert ([a.name for a in sheet.actions], sheet.notes) == (["Energy Blast"], ("Energy left: 3",))
