"""In how many of the 6ⁿ ways that a pool can fall each total is kept.

Dice are dealt out face by face (so many sixes, so many fives, ...), so each unordered handful is
met once: 20,349 of them for the largest pool, not 6¹⁶.
"""

from collections import defaultdict
from functools import lru_cache
from math import comb

Ways = tuple[tuple[int, int], ...]
"""Pairs of an outcome and the number of ordered rolls that give it."""


@lru_cache(maxsize=2048)
def successful_totals(count: int, extra: int, threshold: int) -> Ways:
    """Each total at or under the Threshold, lowest first, under the best keep.

    `extra` is the green dice less the red ones.
    """
    if threshold < count:
        return ()
    if extra <= 0:
        return tuple(pair for pair in _highest_dice(count, -extra) if pair[0] <= threshold)
    allowed = (2 << threshold) - 1
    best: defaultdict[int, int] = defaultdict(int)
    for reachable, ways in _any_dice(count, extra):
        if succeeding := reachable & allowed:
            best[succeeding.bit_length() - 1] += ways
    return tuple(sorted(best.items()))


@lru_cache(maxsize=128)
def _highest_dice(count: int, red: int) -> Ways:
    """The totals of the `count` highest of `count + red` dice."""
    found: defaultdict[int, int] = defaultdict(int)
    unfinished = {(0, 0): 1}
    for face in range(6, 0, -1):
        before, unfinished = unfinished, defaultdict(int)
        for (kept, total), ways in before.items():
            left, wanted = count + red - kept, count - kept
            for showing in range(wanted):
                unfinished[kept + showing, total + showing * face] += ways * comb(left, showing)
            found[total + wanted * face] += ways * _at_least(wanted, left, face)
    return tuple(sorted(found.items()))


@lru_cache(maxsize=1024)
def _at_least(wanted: int, dice: int, face: int) -> int:
    """The ways for `wanted` or more of the dice to show `face`, and the rest to show less."""
    return sum(comb(dice, lower) * pow(face - 1, lower) for lower in range(dice - wanted + 1))


@lru_cache(maxsize=128)
def _any_dice(count: int, green: int) -> Ways:
    """The sets of totals open to a free keep. A set is an integer: bit t means t can be kept.

    What the dice dealt so far can reach is one integer too, with a row of bits for each number of
    dice that may still be removed. Keeping a die shifts a row along itself and removing it shifts
    the row down, so one die costs two shifts. A face counts one less than it shows, which makes
    the ones, dealt last, add nothing.
    """
    dice = count + green
    width = 5 * dice + 1
    # hands[n] holds every way to have dealt all but n dice.
    hands: list[list[tuple[int, int]]] = [[] for _ in range(dice)] + [[(1 << green * width, 1)]]
    for pips in range(5, 0, -1):
        dealt = [list(hand) for hand in hands]
        for left, hand in enumerate(hands):
            for showing in range(1, left + 1):
                # The weight grows from comb(left, showing - 1) to comb(left, showing).
                grow = left - showing + 1
                hand = [
                    (reach << pips | reach >> width, ways * grow // showing) for reach, ways in hand
                ]
                dealt[left - showing] += hand
        hands = dealt

    found: defaultdict[int, int] = defaultdict(int)
    row = (1 << width) - 1
    for ones, hand in enumerate(hands):
        removable = range(min(ones, green))
        for reach, ways in hand:
            for _ in removable:
                reach |= reach >> width
            found[(reach & row) << count] += ways
    return tuple(found.items())
