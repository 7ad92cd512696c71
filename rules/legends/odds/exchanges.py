"""The chances of one exchange of a contest."""

from typing import NamedTuple

from rules.legends.contest import Side, Standing, red_dice
from rules.legends.odds.rolls import count_ways


class Exchange(NamedTuple):
    """The chance of each verdict. The pairs are indexed by the side that gains."""

    sole_success: tuple[float, float]
    higher: tuple[float, float]
    again: float


def exchange(sides: tuple[Side, Side], dice: tuple[int, int], red: int | None) -> Exchange:
    """Counted in integers, so a chance is zero only if the verdict cannot come about."""
    (first, first_rolls), (second, second_rolls) = (
        count_ways(count, side.threshold, side.advantage, red_dice(sides, Standing(red=red), at))
        for at, (side, count) in enumerate(zip(sides, dice, strict=True))
    )
    first_successes = sum(ways for _, ways in first)
    second_ways = dict(second)
    second_successes = sum(second_ways.values())
    first_failures, second_failures = first_rolls - first_successes, second_rolls - second_successes

    equal = sum(ways * second_ways.get(total, 0) for total, ways in first)
    higher = sum(ways * other for total, ways in first for rival, other in second if rival < total)
    lower = first_successes * second_successes - equal - higher
    rolls = first_rolls * second_rolls
    return Exchange(
        (first_successes * second_failures / rolls, second_successes * first_failures / rolls),
        (higher / rolls, lower / rolls),
        (equal + first_failures * second_failures) / rolls,
    )
