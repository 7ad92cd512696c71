"""How a whole fight is likely to go, found by playing it many times with dice of its own."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product
from random import Random

from rules.marvel.actions import D10
from rules.marvel.combat import damage, health_cost

FIGHTS = 2000
ROUNDS = 30
"""A fight that lasts longer is left undecided, which bounds the work."""

_Z = 1.96  # for 95% confidence


@dataclass(frozen=True, slots=True)
class Fighter:
    """Each round it takes one of its splits by chance, and attacks a random opponent."""

    side: int
    """The heroes are side 0."""
    health: int
    splits: tuple[tuple[int, int], ...]
    """Its offense and defense before the d10s, for each way in which it may split its pool."""
    multiplier: int = 1


@dataclass(frozen=True, slots=True)
class Tally:
    fights: int
    wins: int
    """Those after which only the heroes' side stands."""
    undecided: int
    lengths: tuple[int, ...]
    """The rounds that each fight took, fewest first."""
    health_lost: tuple[float, ...]
    """Each fighter's mean."""
    falls: tuple[int, ...]
    """In how many fights each fighter went down."""

    @property
    def margin(self) -> float:
        """How far the true chance to win may be from the share of wins, by Wilson's interval."""
        share, pull = self.wins / self.fights, _Z**2 / self.fights
        spread = math.sqrt(pull * share * (1 - share) + pull**2 / 4)
        return (spread + pull * abs(share - 0.5)) / (1 + pull)

    def length(self, share: float) -> int:
        """The rounds within which this share of the fights was over."""
        return self.lengths[math.ceil(share * self.fights) - 1]


def simulate(
    fighters: Sequence[Fighter],
    *,
    damage_per_health: int = 3,
    diceless: bool = False,
    fights: int = FIGHTS,
) -> Tally:
    """The same fighters always give the same tally."""
    faces = list(product((0,) if diceless else D10, repeat=2))
    totals = [
        [(offense + one, defense + other) for offense, defense in f.splits for one, other in faces]
        for f in fighters
    ]
    highest = max(offense for each in totals for offense, _ in each)
    lowest = min(defense for each in totals for _, defense in each)
    leads = range(highest - lowest + 1)
    costs = [
        [health_cost(damage(lead, 0, f.multiplier), damage_per_health) for lead in leads]
        for f in fighters
    ]
    random = Random(0).random
    ends = [_fight(fighters, totals, costs, random) for _ in range(fights)]
    left = list(zip(*(health for _, health in ends), strict=True))
    standing = Counter(
        frozenset(f.side for f, has in zip(fighters, health, strict=True) if has > 0)
        for _, health in ends
    )
    return Tally(
        fights,
        wins=standing[frozenset({0})],
        undecided=sum(count for sides, count in standing.items() if len(sides) > 1),
        lengths=tuple(sorted(rounds for rounds, _ in ends)),
        health_lost=tuple(f.health - sum(x) / fights for f, x in zip(fighters, left, strict=True)),
        falls=tuple(each.count(0) for each in left),
    )


def _fight(
    fighters: Sequence[Fighter],
    totals: list[list[tuple[int, int]]],
    costs: list[list[int]],
    random: Callable[[], float],
) -> tuple[int, list[int]]:
    """The rounds that one fight takes, and everyone's Health afterwards.

    This is `resolve_round` on bare numbers, since it may run a million times. `totals` has each
    fighter's equally likely offenses and defenses, and `costs` what each lead of theirs costs.
    """
    health = [fighter.health for fighter in fighters]
    defenses = [0] * len(fighters)
    played = 0
    while played < ROUNDS:
        sides: dict[int, list[int]] = {}
        for at, fighter in enumerate(fighters):
            if health[at] > 0:
                sides.setdefault(fighter.side, []).append(at)
        if len(sides) < 2:
            break
        opponents = {
            side: [at for other, members in sides.items() if other != side for at in members]
            for side in sides
        }
        standing = [(at, opponents[side]) for side, members in sides.items() for at in members]
        fallen = False
        while played < ROUNDS and not fallen:
            played += 1
            attacks = []
            for at, targets in standing:
                offense, defenses[at] = totals[at][int(random() * len(totals[at]))]
                attacks.append((at, offense, targets[int(random() * len(targets))]))
            for at, offense, target in attacks:
                if offense > defenses[target]:
                    health[target] -= costs[at][offense - defenses[target]]
                    fallen = fallen or health[target] <= 0
    return played, [max(left, 0) for left in health]
