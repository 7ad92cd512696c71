"""What a forecast needs from each game."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from bot.cogs.forecasts.model import Outlook
from bot.cogs.forecasts.play.rehearsal import Rehearsal
from bot.core import game


@dataclass(frozen=True)
class ForecastPart(game.GamePart):
    outlooks: Callable[[Rehearsal], Iterable[Outlook]]
    """For all but the calls, which every game shares."""
