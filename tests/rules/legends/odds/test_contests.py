from concurrent.futures import ThreadPoolExecutor
from itertools import product

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from rules.legends import Side, odds
from rules.legends.contest import Standing, can_be_won, counts

KNOWN = [
    (Side(3, 15), Side(3, 15), 1, 1, 0.5),
    (Side(3, 15), Side(3, 12), 1, 1, 0.831396437667),
    (Side(3, 15), Side(3, 12), 1, 0, 0.703119128147),
    (Side(4, 15), Side(2, 15), 1, 1, 0.707863604589),
    (Side(2, 15), Side(4, 15), 2, 1, 0.206167034262),
    (Side(3, 15, 1, 0), Side(3, 15), 2, 2, 0.770679462905),
    (Side(5, 16, 0, 1), Side(3, 14, 2, 0), 3, 2, 0.973320915361),
    (Side(0, 4), Side(0, 6), 1, 1, 0.038647226509),
]
START = Standing()


@pytest.mark.parametrize(("first", "second", "length", "margin", "chance"), KNOWN)
def test_the_known_chances(first, second, length, margin, chance):
    found = odds.contest(first, second, length=length, margin=margin)
    assert found == pytest.approx(chance, abs=1e-11)


@pytest.mark.parametrize(("victories", "chance"), [((2, 1), 1), ((0, 2), 0), ((1, 0), 0.75)])
def test_a_contest_can_be_taken_up_from_any_standing(victories, chance):
    twin = Side(3, 15)
    found = odds.contest(twin, twin, length=2, margin=1, state=Standing(victories))
    assert found == pytest.approx(chance)


def test_a_finished_contest_has_no_exchanges_left():
    plan = odds.round_plan(Side(3, 15), Side(3, 12), 1)
    assert plan.expected_exchanges(Standing((0, 1)), 1) == 0


def test_the_best_count_changes_as_disadvantages_mount():
    plan = odds.round_plan(Side(3, 9), Side(1, 11), 1)
    ahead, behind = Standing(disadvantages=(0, 1)), Standing(disadvantages=(1, 0))
    assert (plan.best_count(ahead, 0), plan.best_count(behind, 0)) == (1, 2)


def test_a_side_that_can_never_succeed_is_certain_to_lose():
    able, hopeless = Side(5, 4), Side(2, 4)
    assert odds.contest(able, hopeless, length=10, margin=5) == 1.0
    assert odds.contest(hopeless, able, length=10, margin=5) == 0.0


def test_a_side_that_cannot_lose_takes_the_quickest_way_and_never_stalls():
    plan = odds.round_plan(Side(5, 4), Side(2, 4), 1)
    assert plan.chances_by_count(START, 0, 1) == {2: 1.0, 3: 1.0, 4: 1.0, 5: 1.0}
    assert plan.best_count(START, 0) == 2
    assert plan.expected_exchanges(START, 3) == pytest.approx(3 * 6)


def test_the_longest_shot_is_not_called_impossible():
    underdog, favourite = Side(10, 11, disadvantage=6), Side(10, 60)
    for sides in [(underdog, favourite), (favourite, underdog)]:
        chance = odds.contest(*sides, length=10, margin=5)
        assert 0 < chance < 1
        assert 0 < 1 - chance < 1


def test_two_sides_that_need_ten_ones_take_millions_of_exchanges():
    plan = odds.round_plan(Side(10, 10), Side(10, 10), 1)
    assert plan.expected_exchanges(START, 1) == pytest.approx(6**10 / 2)


def test_a_contest_that_nobody_can_win_is_refused():
    with pytest.raises(ValueError, match="nobody can win"):
        odds.contest(Side(5, 4), Side(5, 4), length=1, margin=1)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"length": 0}, "length"),
        ({"length": 11}, "length"),
        ({"margin": 6}, "margin"),
        ({"state": Standing(disadvantages=(2, 0))}, "cannot come about"),
    ],
)
def test_a_contest_outside_the_rules_is_refused(change, cause):
    with pytest.raises(ValueError, match=cause):
        odds.contest(Side(3, 15), Side(3, 15), **{"length": 1, "margin": 1} | change)


def test_threads_that_ask_at_once_get_the_same_answer():
    def ask(_):
        return odds.contest(Side(7, 23, 3), Side(4, 25, 1), length=2, margin=2)

    with ThreadPoolExecutor(4) as threads:
        assert set(threads.map(ask, range(8))) == {ask(None)}


any_side = st.builds(
    Side, st.integers(0, 10), st.integers(1, 60), st.integers(0, 3), st.integers(0, 6)
)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(sides=st.tuples(any_side, any_side), length=st.integers(1, 10), margin=st.integers(0, 5))
def test_in_any_contest_no_count_beats_the_best_and_the_seats_do_not_matter(sides, length, margin):
    assume(can_be_won(sides))
    plan = odds.round_plan(*sides, margin)
    swapped = odds.contest(*reversed(sides), length=length, margin=margin)
    assert plan.chance(START, length) + swapped == pytest.approx(1)
    for taken, red, side in product({0, margin}, (None, 0, 1), (0, 1)):
        standing = Standing(disadvantages=(taken, margin), red=red)
        chances = plan.chances_by_count(standing, side, length)
        assert list(chances) == list(counts(sides, side))
        assert chances[plan.best_count(standing, side)] == pytest.approx(max(chances.values()))
        assert plan.expected_exchanges(standing, length) >= length - 1e-9
