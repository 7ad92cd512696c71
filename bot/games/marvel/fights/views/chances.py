"""The words for what is expected of a target."""

from fractions import Fraction

from bot.domain.wording import percent
from bot.games.marvel.forecasts import Forecast


def chance_label(forecast: Forecast, chance: Fraction) -> str:
    """What rests on an assumption is never shown as certain."""
    if forecast.assumed and chance in (0, 1):
        return "high" if chance else "low"
    return percent(chance)


def span(totals: tuple[int, ...]) -> str:
    """As in "+3", or "+1 to +6"."""
    return " to ".join(f"{total:+}" for total in sorted({min(totals), max(totals)}))
