"""The line that tells of a change to items, and the forms that lead to one."""

from enum import StrEnum

from bot.cogs.items.model import ItemChange, ItemRequest, Verb
from bot.cogs.items.play.carrying import HowMany
from bot.cogs.items.play.loot import WhatLoot
from bot.domain import limits
from bot.domain.audience import Viewer
from bot.domain.people import Character
from bot.domain.questions import Asked
from bot.domain.records import Record
from bot.domain.sheets import Sheet
from bot.ui import frame, questions
from bot.ui.controls import Control
from bot.ui.messages import (
    LATER,
    MENU_OPTIONS,
    Button,
    Card,
    Field,
    Form,
    Message,
    Option,
    Style,
    Tone,
)
from bot.ui.text import safe

_COUNT_LENGTH = 12


class ItemControl(StrEnum):
    GIVE = "item.give"
    LOOT = "item.loot"
    OPEN = "item.open"
    COUNT = "item.count"
    UNDO = "item.undo"


GIVE_BUTTON = Button("Give", Control(ItemControl.GIVE))
"""For any private panel of a judge's. It opens the form, and leaves the panel as it is."""


def sheet_buttons(character: Character[Sheet]) -> list[Button]:
    label = "Items" if character.sheet.items else "Add an item"
    return [Button(label, Control(ItemControl.OPEN, character.id))]


def card(record: Record[ItemChange], viewer: Viewer) -> Message:
    event = record.state.event
    line = f"**{safe(event.who)}** {safe(event.what)}."
    if not record.stands:
        return Message(cards=[Card("", [f"~~{line}~~ Undone."], Tone.MUTED, record.name)])
    footer = " · ".join(filter(None, (record.name, event.counts(viewer))))
    undo = Button("Undo", frame.control(ItemControl.UNDO, record))
    return Message(cards=[Card("", [line], footer=footer)], rows=[[undo]])


def loot_form(asked: Asked[WhatLoot]) -> Form:
    request, receivers = asked.draft.value, asked.prompt.receivers
    assert isinstance(request, ItemRequest)
    fields = [
        Field("name", "What", most=limits.NAME_LENGTH, hint="Such as Silver, or Torches"),
        _count(request.change, "For each character. A number such as -2 takes away."),
    ]
    if receivers[1:]:
        options = [Option(label, str(id_)) for label, id_ in receivers]
        most = limits.CHARACTERS_PER_CARD
        fields.append(Field("who", "To whom", options=options[:MENU_OPTIONS], picks=most))
    fields += [LATER] * bool(receivers)
    title = (
        "Give" if receivers[1:] else f"Give to {receivers[0][0]}" if receivers else "Add an item"
    )
    control = Control(ItemControl.LOOT, asked.draft.id)
    return Form(title, control, fields, _instead(asked, "Which item, and how many?"))


def parting_form(asked: Asked[HowMany]) -> Form:
    item, dropping = asked.prompt.item, asked.prompt.verb is Verb.DROP
    title = f"{'Drop' if dropping else 'Hand over'} {item.name}"
    box = _count(1, f"From 1 to {item.count:,}")
    control = Control(ItemControl.COUNT, asked.draft.id)
    return Form(title, control, [box], _instead(asked, f"How many of {safe(item.name)}?"))


def _count(value: int, hint: str) -> Field:
    return Field("count", "How many", str(value), hint, _COUNT_LENGTH)


def _instead(asked: Asked[object], text: str) -> Message:
    reopen = Button("Open the form", questions.answer_control(asked.draft, "form"), Style.MAIN)
    return Message(text, rows=[[reopen]])
