"""Who is in a fight: enlisting combatants, removing them, and following their sheets."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from bot.cogs.scenes.model import Participant
from bot.core import characters, encounters, records, undo
from bot.core.context import Context
from bot.core.encounters import GameRequest
from bot.core.roster import joining
from bot.core.roster.members import NPCS, PLAYERS
from bot.domain import wording
from bot.domain.log import Topic
from bot.domain.people import Actor, Character
from bot.domain.records import Record
from bot.domain.refusals import Refusal
from bot.domain.sheets import MarvelSheet
from bot.domain.undo import UndoStep
from bot.games.marvel.fights import events
from bot.games.marvel.fights.model import Combatant, Departure, Fight
from bot.games.marvel.fights.play import changes, finding, health, in_scene
from bot.games.marvel.loadouts import Loadout


@dataclass(frozen=True, kw_only=True)
class Removal(GameRequest):
    kind: ClassVar[str] = "FightRemoval"

    name: str


def recruit(ctx: Context, character: Character[MarvelSheet]) -> tuple[Combatant, tuple[str, ...]]:
    """A character as a combatant, with the flags for its card."""
    actor = character.actor
    combatant = replace(
        at_full_health(ctx, character.sheet, actor),
        health=health.current(ctx, character),
        revision=character.revision,
        tracked=True,
    )
    stand_in = actor.user_id != ctx.caller.user_id and not actor.npc
    return combatant, (
        *characters.bring(ctx, character),
        *[characters.stand_in_flag(actor)] * stand_in,
    )


def at_full_health(ctx: Context, sheet: MarvelSheet, actor: Actor) -> Combatant:
    if not sheet.actions:
        raise Refusal(f"{sheet.name} has no action to fight with. Add one with /sheet edit.")
    return Combatant(
        actor=actor,
        kit=Loadout.of(sheet),
        side=NPCS if actor.npc else PLAYERS,
        health=sheet.full_health,
        full_health=sheet.full_health,
        fudgeable=actor.npc and ctx.is_judge,
    )


def enlist(
    ctx: Context,
    record: Record[Fight],
    first: Combatant,
    how_many: int,
    side: str | None,
    flags: tuple[str, ...],
    *,
    tapped: bool = False,
) -> None:
    """Bring combatants in. A tap changes the card in place."""
    fight = seated(ctx, record, first, how_many, side, flags)
    told = (ctx.caller.user_id, *(c.actor.user_id for c in record.state.waiting))
    told += () if fight.waiting else records.awaited_users(record)
    pings = tuple(u for u in records.awaited_users(replace(record, state=fight)) if u not in told)
    if tapped:
        records.redraw(ctx, records.save(ctx, record, fight))
        if pings:
            records.tell(ctx, record, fight.ping_text, pings, (record,))
    else:
        saved = records.save(ctx, record, replace(fight, latest=()))
        records.post(ctx, saved, pings=pings, replaces=record)


def seated(
    ctx: Context,
    record: Record[Fight],
    first: Combatant,
    how_many: int,
    side: str | None,
    flags: tuple[str, ...],
) -> Fight:
    """The fight with these in it, logged as a step."""
    fight = record.state
    finding.check_unrolled(ctx, record)
    _check_free(ctx, record, first)
    _check_unhealed(ctx, record, first)
    # Not the key of one who has left either, at whom "Same as last round" may still aim.
    aimed = (c.last.declaration.target or 0 for c in fight.combatants if c.last)
    key = max((0, *aimed, *(combatant.key for combatant in fight.combatants))) + 1
    newcomers = joining.seated(fight, first, how_many, side, key)
    if first.actor.place and first.label not in fight.names.values():
        newcomers = [replace(newcomers[0], actor=first.actor)]  # it keeps its name in the scene
    fight = in_scene.with_conditions(
        ctx, replace(fight, combatants=(*fight.combatants, *newcomers))
    )
    event = events.BRINGS(
        who=[each.actor for each in newcomers], side=newcomers[0].side, flags=" ".join(flags)
    )
    fight = fight.with_flags(flags)
    undo.log_step(ctx, record, Topic.FIGHT, event, UndoStep(record.state, fight))
    return fight


def remove_meant(ctx: Context, which: str | None, name: str) -> object:
    def fits(record: Record[Fight]) -> bool:
        allowed = encounters.may_rule(ctx, record)
        found = finding.matching(record.state, name)
        return any(allowed or c.actor.user_id == ctx.caller.user_id for c in found)

    return finding.submit(ctx, finding.fights(ctx, which, fits=fits), Removal(name=name))


def _remove(ctx: Context, removal: Removal) -> None:
    record = finding.load(ctx, removal)
    leaving = finding.combatant(record, removal.name, "name")
    if leaving.actor.user_id != ctx.caller.user_id:
        records.claim_ruling(ctx, record, "remove someone else's combatant")
    _let_go(ctx, record, [leaving])


def on_leaving(ctx: Context, participants: Sequence[Participant]) -> str:
    """Whoever is out of the scene fights no more."""
    left = []
    for record in in_scene.fights(ctx):
        standing = record.state.still_in
        if leaving := [c for c in standing if any(c.stands_for(p.actor) for p in participants)]:
            _let_go(ctx, record, leaving)
            left.append(record.name)
    return f"They have left {wording.listed(left)}." if left else ""


def _let_go(ctx: Context, record: Record[Fight], leaving: Sequence[Combatant]) -> None:
    finding.check_unrolled(ctx, record)
    fight = record.state
    event = events.REMOVES(who=[each.actor for each in leaving])
    ctx.announce(ctx.sentence(event))
    staying = tuple(c for c in fight.combatants if c not in leaving)
    for gone in (each for each in leaving if each.tracked):
        others = (d for d in fight.departures if not d.actor.stands_for(gone.actor))
        fight = replace(fight, departures=(*others, Departure(gone.actor, gone.lost)))
    fight = replace(fight, combatants=staying).drop_invalid_declarations()
    step = UndoStep(record.state, fight)
    undo.log_step(ctx, record, Topic.FIGHT, event, step)
    changes.go_on(ctx, record, fight)


def refreshed(ctx: Context, fight: Fight, key: int) -> Fight:
    """The fight with a combatant's kit brought up to date with its sheet, and flagged if so."""
    combatant = fight[key]
    character = health.sheet_behind(ctx, combatant) if combatant.revision else None
    if character is None or character.revision == combatant.revision:
        return fight
    sheet = character.sheet
    if not (isinstance(sheet, MarvelSheet) and sheet.actions):
        return fight
    characters.bring(ctx, character)
    changed = replace(
        combatant.following(character),
        kit=replace(Loadout.of(sheet), conditions=combatant.kit.conditions),
        revision=character.revision,
        fudgeable=combatant.fudgeable and sheet.npc,
    )
    flagged = fight.with_flags((characters.CHANGED_FLAG.format(sheet.name),))
    return in_scene.with_conditions(ctx, flagged.with_combatant(changed))


def _check_free(ctx: Context, record: Record[Fight], first: Combatant) -> None:
    fight = record.state
    name = first.actor.label
    if first.tracked and fight.holds(first.actor.character_id):
        raise records.stale(ctx, record, f"{name} is already in {record.name}.")
    if first.tracked:
        finding.check_unengaged(ctx, first.actor)
    if not first.in_play:
        fresh = ", or give a count for fresh ones" if first.actor.npc else ""
        raise Refusal(f"{name} is down, at 0 Health. Heal them with /fight health{fresh}.")


def _check_unhealed(ctx: Context, record: Record[Fight], newcomer: Combatant) -> None:
    """Only whoever rules a fight may heal in it, so leaving it is no way to heal."""
    fight, actor = record.state, newcomer.actor
    healed = any(d.actor.stands_for(actor) and newcomer.lost < d.lost for d in fight.departures)
    if healed and not encounters.can_judge(ctx, record):
        raise Refusal(
            f"{actor.label} has healed since leaving {record.name}, and only a judge heals in a "
            "fight. Ask one to use /fight add, or take the healing back with /fight undo."
        )


REMOVE = encounters.procedure(Removal, _remove, name=finding.answered)
