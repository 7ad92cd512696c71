"""The short form for a first sheet."""

from bot.cogs.sheets.play import first_sheet
from bot.cogs.sheets.play.first_sheet import FirstSheet
from bot.cogs.sheets.views.sheets import SheetControl
from bot.domain import limits
from bot.domain.questions import Asked
from bot.ui import welcome
from bot.ui.controls import Control
from bot.ui.messages import Button, Field, Form, Message, Style
from bot.ui.text import safe

_DIGITS = 10


def form(asked: Asked[FirstSheet]) -> Form | Message:
    draft = asked.draft
    if not asked.prompt.at_once:
        typing = Button("Type the numbers", Control(SheetControl.OPEN_FORM, draft.id))
        text = f"{safe(asked.prompt.text)} A ready-made one takes two taps."
        return Message(text, rows=[[*welcome.buttons(judged=True), typing]])
    fields = [
        Field(
            box.name, box.label, box.value, box.hint, _DIGITS if box.numbers else limits.NAME_LENGTH
        )
        for box in first_sheet.boxes(draft.value)
        if box.asked
    ]
    reopen = Button("Open the form", Control(SheetControl.OPEN_FORM, draft.id), Style.MAIN)
    instead = Message(safe(asked.prompt.text), rows=[[reopen]])
    return Form("Your character", Control(SheetControl.FIRST_SHEET, draft.id), fields, instead)
