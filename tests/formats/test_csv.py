import csv
import io

import pytest

from bot.domain.sheets import LegendsSheet
from bot.formats import SheetError, SheetFormat, read_sheets, write_sheets
from bot.formats.cells import write_csv
from tests.formats.party import INES, PAIR, VESPER

WIDE = "Name,Threshold,Climb,Swim\nInes,14,4,1\nNoël,12,,3\n"


def read(text):
    return read_sheets(text.encode(), "party.csv")


def cells_of(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


@pytest.mark.parametrize(
    "text",
    [
        WIDE,
        WIDE.replace(",", "\t"),
        f"```csv\n{WIDE}```",
        "sep=;\r\nCHARACTER;threshold;Climb;Swim;\r\n;;;;\r\nInes;14,0;4,00;1;\r\nNoël;12;-;3;\r\n",
        ',Threshold, Climb, "Swim", Name\n,1.4E+01, 4.0, 1, Ines\n,12, , 3, Noël',
        "| **Name** | Threshold | Climb | Swim |\n|:--|--|--|--|\n"
        "| **Ines** | 14 | 4 | 1 |\n| Noël | 12 | | 3 |",
        'Name,Threshold,Skills\nInes,14,"Climb 4, Swim 1"\nName,Threshold,Skills\nNoël,12,Swim 3',
        "Name,Threshold,Skill,Rank\nInes,14,Climb,4\nNoël,12,Swim,3\nines,14,Swim,1",
        "Name,Threshold,Skill,Rank\nInes,14,Climb,4\n,,Swim,1\nNoël,12,Swim,3",
        "Name,Skill,Rank\nInes,Threshold,14\n,Climb,4\n,Swim,1\nNoël,Threshold,12\n,Swim,3",
        "Name,Threshold,Skill 1,Rank 1,Skill 2,Rank 2\nInes,14,Climb,4,Swim,1\nNoël,12,,,Swim,3",
        "Name,Ines,Noël\nThreshold,14,12\nClimb,4,\nSwim,1,3",
        "Skill,Ines,Noël\nThreshold,14,12\nClimb,4,\nSwim,1,3",
        ",Ines,Noël\nThreshold,14,12\nClimb,4,\nSwim,1,3",
        "Name,Ines\nThreshold,14\nSkill,Rank\nClimb,4\nSwim,1\n\nName,Noël\nThreshold,12\nSwim,3",
    ],
)
def test_a_table_in_any_layout_reads_the_same_as_a_clean_one(text):
    reading = read(text)
    assert (reading.sheets, reading.notices) == (PAIR, ())


@pytest.mark.parametrize(
    "text",
    [
        "Name,Threshold,Climb,Sleight of Hand\nInes,14,4,2 (Threshold 11)",
        "Name,Threshold,Climb,Sleight of Hand,Sleight of Hand Threshold\nInes,14,4,2,11",
        "Name,Threshold,Skill,Rank,Skill Threshold\nInes,14,Climb,4,\n,,Sleight of Hand,2,11",
        "Threshold,14\nName,Ines\nSkill,Rank,Threshold\nClimb,4\nSleight of Hand,2,11",
    ],
)
def test_a_table_can_give_a_skill_its_own_threshold(text):
    assert read(text).sheets == (INES,)


def test_a_marvel_table_mixes_columns_and_lists():
    text = (
        "Name,Game,Agility,Durability,Ranged Combat,Close Combat,Modifiers,Weapons\n"
        "Vesper,Marvel,2,5,6,3 (Agility bonus),Targeting +1 (Ranged Combat); Toughness +2,"
        "Rifle +4 x2 (Ranged Combat); Baton +1"
    )
    assert read(text).sheets == (VESPER,)


def test_a_title_and_a_total_are_skipped_aloud():
    reading = read(f"Our party,,,\n,,,\n{WIDE}Total,26,4,4")
    assert reading.sheets == PAIR
    assert reading.notices == (
        "Row 1: “Our party” was skipped as a title.",
        "Row 6: “Total 26 4 4” was skipped as a remark or a total.",
    )


def test_a_column_of_words_becomes_notes():
    reading = read("Name,Threshold,Home,Age\nInes,14,Port Sable,9")
    assert reading.sheets[0].notes == ("Home: Port Sable", "Age: 9")
    assert "Home: Port Sable" in reading.notices[0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"{WIDE}Bo,,1,1", r"Row 4: Bo has no Threshold"),
        (f"{WIDE},9,1,1", r"Row 4: This sheet has no name"),
        (f"{WIDE}Bo,#DIV/0!,1,1", r"Row 4: Threshold must be a small whole number"),
        (f"{WIDE}Bo,9,#REF!,1", r"Row 4: .*Climb.*#REF!"),
        (f"{WIDE}Bo,9,2.5,1", r"Row 4: The number of Climb must be a small whole number"),
        (f"{WIDE}Bo,9,3,0,1", r"Row 4: “1” is in a column with no heading"),
        (f'{WIDE}"Bo,9,1,1\nCy,9,1,1', r"Row 4: .* unclosed double quote"),
        (f"{WIDE}ines,9,1,1", r"Row 4: There is already a sheet named ines \(see row 2\)"),
        ("Name,Threshold,Swim,swim\nBo,9,1,2", r"Row 2: Swim is repeated"),
        (
            "Name,Threshold,Skill,Rank,Skill Threshold\nBo,9,Swim,1\nBo,8,Run,1",
            r"Row 3: Threshold is given again",
        ),
        ("Name,Threshold,Climb", r"Row 1: No character stands below"),
        ("Ines,14,4,1\nNoël,12,,3", r"No row of this table has a “Name” heading"),
    ],
)
def test_a_faulty_row_is_named_with_its_cause(text, message):
    with pytest.raises(SheetError, match=message):
        read(text)


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1+2", "@SUM(A1)", " =1", "\tx", "＝1", "'=1"])
def test_text_that_a_spreadsheet_would_run_stays_text(text):
    assert cells_of(write_csv([[text, -2, None, "'tis"]])) == [[f"'{text}", "-2", "", "'tis"]]


def test_a_character_named_like_a_formula_is_exported_as_text():
    data = write_sheets([LegendsSheet(name="=1+1", threshold=9)], SheetFormat.CSV)
    assert cells_of(data) == [["Name", "Game", "Threshold"], ["'=1+1", "Stuff of Legends", "9"]]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Ines\nThreshold,14\nSkill,Rank,Threshold\nClimb,4\nSwim,,9\nSleight of Hand,2,11",
        "Name,Ines\nThreshold,14\nSkill,Threshold,Rank\nClimb,,4\nSwim,9,\nSleight of Hand,11,2",
        "Name,Ines\nThreshold,14\nSkill,Rank,Threshold\nClimb,4,-\nSwim,\nSleight of Hand,2,11",
        "Name,Ines\nThreshold,14\nClimb,4\nSwim,\nSleight of Hand,2 (T11)",
        "Name,Ines\nThreshold,14\nClimb,4\nSwim,-\nSleight of Hand,2 (T11)",
        "Name: Ines\nThreshold: 14\n| Skill | Rank | Threshold |\n|-|-|-|\n| Climb | 4 | |\n"
        "| Swim | | 9 |\n| Sleight of Hand | 2 | 11 |",
        "Name: Ines\nThreshold: 14\nSkill\tRank\tThreshold\nClimb\t4\nSwim\t\t9\n"
        "Sleight of Hand\t2\t11",
        "Name,Skill,Rank,Threshold\nInes,,,14\n,Climb,4,\n,Swim,,9\n,Sleight of Hand,2,11",
        "Name,Threshold,Skill,Rank,Threshold\nInes,14,Climb,4,14\n,,Swim,,9\n"
        ",,Sleight of Hand,2,11",
    ],
)
def test_a_skill_with_an_empty_rank_is_skipped_aloud(text):
    reading = read(text)
    assert reading.sheets == (INES,)
    [notice] = reading.notices
    assert "“Swim” has no rank, so it was skipped." in notice


@pytest.mark.parametrize(
    "text",
    [
        "Name,Skill,Rank,Threshold\nInes,Climb,4,14\nInes,Sleight of Hand,2,11",
        "Name,Ines\nSkill,Rank,Threshold\nClimb,4,14\nSleight of Hand,2,11",
    ],
)
def test_where_each_skill_has_a_threshold_the_sheet_takes_the_commonest_aloud(text):
    reading = read(text)
    assert reading.sheets == (INES,)
    assert "Threshold was taken to be 14" in reading.notices[0]


def test_one_threshold_beside_every_skill_is_the_sheets():
    reading = read("Name,Skill,Rank,Threshold\nInes,Climb,4,14\nInes,Swim,1,14\nNoël,Swim,3,12")
    assert (reading.sheets, reading.notices) == (PAIR, ())


def test_a_number_beyond_an_empty_rank_needs_a_heading():
    with pytest.raises(SheetError, match="Row 3: “Swim” has no rank, and “9” is in a column"):
        read("Name,Ines\nThreshold,14\nSwim,,9")


@pytest.mark.parametrize("name", ["Ines", ""])
def test_a_threshold_before_the_skill_is_that_skills_where_it_varies(name):
    rows = f"Ines,11,Pick,2\n{name},14,Climb,4\n{name},14,Swim,1\nNoël,12,Swim,3\n,,Run,1"
    reading = read(f"Name,Threshold,Skill,Rank\n{rows}")
    assert [(s.threshold, [skill.threshold for skill in s.skills]) for s in reading.sheets] == [
        (14, [11, None, None]),
        (12, [None, None]),
    ]
    assert ["taken to be 14" in notice for notice in reading.notices] == [True]


def test_a_level_beside_a_bare_skill_is_its_rank():
    rows = "Ines,14,Climb,4\n,,Swim,1\nNoël,12,Swim,3"
    assert read(f"Name,Threshold,Skill,Level\n{rows}").sheets == PAIR


def test_a_row_number_a_timestamp_and_a_total_are_no_skills():
    row = "1,2031/03/04 10:22:01 AM,Ines,14,4,1,5"
    [sheet] = read(f"No.,Timestamp,Name,Threshold,Climb,Swim,Total\n{row}").sheets
    assert (sheet.skills, len(sheet.notes)) == (PAIR[0].skills, 3)
