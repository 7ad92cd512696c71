"""Which contest and which side a command or a tap means, and who may act for it."""

from dataclasses import dataclass, replace

from bot.core import characters, encounters, records
from bot.core.context import Context
from bot.core.encounters import GameRequest
from bot.core.suggestions import Options, Suggestions
from bot.domain.names import completions, named
from bot.domain.records import Record
from bot.domain.refusals import Refusal
from bot.games.legends.contests import terms
from bot.games.legends.contests.model import PLACES, Contest, Party


@dataclass(frozen=True)
class Seat:
    """One side's private view of an exchange: a choice to make, or dice that are in."""

    record: Record[Contest]
    side: int
    sees_all: bool


@dataclass(frozen=True)
class WhichSide:
    """The caller could act for either side, or only for someone else's."""

    record: Record[Contest]
    sides: tuple[int, ...]


@dataclass(frozen=True)
class WhoConcedes:
    choices: tuple[tuple[Record[Contest], int], ...]
    """Each side that could be meant, after its contest."""


@dataclass(frozen=True)
class Automating:
    """The caller is asked whether the bot should really play a side."""

    record: Record[Contest]
    side: int


Panel = Seat | WhichSide | WhoConcedes | Automating | None


def contests(
    ctx: Context, which: str | None, side: str | None = None, *, ended_too: bool = False
) -> list[Record[Contest]]:
    """Those that a command could mean: with the side that it names, and for a player their own."""

    def fits(record: Record[Contest]) -> bool:
        return side is None or bool(matching(record.state, side))

    def theirs(record: Record[Contest]) -> bool:
        return not ctx.is_judge and bool(record.state.sides_of(ctx.caller.user_id))

    return encounters.find_candidates(
        ctx, Contest, which, fits=fits, prefer=(theirs,), ended_too=ended_too
    )


def to_act_in(ctx: Context, which: str | None, side: str | None) -> list[Record[Contest]]:
    """As `contests`, but one who has a side in none is not asked which: each would refuse them."""
    found = contests(ctx, which, side)
    return found if ctx.is_judge or found[0].state.sides_of(ctx.caller.user_id) else found[:1]


def submit(ctx: Context, found: list[Record[Contest]], request: GameRequest) -> object:
    return encounters.submit(ctx, found, request, terms.described)


def matching(contest: Contest, text: str) -> list[int]:
    if text in PLACES:  # a suggestion's value, even if a side has that name
        return [PLACES.index(text)]
    user_id = characters.mentioned(text)
    return (
        (contest.sides_of(user_id) if user_id else [])
        or named(text, (0, 1), contest.names.__getitem__)
        or named(text, (0, 1), PLACES.__getitem__)
    )


def side_named(record: Record[Contest], text: str | None) -> int | None:
    if text is None:
        return None
    found = matching(record.state, text)
    if len(found) != 1:
        raise Refusal(f"The sides are {record.state.headline}. Name one, or say first or second.")
    return found[0]


def suggest(ctx: Context, text: str, options: Options) -> Suggestions:
    """A place stands for a name only where there is one contest."""
    which = options.get("contest")
    first, *others = contests(ctx, str(which) if which else None)
    values = dict(zip(first.state.names, PLACES, strict=True))
    if others:
        values = {name: name for record in (first, *others) for name in record.state.names}
    return completions(text, values.items(), lambda side: side[0])


def whose(ctx: Context, record: Record[Contest], side: int | None) -> int | WhichSide:
    """The side that a tap on the public card is for."""
    if side is not None:
        return side
    contest = record.state
    own = contest.sides_of(ctx.caller.user_id)
    waiting = [at for at in own if at in contest.waiting]
    if len(waiting) == 1:
        return waiting[0]
    if waiting or (ctx.is_judge and contest.waiting):
        return WhichSide(record, tuple(waiting or contest.waiting))
    if own:
        return own[0]
    raise records.stale(ctx, record, f"You have no side in {record.name}, so nothing changed.")


def acting(ctx: Context, record: Record[Contest], side: int) -> Party:
    """The party that the caller acts for. A member who was only mentioned gets their name."""
    party = record.state.parties[side]
    by_judge = records.acts_for(ctx, record, party.actor)
    if not party.actor.name and party.actor.user_id == ctx.caller.user_id:
        party = replace(party, actor=ctx.caller.actor)
    return replace(party, by_judge=party.by_judge or by_judge)


def seat(ctx: Context, record: Record[Contest], side: int) -> Seat:
    return Seat(record, side, all(map(ctx.viewer.unveils, record.state.actors)))
