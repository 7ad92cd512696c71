"""Putting a landed effect on a target's counter, which only a judge's tap does."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.cogs.scenes.events import CountersChanged
from bot.cogs.scenes.model import VALUES, CounterChange, EffectChange, Scene
from bot.cogs.scenes.play import current, ledger, steps
from bot.core import records, undo
from bot.core.context import Context
from bot.domain.audience import EVERYONE
from bot.domain.log import Topic
from bot.domain.names import name_key
from bot.domain.people import Actor
from bot.domain.records import Record, State, Status, of_kind
from bot.domain.refusals import Refusal, check_range
from bot.domain.undo import Change, UndoStep
from bot.formats.words import whole_number
from bot.games.legends.rolls.model import Group, Outcome, Roll, Target, counted, is_one, outcomes
from bot.games.legends.stage import Figure
from bot.store import log
from bot.store import records as stored_records

_USUAL_COUNTER = "Wounds"


class Spot(NamedTuple):
    """One target of one attack, as a control carries it."""

    attack: int
    at: int


@dataclass(frozen=True)
class Hit:
    """A roll that has got through to one of its targets."""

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
        if not EVERYONE.unveils(roll.actor):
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
    """The roll with a counter for each target in the scene, as its move or skill last used."""
    present = [figure for figure in figures if figure.participant]
    able = [f.actor for f in present if f.participant and not f.participant.out]
    roll = replace(roll, targets=tuple(replace(t, in_play=t.actor in able) for t in roll.targets))
    if not (roll.effect and present):
        return roll
    found = stored_records.recent(
        ctx.db,
        ctx.table.id,
        ctx.caller.channel_id,
        ctx.viewer,
        kinds=[Roll.kind],
        with_field="applied",
    )
    recent = (record.state for record in of_kind(found, Roll))
    alike = (other for other in recent if name_key(other.means) == name_key(roll.means))
    earlier = (target.applied for other in alike for target in other.targets)
    last = next((change for change in earlier if change and EVERYONE.unveils(change.actor)), None)
    for at, target in enumerate(roll.targets):
        for figure in (figure for figure in present if figure.actor == target.actor):
            counter = _as_spelled(figure, last.name if last else _USUAL_COUNTER)
            lowers = bool(last and last.amount < 0)
            roll = roll.with_target(at, replace(target, counter=counter, lowers=lowers))
    return roll


def attacks_on(card: Record[State]) -> list[Record[Roll]]:
    return counted(card.children) if isinstance(card.state, Group) else of_kind([card], Roll)


def landed(card: Record[State]) -> list[Hit]:
    return [
        Hit(attack, at)
        for attack in attacks_on(card)
        if attack.audience.open and attack.status is not Status.VOID
        for at, outcome in enumerate(outcomes(attack))
        if outcome is Outcome.LANDED
    ]


def hits(card: Record[State]) -> list[Hit]:
    """Those on a card that have an effect for a counter, whether it has been applied or not."""
    return [hit for hit in landed(card) if hit.attack.state.effect and hit.target.counter]


def on_offer(card: Record[State]) -> list[Hit]:
    return [hit for hit in hits(card) if not hit.target.applied and hit.amount != 0]


def apply(ctx: Context, card_id: int, spot: Spot | None) -> None:
    """Apply one effect as the card offers it, or with no spot all of them."""
    card = load(ctx, card_id)
    chosen = [hit for hit in on_offer(card) if spot in (None, hit.spot)]
    if not chosen:
        raise records.stale(ctx, card, "That effect is no longer on offer, so nothing changed.")
    offers = [(h, h.target.counter or "", _amount(h.attack.state, h.target)) for h in chosen]
    _set(ctx, card, offers)


def amending(ctx: Context, card_id: int) -> Amending:
    card = load(ctx, card_id)
    if found := hits(card):
        return Amending(card, sorted(found, key=lambda hit: hit.target.applied is not None))
    raise records.stale(ctx, card, "No effect has landed there, so nothing changed.")


def amend(ctx: Context, card_id: int, spot: Spot, counter: str, amount: str) -> None:
    """Put this amount in place of whatever the effect has added so far."""
    form = amending(ctx, card_id)
    hit = next((hit for hit in form.hits if hit.spot == spot), None)
    if hit is None:
        raise records.stale(ctx, form.card, "That effect no longer lands, so nothing changed.")
    number = check_range("The amount", whole_number("The amount", amount), VALUES)
    if not (number or hit.target.applied):
        raise Refusal("An amount of 0 adds nothing, so nothing changed.")
    _set(ctx, form.card, [(hit, counter, number)])


def withdraw(ctx: Context, attack_id: int, actors: Iterable[Actor]) -> None:
    """Reverse what a voided attack, or one that may be answered again, did to these targets."""
    attack, among = records.load(ctx, attack_id, Roll), list(actors)

    def caused(change: Change) -> bool:
        if not isinstance(change, CounterChange | EffectChange) or change.roll_id != attack_id:
            return False
        return any(is_one(change.actor, actor) for actor in among)

    if attack.state.effect:
        undo.withdraw(ctx, attack, caused)
    # Release 1.1.0 logged no step for an effect on someone who had left the scene.
    for left in (target.applied for target in records.load(ctx, attack_id, Roll).state.targets):
        if left and caused(left) and left.entry_id:
            log.strike(ctx.db, left.entry_id)
            changes = (left, EffectChange(attack_id, left.actor))
            undo.take_back(ctx, changes, attack, since=left.entry_id)


def reverse(ctx: Context, changes: Sequence[EffectChange], about: Record[State]) -> None:
    for change in changes:
        _show(ctx, change.roll_id, change.actor, change.before)


def load(ctx: Context, card_id: int, deed: str = "apply an effect") -> Record[State]:
    card = records.load(ctx, card_id, State)
    ctx.require_judge(deed)
    records.require_here(ctx, card)
    return card


def _set(ctx: Context, card: Record[State], amounts: Sequence[tuple[Hit, str, int]]) -> None:
    """In one step, put each amount on its counter, in place of what that hit has added so far."""
    changes: list[Change] = []
    edits, applied = [], []
    for hit, counter, amount in amounts:
        books, old, new = ledger.Ledger(ctx), hit.target.applied, None
        actor = ledger.holder(ctx, hit.target.actor)
        if old:
            later = log.rulings_since(ctx.db, ctx.table.id, old.entry_id or 0).values()
            wiped = any(change.wipes(old) for step in later for change in step.changes)
            books.edit(actor, old.name, (lambda now: now) if wiped else old.taken_from)
        if amount:
            name = ledger.checked_name(counter)
            new = books.edit(actor, name, ledger.adding(name, amount))
        books.check_limits()
        edits += [replace(change, roll_id=hit.attack.id) for change in books.save()]
        changes.append(EffectChange(hit.attack.id, actor, old))
        applied.append((hit.attack.id, actor, new))
    event = CountersChanged(tuple(edits), card.name if card.public else "", effect=True)
    changes = [*edits, *changes]
    if record := current.scene(ctx):
        steps.make(ctx, record, record.state, event, changes=tuple(changes))
    else:
        undo.log_step(ctx, card, Topic.SCENE, event, UndoStep[Scene](changes=tuple(changes)))
    entry_id = log.latest_id(ctx.db, ctx.table.id, [Topic.SCENE])
    for roll_id, actor, new in applied:
        _show(ctx, roll_id, actor, new and replace(new, roll_id=roll_id, entry_id=entry_id))


def _show(ctx: Context, roll_id: int, actor: Actor, applied: CounterChange | None) -> None:
    """Have an attack's card say what has been applied to one target."""
    attack = records.load(ctx, roll_id, Roll)
    targets = tuple(
        replace(t, applied=applied) if is_one(t.actor, actor) else t for t in attack.state.targets
    )
    records.redraw(ctx, records.save(ctx, attack, replace(attack.state, targets=targets)))
    records.touch_parent(ctx, attack)


def _amount(roll: Roll, target: Target) -> int:
    return (roll.effect_value or 0) * (-1 if target.lowers else 1)


def _as_spelled(figure: Figure, name: str) -> str:
    """A counter's name, in the spelling of the target's own if they have one."""
    shown = (
        figure.participant.counters if figure.participant and EVERYONE.unveils(figure.actor) else ()
    )
    return next((each.name for each in shown if name_key(each.name) == name_key(name)), name)
