"""What contests, fights and scenes share: starting, finding and moving on."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, TypeVar

from bot.core import drafts, records, registry, requests
from bot.core.context import Context, Post
from bot.core.registry import Procedure
from bot.domain import limits
from bot.domain.questions import Asked, Choice, Question, Request
from bot.domain.records import Encounter, Record, State
from bot.domain.refusals import Refusal
from bot.store import records as stored_records

E = TypeVar("E", bound=Encounter)
Test = Callable[[Record[E]], bool]

_GAME = "game"
_NUMBER = re.compile(r"[^0-9]*([0-9]{1,9})")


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
    check_room(ctx)
    return records.create(ctx, state)


def find_candidates(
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
        raise none_open(ctx, kind)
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


def advance(ctx: Context, record: Record[E], state: E) -> Record[E]:
    """Go on to the next step, on a new card that takes the old one's place."""
    moved = records.save(ctx, record, state, next_step=True)
    ctx.news.append(Post(moved, records.others_awaited(ctx, moved), record))
    return moved


def games_here(ctx: Context, kind: type[E]) -> list[Record[E]]:
    """This channel's open games, and then its latest others."""
    found = (*records.open_here(ctx, kind), *records.recent_here(ctx, kind))
    return list({record.id: record for record in found}.values())


def can_judge(ctx: Context, record: Record[State]) -> bool:
    """Whether the caller has a judge's say in this game."""
    return ctx.is_judge or record.state.run_by(ctx.caller.user_id)


def may_rule(ctx: Context, record: Record[State]) -> bool:
    """As `can_judge`, or else the table has no judge, so that a ruling would claim it."""
    return can_judge(ctx, record) or not ctx.table.judges


def none_open(ctx: Context, kind: type[E]) -> Refusal:
    return ctx.none_open(f"No {kind.kind} is open here. Begin one with /{kind.kind} start.")


def check_room(ctx: Context) -> None:
    if len(records.open_here(ctx, *registry.states(Encounter))) >= limits.OPEN_GAMES:
        raise Refusal(
            f"A channel holds at most {limits.OPEN_GAMES} open contests, fights and scenes. "
            "End one first; /table show lists them."
        )
