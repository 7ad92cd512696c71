from itertools import product

import pytest

from rules.legends import dice_range
from rules.legends.skill import can_reach, lock_holds, reaction_window, success_window


@pytest.mark.parametrize(
    ("rank", "opposition", "allowed"),
    [(3, 2, [2, 3]), (3, 4, [4]), (3, 3, [3]), (0, 0, [1]), (2, 0, [1, 2]), (0, 10, [10])],
)
def test_the_dice_run_from_the_opposition_up_to_the_rank(rank, opposition, allowed):
    assert list(dice_range(rank, opposition)) == allowed


@pytest.mark.parametrize(("rank", "opposition"), [(-1, 2), (11, 2), (3, -1), (3, 11)])
def test_a_rank_or_opposition_off_the_scale_is_refused(rank, opposition):
    with pytest.raises(ValueError, match="from 0 to 10"):
        dice_range(rank, opposition)


def test_a_total_at_or_under_the_threshold_succeeds():
    assert list(success_window(4)) == [1, 2, 3, 4]


def test_a_reaction_must_beat_the_result_and_stay_within_the_threshold():
    assert list(reaction_window(result=12, threshold=15)) == [13, 14, 15]


@pytest.mark.parametrize("result", [15, 16])
def test_a_result_at_or_over_the_reactors_threshold_leaves_no_reaction(result):
    assert not reaction_window(result, threshold=15)


def test_a_window_can_be_reached_only_if_some_faces_add_up_to_it():
    for count in (1, 2, 3):
        sums = {sum(faces) for faces in product(range(1, 7), repeat=count)}
        for result, threshold in product(range(20), range(1, 21)):
            window = reaction_window(result, threshold)
            assert can_reach(count, window) == bool(sums & set(window))


def test_a_failed_task_opens_only_when_the_rank_has_gone_up():
    assert [lock_holds(rank, failed_at=3) for rank in (2, 3, 4)] == [True, True, False]
