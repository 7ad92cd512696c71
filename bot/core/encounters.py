"""What contests, fights and scenes share: starting, finding, moving on, and undoing."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, TypeVar

from bot.core import drafts, records, registry, requests
from bot.core.context import Context, Post
from bot.core.registry import Procedure
from bot.domain import limits
from bot.domain.log import LastMove, Line, Topic
from bot.domain.people import mention
from bot.domain.questions import Asked, Choice, Question, Request
from bot.domain.records import Encounter, InRounds, Record, State, Status
from bot.domain.refusals import Refusal
from bot.store import log
from bot.store import records as stored_records

E = TypeVar("E", bound=Encounter)
Test = Callable[[Record[E]], bool]

_GAME = "game"
_NUMBER = re.compile(r"[^0-9]*([0-9]{1,9})")


@dataclass(frozen=True)
class WhichUndo:
    """The moves that an undo could mean, the latest first."""

    choices: tuple[tuple[Record[Encounter], LastMove], ...]


@dataclass(frozen=True, kw_only=True)
class GameRequest(Request):
    """A command for one contest or fight. `submit` settles which."""

    game_id: int = 0


@dataclass(frozen=True, kw_only=True)
class Showing(GameRequest):
    """Asks for a game's card afresh."""

    kind: ClassVar[str] = "Showing"


G = TypeVar("G", bound=GameRequest)


def start(ctx: Context, state: E) -> Record[E]:
    _check_room(ctx)
    return records.create(ctx, state)


def meant(
    ctx: Context,
    kind: type[E],
    which: str | None,
    *,
    fits: Test[E] = lambda _: True,
    prefer: Sequence[Test[E]] = (),
    ended_too: bool = False,
) -> list[Record[E]]:
    """The contests or fights in this channel that a command could mean; at least one.

    That is the one numbered in `which`; else the open ones that it `fits`, narrowed by the first
    test of `prefer` that any passes; else, with `ended_too`, the latest. The command must refuse a
    game that it does not fit: if it fits none, it gets one of those, and so can say why.
    """
    if which is not None:
        record = records.load(ctx, numbered(ctx, which), kind)
        records.require_here(ctx, record)
        return [record if ended_too else records.load_open(ctx, record.id, kind)]
    found = records.open_here(ctx, kind)
    if not found and ended_too:
        found = records.recent_here(ctx, kind, most=1)
    if not found:
        raise _none_open(kind)
    fitting = list(filter(fits, found))
    found = fitting or found
    found = next((liked for test in prefer if (liked := list(filter(test, found)))), found)
    return found if fitting else found[:1]


def submit(
    ctx: Context, found: Sequence[Record[E]], request: GameRequest, describe: Callable[[E], str]
) -> object:
    """Carry out a request in the one game that was found, or ask in which."""
    if len(found) == 1:
        return requests.submit(ctx, replace(request, game_id=found[0].id))
    lines = (f"• {record.name}: {describe(record.state)}" for record in found)
    text = "\n".join((f"Which {found[0].state.kind} do you mean?", *lines))
    choices = tuple(Choice(record.name, _GAME, str(record.id)) for record in found)
    return Asked(drafts.new_draft(ctx, request), Question(text, choices))


def procedure(
    request: type[G],
    proceed: Callable[[Context, G], object],
    **answers: Callable[[Context, G, Choice], G],
) -> Procedure[G]:
    """One that also takes the answer to the question of `submit`."""

    def in_game(ctx: Context, asked: G, choice: Choice) -> G:
        return replace(asked, game_id=int(choice.value))

    return Procedure(request, proceed, {_GAME: in_game, **answers})


def numbered(ctx: Context, text: str) -> int:
    """The id of the record whose number was typed, alone or within an autocomplete label."""
    match = _NUMBER.match(text)
    record_id = stored_records.id_of(ctx.db, ctx.table.id, int(match[1])) if match else None
    if record_id is None:
        raise Refusal(records.NOT_ON_RECORD)
    return record_id


def log_move(
    ctx: Context, record: Record[E], topic: Topic, line: Line | str, *, name: str, before: E
) -> None:
    """Log something that undo can take back, with the state that undo restores.

    Its `name` follows "undoes" in public, as in "exchange 2" or "adding Thug".
    """
    log.add(ctx.db, ctx.table.id, ctx.entry(topic, line, record), (name, before))


def advance(ctx: Context, record: Record[E], state: E) -> Record[E]:
    """Go on to the next step, on a new card that takes the old one's place."""
    moved = records.save(ctx, record, state, next_step=True)
    ctx.news.append(Post(moved, records.others_awaited(ctx, moved), record))
    return moved


def undo_meant(ctx: Context, kind: type[E], which: str | None) -> WhichUndo | None:
    """Undo the last move of the game that a command means, or ask which."""
    if which is not None:
        undo(ctx, meant(ctx, kind, which, ended_too=True)[0])
        return None
    games = games_here(ctx, kind)
    if not games:
        raise _none_open(kind)
    games = [game for game in games if rules(ctx, game)] or games
    moves = last_moves(ctx, games)
    if moves and not _is_plain(ctx, games, *moves[0]):
        records.claim_ruling(ctx, moves[0][0], "undo a move")
        return WhichUndo((moves[0], *(pair for pair in moves[1:] if pair[0].open)))
    undo(ctx, records.load(ctx, (moves[0][0] if moves else games[0]).id, kind))
    return None


def _is_plain(ctx: Context, games: list[Record[E]], latest: Record[E], move: LastMove) -> bool:
    """No other game is open, and if this one has ended, nothing has happened since."""
    if any(game.open and game.id != latest.id for game in games):
        return False
    return latest.open or is_latest(ctx, move.entry_id)


def games_here(ctx: Context, kind: type[E]) -> list[Record[E]]:
    """This channel's open games, and then its latest others."""
    found = (*records.open_here(ctx, kind), *records.recent_here(ctx, kind))
    return list({record.id: record for record in found}.values())


def rules(ctx: Context, record: Record[State]) -> bool:
    """Whether the caller has a judge's say in this game."""
    return ctx.is_judge or record.state.run_by(ctx.caller.user_id)


def may_rule(ctx: Context, record: Record[State]) -> bool:
    """As `rules`, or else the table has no judge, so that a ruling would claim it."""
    return rules(ctx, record) or not ctx.table.judges


def last_moves(ctx: Context, games: Iterable[Record[E]]) -> list[tuple[Record[E], LastMove]]:
    """Each game that has a move to undo, with that move. The latest comes first."""
    moves = ((game, move) for game in games if (move := log.last_move(ctx.db, game.id)))
    return sorted(moves, key=lambda pair: -pair[1].entry_id)


def is_latest(ctx: Context, entry_id: int) -> bool:
    """Whether nothing but edits to sheets has happened at the table since this line of the log."""
    topics = [topic for topic in Topic if topic is not Topic.SHEET]
    return log.latest_id(ctx.db, ctx.table.id, topics) == entry_id


def undo(ctx: Context, record: Record[E]) -> None:
    """Take back the last move, even one that ended the game."""
    records.claim_ruling(ctx, record, "undo a move")
    move = log.last_move(ctx.db, record.id)
    if move is None:
        raise records.stale(ctx, record, f"{record.name} has no move to undo.")
    if not record.open:
        _check_room(ctx)
    before = log.take_back(ctx.db, move, type(record.state))
    deed = f"undoes {move.name} in {record.name}"
    records.tell(ctx, record, f"{mention(ctx.caller.user_id)} {deed}.")
    ctx.log(Topic.RULING, deed, record)
    restored = registry.kind_of(record).on_undo(ctx, record, record.state.undone(before))
    moved = records.save(ctx, replace(record, status=Status.OPEN), restored, next_step=True)
    if not isinstance(restored, InRounds):
        move = replace(move, message_id=None)  # only its live card showed it
    left = _left_on_card(ctx, moved, move.message_id or record.message_id)
    ctx.news.append(Post(moved, records.others_awaited(ctx, moved), left, move))


def _left_on_card(ctx: Context, record: Record[E], message_id: int | None) -> Record[Encounter]:
    """The game with those rounds of an undone move's card that still stand."""
    state = record.state
    if not (isinstance(state, InRounds) and message_id):
        return record
    logged = log.moves_on_card(ctx.db, record.id, message_id, type(state))
    return replace(record, state=state.announcing(logged))


def _none_open(kind: type[E]) -> Refusal:
    return Refusal(f"No {kind.kind} is open here. Begin one with /{kind.kind} start.")


def _check_room(ctx: Context) -> None:
    if len(records.open_here(ctx, *registry.states(Encounter))) >= limits.OPEN_GAMES:
        raise Refusal(
            f"A channel holds at most {limits.OPEN_GAMES} open contests, fights and scenes. "
            "End one first; /table show lists them."
        )
