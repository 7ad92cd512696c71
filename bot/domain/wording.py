"""Phrases that cards, refusals and the log share."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import groupby

GREEN_MARK = "▲"
RED_MARK = "▼"


def amount(count: int, one: str, many: str | None = None) -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def dice_count(count: int) -> str:
    return amount(count, "die", "dice")


def listed(items: Iterable[str]) -> str:
    """As in "a, b and c"."""
    *rest, last = list(items) or [""]
    return f"{', '.join(rest)} and {last}" if rest else last


def verdict(succeeded: bool) -> str:
    return "Success" if succeeded else "Failure"


def summary(phrases: Sequence[str], most: int = 10) -> str:
    """As in "a, b, and 3 more"."""
    more = len(phrases) - most
    return ", ".join(phrases[:most]) + (f", and {more} more" if more > 0 else "")


def runs_of(numbers: Sequence[int]) -> str:
    """As in "1–3, 5"."""
    runs = (
        [number for _, number in run]
        for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])
    )
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def percent(chance: Fraction | float) -> str:
    """Rounded, but 0% and 100% are kept for what is certain."""
    rounded = round(chance * 100)
    if rounded == 0 and chance > 0:
        return "<1%"
    if rounded == 100 and chance < 1:
        return ">99%"
    return f"{rounded}%"
