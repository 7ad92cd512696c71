from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.legends.pool import Pool, keeps, roll_pool
from rules.legends.skill import reaction_window, success_window


def best(faces, green, window, **options):
    return sorted(keeps(Pool(faces, green), window, **options)[0].kept)


def test_a_plain_roll_is_the_sum_of_its_d6s(script):
    dice = script(2, 5, 4)
    pool = roll_pool(dice, 3)
    assert (pool.final, pool.total, dice.sides) == (True, 11, [6, 6, 6])


def test_red_dice_remove_the_lowest_of_either_colour(script):
    pool = roll_pool(script(1, 5, 4, 6, 2), 3, disadvantage=2)
    assert (pool.final, pool.count, pool.kept) == (True, 3, (5, 4, 6))


def test_green_and_red_dice_cancel_before_the_roll(script):
    assert roll_pool(script(1, 2, 3), 2, advantage=3, disadvantage=2) == Pool((1, 2, 3), 1)
    assert roll_pool(script(1, 2), 2, advantage=2, disadvantage=2) == Pool((1, 2))


def test_green_dice_wait_for_the_player_who_may_remove_any_die(script):
    pool = roll_pool(script(6, 5, 1), 2, advantage=1)
    assert not pool.final
    assert [pool.without([at]).kept for at in range(3)] == [(5, 1), (6, 1), (6, 5)]


def test_green_dice_that_all_match_leave_nothing_to_choose(script):
    assert roll_pool(script(4, 4, 4), 2, advantage=1) == Pool((4, 4, 4), 1, removed=(2,))


@pytest.mark.parametrize("positions", [[], [0], [0, 0], [0, 1, 2], [0, 4], [-1, 0]])
def test_as_many_dice_must_go_as_were_added(positions):
    with pytest.raises(ValueError, match="exactly 2"):
        Pool((1, 2, 3, 4), 2).without(positions)


def test_a_keep_cannot_be_made_twice():
    with pytest.raises(ValueError, match="no dice are left"):
        Pool((1, 2, 3), 1).without([0]).without([1])


def test_the_best_keep_is_the_highest_success():
    assert best((6, 5, 5, 4), 1, success_window(15)) == [4, 5, 6]


def test_of_equal_successes_the_best_keep_has_the_largest_set():
    assert best((2, 3, 3, 4), 2, success_window(6)) == [3, 3]


def test_a_reaction_takes_the_set_before_the_total():
    assert best((6, 5, 5, 4), 1, reaction_window(12, 15), reaction=True) == [4, 5, 5]


def test_a_certain_failure_keeps_the_smallest_set_and_then_the_lowest_total():
    assert best((4, 4, 5, 6), 2, success_window(3)) == [4, 5]


def test_of_two_equal_faces_the_green_one_goes():
    assert keeps(Pool((6, 2, 6), 1), success_window(8))[0].removed == (2,)


@settings(derandomize=True, deadline=None)
@given(data=st.data(), count=st.integers(1, 5), green=st.integers(1, 4))
def test_every_distinct_keep_is_offered_once_and_successes_come_first(data, count, green):
    faces = data.draw(st.tuples(*[st.integers(1, 6)] * (count + green)))
    window = success_window(data.draw(st.integers(1, 6 * count)))
    offered = keeps(Pool(faces, green), window)
    assert sorted(tuple(sorted(keep.kept)) for keep in offered) == sorted(
        set(combinations(sorted(faces), count))
    )
    successes = [keep.total if keep.total in window else 0 for keep in offered]
    assert successes == sorted(successes, reverse=True)
