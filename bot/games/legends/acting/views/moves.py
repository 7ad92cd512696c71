"""A sheet's saved moves, and the form that names a new one."""

from enum import StrEnum

from bot.domain import limits
from bot.formats import move_terms
from bot.games.legends.acting.model import Naming
from bot.games.legends.acting.play.moves import Misnamed, MoveList
from bot.ui import questions
from bot.ui.controls import Control
from bot.ui.frame import NEXT
from bot.ui.messages import Button, Card, Field, Form, Message, Response, Style
from bot.ui.pages import paged
from bot.ui.text import safe

AGAINST_LENGTH = 520
EFFECT_LENGTH = 20


class MoveControl(StrEnum):
    SAVE = "move.save"
    NAME = "move.name"
    REOPEN = "move.reopen"
    PAGE = "move.page"


def listed(found: MoveList) -> Message:
    character = found.character
    lines = [f"**{safe(move.name)}** · {safe(move_terms(move))}" for move in character.sheet.moves]
    footer = "Use one from /play, or by its name in /roll" if lines else ""
    lines = lines or [f"{NEXT} None yet. Use /move save, or tap **Save as a move** after a roll."]
    card = Card(
        "Saved moves", lines, footer=footer, author=character.name, portrait=character.actor
    )
    return paged(card, found.page, Control(MoveControl.PAGE, character.id))


def form(naming: Naming) -> Form:
    fields = [
        Field("name", "The move's name", naming.name, "Such as Longbow", limits.NAME_LENGTH),
        against_field(naming.against),
        effect_field(naming.effect),
    ]
    again = Button("Open the form", Control(MoveControl.SAVE, naming.roll_id), Style.MAIN)
    instead = Message("A short form names the move.", rows=[[again]])
    return Form("Save as a move", Control(MoveControl.NAME, naming.roll_id), fields, instead)


def saved(outcome: object) -> Response:
    if not isinstance(outcome, Misnamed):
        return questions.draw(outcome)
    fix = Button("Fix it", Control(MoveControl.REOPEN, outcome.draft_id), Style.MAIN)
    return Message(safe(outcome.problem), rows=[[fix]])


def against_field(value: str) -> Field:
    hint = "The target's skills, such as: Reflexes, Acrobatics. The highest counts."
    return Field("against", "Against", value[:AGAINST_LENGTH], hint, AGAINST_LENGTH, required=False)


def effect_field(value: str) -> Field:
    hint = "What a success does: LD, HD, HD+2, 2HD and so on"
    return Field("effect", "Effect", value[:EFFECT_LENGTH], hint, EFFECT_LENGTH, required=False)
