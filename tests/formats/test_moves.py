import json
from dataclasses import replace

import pytest

from bot.domain.refusals import Refusal
from bot.domain.sheets import LegendsSheet, SavedMove, Skill
from bot.formats import SheetError, read_sheets, read_text, read_typed, sheet_text, template

HEAD = "Name: Ines\nThreshold: 14\nRanged 3\nSword and Board 2\n"
LONGBOW = SavedMove("Longbow", "Ranged", ("Reflexes", "Acrobatics"), "HD+2", 1)
BASH = SavedMove("Bash", "Sword and Board", disadvantage=2)
ARCHER = LegendsSheet(
    name="Ines",
    threshold=14,
    skills=(Skill("Ranged", 3), Skill("Sword and Board", 2)),
    moves=(LONGBOW, BASH),
)
SKILLS = '"Ranged 3, Sword and Board 2"'


def read(text):
    return read_sheets(text.encode(), "ines")


def test_a_move_is_tidied_and_spells_its_skill_as_the_sheet_does():
    move = SavedMove(" Longbow ", "ranged", ("Reflexes", "reflexes", "Acrobatics"), "hd + 2", 1)
    assert replace(ARCHER, moves=(move,)).moves == (LONGBOW,)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"name": " "}, "cannot be empty"),
        ({"skill": ""}, "cannot be empty"),
        ({"effect": "3d6"}, "rung of the ladder"),
        ({"advantage": 7}, "from 0 to 6"),
        ({"disadvantage": -1}, "from 0 to 6"),
        ({"against": tuple("abcdefghijk")}, "at most 10 skills"),
    ],
)
def test_a_faulty_move_cannot_be_made(change, message):
    with pytest.raises(Refusal, match=message):
        replace(LONGBOW, **change)


def test_moves_are_distinct_and_count_as_entries():
    with pytest.raises(Refusal, match="twice"):
        replace(ARCHER, moves=(BASH, replace(BASH, name="BASH")))
    with pytest.raises(Refusal, match="would have 61"):
        replace(ARCHER, notes=("A note",) * 57)


def test_the_editor_shows_a_move_to_a_line_and_takes_a_skill_below_them():
    text = sheet_text(ARCHER)
    assert text.split("\n")[-2:] == [
        "Move: Longbow (Ranged against Reflexes, Acrobatics; effect HD+2; advantage 1)",
        'Move: Bash ("Sword and Board"; disadvantage 2)',
    ]
    reading = read_text(f"{text}\nSwim 1")
    assert (reading.sheets[0].skills[-1], reading.notices) == (Skill("Swim", 1), ())


@pytest.mark.parametrize(
    "text",
    [
        f"{HEAD}Moves:\n  Longbow: Ranged vs Reflexes, Acrobatics, effect HD+2, advantage 1\n"
        "  Bash: Sword and Board, disadvantage 2",
        f"{HEAD}## Saved moves\n- **Longbow** - ranged vs. Reflexes/Acrobatics (hd + 2), adv\n"
        "- **Bash** - Sword and Board with 2 red dice.",
        f"{HEAD}Move: Longbow = Ranged 3 against Reflexes and Acrobatics for HD+2, +1 advantage\n"
        "Move: Bash, Sword and Board, dis 2",
        f"{HEAD}Moves: Longbow (Ranged v Reflexes or Acrobatics, HD+2, 1 green die), "
        "Bash (Sword and Board, red 2)",
        f"{HEAD}Moves: Longbow: Ranged vs Reflexes, Acrobatics, HD+2, advantage; "
        "Bash: Sword and Board, 2 disadvantages",
        f"{HEAD}Move: name:Longbow skill:Ranged against:Reflexes, Acrobatics effect:HD+2 "
        "advantage:1\nMove 2: Bash using Sword and Board disadvantage=2",
        f"{HEAD}Moves\nLongbow:\n  Skill: Ranged\n  Against: Reflexes, Acrobatics\n  Effect: HD+2\n"
        "  Advantage: 1\n\nMove: Bash\nSkill: Sword and Board\nEffect: none\nDisadvantage: 2",
        f"{HEAD}| Name | Skill | Against | Effect | Adv | Dis |\n|-|-|-|-|-|-|\n"
        "| Longbow | Ranged | Reflexes, Acrobatics | HD+2 | 1 | |\n"
        "| Bash | Sword and Board | | - | | 2 |",
        f'Name,Threshold,Skills,Moves\nInes,14,{SKILLS},"Longbow: Ranged vs Reflexes, Acrobatics, '
        'HD+2, adv 1; Bash: Sword and Board, dis 2"',
        "Name,Threshold,Ranged,Sword and Board,Move 1,Move 2\nInes,14,3,2,"
        "Longbow (Ranged vs Reflexes/Acrobatics; HD+2; adv),Bash (Sword and Board; dis 2)",
        "Name,Threshold,Skill,Rank,Move,Against,Effect,Advantage,Disadvantage\n"
        'Ines,14,Ranged,3,Longbow,"Reflexes, Acrobatics",HD+2,1,\n,,Sword and Board,2,Bash,,,0,2',
        "Rank,Effect,Move,Name,Adv,Skill,Threshold,Against,Dis\n"
        "3,HD+2,Longbow,Ines,1,Ranged,14,Reflexes/Acrobatics,\n2,,Bash,Ines,,Sword and Board,14,,2",
        "Name,Threshold,Ranged,Sword and Board,Move,Skill,Against,Effect,Green,Red\n"
        "Ines,14,3,2,Longbow,Ranged,Reflexes; Acrobatics,HD+2,yes,\n,,,,Bash,Sword and Board,,,,2",
        "Name,Ines\nThreshold,14\nRanged,3\nSword and Board,2\n,\n"
        "Move,Skill,Against,Effect,Adv,Dis\n"
        "Longbow,Ranged,Reflexes/Acrobatics,HD+2,1\nBash,Sword and Board,,,,2",
    ],
)
def test_moves_as_people_write_them(text):
    reading = read(text)
    assert (reading.sheets, reading.notices) == ((ARCHER,), ())


@pytest.mark.parametrize(
    "moves",
    [
        {
            "Longbow": {
                "Skill": "Ranged",
                "vs": "Reflexes, Acrobatics",
                "effect": "hd+2",
                "adv": 1,
            },
            "Bash": "Sword and Board, disadvantage 2",
        },
        [
            "Longbow: Ranged against Reflexes, Acrobatics; HD+2; advantage 1",
            {"name": "Bash", "skill": "Sword and Board", "against": [], "effect": None, "red": 2},
        ],
    ],
)
def test_moves_in_json_written_by_a_person(moves):
    sheet = {"name": "Ines", "threshold": 14, "skills": SKILLS.strip('"'), "moves": moves}
    reading = read(json.dumps({"version": 1, "sheets": [sheet]}))
    assert (reading.sheets, reading.notices) == ((ARCHER,), ())


def test_a_typed_move_keeps_its_commas_in_the_template():
    options = {"game": None, "threshold": 14, "npc": False, "hidden": False}
    entries = "Ranged 3, Move: Longbow: Ranged vs Reflexes, Acrobatics, HD+2, adv"
    assert read_typed("Ines", entries, **options).sheets[0].moves == (LONGBOW,)
    assert read_text(template("Ines", entries, **options)).sheets[0].moves == (LONGBOW,)


@pytest.mark.parametrize("name", ["Press the Advantage", "Strike against Evil", "Shot (aimed)"])
def test_a_move_needs_no_quotes_before_a_colon(name):
    assert read(f"{HEAD}Moves:\n{name}: Ranged").sheets[0].moves == (SavedMove(name, "Ranged"),)


@pytest.mark.parametrize("form", ["{} ({})", "{}: {}", "{} - {}"])
@pytest.mark.parametrize("skill", ["Ranged", "Strength"])
def test_a_moves_name_may_end_in_a_number(form, skill):
    lines = "".join(f"Move: {form.format(name, skill)}\n" for name in ("Trick 1", "Trick 2"))
    moves = (SavedMove("Trick 1", skill), SavedMove("Trick 2", skill))
    assert read(HEAD + lines).sheets[0].moves == moves


def test_an_untrained_skill_is_pointed_out():
    reading = read(f"{HEAD}Move: Sling (Rangd)")
    assert reading.sheets[0].moves == (SavedMove("Sling", "Rangd"),)
    assert "untrained. Did you mean Ranged" in reading.notices[0]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("Sling (Ranged; effect 3d6)", "effect of Sling must be a rung"),
        ("Sling (Ranged; effect HD+200)", "effect of Sling must be a rung"),
        ("Sling (Ranged; advantage 7)", "advantage of Sling must be from 0 to 6"),
        ("Sling (Ranged; advantage -1)", "advantage of Sling must be from 0 to 6"),
        ("Sling (Ranged; HD; LD)", "effect twice"),
        ("Sling (against Reflexes)", "names no skill"),
        ("Sling: Ranged, Reflexes", "“Reflexes” is not understood"),
        ("Sling: Ranged vs 5", "cannot have a number"),
        ("Sling: Ranged 4", "cannot have a number"),
        ("Sling (Ranged), sling (Ranged; HD)", "Sling is repeated"),
    ],
)
def test_a_faulty_move_is_named_with_its_cause(line, message):
    with pytest.raises(SheetError, match=f"^Line 5: .*{message}"):
        read(f"{HEAD}Move: {line}")


@pytest.mark.parametrize(
    "text",
    [
        "Name: Ines\nThreshold: 14\nMove 3\nEffect 2",
        "Name: Ines\nThreshold: 14\nMove: 3, Effect: 2",
        "Name: Ines\nThreshold: 14\nMoves:\nMove 3\nEffect 2",
        'Name,Threshold,Move,Effect\nInes,14,"3,0",2',
    ],
)
def test_a_skill_may_still_be_called_move(text):
    assert read(text).sheets[0].skills == (Skill("Move", 3), Skill("Effect", 2))


def test_words_about_moving_are_still_a_note():
    [sheet] = read(f"{HEAD}Moves: like a cat").sheets
    assert (sheet.moves, sheet.notes) == ((), ("Moves: like a cat",))


def test_a_marvel_sheet_keeps_a_move_as_a_note():
    [sheet] = read("Name: Ox\nHealth: 3\nMove: Slam (Brawl)").sheets
    assert sheet.notes == ("Move: Slam (Brawl)",)
