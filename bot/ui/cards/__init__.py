"""The card of each kind of record, drawn from the record alone for one viewer."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from bot.domain.actions import Attempt
from bot.domain.audience import Viewer
from bot.domain.contests import Contest
from bot.domain.fights import Fight
from bot.domain.records import Encounter, Record, Shown, State
from bot.domain.rolls import Call, Roll
from bot.domain.throws import Throw
from bot.ui.cards import actions, calls, contests, fights, frame, rolls, throws
from bot.ui.messages import Card, Message, Response, Tone, line
from bot.ui.text import safe

_DRAWERS: dict[type[State], Callable[[Record[Any], Viewer], Message]] = {
    Attempt: actions.card,
    Call: calls.card,
    Contest: contests.card,
    Fight: fights.card,
    Roll: rolls.card,
    Throw: throws.card,
}


def draw(record: Record[Any], viewer: Viewer) -> Message:
    if viewer.sees(record.audience) or (isinstance(record.state, Call) and record.has_card):
        return _DRAWERS[type(record.state)](record, viewer)
    return frame.stub(record)


def privately(shown: Shown) -> Message:
    return replace(draw(shown.record, shown.viewer), text=safe(shown.remark), private=True)


def plainly(value: Shown | str | None) -> Response:
    """Draws what most use cases return: a private view, a private line, or nothing."""
    if isinstance(value, Shown):
        return privately(value)
    return line(value) if value else None


def retire(drawn: Message) -> Message:
    """A card that a newer one has replaced: what it announced stays, its live part goes."""
    *announced, live = drawn.cards
    moved = Card(live.title, ["Continued on a newer card."], Tone.MUTED, live.footer)
    return Message(cards=announced or [moved])


def summons(record: Record[Any]) -> str:
    """The plain words that follow a ping, which are all that a notification shows."""
    if isinstance(record.state, Call):
        return f"Tap Roll for {record.state.skill}."
    if isinstance(record.state, Encounter):
        return f"Your move in {record.state.headline}."
    if isinstance(record.state, Roll) and record.state.invites_reaction:
        return f"{record.state.headline} and succeeds. React, or take it."
    return f"{record.state.headline}. Your move."
