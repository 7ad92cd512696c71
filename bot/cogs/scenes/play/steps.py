"""How a change to a scene is stored and shown, and logged so that undo can take it back."""

from collections.abc import Iterable

from bot.cogs.scenes.model import Participant, Scene, Tick
from bot.core import encounters, records, undo
from bot.core.context import Context, Notice, Post
from bot.domain.events import Event
from bot.domain.log import Topic
from bot.domain.people import Actor
from bot.domain.records import Record
from bot.domain.undo import Change, UndoStep


def save(
    ctx: Context, record: Record[Scene], state: Scene, *, next_step: bool = False
) -> Record[Scene]:
    """Edit the live card, and ping whoever's turn has come."""
    turned = _turn(state) != _turn(record.state)
    saved = records.save(ctx, record, state, next_step=next_step or turned)
    records.redraw(ctx, saved)
    if turned:
        _ping_turn(ctx, record, saved)
    return saved


def make(
    ctx: Context,
    record: Record[Scene],
    state: Scene,
    event: Event,
    *,
    changes: tuple[Change, ...] = (),
    ticks: tuple[Tick, ...] = (),
    new_card: bool = False,
) -> Record[Scene]:
    """Go to `state`, with these `ticks` added, in one step that undo can take back."""
    old, state = record.state, state.ticking(ticks)
    step = UndoStep(old.differing_from(state), state.differing_from(old, ticks), changes)
    undo.log_step(ctx, record, Topic.SCENE, event, step)
    if new_card:
        return encounters.advance(ctx, record, state)
    return save(ctx, record, state, next_step=True)


def actors(participants: Iterable[Participant]) -> list[Actor]:
    return [participant.actor for participant in participants]


def _turn(state: Scene) -> tuple[int, int] | None:
    return (state.round, turn.key) if (turn := state.turn) else None


def _ping_turn(ctx: Context, old: Record[Scene], new: Record[Scene]) -> None:
    """Only the last turn that a use case reaches is told, and on a card if it posts one."""
    passed = Notice(old.state.ping_text, records.others_awaited(ctx, old))
    ctx.news[:] = [item for item in ctx.news if item != passed]
    pings = records.others_awaited(ctx, new)
    if pings and records.tell(ctx, new, new.state.ping_text, pings):
        cards = [at for at, item in enumerate(ctx.news) if isinstance(item, Post)]
        if cards:
            ctx.news.insert(cards[-1], ctx.news.pop())
