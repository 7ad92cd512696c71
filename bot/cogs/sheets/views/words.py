"""The question about a skill that is nearly one of the table's."""

from dataclasses import replace

from bot.cogs.sheets.play.words import NearMiss
from bot.ui.controls import Control
from bot.ui.messages import Button, Card, Message, Style, Tone
from bot.ui.text import safe

RESPELL = "sheet.respell"


def asking(message: Message, miss: NearMiss | None) -> Message:
    """The message, with the question after it if there is one."""
    if miss is None:
        return message
    text = (
        f"{miss.character} has {miss.typed}, and this table says {miss.meant}. When the judge "
        f"calls for {miss.meant}, {miss.typed} does not count."
    )
    answer = Control(RESPELL, miss.character_id)
    buttons = [
        Button(f"Use {miss.meant}", answer.carrying(1, miss.typed), Style.MAIN),
        Button(f"Keep {miss.typed}", answer.carrying(0, miss.typed)),
    ]
    card = Card(f"Did you mean {safe(miss.meant)}?", [safe(text)], Tone.WAITING)
    return replace(message, cards=[*message.cards, card], rows=[buttons, *message.rows])
