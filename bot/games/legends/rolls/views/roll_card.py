"""The card of a skill roll or a reaction, at each of its steps."""

from dataclasses import replace

from bot.domain import wording
from bot.domain.audience import Viewer
from bot.domain.records import Record, Status
from bot.games.legends import pools
from bot.games.legends.rolls.model import Outcome, Roll, counted, outcomes
from bot.games.legends.rolls.play import chances
from bot.games.legends.rolls.views import attacks, choices, lines
from bot.games.legends.rolls.views.controls import SAVE_MOVE
from bot.games.legends.rolls.views.controls import RollControl as RollControl
from bot.ui import frame
from bot.ui.frame import NEXT
from bot.ui.messages import (
    Button,
    Card,
    Menu,
    Message,
    Option,
    Row,
    Style,
    Tone,
    button_rows,
    spare,
)
from bot.ui.text import name, safe
from rules.legends.skill import dice_range

_WAIVE_BUTTONS = 3


def card(record: Record[Roll], viewer: Viewer) -> Message:
    roll = record.state
    facts = _facts(record, viewer)
    if record.status is Status.VOID:
        return frame.voided(record, safe(roll.headline), facts)
    title, tone = _state(record)
    sections = attacks.sections(record, viewer)
    facts += lines.flags(roll)
    last = _what_next(record, viewer)
    if sections:
        sections[-1] = replace(sections[-1], lines=[*sections[-1].lines, *last])
    else:
        facts += last
    rolls = (roll, *(child.state for child in counted(record.children)))
    seen = [each.pool for each in rolls if each.pool and viewer.unveils(each.actor)]
    terms = [_arithmetic(roll)] if roll.shows_terms(viewer.unveils) else []
    footer = frame.footer(record, *terms, *pools.legend(*seen))
    shown = Card(
        title, facts, tone, footer, author=roll.headline, sections=sections, portrait=roll.actor
    )
    return Message(cards=[shown], rows=_rows(record, viewer))


def _state(record: Record[Roll]) -> tuple[str, Tone]:
    roll = record.state
    if roll.result is None and not record.open:
        return "Not rolled", Tone.MUTED
    if roll.result is None:
        return "Choose a keep" if roll.pool else "Choose dice", Tone.WAITING
    if roll.targets:
        return attacks.title(record)
    title = wording.verdict(roll.succeeded)
    if roll.is_reaction:
        title += f" · the attack {'is stopped' if roll.succeeded else 'gets through'}"
    elif any(child.state.succeeded for child in counted(record.children)):
        return "Stopped by a reaction", Tone.FAILURE
    return title, Tone.SUCCESS if roll.succeeded else Tone.FAILURE


def _facts(record: Record[Roll], viewer: Viewer) -> list[str]:
    roll = record.state
    told = [f"Task: {safe(roll.task)}"] if roll.task else []
    situation = []
    if roll.attacker:
        result = f"'s {roll.beats}" if lines.knows_window(roll, viewer) else ""
        situation.append(f"Against {name(roll.attacker)}{result}")
    if roll.targets:
        skills = f" ({safe(', '.join(roll.against))})" if roll.against else ""
        label = "Target" if len(roll.targets) == 1 else "Targets"
        situation.append(f"{label}: {safe(', '.join(roll.target_names))}{skills}")
    if viewer.unveils(roll.actor):
        situation += choices.dice_lines(roll)
    result_lines = lines.result(roll, viewer, explained=True)
    if roll.pool is None:
        return [*told, *situation, *result_lines]
    if not roll.targets or set(outcomes(record)) != {Outcome.STOPPED}:
        result_lines += lines.effect(roll, viewer)
    return [*told, *result_lines, *situation]


def _arithmetic(roll: Roll) -> str:
    """Why that many dice."""
    allowed = dice_range(roll.rank, roll.opposition)
    span = wording.dice_count(allowed[-1])
    if len(allowed) > 1:
        span = f"{allowed[0]} {'or' if len(allowed) == 2 else 'to'} {span}"
    return f"Rank {roll.rank} against opposition {roll.opposition}, so {span}"


def _what_next(record: Record[Roll], viewer: Viewer) -> list[str]:
    roll = record.state
    who = name(roll.actor)
    if roll.result is None and not record.open:
        return ["Dropped before the dice fell."]
    if roll.pool is None:
        hint = f" {_trade_off(roll)}" if roll.shows_terms(viewer.unveils) else ""
        return [f"{NEXT} {who} chooses.{hint}"]
    if roll.result is None:
        return [f"{NEXT} {who} removes {wording.dice_count(roll.pool.extra)}."]
    if lines.lock_state(roll):
        return [f"{NEXT} {lines.lock(record, viewer)}"]
    told = ["An ambush: nobody may react."] if roll.ambush and roll.succeeded else []
    if roll.targets and record.status is Status.CLOSED:
        told.append("Closed by the judge, with no reaction.")
    return [*told, *attacks.what_next(record)] if roll.targets or record.children else told


def _trade_off(roll: Roll) -> str:
    if len(roll.counts) == 1:
        return "Roll, or first waive a condition."
    if roll.is_reaction:
        return "Too few dice fall short; too many go over."
    if not (roll.targets and roll.answerable):
        return "Fewer dice are safer; more dice match more often, for a critical."
    safer = "Fewer dice are safer; a higher success is harder to react to."
    return (
        f"{safer} To land, it must get past the reaction." if chances.foreseeable(roll) else safer
    )


def _rows(record: Record[Roll], viewer: Viewer) -> list[Row]:
    roll = record.state
    actors = (*roll.actors, *(child.state.actor for child in counted(record.children)))
    veiled = not (all(map(viewer.unveils, actors)) and roll.shows_terms(viewer.unveils))
    why = Button("Why?", frame.control(RollControl.WHY, record))
    closing = [why, *frame.closing_buttons(record, veiled=veiled)]
    if roll.result is not None:
        rows = [attacks.answer_buttons(record), *(attacks.hit_rows(record) if roll.targets else ())]
        return [*filter(None, rows), [*_after_buttons(record), *closing]]
    if not record.open:
        return []
    if not (viewer.unveils(roll.actor) if roll.pool else roll.shows_terms(viewer.unveils)):
        return [closing]
    known = lines.knows_window(roll, viewer)
    odds = record.settings.odds and known
    if roll.pool:
        keep = frame.control(RollControl.KEEP, record)
        return [*choices.keep_rows(roll, roll.pool, keep, odds=odds, known=known), closing]
    counts = (
        _rollers(record, label, RollControl.DICE, dice, style=choices.style(best=best))
        for dice, label, best in choices.dice_choices(roll, odds=odds)
    )
    cancel = [] if roll.binding else [_rollers(record, "Cancel", RollControl.CANCEL)]
    return [*button_rows(counts), *_adjusting_rows(record), [*cancel, *closing]]


def _rollers(
    record: Record[Roll], label: str, name: str, *values: object, style: Style = Style.PLAIN
) -> Button:
    """A button for the roller, or a judge."""
    whose = (record.state.actor.user_id,)
    return Button(label, frame.control(name, record, *values), style, whose=whose)


def _adjusting_rows(record: Record[Roll]) -> list[Row]:
    roll = record.state
    dice = choices.die_buttons(roll, lambda more: frame.control(RollControl.ADD_DIE, record, more))
    dice = [replace(button, spare=True, whose=(roll.actor.user_id,)) for button in dice]
    labels = choices.waivable(roll.conditions)
    if len(labels) > _WAIVE_BUTTONS:
        options = [Option(label, str(at)) for at, label in labels.items()]
        return [Menu("Waive a condition", frame.control(RollControl.WAIVE, record), options), dice]
    waive = (_rollers(record, label, RollControl.WAIVE, at) for at, label in labels.items())
    return [[*waive, *dice]]


def _after_buttons(record: Record[Roll]) -> list[Button]:
    roll = record.state
    again = replace(_rollers(record, "Again", RollControl.AGAIN), spare=record.open)
    buttons = [again] if roll.repeatable else []
    own_card = not (roll.on_parent_card or roll.is_reaction)
    if own_card and roll.actor.character_id is not None and not roll.move:
        buttons.append(spare(_rollers(record, "Save as a move", SAVE_MOVE)))
    return buttons
