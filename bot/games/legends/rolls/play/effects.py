"""Putting a landed effect on a target's counter, which only a judge's tap does."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.core import records
from bot.core.context import Context
from bot.domain.names import name_key
from bot.domain.people import Actor
from bot.domain.records import Record, State, Status, of_kind
from bot.domain.refusals import Refusal, check_range
from bot.formats.words import whole_number
from bot.games.legends.rolls.model import Group, Outcome, Roll, Target, counted, is_one, outcomes
from bot.games.legends.scenes.model import VALUES, CounterChange, Figure
from bot.games.legends.scenes.play import stage
from bot.store import records as stored_records

_USUAL_COUNTER = "Wounds"


class Spot(NamedTuple):
    """One target of one attack, as a control carries it."""

    attack: int
    at: int


@dataclass(frozen=True)
class Hit:
    """An attack that has landed on someone in a scene, and has an effect."""

    attack: Record[Roll]
    at: int

    @property
    def spot(self) -> Spot:
        return Spot(self.attack.id, self.at)

    @property
    def target(self) -> Target:
        return self.attack.state.targets[self.at]

    @property
    def name(self) -> str:
        return self.attack.state.target_names[self.at]

    @property
    def amount(self) -> int | None:
        """What one tap would add. None if that would give away a hidden NPC's dice."""
        roll = self.attack.state
        if roll.actor.hidden:
            return None
        return _amount(roll, self.target)


@dataclass(frozen=True)
class Amending:
    """The form that changes an amount or a counter."""

    card: Record[State]
    hits: Sequence[Hit]
    """The likeliest first."""

    @property
    def values(self) -> tuple[int, str]:
        roll, target = self.hits[0].attack.state, self.hits[0].target
        if target.applied:
            return target.applied.amount, target.applied.name
        return _amount(roll, target), target.counter or ""


def offered(ctx: Context, roll: Roll, figures: Sequence[Figure]) -> Roll:
    """The roll with a counter for each target in the scene, like the judge's last choice."""
    present = [figure for figure in figures if figure.participant]
    if not (roll.effect and present):
        return roll
    earlier = (t.applied for r in records.recent_here(ctx, Roll) for t in r.state.targets)
    last = next((change for change in earlier if change and not change.actor.hidden), None)
    for at, target in enumerate(roll.targets):
        for figure in (figure for figure in present if figure.actor == target.actor):
            counter = _likeliest_counter(figure, last.name if last else _USUAL_COUNTER)
            lowers = bool(last and last.name == counter and last.amount < 0)
            roll = roll.with_target(at, replace(target, counter=counter, lowers=lowers))
    return roll


def attacks_on(card: Record[State]) -> list[Record[Roll]]:
    return counted(card.children) if isinstance(card.state, Group) else of_kind([card], Roll)


def hits(card: Record[State]) -> list[Hit]:
    """Those on a card, whether their effect has been applied or not."""
    return [
        Hit(attack, at)
        for attack in attacks_on(card)
        if attack.audience.open and attack.status is not Status.VOID and attack.state.effect
        for at, outcome in enumerate(outcomes(attack))
        if outcome is Outcome.LANDED and attack.state.targets[at].counter
    ]


def on_offer(card: Record[State]) -> list[Hit]:
    return [hit for hit in hits(card) if not hit.target.applied and hit.amount != 0]


def apply(ctx: Context, card_id: int, spot: Spot | None) -> None:
    """Apply one effect as the card offers it, or with no spot all of them."""
    card = _load(ctx, card_id)
    chosen = [hit for hit in on_offer(card) if spot in (None, hit.spot)]
    if not chosen:
        raise records.stale(ctx, card, "That effect is no longer on offer, so nothing changed.")
    for hit in chosen:
        _set(ctx, hit.spot, hit.target.counter or "", _amount(hit.attack.state, hit.target))


def amending(ctx: Context, card_id: int) -> Amending:
    card = _load(ctx, card_id)
    if found := hits(card):
        return Amending(card, sorted(found, key=lambda hit: hit.target.applied is not None))
    raise records.stale(ctx, card, "No effect has landed there, so nothing changed.")


def amend(ctx: Context, card_id: int, spot: Spot, counter: str, amount: str) -> None:
    """Put this amount in place of whatever the effect has added so far."""
    form = amending(ctx, card_id)
    if spot not in (hit.spot for hit in form.hits):
        raise records.stale(ctx, form.card, "That effect no longer lands, so nothing changed.")
    number = check_range("The amount", whole_number("The amount", amount), VALUES)
    _set(ctx, spot, counter, number)


def take_back(ctx: Context, attack_id: int, actors: Iterable[Actor]) -> None:
    """Reverse what a voided attack, or one that may be answered again, did to these targets."""
    attack = records.load(ctx, attack_id, Roll)
    roll, among = attack.state, list(actors)
    for at, target in enumerate(roll.targets):
        if target.applied and any(is_one(target.actor, actor) for actor in among):
            stage.take_back(ctx, target.applied, attack)
            roll = roll.with_target(at, replace(target, applied=None))
    if roll is not attack.state:
        records.save(ctx, attack, roll)


def offer_again(ctx: Context, change: CounterChange) -> None:
    """A scene's undo has taken an effect back."""
    found = stored_records.get(ctx.db, change.roll_id or 0)
    for attack in of_kind([found] if found else [], Roll):
        targets = tuple(
            replace(t, applied=None) if t.applied and is_one(t.applied.actor, change.actor) else t
            for t in attack.state.targets
        )
        _store(ctx, attack, replace(attack.state, targets=targets))


def _load(ctx: Context, card_id: int) -> Record[State]:
    card = records.load(ctx, card_id, State)
    ctx.require_judge("apply an effect")
    records.require_here(ctx, card)
    return card


def _set(ctx: Context, spot: Spot, counter: str, amount: int) -> None:
    attack = records.load(ctx, spot.attack, Roll)
    target = attack.state.targets[spot.at]
    if target.applied:
        stage.take_back(ctx, target.applied, attack)
    elif not amount:
        raise Refusal("An amount of 0 adds nothing, so nothing changed.")
    change = stage.change_counter(ctx, target.actor, counter, amount, attack) if amount else None
    _store(ctx, attack, attack.state.with_target(spot.at, replace(target, applied=change)))


def _store(ctx: Context, attack: Record[Roll], roll: Roll) -> None:
    records.redraw(ctx, records.save(ctx, attack, roll))
    records.touch_parent(ctx, attack)


def _amount(roll: Roll, target: Target) -> int:
    return (roll.effect_value or 0) * (-1 if target.lowers else 1)


def _likeliest_counter(figure: Figure, usual: str) -> str:
    """The usual one, unless the target keeps only others."""
    shown = figure.participant.counters if figure.participant and not figure.actor.hidden else ()
    names = [counter.name for counter in shown]
    same = [name for name in names if name_key(name) == name_key(usual)]
    return next(iter((*same, *names, usual)))
