import pytest

from bot.domain.sheets import LegendsSheet, Modifier, Skill, Stance
from bot.formats import Incomplete, SheetError, read_text, sheet_text
from tests.formats.party import INES, PAIR, VESPER

HEAD = "Name: Ines\nThreshold: 14\n"
HERO = "Name: Ox\nGame: Marvel\nHealth: 3\nActions: Burglary 4, Close Combat 2\n"


@pytest.mark.parametrize(
    "text",
    [
        "Name: Ines\nThreshold: 14\nClimb 4\nSleight of Hand 2 (Threshold 11)",
        "name = Ines\rTHRESHOLD 14\rClimb=4; Sleight of Hand=2 [threshold=11]",
        "**Name**: *Ines*\n__Threshold:__ `14`\n## Skills\n+ Climb: 4\n• Sleight of Hand: 2 (T11)",
        "[b]Name:[/b] Ines\n[color=red]Threshold[/color]: 14\n[list][*]Climb - 4\n"
        "[*]Sleight of Hand — rank 2 - Threshold 11[/list]",
        "<b>Name:</b>&nbsp;Ines<br>\nThreshold: 14\n1. Climb (4)\n2) Sleight of Hand (T 11) 2",
        "```yaml\nCharacter name: Ines\n-----\nTreshold: 14\nClimb....4\n"
        "Sleight of Hand 2\n  (Threshold 11)\n```",
        "Name: Ines, Threshold: 14, Climb 4,0, Sleight of Hand 2 (Threshold 11).",
        "> Threshold - 14\n> Name - Ines\n> Skills: 4 Climb / 2 Sleight of Hand (Threshold 11)",
        "Name Ines\nAge:\nThreshold：１４\nClimb\t4\tSleight of Hand\t2 (Threshold 11)",
        "Name: Ines\nThreshold: 14\n| Skill | Rank |\n|---|---|\n| Climb | 4 |\n"
        "| Sleight of Hand | 2 (Threshold 11) |",
    ],
)
def test_a_sheet_as_typed_reads_the_same_as_a_clean_one(text):
    reading = read_text(text)
    assert (reading.sheets, reading.notices) == ((INES,), ())


def test_the_editor_shows_a_legends_sheet_a_skill_to_a_line():
    assert sheet_text(INES) == f"{HEAD}Climb 4\nSleight of Hand 2 (Threshold 11)"


def test_the_editor_shows_a_marvel_sheet_under_headings():
    assert sheet_text(VESPER).split("\n") == [
        *("Name: Vesper", "Game: Marvel", "Abilities: Agility 2, Durability 5"),
        *("Actions:", "  Ranged Combat 6", "  Close Combat 3 (Agility bonus)"),
        *("Modifiers:", "  Targeting +1 offense (Ranged Combat)", "  Toughness +2 defense"),
        *("Weapons:", "  Rifle +4 x2 (Ranged Combat)", "  Baton +1"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "[b]Name:[/b] Vesper\nAgility: 2\nDurability: 5\n[b]Actions[/b]\nRanged Combat: 6\n"
        "Close Combat: 3\n(Agi Bonus)\n[b]Modifiers[/b]\nTargeting: (+1) (Ranged Combat)\n"
        "Toughness: (+2)\n[b]Weapons[/b]\nRifle: (+4) (x2 damage) (ranged combat)\nBaton: (+1)",
        "Name: Vesper\nWeapons: Rifle +4 ×2 for Ranged Combat, Baton +1\n"
        "Mods: Targeting (Ranged Combat) +1 to offence, Toughness 2, Defence\n"
        "Stats: AGI 2 | DUR 5\nActions: Ranged Combat +6, Close Combat 3 + Agility",
    ],
)
def test_a_marvel_sheet_from_a_forum_gives_the_same_numbers(text):
    reading = read_text(text)
    assert reading.sheets == (VESPER,)
    assert "read as Marvel" in reading.notices[0]


def test_headings_serve_as_names_where_no_line_gives_one():
    reading = read_text("# Ines\nThreshold 14\nClimb 4, Swim 1\n\n# Noël\nThreshold 12\nSwim 3")
    assert reading.sheets == PAIR
    assert reading.notices[1] == "Line 5: “Noël” was taken as the name."


def test_titles_and_comments_are_skipped_aloud():
    reading = read_text(f"Party of 2031\n{HEAD}Outdoor skills:\nClimb 4\n// Swim 2")
    assert reading.sheets[0].skills == (Skill("Climb", 4),)
    assert [notice.split(":")[0] for notice in reading.notices] == ["Line 1", "Line 4", "Line 6"]


@pytest.mark.parametrize(
    ("lines", "note"),
    [
        ("Home town: Port Sable", "Home town: Port Sable"),
        ("Age: 9", "Age: 9"),
        ("Height: 5'10\"", "Height: 5'10\""),
        ("She never forgets a face, or a debt.", "She never forgets a face, or a debt."),
        ("Equipment:\nArrows 8", "Arrows 8"),
        ("Weapons: Sling", "Weapons: Sling"),
        ("Health: 7", "Health: 7"),
        ("Climb 4 (ropes only)", "Climb: ropes only"),
    ],
)
def test_what_is_no_skill_becomes_a_note_and_the_reply_says_so(lines, note):
    reading = read_text(HEAD + lines)
    assert reading.sheets[0].notes == (note,)
    assert reading.notices == (f"Kept as notes for Ines: “{note}”.",)


def test_a_long_note_is_split_and_loses_no_word():
    story = " ".join(["onward"] * 70)
    reading = read_text(f"{HEAD}Note: {story}")
    assert " ".join(reading.sheets[0].notes) == story
    assert "split into several notes" in reading.notices[0]


@pytest.mark.parametrize(
    "name",
    ["Area 51 Lore", "Lore (Dragons)", "Threshold Magic", "Name Dropping", "Weapons", "弓術"],
)
def test_a_skill_needs_no_quotes_for_a_name_that_is_merely_unusual(name):
    assert read_text(f"{HEAD}{name} 3").sheets[0].skills == (Skill(name, 3),)


def test_a_skill_repeated_with_the_same_rank_is_kept_once():
    reading = read_text(f"{HEAD}Climb 4\nCLIMB 4")
    assert reading.sheets == (LegendsSheet(name="Ines", threshold=14, skills=(Skill("Climb", 4),)),)
    assert reading.notices == ("Line 4: Climb is listed twice, and was kept once.",)


@pytest.mark.parametrize(
    ("line", "modifier"),
    [
        ("Targeting +2", Modifier("Targeting", 2, Stance.OFFENSE)),
        ("Reflexive Dodge +2", Modifier("Reflexive Dodge", 2, Stance.DEFENSE)),
        ("Plate Armour +3", Modifier("Plate Armour", 3, Stance.DEFENSE)),
        ("Picks +1 (burglary)", Modifier("Picks", 1, None, "Burglary")),
        ("Luck - 2 defense", Modifier("Luck", 2, Stance.DEFENSE)),
    ],
)
def test_what_a_modifier_leaves_unsaid_is_assumed_aloud(line, modifier):
    reading = read_text(f"{HERO}Modifiers:\n{line}")
    assert reading.sheets[0].modifiers == (modifier,)
    assert reading.notices[0].startswith(f"Line 6: {modifier.name}")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"{HEAD}Climb 4\nclimb 2", r"Line 4: Climb is repeated with another rank.*line 3"),
        (f"{HEAD}Climb 4, Threshold 11", r"Line 3: Threshold is given again"),
        (f"{HEAD}Climb 4 Swim 1", r"Line 3: .* more than one number"),
        (f"{HEAD}Climb:4 Swim:1", r"Line 3: .* more than one number"),
        (f"{HEAD}Climb 4. Swim 1.", r"Line 3: .* more than one number"),
        (f"{HEAD}Climb 4 (11)", r"Line 3: Climb has a second number"),
        (f"{HEAD}Climb 4/5", r"Line 3: .* not a name followed by a number"),
        (f"{HEAD}Climb 3,5", r"Line 3: .* whole number, not “3,5”"),
        (f"{HEAD}Climb 1,000", r"Line 3: .* whole number, not “1,000”"),
        (f"{HEAD}Climb: 11", r"Line 3: Climb must be from 0 to 10, not 11"),
        (f"{HEAD}Climb -1", r"Line 3: Climb must be from 0 to 10, not -1"),
        (f"{HEAD}\n\nClimb", r"Line 5: “Climb” is not a name followed by a number"),
        (f"{HEAD}~~Climb 4~~", r"Line 3: .* struck out"),
        (f"{HEAD}{'x' * 51} 2", r"Line 3: .* at most 50 characters"),
        (f"{HEAD}Game: Chess", r"Line 3: The game must be"),
        (f"{HEAD}NPC: maybe", r"Line 3: NPC must be yes or no"),
        (f"{HEAD}Name: INES\nThreshold: 9", r"Line 3: There is already a sheet named INES"),
        ("Name: Ines\nThreshold: 61", r"Line 2: Threshold must be from 1 to 60"),
        ("Threshold: 14\nClimb 4", r"Line 1: This sheet has no name"),
        (HEAD + "".join(f"S{n} 1\n" for n in range(61)), r"at most 60 entries"),
        ("Name: Ox\nHealth: 3\nLuck +1", r"Line 3: Say what Luck is"),
        (f"{HERO}Luck +1 offense, defense", r"Line 5: Luck has both offense and defense"),
        (f"{HERO}Weapons: Axe +1 (Close Combt)", r"Line 5: .*Did you mean Close Combat"),
        (f"{HERO}Weapons: Axe +1 (Burglary, Close Combat)", r"Line 5: Axe names several actions"),
        (f"{HERO}Weapons: Shield +1 defense", r"Line 5: A weapon adds to offense only"),
        (f"{HERO}Brawl 2 (Strength bonus)", r"Line 5: Brawl has a bonus from Strength, which"),
    ],
)
def test_a_faulty_line_is_named_with_its_cause(text, message):
    with pytest.raises(SheetError, match=message):
        read_text(text)


def test_a_sheet_with_no_threshold_gets_no_default():
    with pytest.raises(Incomplete, match="Ines has no Threshold"):
        read_text("Name: Ines\nClimb 4")


def test_a_misspelt_ability_is_pointed_out():
    assert read_text(f"{HERO}Abilities: Strenght 3").notices == (
        "Line 5: Strenght is no ability, so it is an action. Did you mean Strength?",
    )


def test_skills_grouped_behind_a_label_are_still_skills():
    reading = read_text(f"{HEAD}Outdoors: Climb 4, Swim 1")
    assert reading.sheets == PAIR[:1]
    assert reading.notices == ("Line 3: “Outdoors” was skipped as a heading.",)


def test_a_field_ends_the_notes_above_it():
    sheet = read_text("Name: Ines\nBackground:\nA sailor\nThreshold: 14\n[x] Climb 4").sheets[0]
    assert (sheet.notes, sheet.skills) == (("A sailor",), (Skill("Climb", 4),))


def test_the_energy_of_the_printed_game_becomes_a_note():
    assert read_text(f"{HERO}Energy: 12").sheets[0].notes == ("Energy: 12",)


@pytest.mark.parametrize(
    "notes",
    [
        "Equipment:\nRope\nArrows 8\n",
        "Equipment:\n\n- Rope\n\n- Arrows 8\n",
        "Equipment:\n- Rope\n- Arrows 8",
        "Notes:\nRope\nArrows 8\n-----",
        "Background:\nA sailor.\n\nRope\nArrows 8\n\nOutdoors:",
        "Inventory\nRope\nArrows 8\nOutdoor skills:",
    ],
)
def test_skills_set_apart_from_a_list_of_notes_are_skills(notes):
    reading = read_text(f"{HEAD}{notes}\nClimb 4\nSwim 1")
    assert reading.sheets[0].skills == PAIR[0].skills
    assert {"Rope", "Arrows 8"} <= set(reading.sheets[0].notes)
    assert "“Climb 4” was read as no part of" in reading.notices[0]


def test_skills_that_nothing_sets_apart_from_notes_are_asked_after():
    assert "put “Skills:” above" in read_text(f"{HEAD}Gear:\nRope\nClimb 4\nSwim 1").notices[0]


def test_comments_are_no_entries():
    reading = read_text(f"{HEAD}Climb 4\n" + "// old\n" * 181)
    assert reading.sheets[0].skills == (Skill("Climb", 4),)
    assert reading.notices[-1] == "Ines has 81 more such notices, which are not listed."


def test_too_much_prose_is_named_as_the_cause():
    with pytest.raises(SheetError, match="counts as notes, such as “Day 0”"):
        read_text(f"{HEAD}Background:\n" + "".join(f"Day {n}\n" for n in range(61)))


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("Name: Ines\nClimb 40\nThreshold: 99\nSwim\nMove: Dive (Swim; adv 9)", [2, 3, 4, 5]),
        ("Name: Ines\nClimb 40", [2, 1]),
        ("Name: Ox\nDur 40\nActions: Brawl 11\nWeapons: Axe +1 (Brawl)\nAxe2 +99", [2, 3, 5]),
    ],
)
def test_every_mistake_is_named_at_once_and_none_twice(text, lines):
    with pytest.raises(SheetError) as refusal:
        read_text(text)
    assert not isinstance(refusal.value, Incomplete)
    assert [f.split(":")[0] for f in str(refusal.value).split("\n")] == [f"Line {n}" for n in lines]


def test_more_mistakes_than_a_message_holds_are_counted():
    with pytest.raises(SheetError, match=r"\n…and \d+ more\.$") as refusal:
        read_text(HEAD + "Climb\n" * 50)
    assert len(str(refusal.value)) < 1600


@pytest.mark.parametrize("line", ["Climb 3+1", "Climb 3 (+1)", "Climb: 3 +1"])
@pytest.mark.parametrize("head", [HEAD, HERO])
def test_a_bonus_after_a_rank_is_not_taken_for_the_rank(head, line):
    with pytest.raises(SheetError, match="has more than one number"):
        read_text(head + line)


@pytest.mark.parametrize(
    ("text", "notes"),
    [
        ("Skills: Climb 4, and Swim 1", ()),
        ("Climb 4\nSwim 1\nTotal: 5", ("Total: 5",)),
        ("Friends:\n- Bo\n- Geese 3\n\nClimb 4\nSwim 1", ("Bo", "Geese 3")),
    ],
)
def test_what_stands_among_the_skills_is_not_taken_for_one(text, notes):
    [sheet] = read_text(HEAD + text).sheets
    assert (sheet.skills, sheet.notes) == (PAIR[0].skills, notes)


def test_a_comma_parts_no_detail_from_its_entry():
    lines = "Str 2, Agi 3\nNinja 4 (Strength Bonus, Agility Bonus)\nWeapons: Bow +3, 2x damage"
    [sheet] = read_text(HERO + lines).sheets
    assert (sheet.actions[-1].ability, sheet.weapons[0].multiplier) == ("Agility", 2)
