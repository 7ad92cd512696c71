"""What /start needs from each game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from bot.core import game
from bot.core.context import Context
from bot.domain.people import Character
from bot.domain.sheets import Game, Sheet
from bot.domain.words import Words


@dataclass(frozen=True, kw_only=True)
class StartPart(game.GamePart):
    pitch: str
    """The game in a sentence."""
    skill_word: str
    ranks_mean: str
    vital_word: str
    """The one number that a character has besides its skills."""
    vital_means: str
    vitals: Callable[[Words], Mapping[int, str]]
    """Those on offer, each with what it does."""
    sheet: Callable[[str, Mapping[str, int], int], Sheet]
    """From a name, the ranks, and that number."""
    solo: Callable[[Context, Character[Sheet], Sequence[Sheet]], str | None] | None = None
    """Begins a game for one character alone, against one of these NPCs."""


def of(which: Game) -> StartPart:
    return game.parts(StartPart)[which]
