"""How an attack stands with its targets, and the buttons that move it on."""

from collections.abc import Sequence

from bot.domain import wording
from bot.domain.audience import Viewer
from bot.domain.people import told_apart
from bot.domain.records import Record, State
from bot.games.legends.rolls.model import Outcome, Roll, Target, counted, outcomes
from bot.games.legends.rolls.play import effects, hits
from bot.games.legends.rolls.play.effects import Hit
from bot.games.legends.rolls.views import choices, lines
from bot.games.legends.rolls.views.controls import RollControl
from bot.ui import frame
from bot.ui.frame import NEXT
from bot.ui.messages import Button, Row, Section, Style, Tone, button_rows, spare
from bot.ui.text import name, safe

_EFFECT_BUTTONS = 5
_NAMED = 4


def title(attack: Record[Roll]) -> tuple[str, Tone]:
    """Of one whose dice are final. Only a roll with an effect is known to be an attack."""
    found = outcomes(attack)
    whom = safe(_listed(attack.state.target_names))
    lands, missed = (
        ("Lands on", "Missed") if attack.state.effect else ("Succeeds against", "Fails against")
    )
    if Outcome.MISSED in found:
        return f"{missed} {whom}", Tone.FAILURE
    if Outcome.WAITING in found:
        waiting = [
            n for n, o in zip(attack.state.target_names, found, strict=True) if o is Outcome.WAITING
        ]
        return f"{safe(_listed(waiting))} may react", Tone.WAITING
    if Outcome.STOPPED not in found:
        return f"{lands} {whom}", Tone.SUCCESS
    if Outcome.LANDED not in found:
        return f"Stopped by {whom}", Tone.FAILURE
    return f"{lands} {found.count(Outcome.LANDED)} of {len(found)}", Tone.SUCCESS


def sections(attack: Record[Roll], viewer: Viewer) -> list[Section]:
    """One for each who has answered, or who cannot."""
    roll = attack.state
    if not roll.succeeded:
        return []
    if not roll.targets:
        taken = [Section(f"{name(actor)} takes it", ["No reaction."]) for actor in roll.taken_by]
        return [
            *taken,
            *(_reaction(name(c.state.actor), c, viewer) for c in counted(attack.children)),
        ]
    found = []
    for label, target in zip(map(safe, roll.target_names), roll.targets, strict=True):
        noted = lines.applied(target, roll, viewer)
        if reaction := roll.reaction_of(target, attack.children):
            section = _reaction(label, reaction, viewer)
            found.append(Section(section.heading, [*section.lines, *noted]))
        elif roll.took(target):
            found.append(Section(f"{label} takes it", noted or ["No reaction."]))
        elif reason := target.why_no_reaction:
            found.append(Section(f"{label} cannot react", [safe(reason), *noted]))
        elif noted:
            found.append(Section(f"{label} is hit" if roll.effect else label, noted))
    return found


def brief(attack: Record[Roll], target: Target, viewer: Viewer) -> list[str]:
    """A target's answer, for a card that shows several attacks."""
    roll = attack.state
    told = []
    if reaction := roll.reaction_of(target, attack.children):
        made = reaction.state
        told = [f"↳ {name(made.actor)}, {safe(made.skill)}: {' '.join(lines.dice(made, viewer))}"]
        extra = choices.dice_lines(made) if viewer.unveils(made.actor) else []
        if more := " · ".join(filter(None, (lines.critical(made, viewer), *extra))):
            told.append(f"↳ {more}")
        told += lines.flags(made)
    elif roll.took(target):
        told = [f"↳ {name(target.actor)} takes it"]
    elif target.actor.deleted:
        told = [f"↳ {name(target.actor)} has been deleted"]
    elif target.unanswerable:
        told = [f"↳ {name(target.actor)} cannot reach it with a reaction"]
    return [*told, *(f"↳ {line}" for line in lines.applied(target, roll, viewer))]


def what_next(card: Record[State]) -> list[str]:
    """For the card of an attack, or of a group of them."""
    attacks = [attack for attack in effects.attacks_on(card) if attack.state.succeeded]
    keeping = [c.state.actor for a in attacks for c in counted(a.children) if c.open]
    awaited = [actor for attack in attacks for actor in attack.to_ping if actor not in keeping]
    told = []
    if whom := safe(_listed(told_apart(list(dict.fromkeys(awaited))))):
        if not card.audience.open:
            return [f"{NEXT} {whom} may react once a judge reveals this."]
        by_judge = all(actor.npc for actor in awaited)
        who = f"The judge, for {whom}," if by_judge else whom
        told.append(f"{NEXT} {who} may react, or take it.")
    if keeping:
        whom = safe(_listed(told_apart(list(dict.fromkeys(keeping)))))
        unrolled = any(c.open and not c.state.pool for a in attacks for c in counted(a.children))
        what = "dice" if unrolled else "a keep"
        where = "**React** opens it." if card.open else "It is on their own card."
        told.append(f"{NEXT} Waiting for {whom} to choose {what}. {where}")
    if not told and effects.on_offer(card):
        told.append(f"{NEXT} The judge may apply the effect.")
    return told


def answer_buttons(card: Record[State]) -> list[Button]:
    attacks = effects.attacks_on(card)
    if not (card.audience.open and any(a.open and a.state.succeeded for a in attacks)):
        return []
    whose = tuple(actor.user_id for actor in card.to_ping)
    return [
        Button("React", frame.control(RollControl.REACT, card), Style.MAIN, whose=whose),
        Button("Take it", frame.control(RollControl.TAKE, card), whose=whose),
    ]


def hit_rows(card: Record[State]) -> list[Row]:
    """The judge's buttons for those of a card's rolls that got through."""

    def judges(label: str, name: str, *values: object, style: Style = Style.PLAIN) -> Button:
        return Button(label, frame.control(name, card, *values), style, whose=())

    offers, standing = effects.on_offer(card), hits.markable(card)
    labels = [_offer(hit) for hit in offers]
    single = [
        judges(
            label if labels.count(label) == 1 else f"{label} (#{hit.attack.number})",
            RollControl.EFFECT,
            hit.spot,
            style=Style.GOOD,
        )
        for label, hit in list(zip(labels, offers, strict=True))[:_EFFECT_BUTTONS]
    ]
    out = [
        judges(f"Mark out {hit.name}" if standing[1:] else "Mark out", RollControl.OUT, hit.spot)
        for hit in standing[:_EFFECT_BUTTONS]
    ]
    seldom = [judges("Change amount", RollControl.AMEND)] * bool(effects.hits(card))
    seldom += [judges("Give an effect", RollControl.GIVE_EFFECT)] * bool(hits.without_effect(card))
    if not offers[1:]:
        return button_rows([*single, *out, *map(spare, seldom)])
    label = f"Apply all {len(offers)}" if offers[2:] else "Apply both"
    every = judges(label, RollControl.EFFECT, style=Style.GOOD)
    return [[every, *map(spare, seldom)], list(map(spare, single)), *button_rows(out)]


def _offer(hit: Hit) -> str:
    where = f"{hit.name}'s {hit.target.counter}"
    amount = "the effect" if hit.amount is None else abs(hit.amount)
    return f"Take {amount} from {where}" if hit.target.lowers else f"Add {amount} to {where}"


def _reaction(label: str, record: Record[Roll], viewer: Viewer) -> Section:
    roll = record.state
    deed = "is reacting" if record.open else "stops it" if roll.succeeded else "fails to stop it"
    extra = choices.dice_lines(roll) if viewer.unveils(roll.actor) else []
    told = [*lines.result(roll, viewer), *extra, *lines.flags(roll)]
    return Section(f"{label} {deed} with {safe(roll.skill)}", told or ["Not rolled yet."])


def _listed(names: Sequence[str]) -> str:
    return wording.listed(names) if len(names) <= _NAMED else wording.summary(names, _NAMED - 1)
