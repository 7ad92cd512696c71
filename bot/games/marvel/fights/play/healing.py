"""/fight health: healing and hurting by hand, in a fight or between fights."""

from dataclasses import dataclass, replace
from functools import reduce
from typing import ClassVar

from bot.core import characters, encounters, records, undo
from bot.core.context import Context
from bot.core.encounters import GameRequest
from bot.core.roster.finding import is_everyone
from bot.domain.audience import Secrecy
from bot.domain.log import Topic
from bot.domain.people import Character
from bot.domain.records import Record, Status
from bot.domain.refusals import Refusal
from bot.domain.sheets import HEALTHS, Game, MarvelSheet, Sheet
from bot.domain.undo import UndoStep
from bot.games.marvel.fights import events
from bot.games.marvel.fights.model import Combatant, Fight, HealthChange, WoundChange
from bot.games.marvel.fights.play import changes, finding, health
from bot.store import log

_IN_FIGHT = "change Health in a fight"
_DEED = "change the Health of someone else's character"


@dataclass(frozen=True, kw_only=True)
class Treatment(GameRequest):
    """/fight health, for a name that is in a fight."""

    kind: ClassVar[str] = "FightTreatment"

    name: str
    change: int | None = None
    to: int | None = None


def adjust(
    ctx: Context, which: str | None, name: str | None, change: int | None, to: int | None
) -> object:
    """Heal or hurt, in a fight or between fights. With no amount, tell the Health."""

    def has_name(record: Record[Fight]) -> bool:
        return bool(name and finding.matching(record.state, name))

    fights = finding.fights(ctx, which) if which else finding.open_here(ctx)
    if name and any(map(has_name, fights)):
        treatment = Treatment(name=name, change=change, to=to)
        return finding.submit(ctx, finding.fights(ctx, which, fits=has_name), treatment)
    if name and is_everyone(name) and not characters.lookup(ctx, name):
        return _team(ctx, fights, change, to)
    character = _find(ctx, name) if name else characters.own(ctx, None, Game.MARVEL)
    for record in fights:
        if combatant := record.state.holds(character.id):
            return _in_fight(ctx, record, combatant, change, to)
    return _between_fights(ctx, characters.of_game(character, MarvelSheet), change, to)


def _team(
    ctx: Context, fights: list[Record[Fight]], change: int | None, to: int | None
) -> str | None:
    """All the heroes but those in another's solo fight. With no amount they heal fully."""
    to = HEALTHS[-1] if change is None and to is None else to

    def differs(now: int, full: int) -> bool:
        return bounded(now, full, change, to) != now

    ruled = (
        each for each in fights if each.state.run_by(ctx.caller.user_id) or not each.state.solo
    )
    if record := next(ruled, None):
        records.claim_ruling(ctx, record, _IN_FIGHT)
    else:
        ctx.claim_judge(_DEED)
    heroes = [c for c in record.state.combatants if not c.actor.npc] if record else []
    fighting = [c for c in heroes if differs(c.health, c.full_health)]
    party = characters.party(ctx, Game.MARVEL)[0] if ctx.is_judge else []
    free = [c for c in party if not any(each.state.holds(c.id) for each in fights)]
    resting = [characters.of_game(character, MarvelSheet) for character in free]
    resting = [c for c in resting if differs(health.current(ctx, c), c.sheet.full_health)]
    for character in resting:
        _between_fights(ctx, character, change, to)
    if record and fighting:
        _change_in_fight(ctx, record, fighting, change, to)
    return None if fighting or resting else "That leaves every hero's Health as it is."


def _treat(ctx: Context, asked: Treatment) -> str | None:
    record = finding.load(ctx, asked)
    combatant = finding.combatant(record, asked.name, "name")
    return _in_fight(ctx, record, combatant, asked.change, asked.to)


def undo_change(ctx: Context, record: Record[HealthChange]) -> str | None:
    """Undo a change that was made between fights, as the character's player or a judge."""
    change, character = record.state, _patient(ctx, record)
    if (character.owner_id if character else record.user_id) != ctx.caller.user_id:
        ctx.claim_judge(_DEED)
    if not record.stands:
        raise records.stale(ctx, record, f"{record.name} has already been undone.")
    on_void(ctx, record)
    records.close(ctx, record, Status.VOID)
    records.redraw(ctx, record)
    event = events.UNDOES_HEALTH(who=change.actor, old=str(change.old), new=str(change.new))
    ctx.log(Topic.RULING, event, record)
    told = records.tell(ctx, record, ctx.sentence(event))
    return None if told else f"That {event.tell(ctx.viewer).text}."


def on_void(ctx: Context, record: Record[HealthChange]) -> None:
    change = record.state
    if character := _patient(ctx, record):
        finding.check_unengaged(ctx, character.actor)
    line_id = log.first_line(ctx.db, record.id)
    # Releases up to 1.1.0 logged no step for it.
    loss = WoundChange(change.actor.character_id or 0, change.new, change.old)
    undo.take_back(ctx, log.strike(ctx.db, line_id).changes or [loss], record, since=line_id)


def _patient(ctx: Context, record: Record[HealthChange]) -> Character[Sheet] | None:
    character_id = record.state.actor.character_id or 0
    return characters.get(ctx, character_id)


def _in_fight(
    ctx: Context, record: Record[Fight], combatant: Combatant, change: int | None, to: int | None
) -> str | None:
    actor, label, full = combatant.actor, combatant.label, combatant.full_health
    looking = change is None and to is None
    if not looking:
        records.claim_ruling(ctx, record, _IN_FIGHT)
    if ctx.is_judge:
        ctx.require_unveiled(actor)
    elif not ctx.viewer.unveils(actor):
        raise Refusal(f"{label}'s Health is hidden. Only the judges can see or change it.")
    if looking:
        return _tell(label, combatant.health, full)
    _change_in_fight(ctx, record, [combatant], change, to)
    return None


def _change_in_fight(
    ctx: Context, record: Record[Fight], chosen: list[Combatant], change: int | None, to: int | None
) -> None:
    """In one step, which the last line of the log carries."""
    finding.check_unrolled(ctx, record)
    changed = [replace(c, health=_aim(c.health, c.full_health, change, to)) for c in chosen]
    wounds = health.store(ctx, changed)
    fight = changes.after_falls(record.state, reduce(Fight.with_combatant, changed, record.state))
    told = [events.HealthChanged(c.actor, c.health, fight[c.key].health) for c in chosen]
    for event in told:
        ctx.announce(ctx.sentence(event))
    for event in told[:-1]:
        ctx.log(Topic.RULING, event, record)
    step = UndoStep(record.state, fight.drop_invalid_declarations(), wounds)
    undo.log_step(ctx, record, Topic.RULING, replace(told[-1], victory=fight.victory), step)
    changes.go_on(ctx, record, fight)


def _between_fights(
    ctx: Context, character: Character[MarvelSheet], change: int | None, to: int | None
) -> str | None:
    actor, old, full = character.actor, health.current(ctx, character), character.sheet.full_health
    if not characters.may_open(ctx, character):
        raise Refusal(f"{actor.name} is an NPC, whose Health is for its owner and the judges.")
    if change is None and to is None:
        return _tell(actor.name, old, full)
    if character.owner_id != ctx.caller.user_id:
        ctx.claim_judge(_DEED)
    finding.check_unengaged(ctx, actor)
    new = _aim(old, full, change, to)
    step = UndoStep[Fight](changes=(health.set_lost(ctx, character.id, full - new),))
    audience = ctx.audience(Secrecy.PERSONAL, ctx.caller.user_id) if actor.npc else None
    record = records.create(ctx, HealthChange(actor=actor, old=old, new=new, full=full), audience)
    undo.log_step(ctx, record, Topic.RULING, events.HealthChanged(actor, old, new), step)
    if actor.npc:
        return f"{_tell(actor.name, new, full)} /fight undo takes that back."
    records.post(ctx, record)
    return None


def _find(ctx: Context, name: str) -> Character[Sheet]:
    labels = [c.label for record in finding.open_here(ctx) for c in record.state.combatants]
    try:
        return characters.find(ctx, name, Game.MARVEL)
    except Refusal as refusal:
        fighting = f" Fighting here: {', '.join(labels[:10])}." if labels else ""
        raise Refusal(f"{refusal}{fighting}") from None


def bounded(now: int, full: int, change: int | None, to: int | None) -> int:
    return max(min(now + (change or 0) if to is None else to, full), 0)


def _aim(now: int, full: int, change: int | None, to: int | None) -> int:
    new = bounded(now, full, change, to)
    if new == now:
        raise Refusal(f"That leaves Health at {now} of {full}, so nothing changed.")
    return new


def _tell(label: str, now: int, full: int) -> str:
    return f"{label} has {now} of {full} Health at this table."


TREAT = encounters.procedure(Treatment, _treat, name=finding.answered)
