import pytest

from bot.domain.sheets import Ability, Action, Game, MarvelSheet, Weapon
from bot.formats import Incomplete, SheetError, read_text, read_typed, template
from tests.formats.party import INES

UNSET = {"game": None, "threshold": None, "npc": False, "hidden": False}
SKILLS = "Climb 4, Sleight of Hand 2 (Threshold 11)"


def test_a_name_a_threshold_and_a_line_of_skills_make_a_sheet():
    reading = read_typed("Ines", SKILLS, **UNSET | {"threshold": 14})
    assert (reading.sheets, reading.notices) == ((INES,), ())


def test_a_line_with_health_makes_a_marvel_sheet():
    entries = "Health 4, Strength 3, Brawl 7, Weapons: Axe +2 (Brawl)"
    assert read_typed("**Ox**", entries, **UNSET | {"hidden": True}).sheets == (
        MarvelSheet(
            name="**Ox**",
            hidden=True,
            health=4,
            abilities=(Ability("Strength", 3),),
            actions=(Action("Brawl", 7),),
            weapons=(Weapon("Axe", 2, "Brawl"),),
        ),
    )


@pytest.mark.parametrize(
    ("entries", "game", "blank"),
    [
        ("", None, "Threshold: "),
        (SKILLS, None, "Threshold: "),
        ("", Game.MARVEL, "Health: "),
        ('Strength 3, "Kick, punch" 7', Game.MARVEL, "Health: "),
    ],
)
def test_with_too_little_to_go_on_the_template_needs_only_its_blank_filled(entries, game, blank):
    options = UNSET | {"game": game, "npc": True}
    with pytest.raises(Incomplete):
        read_typed("Ines", entries, **options)
    text = template("Ines", entries, **options)
    with pytest.raises(Incomplete):
        read_text(text)
    whole = read_typed("Ines", f"{blank}9, {entries}", **options)
    assert read_text(text.replace(blank, f"{blank}9")) == whole


@pytest.mark.parametrize("entries", ["Climb", "Climb 40", "Climb 1, climb 2"])
def test_a_faulty_entry_is_more_than_too_little(entries):
    with pytest.raises(SheetError, match="Climb") as refusal:
        read_typed("Ines", entries, **UNSET)
    assert not isinstance(refusal.value, Incomplete)
    assert entries.replace(", ", "\n") in template("Ines", entries, **UNSET)
