import pytest

from bot.domain.sheets import CarriedItem, StartingCounter
from bot.formats import SheetError, read_sheets, read_text

HEAD = "Name: Ines\nThreshold: 14\n"


def sheet_of(text):
    [sheet] = read_sheets(text.encode(), "sheet").sheets
    return sheet


def carried(sheet):
    return {item.name: item.count for item in sheet.items}


@pytest.mark.parametrize(
    "text",
    [
        HEAD + "Items:\n- Rope\n- Torches 3\n\nClimb 4",
        HEAD + "Items: Rope, Torches x3\nClimb 4",
        HEAD + "Climb 4\n**Items**\nRope\n3 Torches",
        HEAD + "Items:\n  Rope\n  Torches (2)\n  torches\nSkills:\nClimb 4",
        HEAD + "Climb 4\nItem | Qty\nRope |\nTorches | 3",
        HEAD + "Item: Rope\nItem: Torches: 3\nClimb 4",
        'Name,Threshold,Climb,Items\nInes,14,4,"Rope, Torches 3"',
        "Name,Threshold,Climb,Item 1,Item 2\nInes,14,4,Rope,Torches 3",
        "Name,Threshold,Skill,Rank,Item,Count\nInes,14,Climb,4,Rope,\n,,,,Torches,3",
        '{"name": "Ines", "threshold": 14, "Climb": 4, "items": ["Rope", "Torches 3"]}',
        '{"name": "Ines", "threshold": 14, "Climb": 4, "items": {"Rope": 1, "Torches": 3}}',
    ],
)
def test_items_are_no_skills(text):
    sheet = sheet_of(text)
    assert carried(sheet) == {"Rope": 1, "Torches": 3}
    assert [skill.name for skill in sheet.skills] == ["Climb"]


def test_a_number_that_is_no_count_stays_in_the_name():
    sheet = sheet_of(
        HEAD + "Items:\n- Sword +1\n- 50 ft rope\n- Gold: 1,200\n- Ring of the old king"
    )
    assert carried(sheet) == {
        "Sword +1": 1,
        "50 ft rope": 1,
        "Gold": 1200,
        "Ring of the old king": 1,
    }


def test_what_cannot_be_an_item_is_still_a_note():
    long, sentence = "A map of " + "very " * 10 + "old roads", "She lost the rest at sea."
    sheet = sheet_of(f"{HEAD}Items:\n- Rope\n- {long}\n- {sentence}\nEquipment:\n- Tent")
    assert carried(sheet) == {"Rope": 1}
    assert set(sheet.notes) == {long, sentence, "Tent"}


def test_a_skill_may_still_be_called_items_or_counters():
    sheet = sheet_of(HEAD + "Items 3\nCounters: 2")
    assert [(s.name, s.rank) for s in sheet.skills] == [("Items", 3), ("Counters", 2)]


def test_a_marvel_list_goes_on_after_a_line_of_items():
    sheet = sheet_of("Name: V\nHealth: 3\nWeapons:\nAxe +1\nItems: Flare 2\nBow +2")
    assert sheet.items == (CarriedItem("Flare", 2),)
    assert [weapon.name for weapon in sheet.weapons] == ["Axe", "Bow"]


@pytest.mark.parametrize("form", ["Wounds up to 6", "Wounds 0/6", "Wounds (max 6)"])
def test_a_counter_has_a_start_and_a_maximum(form):
    sheet = sheet_of(f"{HEAD}Counters: {form}, Heat 2\nClimb 4")
    assert sheet.counters == (StartingCounter("Wounds", 0, 6), StartingCounter("Heat", 2))


def test_defending_skills_are_spelt_as_the_sheet_spells_them_and_a_slip_is_told():
    reading = read_text(HEAD + "Defends with: reflexes or Sheild\nReflexes 1, Shield 2")
    assert reading.sheets[0].defends_with == ("Reflexes", "Sheild")
    assert "Did you mean Shield?" in reading.notices[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Counters: A, B, C, D, E, F", "at most 5 counters"),
        ("Counters: Wounds 1 2", "Line 3: .* is no counter"),
        ("Items: Gold 1000000000", "Line 3: The count of Gold"),
        ("Items:\n" + "\n".join(f'"Key {n}"' for n in range(61)), "at most 60 kinds of item"),
    ],
)
def test_a_faulty_list_is_refused(text, cause):
    with pytest.raises(SheetError, match=cause):
        read_text(HEAD + text)
