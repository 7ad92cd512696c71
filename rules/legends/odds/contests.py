"""Best play in a contest, and the chances that follow from it.

Only the side of higher rank has a choice of count, and its best way to win the contest is to give
itself the best chance in each round. So one round is solved, from its last standings back to its
first, and a contest is a race of such rounds.
"""

import math
import sys
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from types import MappingProxyType
from typing import NamedTuple

from rules.legends.contest import LENGTHS, MARGINS, Side, Standing, can_be_won, counts
from rules.legends.odds.exchanges import Exchange, exchange

_Spot = tuple[tuple[int, int], int | None]
"""A place within a round: the disadvantages, and who has the red die."""

_NEW_ROUND: _Spot = ((0, 0), None)
_NEARLY_NEVER = sys.float_info.epsilon


class _Outlook(NamedTuple):
    """Each side's chance is kept, as 1 - p would round a long shot down to nothing."""

    wins: tuple[float, float]
    exchanges: float

    def chance(self, side: int) -> float:
        """0.0 or 1.0 only for a certainty, and the same holds for one minus the answer."""
        own, other = self.wins[side], self.wins[1 - side]
        if not own or not other:
            return float(own > 0)
        return min(max(own / (own + other), _NEARLY_NEVER), 1 - _NEARLY_NEVER)


_WON = (_Outlook((1.0, 0.0), 0.0), _Outlook((0.0, 1.0), 0.0))


class _Move(NamedTuple):
    """Both sides' counts for one exchange, and how the round then goes under best play."""

    dice: tuple[int, int]
    outlook: _Outlook


@dataclass(frozen=True, slots=True, eq=False)
class RoundPlan:
    """Best play from every standing. All the sums are done; the methods only look things up."""

    _moves: Mapping[_Spot, tuple[_Move, ...]]
    """The best move first."""
    _races: Mapping[tuple[int, int], _Outlook]
    """The contest at the start of a round, by the victories that each side still needs."""

    def best_count(self, standing: Standing, side: int) -> int:
        """What an automatic side rolls. Of equally good counts, the one that ends it soonest."""
        return self._moves_from(standing)[0].dice[side]

    def chance(self, standing: Standing, length: int) -> float:
        """The first side's chance to win the contest."""
        return self._contest(self._moves_from(standing)[0], standing, length).chance(0)

    def chances_by_count(self, standing: Standing, side: int, length: int) -> dict[int, float]:
        """A side's chance to win the contest if it rolls each count now and plays best after."""
        # For the side with no choice, the other's best move is written last, and so it stays.
        moves = {move.dice[side]: move for move in reversed(self._moves_from(standing))}
        return {
            count: self._contest(moves[count], standing, length).chance(side)
            for count in sorted(moves)
        }

    def expected_exchanges(self, standing: Standing, length: int) -> float:
        """The mean number of exchanges still to be rolled, counting those that change nothing."""
        return self._contest(self._moves_from(standing)[0], standing, length).exchanges

    def _moves_from(self, standing: Standing) -> tuple[_Move, ...]:
        moves = self._moves.get((standing.disadvantages, standing.red))
        if moves is None:
            raise ValueError(f"{standing} cannot come about with this margin")
        return moves

    def _contest(self, move: _Move, standing: Standing, length: int) -> _Outlook:
        if length not in LENGTHS:
            raise ValueError("a contest's length runs from 1 to 10")
        if (winner := standing.winner(length)) is not None:
            return _WON[winner]
        first, second = standing.victories
        return _race_on(move.outlook, self._races, length - first, length - second)


def contest(
    first: Side, second: Side, *, length: int, margin: int, state: Standing | None = None
) -> float:
    """The chance that `first` wins from `state` (by default the start), with both playing best."""
    return round_plan(first, second, margin).chance(state or Standing(), length)


@lru_cache(maxsize=128)
def round_plan(first: Side, second: Side, margin: int) -> RoundPlan:
    """Solve a contest for every length. Raises ValueError if neither side could ever succeed."""
    sides = (first, second)
    if margin not in MARGINS:
        raise ValueError("a contest's margin runs from 0 to 5")
    if not can_be_won(sides):
        raise ValueError("neither side could ever succeed, so nobody can win this contest")
    moves = _solve_round(sides, margin)
    races: dict[tuple[int, int], _Outlook] = {}
    for needed in LENGTHS:
        races[0, needed], races[needed, 0] = _WON
    for needs in product(LENGTHS, LENGTHS):
        races[needs] = _race_on(moves[_NEW_ROUND][0].outlook, races, *needs)
    return RoundPlan(MappingProxyType(moves), MappingProxyType(races))


def _solve_round(sides: tuple[Side, Side], margin: int) -> dict[_Spot, tuple[_Move, ...]]:
    choices = list(product(counts(sides, 0), counts(sides, 1)))
    chooser = int(sides[1].rank > sides[0].rank)
    exchanges = {
        red: {dice: exchange(sides, dice, red) for dice in choices} for red in (None, 0, 1)
    }

    def merit(move: _Move) -> tuple[float, float]:
        own, other = move.outlook.wins[chooser], move.outlook.wins[1 - chooser]
        return (own / other if other else math.inf, -move.outlook.exchanges)

    moves: dict[_Spot, tuple[_Move, ...]] = {}
    for first, second in product(range(margin, -1, -1), repeat=2):
        ahead = (
            moves[(first, second + 1), 1][0].outlook if second < margin else _WON[0],
            moves[(first + 1, second), 0][0].outlook if first < margin else _WON[1],
        )
        # With no red die, "roll again" leads back here, so it is divided out.
        best = max(
            (
                _Move(dice, _until_decided(chances, ahead))
                for dice, chances in exchanges[None].items()
                if any(chances.sole_success + chances.higher)
            ),
            key=merit,
        )
        for red, by_dice in exchanges.items():
            options = [
                _Move(dice, _mix([*_gains(chances, ahead), (chances.again, best.outlook)], 1))
                for dice, chances in by_dice.items()
                if red is not None or dice != best.dice
            ]
            options.sort(key=merit, reverse=True)
            moves[(first, second), red] = (best, *options) if red is None else tuple(options)
    return moves


def _gains(chances: Exchange, ahead: tuple[_Outlook, _Outlook]) -> list[tuple[float, _Outlook]]:
    """Each verdict by which a side gains: its chance, and where it leads."""
    return list(zip(chances.sole_success + chances.higher, _WON + ahead, strict=True))


def _until_decided(chances: Exchange, ahead: tuple[_Outlook, _Outlook]) -> _Outlook:
    gains = _gains(chances, ahead)
    decisive = sum(chance for chance, _ in gains)
    return _mix([(chance / decisive, then) for chance, then in gains], 1 / decisive)


def _race_on(
    this_round: _Outlook, races: Mapping[tuple[int, int], _Outlook], first: int, second: int
) -> _Outlook:
    """The contest, given how this round goes and the victories that each side needs."""
    afterwards = (races[first - 1, second], races[first, second - 1])
    return _mix(zip(this_round.wins, afterwards, strict=True), this_round.exchanges)


def _mix(branches: Iterable[tuple[float, _Outlook]], exchanges: float) -> _Outlook:
    """The outlook that, after so many exchanges, takes each branch with its chance."""
    first = second = 0.0
    for chance, ((first_wins, second_wins), more) in branches:
        if chance:
            # What is possible must not underflow to zero.
            first += first_wins and (chance * first_wins or sys.float_info.min)
            second += second_wins and (chance * second_wins or sys.float_info.min)
            exchanges += chance * more
    return _Outlook((first, second), exchanges)
