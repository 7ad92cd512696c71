"""The card that gathers the answers to a call."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from bot.cogs.calls.model import Answer, Call, counted
from bot.core.game import GamePart, parts
from bot.domain import wording
from bot.domain.audience import Viewer
from bot.domain.people import Actor, is_one, told_apart
from bot.domain.records import Record, Status, of_kind
from bot.ui import frame
from bot.ui.frame import NEXT
from bot.ui.messages import Button, Card, Message, Style, Tone
from bot.ui.text import name, safe

ROLL = "call.roll"

Naming = Callable[[Actor], str]


@dataclass(frozen=True, kw_only=True)
class CallWording(GamePart):
    """A game's own words on the card."""

    terms: Callable[[Call], str]
    answer: Callable[[Call, Any, str, Viewer], list[str]]
    """The lines of an answer that the viewer may see. It is given the roller's name in Markdown."""
    excuse: str
    """Why someone may not try, with blanks for `who` and `skill`."""
    legend: Callable[[Sequence[Any]], Iterable[str]] = lambda _: ()


def card(record: Record[Call], viewer: Viewer) -> Message:
    call = record.state
    told = [
        *([f"Task: {safe(call.task)}"] if call.task else []),
        *([f"At stake: {safe(call.stakes)}"] if call.stakes else []),
        _wording(call).terms(call),
    ]
    author = f"The judge calls for {call.skill}"
    if record.status is Status.VOID:
        return frame.voided(record, safe(author), told)
    answers = [
        child for child in of_kind(record.children, Answer) if child.stands or child.state.thrown
    ]
    named = _naming(call, (a.state.actor for a in answers if viewer.sees(a.audience)))
    for answer in answers:
        told += ["", *_answer_lines(record, answer, viewer, named)]
    told += ["", *_absences(record, named), *_what_next(record, viewer, named)]
    seen = [a.state for a in answers if viewer.sees(a.audience) and viewer.unveils(a.state.actor)]
    footer = frame.footer(record, *_wording(call).legend(seen))
    roll = [Button("Roll", frame.control(ROLL, record), Style.MAIN)] * record.open
    veiled = len(seen) < len(answers) or not viewer.sees(record.audience)
    title, tone = _state(record, viewer)
    return Message(
        cards=[Card(title, told, tone, footer, author=author)],
        rows=[[*roll, *frame.closing_buttons(record, veiled=veiled)]],
    )


def _wording(call: Call) -> CallWording:
    return parts(CallWording)[call.game]


def _state(record: Record[Call], viewer: Viewer) -> tuple[str, Tone]:
    if record.open:
        return f"Roll {safe(record.state.skill)}", Tone.WAITING
    answers = counted(record.children)
    if not answers:
        return "Nobody rolled", Tone.MUTED
    if not all(viewer.sees(answer.audience) for answer in answers):
        return "Rolled in secret", Tone.INFO
    successes = sum(answer.state.succeeded for answer in answers)
    if len(answers) == 1:
        return wording.verdict(bool(successes)), Tone.SUCCESS if successes else Tone.FAILURE
    tone = {0: Tone.FAILURE, len(answers): Tone.SUCCESS}.get(successes, Tone.INFO)
    return f"{successes} of {len(answers)} succeeded", tone


def _naming(call: Call, answered: Iterable[Actor]) -> Naming:
    """Namesakes are told apart, in the same way all over the card."""
    everyone = [*call.invited, *call.excused] or list(dict.fromkeys(answered))
    labels = list(zip(everyone, told_apart(everyone), strict=True))

    def named(actor: Actor) -> str:
        same = (label for other, label in labels if other == actor)
        kin = (label for other, label in labels if other.name and is_one(other, actor))
        return safe(next(same, None) or next(kin, actor.label))

    return named


def _answer_lines(
    call: Record[Call], answer: Record[Answer], viewer: Viewer, named: Naming
) -> list[str]:
    roll = answer.state
    who = f"**{named(roll.actor)}**"
    # An NPC that the call did not name may be unknown to the table.
    if not viewer.sees(answer.audience) and roll.actor.npc and roll.actor not in call.state.invited:
        who = "**An NPC**"
    if answer.status is Status.VOID:
        return [f"{who} · voided by the judge"]
    if not viewer.sees(answer.audience):
        return [f"{who} · {'choosing' if answer.open else 'rolled'} in secret"]
    return _wording(call.state).answer(call.state, roll, who, viewer)


def _absences(record: Record[Call], named: Naming) -> list[str]:
    call = record.state
    why = "out, or not in the scene" if call.in_scene else "their player has no active character"
    answered = {child.state.actor.name for child in counted(record.children)}
    return [
        *(
            _wording(call).excuse.format(who=named(actor), skill=safe(call.skill))
            for actor in call.excused
        ),
        *(f"{named(a)}'s sheet was deleted." for a in call.deleted if a.name not in answered),
        *(f"{name(actor)} was not called: {why}." for actor in call.passed_over),
    ]


def _what_next(record: Record[Call], viewer: Viewer, named: Naming) -> list[str]:
    call, answers = record.state, counted(record.children)
    absent = wording.listed(map(named, call.unanswered(record.children)))
    if record.status is Status.CLOSED:
        return [f"Closed by the judge.{f' No roll from {absent}.' if absent else ''}"]
    if not record.open:
        return ["Everyone has rolled."] if answers else []
    choosing = wording.listed(
        named(answer.state.actor)
        for answer in answers
        if answer.open and (call.invited or viewer.sees(answer.audience))
    )
    told = [f"{NEXT} Waiting for {absent} to tap Roll."] if absent else []
    if choosing:
        told.append(f"{NEXT} Waiting for {choosing} to choose. **Roll** reopens the choice.")
    if not call.invited:
        told.append(f"{NEXT} Anyone{' else' if answers else ''} may tap Roll.")
    return told
