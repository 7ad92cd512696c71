"""How a change to a scene is stored and shown, and logged so that undo can take it back."""

from collections.abc import Iterable

from bot.core import encounters, records, undo
from bot.core.context import Context, Notice, Post
from bot.domain.log import Details, Highlight, Line, Topic
from bot.domain.records import Record
from bot.domain.undo import Change, UndoStep
from bot.games.legends.scenes.model import Participant, Scene, Tick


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
    line: Line,
    *,
    name: str,
    changes: tuple[Change, ...] = (),
    ticks: tuple[Tick, ...] = (),
    new_card: bool = False,
) -> Record[Scene]:
    """Go to `state`, with these `ticks` added, in one step that undo takes back by its `name`."""
    old, state = record.state, state.ticking(ticks)
    step = UndoStep(old.differing_from(state), state.differing_from(old, ticks), changes)
    undo.log_step(ctx, record, Topic.SCENE, line, step, name)
    if new_card:
        return encounters.advance(ctx, record, state)
    return save(ctx, record, state, next_step=True)


def line(text: str, about: Iterable[Participant] = (), *highlights: Highlight) -> Line:
    ids = dict.fromkeys(p.actor.character_id for p in about)
    details = Details(characters=tuple(filter(None, ids)), highlights=highlights)
    return Line(text, details=details)


def _turn(state: Scene) -> tuple[int, int] | None:
    return (state.round, turn.key) if (turn := state.turn) else None


def _ping_turn(ctx: Context, old: Record[Scene], new: Record[Scene]) -> None:
    """Only the last turn that a use case reaches is told, and on a card if it posts one."""
    passed = Notice(old.state.summons, records.others_awaited(ctx, old))
    ctx.news[:] = [item for item in ctx.news if item != passed]
    pings = records.others_awaited(ctx, new)
    if pings and records.tell(ctx, new, new.state.summons, pings):
        cards = [at for at, item in enumerate(ctx.news) if isinstance(item, Post)]
        if cards:
            ctx.news.insert(cards[-1], ctx.news.pop())
