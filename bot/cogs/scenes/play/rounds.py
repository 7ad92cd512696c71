"""Rounds, the order of turns, and ticks that are set by hand."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from bot.cogs.scenes import events
from bot.cogs.scenes.model import Participant, RoundPassed, Scene, Tick
from bot.cogs.scenes.play import members, steps
from bot.core import records
from bot.core.context import Context
from bot.core.roster import naming
from bot.domain.events import Deed
from bot.domain.records import Record, State
from bot.domain.refusals import Refusal
from bot.domain.wording import listed, summary


def next_round(ctx: Context, record: Record[Scene], after_round: int) -> str:
    """The card moves down to where play is."""
    ctx.claim_judge("begin the next round")
    state = record.state
    if state.round != after_round:
        raise Refusal(f"It is round {state.round} by now, so nothing changed.")

    after = state.in_next_round()
    ended = (c.name for p in state.participants for c in p.conditions if c.ends_with(state.round))
    names = list(dict.fromkeys(ended))
    run_out = f" Run out: {summary(names)}." if names else ""
    records.tell(ctx, record, f"Round {after.round} begins.{run_out}")
    event = events.BEGINS_ROUND(round=after.round, conditions=tuple(names))
    steps.make(ctx, record, after, event, new_card=True)
    return f"Round {after.round} has begun.{run_out}"


def pass_elsewhere(
    ctx: Context, record: Record[Scene], keys: Collection[int], fallen: Collection[int]
) -> RoundPassed:
    """Go on a round, because these have had their turn in a fight, whose undo takes this back."""
    state = record.state
    turns = [Tick(p.key, state.round, ended=p.ending_with_turn) for p in state.participants]
    ended = state.ticking([turn for turn in turns if turn.key in keys])
    after = replace(ended, ticks=state.ticks).in_next_round()
    after = after.changing(fallen, lambda p: replace(p, out=True))
    records.redraw(ctx, records.save(ctx, record, after, next_step=True))
    held = {p.key: p.conditions for p in after.participants}
    lost = ((p.key, c) for p in state.participants for c in p.conditions if c not in held[p.key])
    for_all = tuple(c for c in state.conditions_on_all if c not in after.conditions_on_all)
    return RoundPassed(record.id, tuple(lost), for_all, tuple(fallen))


def reverse(ctx: Context, changes: Sequence[RoundPassed], about: Record[State]) -> None:
    for change in changes:
        record = records.load(ctx, change.scene_id, Scene)
        records.redraw(ctx, records.save(ctx, record, change.taken_from(record.state)))


def set_order(ctx: Context, record: Record[Scene], first: Sequence[Participant]) -> str:
    """Those who are not named follow. With nobody named, there are no turns."""
    ctx.claim_judge("set the order of turns")
    after = replace(record.state, order=tuple(p.key for p in first))
    if after == record.state:
        raise Refusal("That is so already, and nothing changed.")
    if not first:
        steps.make(ctx, record, after, events.DROPS_ORDER())
        return "There are no turns now: anyone acts when they like."
    names = listed(naming.gathered(after, after.in_order))
    steps.make(ctx, record, after, events.SETS_ORDER(who=steps.actors(after.in_order)))
    return f"The order is {names}."


def mark_acted(
    ctx: Context, record: Record[Scene], chosen: Sequence[Participant], *, acted: bool
) -> str:
    ctx.claim_judge("tick someone off")
    changed = members.differing([p for p in chosen if (p.key in record.state.acted) != acted])
    what = f"{naming.who(record.state, changed)} as {'having acted' if acted else 'yet to act'}"
    _tick(ctx, record, changed, events.TICKS if acted else events.UNTICKS, acted=acted)
    return f"Marked {what}."


def pass_turn(ctx: Context, record: Record[Scene], in_round: int, key: int) -> None:
    """End a turn that needs no roll."""
    state = record.state
    turn = state.turn
    if turn is None or (state.round, turn.key) != (in_round, key):
        raise Refusal("That turn is over, so nothing changed.")
    name = state.names[key]
    if turn.actor.user_id != ctx.caller.user_id and not ctx.is_judge:
        raise Refusal(f"It is {name}'s turn, which only their player or a judge can end.")
    _tick(ctx, record, [turn], events.PASSES)


def _tick(
    ctx: Context,
    record: Record[Scene],
    chosen: Sequence[Participant],
    deed: Deed,
    *,
    acted: bool = True,
) -> None:
    state = record.state
    ticks = tuple(
        Tick(p.key, state.round, None, acted, p.ending_with_turn if acted else ()) for p in chosen
    )
    steps.make(ctx, record, state, deed(who=steps.actors(chosen)), ticks=ticks)
