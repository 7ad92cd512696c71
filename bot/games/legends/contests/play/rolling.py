"""Each side's roll, which stays unseen until the other's is final too."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import ClassVar

from bot.core import encounters, records
from bot.core.context import Context
from bot.core.encounters import GameRequest
from bot.domain.records import Record
from bot.games.legends import phrases
from bot.games.legends.contests import terms
from bot.games.legends.contests.model import Contest, Party
from bot.games.legends.contests.play import exchanges, sides
from bot.games.legends.contests.play.sides import Panel, WhichSide
from bot.games.legends.skills import check_count, kept
from rules.legends.contest import counts
from rules.legends.pool import Pool, keeps
from rules.legends.skill import success_window


@dataclass(frozen=True, kw_only=True)
class TypedRoll(GameRequest):
    kind: ClassVar[str] = "ContestRoll"

    side: str | None = None
    count: int | None = None


def roll_meant(ctx: Context, which: str | None, typed: TypedRoll) -> object:
    """Of several contests, a roll is for those that wait for it."""

    def waits(contest: Contest) -> bool:
        own = contest.sides_of(ctx.caller.user_id)
        meant = own if typed.side is None else sides.matching(contest, typed.side)
        return any(side in contest.waiting for side in meant)

    found = sides.to_act_in(ctx, which, typed.side)
    return sides.submit(ctx, [record for record in found if waits(record.state)] or found, typed)


def _roll_typed(ctx: Context, typed: TypedRoll) -> Panel:
    record = records.load_open(ctx, typed.game_id, Contest)
    return roll(ctx, record, sides.side_named(record, typed.side), typed.count)


def roll(
    ctx: Context, record: Record[Contest], side: int | None, count: int | None = None
) -> Panel:
    """Roll for a side, or show the choice that comes first."""
    chosen = sides.whose(ctx, record, side)
    if isinstance(chosen, WhichSide):
        return chosen
    contest, party = record.state, _rolling(ctx, record, chosen)
    allowed = counts(contest.sides, chosen)
    if party.pool or (count is None and len(allowed) > 1):
        return sides.seat(ctx, record, chosen)
    count = count or allowed[0]
    check_count(party.side.rank, contest.sides[1 - chosen].rank, count)
    exchanges.best_play(ctx, contest)
    pool = _settled(exchanges.throw(ctx.dice, contest, chosen, count), party.side.threshold)
    return _submit(ctx, record, chosen, replace(party, pool=pool, rolled_under=terms.note(party)))


def keep(ctx: Context, record: Record[Contest], side: int, removed: Collection[int]) -> Panel:
    party = _rolling(ctx, record, side)
    return _submit(ctx, record, side, replace(party, pool=kept(party.pool, removed)))


def resume(ctx: Context, record: Record[Contest]) -> None:
    """Go on with a contest that waits for no roll."""
    contest = record.state
    if not contest.sides_of(ctx.caller.user_id):
        records.acts_for(ctx, record, contest.actors[0])
    if contest.waiting:
        raise records.stale(ctx, record, "The contest waits for a roll, so nothing changed.")
    encounters.advance(ctx, record, exchanges.play_on(ctx, record, contest))


def _rolling(ctx: Context, record: Record[Contest], side: int) -> Party:
    party, label = sides.acting(ctx, record, side), record.state.labels[side]
    if party.automatic:
        raise records.stale(ctx, record, f"{label} is played automatically.")
    if party.ready:
        raise records.stale(ctx, record, f"{label}'s dice are already in.")
    return party


def _settled(pool: Pool, threshold: int) -> Pool:
    """The pool with its keep made, if every keep would fail in the same way."""
    window = success_window(threshold)
    best, *others = keeps(pool, window)
    drops = {phrases.critical_text(keep, window) for keep in (best, *others)}
    return best if best.total not in window and len(drops) == 1 else pool


def _submit(ctx: Context, record: Record[Contest], side: int, party: Party) -> Panel:
    contest = record.state.with_party(side, party)
    if not contest.waiting:
        encounters.advance(ctx, record, exchanges.play_on(ctx, record, contest))
        return None
    record = records.save(ctx, record, contest)
    if party.ready:
        records.redraw(ctx, record)
    return sides.seat(ctx, record, side)


ROLL = encounters.procedure(TypedRoll, _roll_typed)
