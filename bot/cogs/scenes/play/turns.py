"""Ticking off those who have rolled, which moves the turn on."""

from dataclasses import replace
from functools import partial

from bot.cogs.scenes.model import Condition, Participant, Scene, Tick
from bot.cogs.scenes.play import steps
from bot.cogs.scenes.play.current import scene
from bot.core.context import Context
from bot.domain.people import Actor
from bot.domain.records import Record, State, of_kind
from bot.store import records as stored_records


def this_round(ctx: Context) -> tuple[int, int] | None:
    """The open scene's id, and its round."""
    return (record.id, record.state.round) if (record := scene(ctx)) else None


def acted(ctx: Context, actor: Actor, roll_id: int, when: tuple[int, int] | None = None) -> None:
    """Tick someone off, which moves the turn on. `when` is what `this_round` gave earlier."""
    record = scene(ctx)
    participant = record.state.participant(actor) if record else None
    if record and participant:
        state = record.state
        scene_id, in_round = when or (record.id, state.round)
        tick = Tick(participant.key, min(in_round, state.round), roll_id)
        counted = any(earlier.roll_id == roll_id for earlier in state.ticks)
        if scene_id == record.id and not counted:
            if tick.round == state.round:
                tick = replace(tick, ended=participant.ending_with_turn)
            steps.save(ctx, record, state.ticking([tick]))


def unacted(ctx: Context, roll: Record[State]) -> None:
    """Take back the tick of a voided roll, if it left one."""
    found = stored_records.in_progress(
        ctx.db, roll.table_id, ctx.viewer, kinds=[Scene.kind], channel_id=roll.channel_id
    )
    for record in of_kind(found, Scene):
        ticks = tuple(tick for tick in record.state.ticks if tick.roll_id != roll.id)
        ended = {tick.key: tick.ended for tick in record.state.ticks if tick.roll_id == roll.id}
        if ended:
            state = replace(record.state, ticks=ticks)
            steps.save(ctx, record, state.changing(ended, partial(_regaining, ended)))


def _regaining(ended: dict[int, tuple[Condition, ...]], p: Participant) -> Participant:
    return p.regaining(ended[p.key])
