"""Logging what a command or tap changed, and taking it back for an undo or a void."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from bot.core import encounters, records, registry
from bot.core.context import About, Context, Post
from bot.core.encounters import E
from bot.domain.events import Deed, Event
from bot.domain.log import LastStep, Topic
from bot.domain.records import Encounter, InRounds, Record, State, Status
from bot.domain.undo import Batch, Change, UndoStep, reverted
from bot.store import log

_DEED = "undo a move"
_UNDOES = Deed("game.undoes", "undoes {step} in {record}")


@dataclass(frozen=True)
class WhichUndo:
    """The steps that an undo could mean, the latest first."""

    choices: tuple[tuple[Record[Encounter], LastStep], ...]


def log_step(ctx: Context, about: About, topic: Topic, event: Event, step: UndoStep[E]) -> None:
    log.add(ctx.db, ctx.table.id, ctx.entry(topic, event, about), step)


def undo_meant(ctx: Context, kind: type[E], which: str | None) -> WhichUndo | None:
    """Undo the last step of the game that a command means, or ask which."""
    if which is not None:
        undo(ctx, encounters.find_candidates(ctx, kind, which, ended_too=True)[0])
        return None
    games = encounters.games_here(ctx, kind)
    if not games:
        raise encounters.none_open(ctx, kind)
    games = [game for game in games if encounters.can_judge(ctx, game)] or games
    steps = last_steps(ctx, games)
    if steps and not _is_plain(ctx, games, *steps[0]):
        records.claim_ruling(ctx, steps[0][0], _DEED)
        return WhichUndo((steps[0], *(pair for pair in steps[1:] if pair[0].open)))
    undo(ctx, records.load(ctx, (steps[0][0] if steps else games[0]).id, kind))
    return None


def last_steps(ctx: Context, games: Iterable[Record[E]]) -> list[tuple[Record[E], LastStep]]:
    """Each game that has a step to undo, with that step. The latest comes first."""
    steps = ((game, step) for game in games if (step := ctx.teller.last_step(game.id)))
    return sorted(steps, key=lambda pair: -pair[1].entry_id)


def is_latest(ctx: Context, entry_id: int) -> bool:
    """Whether nothing but edits to sheets has happened at the table since this line of the log."""
    topics = [topic for topic in Topic if topic is not Topic.SHEET]
    return log.latest_id(ctx.db, ctx.table.id, topics) == entry_id


def undo(ctx: Context, record: Record[E]) -> None:
    """Take back a game's last step, even one that ended it."""
    records.claim_ruling(ctx, record, _DEED)
    last = ctx.teller.last_step(record.id)
    if last is None:
        raise records.stale(ctx, record, f"{record.name} has no move to undo.")
    if not record.open:
        encounters.check_room(ctx)
    event = _UNDOES(undone=last.entry_id)
    records.tell(ctx, record, ctx.sentence(event, record))
    ctx.log(Topic.RULING, event, record)
    state = record.state
    batch: Batch | None = None
    while newest := log.last_step(ctx.db, record.id):
        step = log.strike(ctx.db, newest.entry_id)
        step = step if step.after else state.from_old_log(step)
        take_back(ctx, step.changes, record, since=newest.entry_id)
        state = reverted(state, step.before, step.after)
        batch = next((change for change in step.changes if isinstance(change, Batch)), batch)
        earlier = log.last_step(ctx.db, record.id) if batch else None
        in_batch = batch and earlier and earlier.entry_id > batch.after_line
        if not (in_batch or (step.before and step.before.midway)):
            break
    # Taking back a counter has written to the scene that shows it.
    record = records.load(ctx, record.id, type(state))
    state = registry.kind_of(record).on_undo(ctx, record, state, step.before or state)
    status = Status.CLOSED if batch and batch.opened else Status.OPEN
    saved = records.save(ctx, replace(record, status=status), state, next_step=True)
    if not isinstance(state, InRounds):
        last = replace(last, message_id=None)  # only its live card showed it
    left = _left_on_card(ctx, saved, last.message_id or record.message_id)
    ctx.news.append(Post(saved, records.others_awaited(ctx, saved), left, last))


def withdraw(ctx: Context, record: Record[State], caused: Callable[[Change], bool]) -> None:
    """For a void: take back what a record `caused` in later steps, and leave the rest of each."""
    since = log.first_line(ctx.db, record.id)
    for entry_id, step in reversed(log.rulings_since(ctx.db, ctx.table.id, since).items()):
        if theirs := list(filter(caused, step.changes)):
            take_back(ctx, theirs, record, since=entry_id)
            rest = tuple(change for change in step.changes if change not in theirs)
            log.rewrite_step(ctx.db, entry_id, replace(step, changes=rest), struck=not rest)


def take_back(
    ctx: Context, changes: Sequence[Change], record: Record[State], *, since: int | None = None
) -> None:
    """Reverse the changes that were logged in the line `since`.

    One that a later reset has wiped is taken out of that reset instead, so that it does not come
    back if the reset is undone.
    """
    later = log.rulings_since(ctx.db, ctx.table.id, since) if since and changes else {}
    unwiped = []
    for change in changes:
        for entry_id, step in later.items():
            if any(reset.wipes(change) for reset in step.changes):
                resets = (c.without(change) if c.wipes(change) else c for c in step.changes)
                later[entry_id] = replace(step, changes=tuple(resets))
                log.rewrite_step(ctx.db, entry_id, later[entry_id])
                break
        else:
            unwiped.append(change)
    for kind in dict.fromkeys(map(type, unwiped)):
        registry.REVERSALS[kind](ctx, [c for c in unwiped if type(c) is kind], record)


def _is_plain(ctx: Context, games: list[Record[E]], latest: Record[E], step: LastStep) -> bool:
    """No other game is open, and if this one has ended, nothing has happened since."""
    if any(game.open and game.id != latest.id for game in games):
        return False
    return latest.open or is_latest(ctx, step.entry_id)


def _left_on_card(ctx: Context, record: Record[E], message_id: int | None) -> Record[Encounter]:
    """The game with those rounds of an undone step's card that still stand."""
    state = record.state
    if not (isinstance(state, InRounds) and message_id):
        return record
    logged = [*log.states_before(ctx.db, record.id, type(state), message_id)][::-1]
    return replace(record, state=state.announcing(logged))
