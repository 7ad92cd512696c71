"""A handful of rolled dice, and the choice of which to keep."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import combinations

from rules.dice import Dice
from rules.legends.criticals import matching_sets

EXTRA_DICE = range(7)


@dataclass(frozen=True, slots=True)
class Pool:
    """`count` white dice, followed by the green (`extra` > 0) or red (`extra` < 0) ones."""

    faces: tuple[int, ...]
    extra: int = 0
    removed: tuple[int, ...] = ()
    """Positions in `faces`."""

    @property
    def count(self) -> int:
        return len(self.faces) - abs(self.extra)

    @property
    def final(self) -> bool:
        """Whether as many dice are removed as were added."""
        return len(self.removed) == abs(self.extra)

    @property
    def kept(self) -> tuple[int, ...]:
        if not self.removed:
            return self.faces
        return tuple(face for at, face in enumerate(self.faces) if at not in self.removed)

    @property
    def total(self) -> int:
        return sum(self.kept)

    def without(self, positions: Collection[int]) -> "Pool":
        """The pool with its keep made."""
        removed = tuple(sorted(set(positions)))
        if self.final:
            raise ValueError("no dice are left to remove")
        if len(removed) != self.extra or not set(removed) <= set(range(len(self.faces))):
            raise ValueError(f"exactly {self.extra} of the rolled dice must be removed")
        return replace(self, removed=removed)


def roll_pool(dice: Dice, count: int, advantage: int = 0, disadvantage: int = 0) -> Pool:
    """Roll. The pool comes back final unless green dice leave the player a choice."""
    extra = advantage - disadvantage
    faces = tuple(dice.roll(6) for _ in range(count + abs(extra)))
    if extra > 0 and len(set(faces)) > 1:
        return Pool(faces, extra)
    lowest_first = sorted(range(len(faces)), key=lambda at: (faces[at], -at))
    return Pool(faces, extra, tuple(sorted(lowest_first[: abs(extra)])))


def keeps(pool: Pool, window: range, *, reaction: bool = False) -> list[Pool]:
    """Every distinct way to finish the pool, the best keep first."""
    if pool.final:
        return [pool]
    # Among equal faces the later dice go, so green ones are removed before white ones.
    order = sorted(range(len(pool.faces)), key=lambda at: (pool.faces[at], -at))
    distinct: dict[tuple[int, ...], tuple[int, ...]] = {}
    for positions in combinations(order, pool.extra):
        distinct.setdefault(tuple(pool.faces[at] for at in positions), positions)

    def merit(keep: Pool) -> tuple[int, ...]:
        sets = matching_sets(keep.kept)
        largest = max(sets, default=0)
        if keep.total not in window:
            return (0, -largest, -keep.total, -sum(sets))
        if reaction:
            return (1, largest, keep.total, sum(sets))
        return (1, keep.total, largest, sum(sets))

    return sorted(map(pool.without, distinct.values()), key=merit, reverse=True)
