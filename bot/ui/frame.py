"""What the cards of all records share, so that they look like one family."""

from enum import StrEnum

from bot.core.roster.members import Roster
from bot.domain.people import mention
from bot.domain.records import Record, State, Status
from bot.ui.controls import Control
from bot.ui.dice import unstruck
from bot.ui.messages import Button, Card, Message, Style, Tone

NEXT = "➜"
"""Begins the line that says what happens next."""


class RecordControl(StrEnum):
    VIEW = "view"
    MORE = "more"
    JUDGE = "judge"
    VOID = "void"
    CLOSE = "close"
    REVEAL = "reveal"
    UNDO = "undo"
    SAVE_SET_UP = "adventure.set_up"


def control(name: str, record: Record[State], *values: object) -> Control:
    return Control(name, record.id, record.step).carrying(*values)


def footer(record: Record[State], *notes: str) -> str:
    secrecy = () if record.audience.open else (record.audience.secrecy.value,)
    return " · ".join((record.name, *secrecy, *notes))


def closing_buttons(record: Record[State], *, veiled: bool = False) -> list[Button]:
    """The last buttons of a card. `veiled` says that the card leaves something out."""
    view = [Button("View", control(RecordControl.VIEW, record), spare=True)] if veiled else []
    judge = Button(
        "Judge",
        control(RecordControl.JUDGE, record),
        spare=not isinstance(record.state, Roster),
        whose=rulers(record),
    )
    return view if record.status is Status.VOID else [*view, judge]


def rulers(record: Record[State]) -> tuple[int, ...]:
    """Who has a judge's say in it besides the judges."""
    return (record.user_id,) if record.state.run_by(record.user_id) else ()


def save_set_up(record: Record[State]) -> Button:
    """For an open record whose kind can be written as commands."""
    return Button("Save this set-up", control(RecordControl.SAVE_SET_UP, record))


def voided(record: Record[State], headline: str, lines: list[str]) -> Message:
    """A void record. What it said is struck out, and it has no buttons."""
    struck = [f"~~{unstruck(line).replace('~~', '')}~~" for line in lines if line]
    lines = [*struck, "Voided by the judge: it does not count."]
    return Message(cards=[Card(f"Void · {headline}", lines, Tone.MUTED, footer(record))])


def stub(record: Record[State]) -> Message:
    """All that the table sees of a secret roll."""
    title = f"Secret roll #{record.number}"
    if record.status is Status.VOID:
        return voided(record, title, [])
    card = Card(title, ["Only the roller and the judges can view it."], Tone.MUTED)
    view = Button("View", control(RecordControl.VIEW, record), Style.MAIN)
    return Message(
        f"{mention(record.user_id)} rolls in secret.", [card], [[view, *closing_buttons(record)]]
    )
