"""A fight within a scene: the scene's conditions count in it, and its rounds are the scene's."""

from dataclasses import replace

from bot.cogs.scenes.model import Participant, Scene
from bot.cogs.scenes.play import current, rounds
from bot.core import records
from bot.core.context import Context
from bot.domain.records import Record, State
from bot.domain.sheets import Game
from bot.domain.undo import Change
from bot.games.marvel.fights.model import Combatant, Fight
from bot.games.marvel.fights.play import finding


def fights(ctx: Context) -> list[Record[Fight]]:
    """Those that are open in this channel, but for any that someone plays solo."""
    return [record for record in finding.open_here(ctx) if not record.state.solo]


def with_conditions(ctx: Context, fight: Fight) -> Fight:
    return _under(current.state(ctx, Game.MARVEL), fight)


def pass_round(ctx: Context, before: Fight, after: Fight) -> tuple[Change, ...]:
    """Run the scene's conditions down by a round, and mark out the NPCs who fell in it."""
    record = None if before.solo else current.scene(ctx, Game.MARVEL)
    if record is None:
        return ()
    pairs = [(p, after[c.key]) for c in before.still_in if (p := _participant(record.state, c))]
    fallen = [p.key for p, now in pairs if p.actor.npc and not (now.in_play or p.out)]
    acted = {participant.key for participant, _ in pairs}
    return (rounds.pass_elsewhere(ctx, record, acted, fallen),) if pairs else ()


def on_record_written(ctx: Context, record: Record[State], new: bool) -> None:
    scene = record.state
    here = record.channel_id == ctx.caller.channel_id
    if isinstance(scene, Scene) and scene.game is Game.MARVEL and here:
        for fight in finding.open_here(ctx):
            after = _under(scene if record.open else Scene(), fight.state)
            if after != fight.state:
                records.save(ctx, fight, after)


def _participant(scene: Scene, combatant: Combatant) -> Participant | None:
    return next((p for p in scene.participants if combatant.stands_for(p.actor)), None)


def _under(scene: Scene, fight: Fight) -> Fight:
    """A combatant who is not in the scene has only the conditions that were put on everyone."""
    for combatant in fight.combatants:
        participant = _participant(scene, combatant)
        for_all = () if fight.solo else scene.conditions_on_all
        kit = combatant.kit.under(participant.conditions if participant else for_all)
        if kit != combatant.kit:
            fight = fight.with_combatant(_with_kit(combatant, replace(combatant, kit=kit)))
    return fight


def _with_kit(old: Combatant, new: Combatant) -> Combatant:
    """A declaration that has been made keeps its split, and gets the new modifiers."""
    if (plan := old.plan) is None:
        return new
    was, now = (each.kit.plan(each.kit.tactic(plan.action)).declaration for each in (old, new))
    declared = replace(
        plan.declaration,
        offense_bonus=plan.declaration.offense_bonus + now.offense_bonus - was.offense_bonus,
        defense_bonus=plan.declaration.defense_bonus + now.defense_bonus - was.defense_bonus,
    )
    return replace(new, plan=replace(plan, declaration=declared))
