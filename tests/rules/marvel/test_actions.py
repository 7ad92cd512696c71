import pytest

from rules.marvel.actions import roll_action


def test_an_action_is_one_d10_plus_the_score_and_modifiers(script):
    dice = script(6)
    roll = roll_action(dice, 7, modifier=2)
    assert (roll.face, roll.total, roll.succeeded, dice.sides) == (6, 15, None, [10])


@pytest.mark.parametrize(("beat", "succeeded"), [(0, True), (12, True), (13, False), (14, False)])
def test_the_total_must_exceed_the_number_to_beat(script, beat, succeeded):
    assert roll_action(script(6), 7, beat=beat).succeeded is succeeded


def test_without_dice_an_action_is_its_score_and_modifiers():
    roll = roll_action(None, 7, modifier=-2, beat=4)
    assert (roll.face, roll.total, roll.succeeded) == (None, 5, True)
