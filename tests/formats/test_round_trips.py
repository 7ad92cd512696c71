import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.domain import limits
from bot.domain.names import name_key, tidy
from bot.domain.sheets import (
    ABILITIES,
    Ability,
    Action,
    CarriedItem,
    LegendsSheet,
    MarvelSheet,
    Modifier,
    SavedMove,
    Skill,
    Stance,
    StartingCounter,
    Weapon,
)
from bot.formats import (
    Reading,
    SheetError,
    SheetFormat,
    read_sheets,
    read_text,
    sheet_text,
    write_sheets,
)
from tests.formats.party import INES, PAIR, VESPER

seeded = settings(
    derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)

AWKWARD = [
    *("Threshold", "Name", "Health", "Game", "Note", "Notes", "Skills", "Weapons", "NPC", "Hidden"),
    *("Age", "Strength", "Str", "Durability", "Targeting", "Armor", "defense", "Attack", "x2"),
    *(
        "none",
        "Energy",
        "rank",
        "Level",
        "bonus",
        "outside combat",
        "for",
        "to",
        "of",
        "Total",
        "T",
    ),
    *("Move", "Moves", "against", "vs", "v", "effect", "HD", "advantage", "red", "and", "skill"),
    *("Items", "Item", "Counters", "Defends with", "Gold", "up to", "x", "Name tag", "1,000"),
    *("Regeneration", "weapon", "Mental Defense", "Strength Bonus", "with", "Shut Down", "3/3"),
    *("=1+1", "'=1", "@everyone", "<@123>", "**bold**", "_it_", "[b]", "`", "```", "~~", "&amp;"),
    *("Ranged 3", "7", "+2", "3,0", "Name: Bo", "Threshold 9", "sep=", "Ranged", "O'Neil", "Zoë"),
    *("🎲", "👩‍🎨", "弓術", "तीर", "رمي", " · ", " - ", "//", *" ,;:|\"“”'()[]{}#*-=\\/."),
]
words = st.lists(st.sampled_from(AWKWARD), min_size=1, max_size=3)
texts = words.map("".join) | words.map(" ".join) | st.text(min_size=1, max_size=60)
names = texts.map(lambda text: tidy(text[: limits.NAME_LENGTH])).filter(bool)
scores, bonuses = st.integers(1, 10), st.integers(-20, 20)
shared = {
    "name": names,
    "npc": st.booleans(),
    "hidden": st.booleans(),
    "notes": st.lists(texts.filter(tidy), max_size=3).map(tuple),
}


def distinct(entries, least=0):
    listed = st.lists(entries, min_size=least, max_size=4, unique_by=lambda e: name_key(e.name))
    return listed.map(tuple)


short_names = names.map(lambda name: name[: limits.COUNTER_NAME_LENGTH])
maximums = st.none() | st.integers(1, 9999)
shared["items"] = distinct(st.builds(CarriedItem, names, st.integers(1, 5000)))
shared["counters"] = distinct(st.builds(StartingCounter, short_names, st.integers(-9, 9), maximums))


@st.composite
def marvel_sheets(draw):
    abilities = draw(distinct(st.builds(Ability, st.sampled_from(ABILITIES), scores)))
    ability = st.sampled_from([None, *(each.name for each in abilities)])
    actions = draw(distinct(st.builds(Action, names, scores, ability)))
    action = st.sampled_from([None, *(each.name for each in actions)])
    uses = st.tuples(st.sampled_from([*Stance, None]), action).filter(any)
    modifier = st.builds(lambda name, bonus, use: Modifier(name, bonus, *use), names, bonuses, uses)
    durable = any(each.name == "Durability" for each in abilities)
    return MarvelSheet(
        health=draw(st.integers(1, 99) | (st.none() if durable else st.nothing())),
        abilities=abilities,
        actions=actions,
        modifiers=draw(distinct(modifier)),
        weapons=draw(distinct(st.builds(Weapon, names, bonuses, action, st.integers(1, 3)))),
        **draw(st.fixed_dictionaries(shared)),
    )


thresholds = st.integers(1, 60)
skills = distinct(st.builds(Skill, names, st.integers(0, 10), st.none() | thresholds))
effects, dice = st.sampled_from([None, "Shut Down", "1", "LD", "HD+2", "2HD"]), st.integers(0, 6)
against = st.lists(names, max_size=3).map(tuple)
moves = distinct(st.builds(SavedMove, names, names, against, effects, dice, dice))
legends_sheets = st.builds(
    LegendsSheet, threshold=thresholds, skills=skills, moves=moves, defends_with=against, **shared
)
sheets = legends_sheets | marvel_sheets()


def assert_survives(party):
    for kind in SheetFormat:
        data = write_sheets(party, kind)
        assert read_sheets(data, f"party.{kind.extension}") == Reading(party), data.decode()
    assert read_text(sheet_text(party[0])) == Reading(party[:1])


@seeded
@given(distinct(sheets, least=1))
def test_every_party_survives_export_and_import_without_a_notice(party):
    assert_survives(party)


@pytest.mark.parametrize("name", [name for name in AWKWARD if name.strip()])
def test_an_awkward_name_survives_in_every_place_a_name_can_stand(name):
    name = name.strip()
    moves = (SavedMove(name, name, (name,), "1", 1), SavedMove("Jab", name))
    legends = LegendsSheet(
        name=name,
        threshold=9,
        skills=(Skill(name, 2),),
        moves=moves,
        notes=(name,),
        defends_with=(name, "Jab"),
        items=(CarriedItem(name), CarriedItem("Oil", 3)),
        counters=(StartingCounter(name, 0, 6), StartingCounter("Heat", 2)),
    )
    marvel = MarvelSheet(
        name=f"{name} II",
        health=3,
        actions=(Action(name, 2),),
        modifiers=(Modifier(name, -1, None, name),),
        weapons=(Weapon(name, 0, name),),
    )
    assert_survives((legends, marvel))


def test_a_sheet_at_every_limit_survives():
    skills = tuple(Skill(f"{n:🎲<50}", 10, 60) for n in range(limits.SHEET_ENTRIES - 1))
    note = '"' * limits.NOTE_LENGTH
    assert_survives((LegendsSheet(name="名" * 50, threshold=60, skills=skills, notes=(note,)),))


def test_as_many_sheets_as_a_user_can_keep_survive():
    thugs = (MarvelSheet(name=f"Thug {n}", health=2) for n in range(limits.SHEETS_PER_USER))
    assert_survives(tuple(thugs))


def test_gear_that_spells_its_action_in_another_way_survives():
    actions, weapons = (Action("Close Combat", 3),), (Weapon("Axe", 1, "close  COMBAT"),)
    assert_survives((MarvelSheet(name="Ox", health=3, actions=actions, weapons=weapons),))


def read_or_refuse(data):
    try:
        reading = read_sheets(data, "sheet.csv")
    except SheetError as error:
        message = str(error)
    else:
        assert_survives(reading.sheets)
        message = " ".join(reading.notices)[:400]
    assert len(message.encode()) < 2000


@seeded
@given(
    st.binary() | st.lists(st.sampled_from([*AWKWARD, *"\n\n\n\t"])).map("".join).map(str.encode)
)
def test_any_bytes_give_sheets_or_a_sheet_error(data):
    read_or_refuse(data)


@settings(seeded, max_examples=300)
@given(
    st.sampled_from(SheetFormat),
    st.lists(st.tuples(st.integers(0, 700), st.integers(0, 9), texts | st.just("\n")), max_size=3),
)
def test_a_damaged_export_gives_sheets_or_a_sheet_error(kind, damage):
    text = write_sheets((INES, VESPER, PAIR[1]), kind).decode()
    for start, length, patch in damage:
        start %= len(text)
        text = text[:start] + patch + text[start + length :]
    read_or_refuse(text.encode())
