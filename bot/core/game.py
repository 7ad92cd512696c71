"""What a game declares, so that the shared features can serve it without importing it.

A shared feature says what it needs from a game as a subclass of `GamePart`. Each game lists its
parts in its own `game.py`, and the feature looks up the one for the game in hand.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from bot.core.registry import Once
from bot.domain.sheets import Game


class GamePart:
    """What one shared feature needs from a game."""


@dataclass(frozen=True)
class GameDeclaration:
    game: Game
    parts: Sequence[GamePart]


P = TypeVar("P", bound=GamePart)

GAMES: Once[Game, GameDeclaration] = Once()


def parts(kind: type[P]) -> dict[Game, P]:
    """The part of this kind of each game that has declared one."""
    return {game: p for game, each in GAMES.items() for p in each.parts if isinstance(p, kind)}
