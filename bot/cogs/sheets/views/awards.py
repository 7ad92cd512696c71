"""An award's card, and the form for a new skill."""

from dataclasses import replace
from enum import StrEnum

from bot.cogs.sheets.model import Award, Offer
from bot.cogs.sheets.play.awards import NewSkill
from bot.domain import limits
from bot.domain.audience import Viewer
from bot.domain.questions import Asked
from bot.domain.records import Record, Status
from bot.ui import frame, questions
from bot.ui.controls import Control
from bot.ui.messages import Button, Card, Field, Form, Message, Style, Tone, button_rows
from bot.ui.text import safe


class AwardControl(StrEnum):
    TAKE = "award.take"
    NAME = "award.name"


def card(record: Record[Award], viewer: Viewer) -> Message:
    award = record.state
    named = list(zip(award.names, award.offers, strict=True))
    lines = [f"**{safe(name)}** · {_status(record, offer)}" for name, offer in named]
    buttons = [
        Button(
            f"Take for {name}",
            frame.control(AwardControl.TAKE, record, offer.actor.character_id),
            Style.GOOD,
            whose=(offer.actor.user_id,),
        )
        for name, offer in named
        if offer.waits and record.open
    ]
    taken = any(offer.skill for offer in award.offers)
    if record.open:
        state, tone = "On offer", Tone.WAITING
        choose = "" if award.skill else ", then picks what to raise"
        lines.append(f"{frame.NEXT} Each player taps **Take**{choose}.")
    elif record.status is Status.VOID:
        state, tone = "Void", Tone.MUTED
        lines.append("The judge withdrew the offer." + " A rank that was taken stays." * taken)
    else:
        state, tone = ("Gained", Tone.SUCCESS) if taken else ("Not taken", Tone.MUTED)
    shown = Card(
        f"{state}: {safe(award.what)}",
        lines,
        tone,
        frame.footer(record),
        author="The judge's award",
        portrait=award.offers[0].actor if len(named) == 1 else None,
    )
    closing = frame.closing_buttons(record) if record.open else []
    return Message(cards=[shown], rows=button_rows([*buttons, *closing]))


def judge_panel(record: Record[Award], viewer: Viewer, usual: Message) -> Message:
    lines = [
        "**Close** stops waiting, and **Void** withdraws the offer.",
        "A rank that was taken stays: only its owner can change a sheet.",
    ]
    return replace(usual, cards=[replace(usual.cards[0], lines=lines)]) if record.open else usual


def new_skill(asked: Asked[NewSkill]) -> Form:
    draft = asked.draft
    box = Field("skill", "Its name", hint="It begins at 1.", most=limits.NAME_LENGTH)
    reopen = Button("Name it", questions.answer_control(draft, "new"), Style.MAIN)
    instead = Message(f"What does {safe(asked.prompt.name)} learn?", rows=[[reopen]])
    return Form("Something new", Control(AwardControl.NAME, draft.id), [box], instead)


def _status(record: Record[Award], offer: Offer) -> str:
    if offer.skill:
        return f"now {safe(offer.skill)} {offer.rank}"
    if not offer.waits:
        return "its sheet was deleted"
    return "waiting" if record.open else "not taken"
