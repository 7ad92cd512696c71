"""Matching dice, and the ladder that a roll's effect is read from."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

EFFECT_LADDER = ("Shut Down", "1", "LD", "HD", "HD+2", "HD+4", "HD+6", "2HD")
_EFFECT = re.compile(r"SHUTDOWN|1|LD|2?HD(?:\+[1-9][0-9]?)?")


@dataclass(frozen=True, slots=True)
class Critical:
    """The size of each matching set, largest first: Boosts if `boost`, else Drops."""

    boost: bool
    sets: tuple[int, ...]


def matching_sets(kept: Sequence[int]) -> tuple[int, ...]:
    return tuple(size for _, size in Counter(kept).most_common() if size > 1)


def critical(kept: Sequence[int], window: range) -> Critical | None:
    """The roll's critical. A total below the window, a reaction that fails low, has none."""
    sets = matching_sets(kept)
    if not sets or sum(kept) < min(window.start, window.stop):
        return None
    return Critical(sum(kept) in window, sets)


def read_effect(text: str) -> str:
    """The standard spelling of a rung of the ladder, such as "HD+2" for "hd + 2"."""
    match = _EFFECT.fullmatch("".join(text.split()).upper())
    if match is None:
        raise ValueError(f"{text!r} is not on the ladder of effects")
    return "Shut Down" if match[0] == "SHUTDOWN" else match[0]


def effect_value(effect: str, kept: Sequence[int]) -> int:
    base, _, bonus = read_effect(effect).partition("+")
    ordered = sorted(kept)
    values = {"Shut Down": 0, "1": 1, "LD": ordered[0], "HD": ordered[-1], "2HD": sum(ordered[-2:])}
    return values[base] + int(bonus or 0)
