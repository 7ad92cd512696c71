"""Exact chances. An attack's `offense` and `defense` are the two totals before dice."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import product
from statistics import mean

from rules.marvel.actions import D10, ActionRoll
from rules.marvel.combat import damage, health_cost


def action(score: int, beat: int, *, modifier: int = 0, diceless: bool = False) -> Fraction:
    """The chance that an action's total exceeds `beat`."""
    faces = (None,) if diceless else D10
    wins = sum(ActionRoll(face, score, modifier).total > beat for face in faces)
    return Fraction(wins, len(faces))


def damages(
    offense: int, defense: int, *, multiplier: int = 1, diceless: bool = False
) -> Mapping[int, Fraction]:
    """The chance of each amount of damage that can come about, least first. A miss is 0."""
    faces = range(1) if diceless else D10
    ways = Counter(
        damage(offense + attack, defense + guard, multiplier)
        for attack, guard in product(faces, faces)
    )
    return {dealt: Fraction(ways[dealt], ways.total()) for dealt in sorted(ways)}


def hit(offense: int, defense: int, *, diceless: bool = False) -> Fraction:
    return 1 - damages(offense, defense, diceless=diceless).get(0, Fraction(0))


def mean_damage(
    offense: int, defense: int, *, multiplier: int = 1, diceless: bool = False
) -> Fraction:
    """The mean over all attacks, misses included."""
    chances = damages(offense, defense, multiplier=multiplier, diceless=diceless)
    return sum((dealt * chance for dealt, chance in chances.items()), Fraction(0))


def hit_among(offenses: Sequence[int], defenses: Sequence[int], *, diceless: bool) -> Fraction:
    """The chance to hit, where each of a side's listed totals is as likely as the next."""
    return mean(hit(*totals, diceless=diceless) for totals in product(offenses, defenses))


def mean_health_lost(
    offense: int, defense: int, health: int | None, *, multiplier: int, rate: int, diceless: bool
) -> Fraction:
    """Nobody loses more than the `health` that they have. `rate` is the damage for each point."""
    total = Fraction(0)
    for dealt, chance in damages(
        offense, defense, multiplier=multiplier, diceless=diceless
    ).items():
        cost = health_cost(dealt, rate)
        total += chance * (cost if health is None else min(cost, health))
    return total
