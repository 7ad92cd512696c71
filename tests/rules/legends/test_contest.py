import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.legends import Side, odds
from rules.legends.contest import (
    Ruling,
    Standing,
    Verdict,
    can_be_won,
    counts,
    judge_exchange,
    red_dice,
)
from rules.legends.pool import keeps, roll_pool
from rules.legends.skill import success_window

SIDES = (Side(3, 15), Side(3, 14))


def test_the_worked_contest_row_by_row():
    standing = Standing()
    for totals, ruling in [
        ((12, 9), Ruling(Verdict.DISADVANTAGE, 0, Standing((0, 0), (0, 1), red=1))),
        ((16, 15), Ruling(Verdict.BOTH_FAIL, None, Standing((0, 0), (0, 1)))),
        ((8, 11), Ruling(Verdict.DISADVANTAGE, 1, Standing((0, 0), (1, 1), red=0))),
        ((13, 10), Ruling(Verdict.OVER_MARGIN, 0, Standing((1, 0)))),
        ((10, 10), Ruling(Verdict.EQUAL, None, Standing((1, 0)))),
        ((17, 5), Ruling(Verdict.SOLE_SUCCESS, 1, Standing((1, 1)))),
        ((15, 15), Ruling(Verdict.SOLE_SUCCESS, 0, Standing((2, 1)))),
    ]:
        assert standing.winner(length=2) is None
        assert judge_exchange(SIDES, standing, totals, margin=1) == ruling
        standing = ruling.standing
    assert standing.winner(length=2) == 0


def test_at_margin_zero_the_lower_success_loses_the_round_at_once():
    ruling = judge_exchange(SIDES, Standing(), (9, 12), margin=0)
    assert ruling == Ruling(Verdict.OVER_MARGIN, 1, Standing((0, 1)))


def test_each_side_has_the_others_rank_as_opposition():
    sides = (Side(4, 15), Side(2, 15))
    assert [list(counts(sides, side)) for side in (0, 1)] == [[2, 3, 4], [4]]


def test_the_red_die_comes_on_top_of_a_sides_standing_ones():
    sides = (Side(3, 15, disadvantage=5), Side(3, 15))
    standing = Standing(disadvantages=(1, 0), red=0)
    assert [red_dice(sides, standing, side) for side in (0, 1)] == [6, 0]


@pytest.mark.parametrize(
    ("first", "second", "winnable"), [(1, 4, False), (2, 4, True), (1, 5, True)]
)
def test_a_contest_can_be_won_if_either_side_could_succeed_with_all_ones(first, second, winnable):
    assert can_be_won((Side(5, first), Side(2, second))) is winnable


any_side = st.builds(
    Side, st.integers(0, 6), st.integers(8, 30), st.integers(0, 2), st.integers(0, 2)
)


@settings(derandomize=True, deadline=None)
@given(
    sides=st.tuples(any_side, any_side),
    length=st.integers(1, 3),
    margin=st.integers(0, 5),
    random=st.randoms(use_true_random=True),
)
def test_any_legal_exchanges_keep_the_standing_valid(script, sides, length, margin, random):
    def roll(side):
        dice = script(*random.choices(range(1, 7), k=13))
        count = random.choice(counts(sides, side))
        pool = roll_pool(dice, count, sides[side].advantage, red_dice(sides, before, side))
        return random.choice(keeps(pool, success_window(sides[side].threshold))).total

    before = Standing()
    for _ in range(40):
        ruling = judge_exchange(sides, before, (roll(0), roll(1)), margin=margin)
        after = ruling.standing
        assert all(0 <= taken <= margin for taken in after.disadvantages)
        if ruling.ahead is None:
            assert after == Standing(before.victories, before.disadvantages)
        elif ruling.verdict is Verdict.DISADVANTAGE:
            assert (after.victories, after.red) == (before.victories, 1 - ruling.ahead)
            assert after.disadvantages[after.red] == before.disadvantages[after.red] + 1
            assert after.disadvantages[ruling.ahead] == before.disadvantages[ruling.ahead]
        else:
            assert after == Standing(after.victories)
            assert after.victories[ruling.ahead] == before.victories[ruling.ahead] + 1
            assert after.victories[1 - ruling.ahead] == before.victories[1 - ruling.ahead]
        if after.winner(length) is not None:
            assert after.winner(length) == ruling.ahead
            break
        before = after


def test_six_red_dice_get_no_seventh_and_the_odds_agree():
    sides = (Side(3, 15, advantage=1, disadvantage=6), Side(3, 14))
    behind = Standing(disadvantages=(1, 0), red=0)
    assert red_dice(sides, behind, 0) == 6
    plan = odds.round_plan(*sides, 1)
    assert plan.chance(behind, 1) == pytest.approx(plan.chance(Standing(disadvantages=(1, 0)), 1))
