"""A judge's changes to those who are in a scene: out, removed, their side, and their reactions."""

from collections.abc import Sequence
from dataclasses import replace

from bot.cogs.scenes import events
from bot.cogs.scenes.model import MOST_PARTICIPANTS, Participant, Scene
from bot.cogs.scenes.play import part, steps
from bot.core import hiding, records
from bot.core.context import Context
from bot.core.roster import joining, naming
from bot.domain.log import Topic
from bot.domain.records import Record
from bot.domain.refusals import Refusal
from bot.domain.undo import Change
from bot.domain.wording import listed

Chosen = Sequence[Participant]


def remove(ctx: Context, record: Record[Scene], chosen: Chosen) -> str:
    ctx.claim_judge("remove someone from a scene")
    state, keys = record.state, {p.key for p in chosen}
    names = listed(naming.gathered(state, chosen))
    after = replace(
        state,
        participants=tuple(p for p in state.participants if p.key not in keys),
        departed=(*state.departed, *chosen)[-MOST_PARTICIPANTS:],
    )
    steps.make(ctx, record, after, events.REMOVES(who=steps.actors(chosen)))
    return f"Removed {names}. {part.of(state).on_leaving(ctx, chosen)}".strip()


def mark_out(
    ctx: Context,
    record: Record[Scene],
    chosen: Chosen,
    *,
    out: bool,
    changes: tuple[Change, ...] = (),
) -> str:
    ctx.claim_judge("mark someone out")
    how = "out" if out else "back in"
    changed = differing([p for p in chosen if p.out != out])
    after = record.state.changing({p.key for p in changed}, lambda p: replace(p, out=out))
    names = naming.who(record.state, changed)
    deed = events.MARKS_OUT if out else events.MARKS_IN
    steps.make(ctx, record, after, deed(who=steps.actors(changed)), changes=changes)
    followed = part.of(after).on_leaving(ctx, changed) if out else ""
    return f"Marked {names} {how}. {followed}".strip()


def set_manual(ctx: Context, record: Record[Scene], chosen: Chosen, *, manual: bool) -> str:
    ctx.claim_judge("say how NPCs react")
    changed = differing([p for p in chosen if p.actor.npc and p.manual != manual])
    after = record.state.changing({p.key for p in changed}, lambda p: replace(p, manual=manual))
    names = naming.who(record.state, changed)
    what = f"{'manual' if manual else 'automatic'} reactions for {names}"
    deed = events.SETS_MANUAL if manual else events.SETS_AUTOMATIC
    steps.make(ctx, record, after, deed(who=steps.actors(changed)))
    return f"Set {what}."


def reveal(ctx: Context, record: Record[Scene], chosen: Chosen) -> str:
    """This is no step to undo, since what the table has seen cannot be undone."""
    hidden = differing([p for p in chosen if p.actor.hidden])
    for participant in hidden:
        ctx.require_unveiled(participant.actor)
    hiding.reveal_in(ctx, [record], [p.actor for p in hidden])
    names = naming.who(record.state, hidden)
    ctx.log(Topic.RULING, hiding.REVEALS(who=steps.actors(hidden)), record)
    records.redraw(ctx, record)
    return f"Revealed {names}."


def set_side(ctx: Context, record: Record[Scene], chosen: Chosen, side: str) -> str:
    ctx.claim_judge("change sides")
    staying = tuple(p for p in record.state.participants if p not in chosen)
    side = joining.checked_side(replace(record.state, participants=staying), side)
    changed = differing([p for p in chosen if p.side != side])
    after = record.state.changing({p.key for p in changed}, lambda p: replace(p, side=side))
    what = f"{naming.who(record.state, changed)} to the {side}"
    steps.make(ctx, record, after, events.CHANGES_SIDE(who=steps.actors(changed), side=side))
    return f"Moved {what}."


def differing(changed: list[Participant]) -> list[Participant]:
    if not changed:
        raise Refusal("That is so already, and nothing changed.")
    return changed
