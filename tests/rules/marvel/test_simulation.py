"""Simulated fights, against every way in which a small one can go by the rules of a real round."""

from collections import Counter
from functools import cache
from itertools import product

import pytest

from rules.marvel.actions import D10
from rules.marvel.combat import Declaration, Faces, resolve_round
from rules.marvel.simulation import ROUNDS, Fighter, simulate


def exactly(fighters, rate, faces):
    """The heroes' chance to win, the mean length, and the first fighter's mean Health left."""

    def choices(at, health):
        me = fighters[at]
        targets = [n for n, other in enumerate(fighters) if health[n] and other.side != me.side]
        return [
            (Declaration(0, 0, offense, defense, target, me.multiplier), Faces(*dice))
            for (offense, defense), target, dice in product(me.splits, targets, faces)
        ]

    @cache
    def onward(health):
        up = [at for at, left in enumerate(health) if left]
        if len(sides := {fighters[at].side for at in up}) < 2:
            return sides == {0}, 0, health[0]
        ends = Counter()
        for moves in product(*(choices(at, health) for at in up)):
            declared, rolled = (
                dict(zip(up, each, strict=True)) for each in zip(*moves, strict=True)
            )
            after = resolve_round(declared, rolled, dict(enumerate(health)), damage_per_health=rate)
            ends[tuple(after.health.values())] += 1
        every, idle = ends.total(), ends.pop(health, 0)
        wins, length, left = (
            sum(ways * onward(end)[n] for end, ways in ends.items()) / (every - idle)
            for n in range(3)
        )
        return wins, length + every / (every - idle), left

    return onward(tuple(fighter.health for fighter in fighters))


@pytest.mark.parametrize(
    ("fighters", "rate", "diceless"),
    [
        ([Fighter(0, 2, ((4, 4),)), Fighter(1, 2, ((3, 2),), multiplier=2)], 3, False),
        (
            [
                Fighter(0, 3, ((3, 1), (1, 3))),
                Fighter(0, 2, ((4, 0), (2, 2))),
                Fighter(1, 4, ((1, 3), (2, 2), (4, 0))),
                Fighter(2, 2, ((3, 2), (0, 1))),
            ],
            2,
            True,
        ),
    ],
)
def test_it_agrees_with_brute_force(fighters, rate, diceless):
    faces = [(None, None)] if diceless else list(product(D10, D10))
    wins, length, left = exactly(fighters, rate, faces)
    tally = simulate(fighters, damage_per_health=rate, diceless=diceless, fights=20_000)
    assert 0.1 < wins < 0.9
    assert tally.wins / tally.fights == pytest.approx(wins, abs=tally.margin)
    assert sum(tally.lengths) / tally.fights == pytest.approx(length, rel=0.02)
    assert tally.health_lost[0] == pytest.approx(fighters[0].health - left, abs=0.03)


def test_a_fight_in_which_nobody_can_be_hurt_is_left_undecided():
    tally = simulate([Fighter(0, 1, ((0, 20),)), Fighter(1, 1, ((0, 20),))], fights=10)
    assert (tally.wins, tally.undecided, tally.length(0.5)) == (0, 10, ROUNDS)


def test_an_even_fight_has_the_textbook_margin():
    tally = simulate([Fighter(0, 9, ((3, 3),)), Fighter(1, 9, ((3, 3),))])
    assert tally.fights == 2000
    assert tally.margin == pytest.approx(1.96 * (0.25 / 2000) ** 0.5, abs=0.0005)
