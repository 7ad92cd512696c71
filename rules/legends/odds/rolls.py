"""The exact chances of one roll."""

from collections.abc import Mapping
from fractions import Fraction

from rules.legends.odds.ways import Ways, successful_totals
from rules.legends.pool import EXTRA_DICE
from rules.legends.skill import RANKS, THRESHOLDS, dice_range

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


def past_reaction(
    count: int,
    threshold: int,
    *,
    rank: int,
    defender_rank: int,
    defender_threshold: int,
    advantage: int = 0,
    disadvantage: int = 0,
) -> Fraction:
    """The chance to succeed and not be stopped by a target who reacts with their best count."""
    counts = dice_range(defender_rank, rank)
    results = totals(count, threshold, advantage=advantage, disadvantage=disadvantage)
    past = Fraction(0)
    for result, chance in results.items():
        stopped = max(success(dice, defender_threshold, above=result) for dice in counts)
        past += chance * (1 - stopped)
    return past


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
