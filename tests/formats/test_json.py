import json

import pytest

from bot.formats import SheetError, SheetFormat, read_sheets, write_sheets
from tests.formats.party import INES

SKILLS = [{"name": "Climb", "rank": 4}, {"name": "Sleight of Hand", "rank": 2, "threshold": 11}]
STORED = {"name": "Ines", "game": "legends", "threshold": 14, "skills": SKILLS}


def read(document):
    text = document if isinstance(document, str) else json.dumps(document, indent=2)
    return read_sheets(text.encode(), "ines.json")


def test_an_export_states_its_version():
    assert json.loads(write_sheets([INES], SheetFormat.JSON)) == {"version": 1, "sheets": [STORED]}


@pytest.mark.parametrize(
    "document",
    [
        STORED,
        [STORED],
        {"Characters": [{"NAME": "Ines", "Threshold": "14", "Skills": SKILLS, "npc": False}]},
        STORED | {"skills": {"Climb": 4.0, "Sleight of Hand": {"rank": 2, "threshold": 11}}},
        STORED | {"skills": ["Climb 4", "Sleight of Hand 2 (Threshold 11)"]},
    ],
)
def test_json_written_by_a_person_reads_the_same_as_an_export(document):
    reading = read(document)
    assert reading.sheets == (INES,)
    assert reading.notices == ("The file states no version, so it was read as version 1.",)


def test_members_that_mean_nothing_are_never_dropped_in_silence():
    sheet = STORED | {"pets": [], "home": "Port Sable", "skills": [SKILLS[0] | {"colour": "red"}]}
    told = " ".join(read({"version": 1, "campaign": "Tides", "sheets": [sheet]}).notices)
    assert [word for word in ("campaign", "pets", "Port Sable", "colour") if word not in told] == []


@pytest.mark.parametrize(
    ("document", "message"),
    [
        ({"version": 2, "sheets": [STORED]}, r"This file is version 2"),
        ('{"name": "Ines",\n"threshold" 14}', r"Line 2, column 13: This is not valid JSON"),
        ('{"name": "Ines", "name": "Bo"}', r"has “name” twice"),
        ({"sheets": [STORED, 7]}, r"Sheet 2: A sheet is an object"),
        ({"sheets": 7}, r"“sheets” must be a list"),
        (STORED | {"threshold": True}, r"Sheet 1: Threshold must be a small whole number"),
        (STORED | {"threshold": [14]}, r"Sheet 1: “threshold” is nested too deeply"),
        (STORED | {"skills": [{"name": "Climb"}]}, r"Sheet 1, skills, item 1: Climb has no number"),
        (STORED | {"skills": {"Climb": 11}}, r"Sheet 1, skills: Climb must be from 0 to 10"),
        (STORED | {"name": "\ud800"}, r"Sheet 1: This sheet has no name"),
    ],
)
def test_faulty_json_is_refused_with_its_place_and_cause(document, message):
    with pytest.raises(SheetError, match=message):
        read(document)
