"""One page of the forecast of an adventure's part."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from bot.cogs.adventures.play import library
from bot.cogs.forecasts.model import Finding, Outlook
from bot.cogs.forecasts.play import calls
from bot.cogs.forecasts.play.part import ForecastPart
from bot.cogs.forecasts.play.rehearsal import Rehearsal
from bot.core.context import Context
from bot.core.game import parts
from bot.domain.refusals import Refusal

_PER_PAGE = 4
_NOBODY = Finding("There is no party for this, and no ready-made character to stand in.")


@dataclass(frozen=True)
class Forecast:
    opened: library.Opened
    outlooks: Sequence[tuple[Outlook, Sequence[Finding]]]
    ready_made: bool
    """The table has no party, so the adventure's own characters stand in."""
    page: int
    pages: int


def forecast(ctx: Context, adventure_id: int, part: int, page: int) -> Forecast:
    opened = library.load(ctx, adventure_id, part)
    rehearsal = Rehearsal(ctx, opened)
    sources = (calls.outlooks, *(each.outlooks for each in parts(ForecastPart).values()))
    found = [outlook for source in sources for outlook in source(rehearsal)]
    every = sorted((*rehearsal.refused, *found), key=lambda outlook: outlook.step)
    pages = max(math.ceil(len(every) / _PER_PAGE), 1)
    page = min(max(page, 0), pages - 1)
    shown = [(each, _findings(each)) for each in every[page * _PER_PAGE :][:_PER_PAGE]]
    ready_made = bool(rehearsal.heroes) and not any(hero.character for hero in rehearsal.heroes)
    return Forecast(opened, shown, ready_made, page, pages)


def _findings(outlook: Outlook) -> Sequence[Finding]:
    try:
        return outlook.findings() or [_NOBODY]
    except Refusal as refusal:
        return [Finding("{}", [str(refusal)])]
