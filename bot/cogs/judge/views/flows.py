"""The panel and the form of any flow."""

from dataclasses import replace

from bot.cogs.acting.model import mark
from bot.cogs.judge.model import Forecast, OpenFlow, Selector
from bot.cogs.judge.play.flows import Panel, Result
from bot.cogs.judge.views.controls import BACK, JudgeControl
from bot.domain import wording
from bot.domain.records import Draft
from bot.domain.wording import percent
from bot.ui import cards
from bot.ui.controls import Control
from bot.ui.frame import NEXT
from bot.ui.messages import Button, Card, Field, Form, Menu, Message, Option, Row, Style, Tone
from bot.ui.pages import MORE, menu_page
from bot.ui.text import safe

_NAMED = 4


def panel(shown: Panel) -> Message:
    draft, outline = shown.draft, shown.outline
    on_options = draft.value.on_options and bool(outline.options)
    lines = [f"**{safe(shown.remark)}**"] if shown.remark else []
    lines += map(safe, outline.lines)
    lines += map(_forecast, outline.forecasts())
    lines.append(f"{NEXT} {safe(outline.prompt)}")
    endings = [
        Button(
            ending.label,
            _control(JudgeControl.FINISH, draft, ending.name, ending.value),
            Style.MAIN if ending.highlighted else Style.PLAIN,
        )
        for ending in outline.endings
    ]
    others = []
    if outline.options and not on_options:
        others.append(Button(outline.options_label, _control(JudgeControl.OPTIONS, draft, True)))
    if outline.boxes:
        others.append(Button(outline.form_label, _control(JudgeControl.FORM, draft)))
    if outline.commands:
        others.append(Button("Save for later", _control(JudgeControl.SAVE, draft)))
    leave = Button("Back", _control(JudgeControl.OPTIONS, draft, False)) if on_options else BACK
    menus = [_menu(draft, m) for m in (outline.options if on_options else outline.menus) if m.asks]
    rows: list[Row] = [*menus, endings, [*others, leave]]
    if len(endings) <= 1:
        rows = [*menus, [*endings, *others, leave]]
    return Message(
        cards=[Card(safe(outline.title), lines, Tone.WAITING, author="Judge")], rows=rows
    )


def form(shown: Panel) -> Form:
    draft, outline = shown.draft, shown.outline
    choices = draft.value.choices
    fields = [
        Field(
            box.name,
            box.label,
            (choices.text(box.name) or "").strip(),
            box.hint,
            box.most,
            required=False,
        )
        for box in outline.boxes
    ]
    again = Button(outline.form_label, _control(JudgeControl.FORM, draft))
    instead = Message("The form did not open in time.", rows=[[again]])
    title = outline.form_label.removesuffix("…")
    return Form(title, _control(JudgeControl.FILL, draft), fields, instead)


def result(found: Result) -> Message:
    shown = cards.privately(found.shown)
    return replace(shown, rows=[*shown.rows, [BACK]])


def _forecast(forecast: Forecast) -> str:
    """Those who have the same chance share it."""
    alike: dict[str, list[str]] = {}
    for name, chance in forecast.chances:
        alike.setdefault(percent(chance), []).append(name)
    each = (f"{safe(wording.summary(names, _NAMED))} **{odds}**" for odds, names in alike.items())
    return f"{safe(forecast.heading)}: {' · '.join(filter(None, (*each, safe(forecast.note))))}"


def _menu(draft: Draft[OpenFlow], selector: Selector) -> Menu:
    """Its control carries which of the items it shows."""
    every = [
        Option(item.label, mark(item.value), item.detail or None, item.value in selector.chosen)
        for item in selector.items
    ]
    options = menu_page(every, draft.value.pages.get(selector.name, 0))
    start = every.index(options[0])
    stop = start + sum(option.value != MORE for option in options)
    control = _control(JudgeControl.PICK, draft, selector.name, start, stop)
    if selector.several:
        return Menu(selector.placeholder, control, options, 0, len(options))
    return Menu(selector.placeholder, control, options)


def _control(name: JudgeControl, draft: Draft[OpenFlow], *values: object) -> Control:
    return Control(name, draft.id, draft.step).carrying(*values)
