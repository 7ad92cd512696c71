"""A table's progress: finishing a step as one card and one undo, skipping it, taking it back."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from bot.cogs.adventures import store
from bot.cogs.adventures.model import RUNS, StepDone
from bot.cogs.adventures.play import library
from bot.cogs.adventures.play.library import Opened
from bot.core import records, registry, rulings, undo
from bot.core.context import Context, Post
from bot.domain.adventures import Block, Place, Run
from bot.domain.log import Topic
from bot.domain.records import Encounter, InRounds, Record, State, Status, of_kind
from bot.domain.refusals import Refusal
from bot.domain.undo import UndoStep
from bot.store import adventures as stored


@dataclass(frozen=True)
class Start:
    """The table's latest line of the log and latest number, as they were before a step."""

    line: int
    number: int

    @classmethod
    def now(cls, ctx: Context) -> Self:
        return cls(store.last_line(ctx.db, ctx.table.id), store.last_number(ctx.db, ctx.table.id))


def stale(opened: Opened, turn: int, step: Block | None) -> Opened | None:
    """The panel as it is now, if a tap was meant for an earlier one."""
    if opened.place.turn != turn:
        return replace(opened, remark="Play has moved on since, so that tap changed nothing.")
    if step is None or not step.is_step:
        return replace(opened, remark="That step was moved or removed, so nothing changed.")
    return None


def finish(ctx: Context, opened: Opened, step: Block, start: Start) -> Opened:
    made = store.records_since(ctx.db, ctx.table.id, start.number)
    kinds = {state.kind for state in registry.states(Encounter)}
    begun = {record.id for record in made if record.kind in kinds}
    for game in _games(ctx, start.line, begun):
        done = StepDone(start.line, game.id in begun, opened.adventure.id, step.key)
        undo.log_step(ctx, game, Topic.RULING, RUNS(), UndoStep(game.state, game.state, (done,)))
    _post_each_once(ctx)
    others = tuple(record.id for record in made if record.id not in begun)
    run = Run(step.key, start.line, store.last_line(ctx.db, ctx.table.id), others)
    place = opened.place.without(step.key)
    place = replace(place, done=(*place.done, step.key), last_run=run)
    return library.move_place(ctx, opened, place)


def mark(ctx: Context, adventure_id: int, part: int, key: int, turn: int) -> Opened:
    """Skip a step, or if it is done, leave it to run again."""
    ctx.claim_judge("run an adventure")
    opened = library.load(ctx, adventure_id, part)
    if late := stale(opened, turn, opened.part.block(key)):
        return late
    place = opened.place.without(key)
    if key not in opened.place.done:
        place = replace(place, done=(*place.done, key), skipped=(*place.skipped, key))
    return library.move_place(ctx, opened, place)


def start_over(ctx: Context, adventure_id: int) -> Opened:
    ctx.claim_judge("run an adventure")
    first = library.load(ctx, adventure_id).adventure.outline.headings[0]
    opened = library.load(ctx, adventure_id, first.key)
    moved = library.move_place(ctx, opened, Place(turn=opened.place.turn + 1), playing=False)
    return replace(moved, remark="This table starts the adventure afresh.")


def take_back(ctx: Context, adventure_id: int, turn: int) -> Opened:
    """Undo all that the last step did, unless anything has happened at the table since."""
    ctx.claim_judge("run an adventure")
    opened = library.load(ctx, adventure_id)
    run = opened.place.last_run
    if run is None or opened.place.turn != turn:
        return replace(opened, remark="Play has moved on since, so nothing was undone.")
    if store.last_line(ctx.db, ctx.table.id) != run.last_line:
        raise Refusal(
            "More has happened at the table since that step, so nothing was undone. The Judge "
            "button on a card takes back one thing at a time."
        )
    games = [game.id for game in _games(ctx, run.after_line, set())]
    for record_id in sorted({*games, *run.record_ids}, reverse=True):
        record = records.load(ctx, record_id, State)
        records.require_here(ctx, record)
        if record_id in games:
            undo.undo(ctx, records.load(ctx, record_id, Encounter))
        elif record.status is not Status.VOID:
            rulings.void(ctx, record)
    heading = next((h for h in opened.adventure.outline.headings if run.step in h.steps), None)
    opened = library.load(ctx, adventure_id, heading.key if heading else None)
    undone = library.move_place(ctx, opened, opened.place.without(run.step))
    return replace(undone, remark="The step is undone.")


def reverse(ctx: Context, changes: Sequence[StepDone], record: Record[State]) -> None:
    """A step that is undone in its game is the next to run again."""
    for change in changes:
        place, _ = stored.place(ctx.db, record.table_id, change.adventure_id)
        if change.step in place.done:
            again = place.without(change.step)
            stored.set_place(
                ctx.db, record.table_id, change.adventure_id, again, ctx.caller.at, None
            )


def _games(ctx: Context, after_line: int, begun: set[int]) -> list[Record[Encounter]]:
    """The games that were begun or changed since a line of the log, oldest first."""
    changed = {line.record_id for line in store.steps_since(ctx.db, ctx.table.id, after_line)}
    found = (records.load(ctx, id_, State) for id_ in sorted(filter(None, changed | begun)))
    return of_kind(found, Encounter)


def _post_each_once(ctx: Context) -> None:
    """Each game gets one card, where its last would have been, and as the whole step left it."""
    posts = [item for item in ctx.news if isinstance(item, Post)]
    for record_id in {post.record.id for post in posts if isinstance(post.record.state, Encounter)}:
        own = [post for post in posts if post.record.id == record_id]
        if any(_announces(post.record.state) for post in own):
            continue
        latest = records.load(ctx, record_id, State)
        pinged = {user_id for post in own for user_id in post.pings}
        pings = tuple(
            user_id for user_id in records.others_awaited(ctx, latest) if user_id in pinged
        )
        merged = Post(latest, pings, own[0].replaces)
        news = (merged if item is own[-1] else item for item in ctx.news)
        ctx.news[:] = [item for item in news if not any(item is post for post in own)]
        ctx.redraws[:] = [each for each in ctx.redraws if each != record_id]


def _announces(state: State) -> bool:
    """Whether its card tells of dice that have just fallen, which a later card would not."""
    return isinstance(state, InRounds) and state.announcing(()) != state
