"""The one card of a mob's rolls."""

from collections import Counter
from dataclasses import replace

from bot.domain import wording
from bot.domain.audience import Viewer
from bot.domain.records import Record, Status, of_kind
from bot.games.legends import pools
from bot.games.legends.rolls.model import Group, Outcome, Roll, counted, outcomes
from bot.games.legends.rolls.views import attacks, choices, lines
from bot.ui import frame
from bot.ui.messages import Card, Message, Section, Tone
from bot.ui.text import name, safe


def card(record: Record[Group], viewer: Viewer) -> Message:
    group = record.state
    if record.status is Status.VOID:
        return frame.voided(record, safe(group.headline), [])
    rolls = counted(record.children)
    shared = _shared(rolls, viewer)
    sections = [_section(roll, viewer, shared) for roll in of_kind(record.children, Roll)]
    sections[-1] = replace(sections[-1], lines=[*sections[-1].lines, *attacks.what_next(record)])
    every = [each.state for roll in rolls for each in (roll, *counted(roll.children))]
    seen = [roll for roll in every if viewer.unveils(roll.actor)]
    footer = frame.footer(record, *pools.legend(*(roll.pool for roll in seen if roll.pool)))
    title, tone = _title(rolls)
    shown = Card(
        title,
        shared,
        tone,
        footer,
        author=group.headline,
        sections=sections,
        portrait=group.rollers[0],
    )
    closing = frame.closing_buttons(record, veiled=len(seen) < len(every))
    rows = [attacks.answer_buttons(record), *attacks.hit_rows(record), closing]
    return Message(cards=[shown], rows=list(filter(None, rows)))


def _title(rolls: list[Record[Roll]]) -> tuple[str, Tone]:
    if not rolls:
        return "Every roll was voided", Tone.MUTED
    if not any(roll.state.targets for roll in rolls):
        successes = sum(roll.state.succeeded for roll in rolls)
        return f"{successes} of {len(rolls)} succeeded", Tone.SUCCESS if successes else Tone.FAILURE
    found = Counter(outcome for roll in rolls for outcome in outcomes(roll))
    words = {
        Outcome.WAITING: "to react to",
        Outcome.LANDED: "landed",
        Outcome.STOPPED: "stopped",
        Outcome.MISSED: "missed",
    }
    title = ", ".join(f"{found[outcome]} {words[outcome]}" for outcome in Outcome if found[outcome])
    if found[Outcome.WAITING]:
        return title, Tone.WAITING
    return title, Tone.SUCCESS if found[Outcome.LANDED] else Tone.FAILURE


def _shared(rolls: list[Record[Roll]], viewer: Viewer) -> list[str]:
    """Their conditions and extra dice, if those are the same for all."""
    each = [choices.dice_lines(r.state) if viewer.unveils(r.state.actor) else [] for r in rolls]
    return each[0] if each and all(told == each[0] for told in each) else []


def _section(record: Record[Roll], viewer: Viewer, shared: list[str]) -> Section:
    roll = record.state
    who = f"#{record.number} · {name(roll.actor)}"
    if record.status is Status.VOID:
        return Section(who, ["Voided by the judge."])
    effect = lines.effect(roll, viewer) if set(outcomes(record)) != {Outcome.STOPPED} else []
    read = " · ".join(filter(None, (*effect, lines.critical(roll, viewer))))
    told = [*lines.dice(roll, viewer), *filter(None, [read])]
    told += choices.dice_lines(roll) if viewer.unveils(roll.actor) and not shared else []
    told += [line for target in roll.targets for line in attacks.brief(record, target, viewer)]
    state = attacks.title(record)[0] if roll.targets else wording.verdict(roll.succeeded)
    heading = " · ".join(filter(None, (who, state, lines.lock_state(roll))))
    return Section(heading, [*told, *lines.flags(roll)])
