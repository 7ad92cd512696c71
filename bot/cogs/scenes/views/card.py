"""The live card of a scene, and the full detail behind it."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, replace

from bot.cogs.scenes import phrases
from bot.cogs.scenes.model import Condition, Counter, Participant, Scene
from bot.cogs.scenes.play import part
from bot.cogs.scenes.views.controls import ACT, SceneControl
from bot.core.roster import naming
from bot.domain.audience import EVERYONE, Viewer
from bot.domain.records import Record
from bot.domain.wording import GREEN_MARK, RED_MARK, amount
from bot.ui import frame
from bot.ui.messages import Button, Card, Message, Row, Section, Style, Tone, spare
from bot.ui.pages import paged
from bot.ui.text import clip, safe, width

ACTED, WAITING, TURN, OUT = "✓", "○", "►", "✕"
_PHONE_COLUMNS = 38
_PHONE_BUTTONS = 4
_MOST_ROWS = 44
"""On a phone. A longer card leaves more to Details."""


@dataclass(frozen=True)
class _Detail:
    """How much a card says of each participant, and how many conditions it lists."""

    counters: int
    conditions: int
    name_length: int


_LEVELS = (
    _Detail(5, 25, 60),
    _Detail(2, 8, 30),
    _Detail(1, 4, 20),
    _Detail(0, 5, 20),
    _Detail(0, 2, 12),
)


def card(record: Record[Scene], viewer: Viewer) -> Message:
    state = record.state
    for detail in _LEVELS:
        sections = [
            *(_side(record, viewer, side, each, detail) for side, each in state.sides.items()),
            *_conditions(record, viewer, detail),
            *_order(record, detail),
        ]
        if _rows(sections) <= _MOST_ROWS:
            break
    notes = _legend(record, viewer)
    if detail is not _LEVELS[0]:
        notes.append("Details has the rest")
    tone = Tone.MUTED if not record.open else Tone.WAITING if state.turn else Tone.INFO
    shown = Card(
        title(record),
        [] if state.participants else ["Nobody is here."],
        tone,
        frame.footer(record, *notes),
        sections=[*sections, *([Section("", [_next(state)])] if record.open else [])],
    )
    return Message(cards=[shown], rows=_buttons(record))


def title(record: Record[Scene]) -> str:
    state = record.state
    stage = f"Round {state.round}" if record.open else f"Ended in round {state.round}"
    return f"{safe(state.title) or 'Scene'} · {stage}"


def details(record: Record[Scene], viewer: Viewer, page: int) -> Message:
    """Everyone in full, with what this viewer may see of hidden NPCs."""
    blocks = [in_full(record.state, viewer, p) for p in record.state.participants]
    shown = Card(title(record), blocks or ["Nobody is here."], footer=frame.footer(record))
    return paged(shown, page, frame.control(SceneControl.DETAILS, record))


def in_full(state: Scene, viewer: Viewer, participant: Participant) -> str:
    unveiled = viewer.unveils(participant.actor)
    notes = [participant.side]
    notes += ["out"] if participant.out else []
    notes += ["hidden"] if not EVERYONE.unveils(participant.actor) else []
    notes += ["reacts by hand"] if participant.manual and viewer.judge else []
    name = f"{mark(state, participant)} **{safe(state.names[participant.key])}**"
    lines = [" · ".join((name, *map(safe, notes)))]
    if participant.sheet and viewer.judge and unveiled:
        lines.append(safe(part.of(state).describe(participant.sheet)))
    if participant.counters and unveiled:
        lines.append(" · ".join(map(_counter, participant.counters)))
    if participant.conditions:
        held = (phrases.condition(state, c, with_dice=unveiled) for c in participant.conditions)
        lines.append(safe(" · ".join(held)))
    return "\n".join(lines)


def mark(state: Scene, participant: Participant) -> str:
    if participant.out:
        return OUT
    if participant.key in state.acted:
        return ACTED
    return TURN if participant is state.turn else WAITING


def _side(
    record: Record[Scene], viewer: Viewer, side: str, members: list[Participant], detail: _Detail
) -> Section:
    """A line for each, but one for those of a mob who stand alike; or with no counters, for all."""
    state = record.state
    alike: dict[tuple[str, tuple[Counter, ...], Hashable], list[Participant]] = {}
    for p in members:
        counters = p.counters if viewer.unveils(p.actor) and detail.counters else ()
        sign = mark(state, p) if record.open or p.out else "•"
        together = (p.mob or p.key) if detail.counters else None
        alike.setdefault((sign, counters[: detail.counters], together), []).append(p)
    lines = []
    for (sign, counters, _), group in alike.items():
        names = ", ".join(_names(state, group, detail))
        styled = f"~~{names}~~ out" if sign == OUT else f"**{names}**"
        lead = f"{sign} {styled}"
        readings = " · ".join(_counter(counter, detail.name_length) for counter in counters)
        whole = f"{lead} · {readings}" if readings else lead
        lines += [lead, readings] if len(counters) > 2 else [whole]
    return Section(safe(side), lines)


def _names(state: Scene, group: Iterable[Participant], detail: _Detail) -> list[str]:
    """A long name loses its middle, since its end may be what tells it apart."""

    def short(name: str) -> str:
        stem = name.rstrip("0123456789–, ()")
        return clip(stem, detail.name_length) + name.removeprefix(stem)

    return [safe(short(name)) for name in naming.gathered(state, group)]


def _counter(counter: Counter, name_length: int = _LEVELS[0].name_length) -> str:
    return f"{safe(clip(counter.name, name_length))} {counter.reading}"


def _conditions(record: Record[Scene], viewer: Viewer, detail: _Detail) -> list[Section]:
    """Each condition once, with those who have it. The most widespread come first."""
    state = record.state
    bearers: dict[Condition, list[Participant]] = {c: [] for c in state.conditions_on_all}
    for participant in state.participants:
        for condition in participant.conditions:
            bearers.setdefault(condition, []).append(participant)
    if not (bearers and record.open):
        return []
    lines = []
    for condition in sorted(bearers, key=lambda c: -len(bearers[c]))[: detail.conditions]:
        known = condition in state.conditions_on_all or any(
            viewer.unveils(p.actor) for p in bearers[condition]
        )
        text = phrases.condition(state, condition, with_dice=known).removeprefix(condition.name)
        names = naming.who(state, bearers[condition]) or "newcomers"
        rest = clip(f"{text} · {names}", detail.name_length * 4)
        lines.append(f"**{safe(condition.name)}**{safe(rest)}")
    if len(bearers) > detail.conditions:
        lines.append(f"and {amount(len(bearers) - detail.conditions, 'other condition')}")
    return [Section("Conditions", lines)]


def _order(record: Record[Scene], detail: _Detail) -> list[Section]:
    state = record.state
    names = _names(state, (p for p in state.in_order if not p.out), detail)
    if not (record.open and state.order and names):
        return []
    if detail is _LEVELS[0]:
        return [Section("Order", [" › ".join(names)])]
    coming = _names(state, state.yet_to_act[1:4], detail)
    return [Section("Up next", [" › ".join(coming)])] if coming else []


def _next(state: Scene) -> str:
    waiting = state.yet_to_act
    if turn := state.turn:
        name = safe(state.names[turn.key])
        taps = "the judge taps" if turn.actor.npc else "tap"
        return f"{frame.NEXT} **{name}**'s turn: {taps} **Act**."
    if not state.participants:
        return f"{frame.NEXT} Players tap **Join**."
    if not waiting:
        return f"{frame.NEXT} Nobody is left to act. The judge taps **Next round**."
    return f"{frame.NEXT} Tap **Act**, in any order. {len(waiting)} yet to act."


def _legend(record: Record[Scene], viewer: Viewer) -> list[str]:
    state = record.state
    held = [c for p in state.participants if viewer.unveils(p.actor) for c in p.conditions]
    hidden = sum(not viewer.unveils(p.actor) for p in state.participants)
    notes = {
        f"{ACTED} has acted": any(mark(state, p) == ACTED for p in state.participants),
        f"{GREEN_MARK} green dice": any(c.advantage for c in held),
        f"{RED_MARK} red dice": any(c.disadvantage for c in held),
        amount(hidden, "NPC's numbers are hidden", "NPCs' numbers are hidden"): hidden > 0,
    }
    return [note for note, applies in notes.items() if applies and record.open]


def _rows(sections: Sequence[Section]) -> int:
    lines = (line.replace("**", "") for section in sections for line in ("-", *section.lines))
    return sum(-(-width(line) // _PHONE_COLUMNS) for line in lines)


def _buttons(record: Record[Scene]) -> list[Row]:
    state = record.state

    def button(label: str, name: SceneControl, *values: object) -> Button:
        return Button(label, frame.control(name, record, *values))

    counted = any(p.counters for p in state.participants if EVERYONE.unveils(p.actor))
    more = any(
        p.counters or p.conditions or not EVERYONE.unveils(p.actor) for p in state.participants
    )
    ending = [
        *([spare(button("Details", SceneControl.DETAILS))] * more),
        *frame.closing_buttons(record),
    ]
    if not record.open:
        return [ending]
    buttons = [Button("Act", ACT, Style.MAIN)]
    if turn := state.turn:
        buttons.append(button("End turn", SceneControl.PASS, state.round, turn.key))
    elif state.played:
        buttons.append(button("Next round", SceneControl.NEXT, state.round))
    buttons.append(replace(button("Join", SceneControl.JOIN), spare=len(buttons) > 1))
    ending[:0] = [spare(button("Counters", SceneControl.COUNTERS))] * counted
    return [buttons, ending] if len(buttons + ending) > _PHONE_BUTTONS else [buttons + ending]
