"""How an NPC plays itself: the d6 divides its pool, and chance picks its target."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from rules.dice import Dice

D6 = range(1, 7)

_Opponent = TypeVar("_Opponent")


@dataclass(frozen=True, slots=True)
class Split:
    face: int
    offense: int
    defense: int


def split_pool(pool: int, face: int) -> Split:
    """Offense is pool × face / 7, rounded, leaving a point on each side if there are two."""
    if pool < 0 or face not in D6:
        raise ValueError("a split needs a pool of 0 or more and a face from 1 to 6")
    offense = round(pool * face / 7)
    if pool >= 2:
        offense = min(max(offense, 1), pool - 1)
    return Split(face, offense, pool - offense)


def roll_split(dice: Dice, pool: int) -> Split:
    """This d6 is rolled even at a table that has turned the d10s off."""
    return split_pool(pool, dice.roll(len(D6)))


def pick_opponent(dice: Dice, opponents: Sequence[_Opponent]) -> _Opponent | None:
    """A fair pick, by one die with a side for each opponent. Fewer than two need no roll."""
    if len(opponents) < 2:
        return opponents[0] if opponents else None
    return opponents[dice.roll(len(opponents)) - 1]
