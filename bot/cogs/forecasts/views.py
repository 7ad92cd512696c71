"""The forecast's private panel."""

from bot.cogs.adventures.views.controls import AdventureControl as C
from bot.cogs.adventures.views.controls import control
from bot.cogs.forecasts.model import Finding
from bot.cogs.forecasts.play.forecasting import Forecast
from bot.domain.wording import percent
from bot.ui.messages import Button, Card, Message, Section, Style
from bot.ui.text import clip, safe

_TITLE_LENGTH = 100


def panel(forecast: Forecast) -> Message:
    opened, page = forecast.opened, forecast.page
    sections = [
        Section(
            f"Step {outlook.step} · {safe(clip(outlook.title, _TITLE_LENGTH))}",
            [_line(finding) for finding in findings],
        )
        for outlook, findings in forecast.outlooks
    ]
    if not sections:
        lead = "This part has no call, contest or opponent left to forecast."
    elif forecast.ready_made:
        lead = "This table has no party yet, so these chances are the ready-made characters'."
    else:
        lead = "These are the chances of this table's party, as it is now."
    buttons = [Button("Back", control(C.OPEN, opened), Style.MAIN)]
    footer = "None of the table's dice were rolled"
    if forecast.pages > 1:
        footer = f"Page {page + 1} of {forecast.pages} · {footer}"
        buttons += [
            Button(label, control(C.FORECAST, opened, to), disabled=to not in range(forecast.pages))
            for label, to in (("Previous page", page - 1), ("Next page", page + 1))
        ]
    card = Card(f"Forecast · {safe(opened.part.title)}", [lead], footer=footer, sections=sections)
    return Message(cards=[card], rows=[buttons])


def _line(finding: Finding) -> str:
    values = (percent(v) if isinstance(v, float) else safe(str(v)) for v in finding.values)
    return finding.words.format(*values)
