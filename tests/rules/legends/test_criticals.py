import pytest

from rules.legends.criticals import EFFECT_LADDER, Critical, critical, effect_value, read_effect
from rules.legends.skill import reaction_window, success_window


def test_sets_are_counted_apart_as_boosts_on_a_success():
    assert critical([4, 2, 2, 4, 2, 1], success_window(15)) == Critical(boost=True, sets=(3, 2))


def test_matching_dice_over_the_threshold_are_drops():
    assert critical([6, 6, 4], success_window(15)) == Critical(boost=False, sets=(2,))


def test_dice_that_all_differ_make_no_critical():
    assert critical([1, 2, 3], success_window(15)) is None


def test_a_reaction_that_fails_low_has_no_critical():
    window = reaction_window(result=12, threshold=15)
    assert critical([4, 4, 4], window) is None
    assert critical([4, 4, 5], window) == Critical(boost=True, sets=(2,))


def test_each_rung_of_the_ladder_is_read_off_the_kept_dice():
    assert {rung: effect_value(rung, [3, 5, 2]) for rung in EFFECT_LADDER} == {
        "Shut Down": 0,
        "1": 1,
        "LD": 2,
        "HD": 5,
        "HD+2": 7,
        "HD+4": 9,
        "HD+6": 11,
        "2HD": 8,
    }


def test_the_two_highest_of_one_die_are_that_die():
    assert effect_value("2HD", [4]) == 4


@pytest.mark.parametrize(
    ("typed", "spelling"),
    [("hd + 2", "HD+2"), (" shut  down ", "Shut Down"), ("2hd", "2HD"), ("HD+10", "HD+10")],
)
def test_an_effect_is_read_however_it_is_spaced_or_cased(typed, spelling):
    assert read_effect(typed) == spelling


@pytest.mark.parametrize("typed", ["", "2", "LD+2", "HD-2", "HD+", "HD+0", "HD+100", "fire"])
def test_what_is_not_on_the_ladder_is_refused(typed):
    with pytest.raises(ValueError, match="not on the ladder"):
        read_effect(typed)
