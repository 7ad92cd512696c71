"""The exact chances of one roll."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache

from rules.legends.odds.ways import Ways, successful_totals
from rules.legends.pool import EXTRA_DICE
from rules.legends.skill import RANKS, THRESHOLDS, Defence, dice_range

# One more than a roll may be given: a contest's red die, or "what would one more die change?"
_EXTRA = range(EXTRA_DICE.stop + 1)


def success(
    count: int, threshold: int, *, above: int = 0, advantage: int = 0, disadvantage: int = 0
) -> Fraction:
    """The chance to keep a total over `above` and at or under the Threshold."""
    kept, rolls = count_ways(count, threshold, advantage, disadvantage)
    return Fraction(sum(ways for total, ways in kept if total > above), rolls)


def totals(
    count: int, threshold: int, *, advantage: int = 0, disadvantage: int = 0
) -> Mapping[int, Fraction]:
    """The chance of each successful total under the best keep, lowest total first."""
    kept, rolls = count_ways(count, threshold, advantage, disadvantage)
    return {total: Fraction(ways, rolls) for total, ways in kept}


def lands(
    count: int,
    threshold: int,
    rank: int,
    defences: Sequence[Defence],
    *,
    advantage: int = 0,
    disadvantage: int = 0,
) -> Fraction:
    """The chance to succeed and not be stopped by a target who makes their best reaction."""
    results = totals(count, threshold, advantage=advantage, disadvantage=disadvantage)
    ways = tuple(defences)
    past = (chance * (1 - stopped(result, rank, ways)) for result, chance in results.items())
    return sum(past, Fraction(0))


@lru_cache(maxsize=4096)
def stopped(result: int, rank: int, defences: tuple[Defence, ...]) -> Fraction:
    """The chance that the best reaction stops a result, which was rolled at this rank."""
    return best_reaction(result, rank, defences)[2] if defences else Fraction(0)


def best_reaction(
    result: int, rank: int, defences: Sequence[Defence]
) -> tuple[Defence, int, Fraction]:
    """The skill and number of dice that are likeliest to stop a result, and that chance."""

    def chance(defence: Defence, count: int) -> Fraction:
        green, red = max(defence.extra, 0), max(-defence.extra, 0)
        return success(count, defence.threshold, above=result, advantage=green, disadvantage=red)

    ways = (
        (defence, count, chance(defence, count))
        for defence in defences
        for count in dice_range(defence.rank, rank)
    )
    return max(ways, key=lambda way: (way[2], way[0].rank))


def count_ways(count: int, threshold: int, advantage: int, disadvantage: int) -> tuple[Ways, int]:
    """The ways to keep each successful total, and the ways that the pool can fall at all."""
    if count not in RANKS[1:]:
        raise ValueError("a roll keeps from 1 to 10 dice")
    if threshold not in THRESHOLDS:
        raise ValueError("a Threshold runs from 1 to 60")
    if advantage not in _EXTRA or disadvantage not in _EXTRA:
        raise ValueError("green and red dice run from 0 to 6")
    extra = advantage - disadvantage
    return successful_totals(count, extra, threshold), 6 ** (count + abs(extra))
