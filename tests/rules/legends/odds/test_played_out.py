"""The plan against brute force: every roll of every exchange, put to the referee's own rules."""

from collections import Counter
from functools import cache
from itertools import product

import pytest

from rules.legends import Side, odds
from rules.legends.contest import Standing, counts, judge_exchange, red_dice
from rules.legends.pool import keeps, roll_pool
from rules.legends.skill import success_window


def every_exchange(script, sides, length, margin):
    """For each standing that can come about and each pair of counts, the next one's chances."""

    @cache
    def totals(side, count, red):
        green, window = sides[side].advantage, success_window(sides[side].threshold)
        rolls = list(product(range(1, 7), repeat=count + abs(green - red)))
        pools = (roll_pool(script(*faces), count, green, red) for faces in rolls)
        kept = Counter(keeps(pool, window)[0].total for pool in pools)
        return [(total, ways / len(rolls)) for total, ways in kept.items()]

    game, waiting = {}, [Standing()]
    while waiting:
        standing = waiting.pop()
        if standing in game or standing.winner(length) is not None:
            continue
        game[standing] = {}
        for dice in product(counts(sides, 0), counts(sides, 1)):
            after = game[standing][dice] = Counter()
            rolls = (totals(side, dice[side], red_dice(sides, standing, side)) for side in (0, 1))
            for (first, p), (second, q) in product(*rolls):
                ruling = judge_exchange(sides, standing, (first, second), margin=margin)
                after[ruling.standing] += p * q
            waiting += after
    return game


def mean(after, values):
    return sum(chance * values[standing] for standing, chance in after.items())


@pytest.mark.parametrize(
    ("sides", "length", "margin"),
    [
        ((Side(3, 9), Side(1, 11)), 2, 1),
        ((Side(1, 12, disadvantage=1), Side(3, 8, advantage=1)), 1, 2),
        ((Side(2, 7, advantage=2), Side(0, 8)), 3, 0),
    ],
)
def test_the_plan_agrees_with_playing_out_every_roll(script, sides, length, margin):
    game = every_exchange(script, sides, length, margin)
    chooser = int(len(counts(sides, 1)) > 1)
    wins, exchanges, best = Counter(), Counter(), {}
    for other in range(length):
        wins[Standing((other, length) if chooser else (length, other))] = 1
    for _, (standing, moves) in product(range(100), game.items()):
        by_dice = {dice: mean(after, wins) for dice, after in moves.items()}
        best[standing] = dice = max(by_dice, key=by_dice.get)
        wins[standing], exchanges[standing] = by_dice[dice], 1 + mean(moves[dice], exchanges)

    plan = odds.round_plan(*sides, margin)
    for standing, moves in game.items():
        assert (plan.best_count(standing, 0), plan.best_count(standing, 1)) == best[standing]
        assert plan.chance(standing, length) == pytest.approx(abs(chooser - wins[standing]))
        assert plan.expected_exchanges(standing, length) == pytest.approx(exchanges[standing])
        assert plan.chances_by_count(standing, chooser, length) == pytest.approx(
            {dice[chooser]: mean(after, wins) for dice, after in moves.items()}
        )
        assert plan.chances_by_count(standing, 1 - chooser, length) == pytest.approx(
            {best[standing][1 - chooser]: 1 - wins[standing]}
        )
