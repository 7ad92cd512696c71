from collections import Counter
from fractions import Fraction
from itertools import combinations, product

import icepool
import pytest

from rules.legends import dice_range, odds
from rules.legends.pool import keeps, roll_pool
from rules.legends.skill import Defence, reaction_window, success_window

KNOWN = [
    (2, 15, 0, 0, 0, "1"),
    (3, 15, 0, 0, 0, "103/108"),
    (4, 15, 0, 0, 0, "287/432"),
    (4, 15, 0, 1, 0, "6523/7776"),
    (4, 15, 0, 0, 1, "1699/3888"),
    (4, 15, 0, 2, 1, "6523/7776"),
    (3, 15, 12, 0, 0, "23/108"),
    (2, 15, 12, 0, 0, "0"),
    (3, 15, 12, 1, 0, "605/1296"),
    (3, 15, 12, 0, 1, "463/1296"),
    (3, 15, 15, 0, 0, "0"),
    (1, 3, 0, 2, 0, "7/8"),
    (5, 18, 14, 3, 0, "1558831/1679616"),
    (6, 20, 0, 0, 4, "1241767/30233088"),
    (10, 35, 30, 4, 0, "24174725953/26121388032"),
    (10, 35, 33, 6, 0, "1366277373875/1410554953728"),
    (10, 9, 0, 0, 0, "0"),
]


@pytest.fixture
def every_pool(script):
    def pools(count, green=0, red=0):
        rolls = product(range(1, 7), repeat=count + abs(green - red))
        return [roll_pool(script(*faces), count, green, red) for faces in rolls]

    return pools


def share(outcomes):
    outcomes = list(outcomes)
    return Fraction(sum(outcomes), len(outcomes))


@pytest.mark.parametrize(("count", "threshold", "above", "green", "red", "chance"), KNOWN)
def test_the_known_chances(count, threshold, above, green, red, chance):
    found = odds.success(count, threshold, above=above, advantage=green, disadvantage=red)
    assert found == Fraction(chance)


@pytest.mark.parametrize(
    ("count", "green", "red"), [(1, 0, 0), (3, 0, 0), (1, 3, 0), (2, 2, 0), (3, 2, 1), (2, 0, 2)]
)
def test_totals_agree_with_playing_the_best_keep_of_every_roll(every_pool, count, green, red):
    pools = every_pool(count, green, red)
    for threshold in range(1, 6 * count + 2, 2):
        window = success_window(threshold)
        kept = Counter(keeps(pool, window)[0].total for pool in pools)
        assert odds.totals(count, threshold, advantage=green, disadvantage=red) == {
            total: Fraction(ways, len(pools)) for total, ways in kept.items() if total in window
        }


@pytest.mark.parametrize(("green", "red"), [(0, 0), (2, 0), (0, 2)])
def test_a_reaction_agrees_with_playing_every_roll(every_pool, green, red):
    pools = every_pool(2, green, red)
    for result, threshold in [(3, 4), (6, 7), (8, 11), (11, 15), (12, 15), (9, 9)]:
        window = reaction_window(result, threshold)
        played = share(keeps(pool, window, reaction=True)[0].total in window for pool in pools)
        assert odds.success(2, threshold, above=result, advantage=green, disadvantage=red) == played


@pytest.mark.parametrize(("count", "red"), list(product([1, 4, 10], [0, 1, 6, 7])))
def test_red_dice_agree_with_icepool(count, red):
    die = icepool.d6.highest(count + red, count)
    expected = {total: die.probability(total) for total in die.outcomes()}
    assert odds.totals(count, 60, disadvantage=red) == expected


@pytest.mark.parametrize(
    ("count", "green", "threshold"), [(1, 6, 3), (3, 6, 10), (5, 3, 17), (8, 2, 31), (10, 1, 30)]
)
def test_green_dice_agree_with_icepool(count, green, threshold):
    def best_total(faces):
        sums = map(sum, combinations(faces, count))
        return max((total for total in sums if total <= threshold), default=0)

    die = icepool.d6.pool(count + green).expand().map(best_total, star=False)
    expected = {total: die.probability(total) for total in die.outcomes() if total}
    assert odds.totals(count, threshold, advantage=green) == expected


@pytest.mark.parametrize("defender_rank", [0, 2, 4])
def test_getting_past_a_reaction_agrees_with_playing_both_rolls(every_pool, defender_rank):
    reactions = [every_pool(count) for count in dice_range(defender_rank, opposition=2)]
    fails = {
        result: min(
            share(pool.total not in reaction_window(result, 10) for pool in pools)
            for pools in reactions
        )
        for result in success_window(11)
    }
    results = (keeps(pool, success_window(11))[0].total for pool in every_pool(2, green=1))
    lands = odds.lands(2, 11, 2, [Defence("Dodge", defender_rank, 10)], advantage=1)
    assert lands == share(fails.get(result, 0) for result in results)


def test_a_target_who_can_never_react_stops_nothing():
    past = odds.lands(4, 15, 4, [Defence("Dodge", 2, 4)], disadvantage=1)
    assert past == Fraction(1699, 3888)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"count": 0}, "1 to 10 dice"),
        ({"count": 11}, "1 to 10 dice"),
        ({"threshold": 0}, "Threshold"),
        ({"threshold": 61}, "Threshold"),
        ({"advantage": 100}, "green and red"),
        ({"disadvantage": -1}, "green and red"),
    ],
)
def test_a_roll_outside_the_rules_is_refused(change, cause):
    with pytest.raises(ValueError, match=cause):
        odds.success(**{"count": 3, "threshold": 15} | change)


def test_an_attack_lands_unless_the_best_of_all_reactions_stops_it():
    defences = [Defence("Reflexes", 2, 14, extra=-1), Defence("Melee", 4, 12)]
    handfuls = {count: list(product(range(1, 7), repeat=count)) for count in (3, 4)}

    def stops(result):
        ways = (
            (handfuls[4], 14, lambda faces: sum(faces) - min(faces)),
            (handfuls[3], 12, sum),
            (handfuls[4], 12, sum),
        )
        return max(
            Fraction(sum(result < total(faces) <= threshold for faces in every), len(every))
            for every, threshold, total in ways
        )

    totals = Counter(total for total in map(sum, handfuls[3]) if total <= 15)
    expected = sum(Fraction(ways, 216) * (1 - stops(total)) for total, ways in totals.items())
    assert odds.lands(3, 15, 3, defences) == expected
    assert odds.lands(3, 15, 3, []) == odds.success(3, 15)
    assert odds.best_reaction(12, 3, defences)[:2] == (defences[0], 3)
