"""What spreadsheets leave in their cells."""

import pytest

from bot.formats import SheetError, read_sheets

IMP = "Name,Threshold,Hidden,Bite\nImp,9,yes,2\n"


def read(text):
    return read_sheets(text.encode(), "party.csv").sheets


@pytest.mark.parametrize(
    "text",
    [
        IMP + ",,FALSE,\n" * 300,
        IMP + ",,,0\n0,0,☐,0.00\n,,,#DIV/0!",
        IMP + "Total,9,,2\n,,FALSE,",
        "#,Name,Threshold,Hidden,Bite\n1,Imp,9,yes,2\n2,,,FALSE\n3",
        "Name,Threshold,Hidden,Skill,Rank\nImp,9,TRUE,Bite,2\n,,FALSE,,0",
        "Name,Imp,,\nThreshold,9\nHidden,TRUE,FALSE,FALSE\nBite,2,0,0\n,0,0,0",
    ],
    ids=["boxes", "zeros", "below a total", "numbered", "a skill to a row", "columns"],
)
def test_the_spare_rows_of_a_template_are_skipped(text):
    assert read(text) == read(IMP)


def test_a_spare_column_between_characters_is_skipped():
    imp, lich = read("Name,Imp,,Lich\nThreshold,9,,8\nHidden,TRUE,FALSE,FALSE,FALSE")
    assert (imp.hidden, lich.name, lich.hidden) == (True, "Lich", False)


def test_a_row_with_a_number_still_needs_a_name():
    with pytest.raises(SheetError, match="Row 3: This sheet has no name"):
        read(IMP + ",8,FALSE,0")


@pytest.mark.parametrize("error", ["#REF!", "Err:502", "#WERT!", "#¡VALOR!", "#N/A", "####"])
@pytest.mark.parametrize(
    "text",
    [
        "Name,Threshold,Bite\nImp,9,{}",
        "Name,Threshold,Bite\n{},9,2",
        "Name,Threshold,Skill,Rank\nImp,9,Bite,{}",
        "Name,Imp,Lich\nThreshold,9,9\nBite,2,{}",
        "Name,Imp\nThreshold,9\nBite,{}",
        "Name,Imp\nThreshold,9\nSkill,Rank\nBite,{}",
    ],
)
def test_a_failed_formula_is_refused_in_any_layout(text, error):
    with pytest.raises(SheetError, match=f"holds the error {error}"):
        read(text.format(error))
