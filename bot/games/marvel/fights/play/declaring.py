"""Declaring in secret: by the private panel, by command, or as last round."""

from dataclasses import dataclass, replace
from typing import ClassVar, Literal, NamedTuple

from bot.core import encounters, records
from bot.core.context import Context
from bot.core.encounters import GameRequest
from bot.domain.names import named
from bot.domain.records import Record
from bot.domain.refusals import Refusal
from bot.domain.sheets import Weapon, entry_named
from bot.games.marvel.fights.model import Combatant, Fight
from bot.games.marvel.fights.play import finding, roster, rounds
from bot.games.marvel.fights.play.rounds import Preview
from bot.games.marvel.loadouts import Plan, Tactic

NOBODY = "nobody"
"""The typed target of one who only defends."""
FOR_WHOM = "Declare for whom? If you act for a player, the card says so."

PanelMenu = Literal["tactic", "weapon", "target"]


class Picks(NamedTuple):
    """What a panel's menus are set to. Its controls carry this, so choosing stores nothing."""

    key: int
    revision: int
    tactic: int
    weapon: int
    """Counts from 1 among the tactic's weapons; 0 for none."""
    target: int
    """0 until one is picked."""
    page: int = 0

    def means(self, combatant: Combatant) -> tuple[Tactic, Weapon | None]:
        tactic = combatant.kit.tactics[self.tactic]
        return tactic, (None, *combatant.kit.weapons_for(tactic))[self.weapon]


@dataclass(frozen=True)
class Choosing:
    record: Record[Fight]
    picks: Picks
    with_odds: bool
    remark: str = ""


@dataclass(frozen=True)
class Declared:
    record: Record[Fight]
    key: int


@dataclass(frozen=True)
class WhichCombatant:
    record: Record[Fight]
    keys: tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class Order(GameRequest):
    """A declaration as typed."""

    kind: ClassVar[str] = "FightOrder"

    offense: int
    target: str | None = None
    action: str | None = None
    weapon: str | None = None
    bonuses: tuple[int, int] = (0, 0)
    character: str | None = None


Step = Choosing | Declared | WhichCombatant | Preview | None


def open_panel(
    ctx: Context, record: Record[Fight], key: int | None = None, remark: str = ""
) -> Step:
    if key is None:
        choices = _choices(ctx, record)
        if len(choices) > 1 or choices[0].actor.user_id != ctx.caller.user_id:
            return WhichCombatant(record, tuple(combatant.key for combatant in choices))
        key = choices[0].key
    record, combatant = _acting(ctx, record, key)
    if combatant.lost_target and combatant.actor.user_id == ctx.caller.user_id:
        remark = (
            f"{remark} {combatant.label}'s target is out of the fight, so choose again.".strip()
        )
    earlier = combatant.plan or combatant.last
    tactic = combatant.kit.tactic(earlier.action) if earlier else combatant.usual
    aimed = earlier.declaration.target if earlier else None
    opponents = [opponent.key for opponent in record.state.opponents(combatant)]
    target = aimed if aimed and aimed in opponents else 0 if opponents[1:] else opponents[0]
    return _choosing(ctx, record, _picks(combatant, tactic, target), remark)


def pick(
    ctx: Context, record: Record[Fight], picks: Picks, menu: PanelMenu, value: int | None
) -> Step:
    """Set one of the panel's menus, or with None turn their page."""
    record, combatant = _acting(ctx, record, picks.key)
    if picks.revision != combatant.revision:
        return _sheet_changed(ctx, record, combatant)
    if value is None:
        picks = picks._replace(page=picks.page + 1)
    elif menu == "tactic":
        picks = _picks(combatant, combatant.kit.tactics[value], picks.target)
    elif menu == "weapon":
        picks = picks._replace(weapon=value)
    else:
        picks = picks._replace(target=value)
    return _choosing(ctx, record, picks)


def split(ctx: Context, record: Record[Fight], picks: Picks, offense: int | None) -> Step:
    """Declare what the panel is set to. With no offense at all, nobody is attacked."""
    record, combatant = _acting(ctx, record, picks.key)
    if picks.revision != combatant.revision:
        return _sheet_changed(ctx, record, combatant)
    tactic, weapon = picks.means(combatant)
    kit = combatant.kit
    plan = kit.plan(tactic) if offense is None else kit.plan(tactic, weapon, offense, picks.target)
    return _submit(ctx, record, {combatant.key: plan})


def declare_meant(ctx: Context, which: str | None, order: Order) -> object:
    def fits(record: Record[Fight]) -> bool:
        names = (order.character, None if _is_nobody(order.target) else order.target)
        present = all(finding.matching(record.state, name) for name in names if name)
        return present and (ctx.is_judge or finding.takes_part(ctx, record))

    return finding.submit(ctx, finding.fights(ctx, which, fits=fits), order)


def _declare(ctx: Context, order: Order) -> Step:
    record = finding.load(ctx, order)
    if order.character:
        chosen = [finding.combatant(record, order.character, "character", up=True)]
    else:
        chosen = _choices(ctx, record)
    if len(chosen) > 1 or not (order.character or chosen[0].actor.user_id == ctx.caller.user_id):
        raise finding.asking(FOR_WHOM, "character", chosen)
    record, combatant = _acting(ctx, record, chosen[0].key)
    tactic, weapon = combatant.means(order.action, order.weapon)
    if order.offense > tactic.pool:
        raise Refusal(
            f"{combatant.label}'s pool in {tactic.name} is {tactic.pool}, "
            f"so offense must be from 0 to {tactic.pool}. The rest defends."
        )
    target = _typed_target(record, combatant, order)
    plan = combatant.kit.plan(
        tactic, weapon if target else None, order.offense, target, order.bonuses
    )
    return _submit(ctx, record, {combatant.key: plan})


def repeat(ctx: Context, record: Record[Fight]) -> Step:
    """Declare as last round for each of the caller's combatants that still can."""
    awaited = [c.key for c in record.state.waiting if c.actor.user_id == ctx.caller.user_id]
    if not awaited:
        first = _choices(ctx, record)[0]
        if first.plan:
            raise records.stale(
                ctx, record, f"{first.label} has declared. Tap Declare to change it."
            )
        return open_panel(ctx, record)
    plans = {}
    for key in awaited:
        record, combatant = _acting(ctx, record, key)
        if plan := _as_last_round(record.state, combatant):
            plans[key] = plan
    if not plans:
        return open_panel(
            ctx, record, awaited[0], "Last round's choice cannot be repeated, so choose anew."
        )
    return _submit(ctx, record, plans)


def _choices(ctx: Context, record: Record[Fight]) -> list[Combatant]:
    """Those for whom the caller may mean to declare."""
    finding.check_unrolled(ctx, record)
    rounds.check_opposed(ctx, record)
    fight, user_id = record.state, ctx.caller.user_id
    by_hand = [combatant for combatant in fight.still_in if not combatant.automatic]
    awaited = [combatant for combatant in fight.waiting if combatant.actor.user_id == user_id]
    if len(awaited) == 1:
        return awaited
    if choices := [c for c in by_hand if c.actor.user_id == user_id or _may_stand_in(ctx, c)]:
        return choices
    raise records.stale(
        ctx, record, f"You have nobody standing in {record.name} to declare for. Tap Join first."
    )


def _may_stand_in(ctx: Context, combatant: Combatant) -> bool:
    return ctx.is_judge and (combatant.plan is None or combatant.plan.by_judge)


def _acting(ctx: Context, record: Record[Fight], key: int) -> tuple[Record[Fight], Combatant]:
    """A combatant for whom the caller may declare now, with its kit up to date."""
    combatant = record.state[key]
    records.acts_for(ctx, record, combatant.actor)
    finding.check_unrolled(ctx, record)
    rounds.check_opposed(ctx, record)
    if not combatant.in_play:
        raise records.stale(ctx, record, f"{combatant.label} is down, and cannot declare.")
    if combatant.actor.user_id != ctx.caller.user_id and not _may_stand_in(ctx, combatant):
        message = f"{combatant.label} has declared, and only their player can see or change that."
        raise records.stale(ctx, record, message)
    fight = roster.refreshed(ctx, record.state, key)
    if fight is not record.state:
        record = records.save(ctx, record, fight)
    return record, fight[key]


def _submit(ctx: Context, record: Record[Fight], plans: dict[int, Plan]) -> Step:
    fight, user_id = record.state, ctx.caller.user_id
    for key, plan in plans.items():
        signed = replace(plan, by_judge=fight[key].actor.user_id != user_id)
        fight = fight.with_combatant(replace(fight[key], plan=signed, lost_target=False))
    if not fight.waiting:
        return rounds.play_on(ctx, record, fight)
    record = records.save(ctx, record, fight)
    records.redraw(ctx, record)
    done = fight[next(iter(plans))]
    if others := [combatant for combatant in fight.waiting if combatant.actor.user_id == user_id]:
        return open_panel(ctx, record, others[0].key, f"{done.label} has declared. Next:")
    return Declared(record, done.key)


def _choosing(ctx: Context, record: Record[Fight], picks: Picks, remark: str = "") -> Choosing:
    target = record.state.get(picks.target)
    with_odds = record.settings.odds and target is not None and ctx.viewer.unveils(target.actor)
    return Choosing(record, picks, with_odds, remark)


def _sheet_changed(ctx: Context, record: Record[Fight], combatant: Combatant) -> Step:
    return open_panel(ctx, record, combatant.key, "The sheet has changed, so choose again.")


def _picks(combatant: Combatant, tactic: Tactic, target: int) -> Picks:
    kit = combatant.kit
    weapon = (None, *kit.weapons_for(tactic)).index(combatant.usual_weapon(tactic))
    return Picks(combatant.key, combatant.revision, kit.tactics.index(tactic), weapon, target)


def _typed_target(record: Record[Fight], combatant: Combatant, order: Order) -> int | None:
    """As on the panel, an offense of 0 still attacks. Only having no target is no attack."""
    fight, text = record.state, order.target
    if text and _is_nobody(text) and not finding.matching(fight, text):
        if order.offense:
            raise Refusal("Points of offense need a target. To only defend, give offense 0.")
        return None
    if text:
        target = finding.combatant(record, text, "target", up=True)
        if target.key == combatant.key or not target.in_play:
            why = "cannot be their own target" if target.in_play else "is already down"
            raise Refusal(f"{target.label} {why}. Name another target.")
        return target.key
    opponents = fight.opponents(combatant)
    if len(opponents) == 1:
        return opponents[0].key
    if order.offense or order.weapon or order.bonuses[0]:
        raise finding.asking(f"Whom does {combatant.label} attack?", "target", opponents)
    return None


def _is_nobody(target: str | None) -> bool:
    return bool(target and named(target, (NOBODY, "none"), str))


def _as_last_round(fight: Fight, combatant: Combatant) -> Plan | None:
    """None if it cannot be repeated. A target that has gone gives way to an only opponent."""
    last, kit = combatant.last, combatant.kit
    tactic = entry_named(kit.tactics, last.action) if last else None
    if not (last and tactic) or tactic.pool < last.declaration.offense:
        return None
    target = last.declaration.target
    if target and target not in (other.key for other in fight.still_in):
        opponents = fight.opponents(combatant)
        if len(opponents) > 1:
            return None
        target = opponents[0].key
    weapon = entry_named(kit.weapons_for(tactic), last.weapon or "")
    return kit.plan(tactic, weapon, last.declaration.offense, target, last.typed)


DECLARE = encounters.procedure(Order, _declare, character=finding.answered, target=finding.answered)
