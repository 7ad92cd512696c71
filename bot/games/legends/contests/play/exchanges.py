"""Playing out exchanges, and writing them in the log."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.core import undo
from bot.core.context import Context
from bot.domain import limits
from bot.domain.events import Deed, Done, Word
from bot.domain.log import Topic
from bot.domain.people import Actor
from bot.domain.records import Record
from bot.domain.undo import UndoStep
from bot.games.legends.contests import events, terms
from bot.games.legends.contests.model import Contest, Exchange
from rules.dice import Dice
from rules.legends import odds
from rules.legends.contest import counts, judge_exchange, red_dice
from rules.legends.pool import Pool, keeps, roll_pool
from rules.legends.skill import success_window


class Cause(NamedTuple):
    """A step that may set off exchanges. One undo takes back both it and them."""

    topic: Topic
    event: Done


@dataclass(frozen=True)
class _SameDice:
    """The table's dice as a value that can be hashed, which `Context.prepared` needs."""

    thrower: Callable[[int], int]

    def roll(self, sides: int) -> int:
        return self.thrower(sides)


_Run = tuple[Contest, list[tuple[Contest, Exchange]]]
"""A contest after some exchanges, and each of them with the contest as it stood before."""


def play_on(
    ctx: Context, record: Record[Contest], contest: Contest, cause: Cause | None = None
) -> Contest:
    """Play exchanges until a person is awaited, the contest is won, or it is time to pause."""
    start = replace(contest, latest=())
    if all(party.automatic for party in contest.parties):
        # Finding the best keeps of a long run is slow, so it is done outside the transaction.
        contest, played = ctx.prepared(_run_alone, contest, _SameDice(ctx.dice.roll))
    elif not contest.waiting and contest.winner is None:
        contest, played = _run(contest, ctx.dice, best_play(ctx, contest))
    else:
        played = []
    played = [(replace(before, midway=cause is not None), each) for before, each in played]
    latest = tuple(exchange for _, exchange in played)
    if cause:
        step = UndoStep(replace(record.state, latest=()), start)
        undo.log_step(ctx, record, cause.topic, cause.event, step)
    for before, exchange in played:
        event = events.Exchanged(
            record=record.number,
            actors=before.actors,
            thresholds=tuple(party.side.threshold for party in before.parties),
            exchange=exchange,
            goal=before.goal,
            winner=exchange.ruling.standing.winner(before.length),
            cause=cause.event if cause else None,
            first=latest[0].number,
        )
        step = UndoStep(before, _after(before, exchange))
        undo.log_step(ctx, record, Topic.CONTEST, event, step)
    return replace(contest, latest=latest) if latest else contest


def best_play(ctx: Context, contest: Contest) -> odds.RoundPlan | None:
    """The plan, if an automatic side has a number of dice to choose. Ask before rolling."""
    if _needs_plan(contest):
        return ctx.prepared(odds.round_plan, *contest.sides, contest.margin)
    return None


def throw(dice: Dice, contest: Contest, side: int, count: int) -> Pool:
    red = red_dice(contest.sides, contest.standing, side)
    return roll_pool(dice, count, contest.sides[side].advantage, red)


def about(deed: Deed, contest: Contest, side: int, **blanks: Actor | Word | None) -> Done:
    """A deed that concerns one side."""
    return deed(who=contest.actors[side], sides=contest.actors, task=contest.goal, **blanks)


def _needs_plan(contest: Contest) -> bool:
    return any(
        contest.parties[at].automatic and len(counts(contest.sides, at)) > 1 for at in (0, 1)
    )


def _run_alone(contest: Contest, dice: Dice) -> _Run:
    plan = odds.round_plan(*contest.sides, contest.margin) if _needs_plan(contest) else None
    return _run(contest, dice, plan)


def _run(contest: Contest, dice: Dice, plan: odds.RoundPlan | None) -> _Run:
    played: list[tuple[Contest, Exchange]] = []
    while not contest.waiting and contest.winner is None and len(played) < limits.AUTOMATIC_STEPS:
        exchange = _exchange(dice, contest, plan)
        played.append((replace(contest, latest=(exchange,)), exchange))
        contest = _after(contest, exchange)
    return contest, played


def _exchange(dice: Dice, contest: Contest, plan: odds.RoundPlan | None) -> Exchange:
    first, second = contest.parties
    pools = (_final_pool(dice, contest, 0, plan), _final_pool(dice, contest, 1, plan))
    totals = (pools[0].total, pools[1].total)
    ruling = judge_exchange(contest.sides, contest.standing, totals, margin=contest.margin)
    one, other = (p.rolled_under if p.pool else terms.note(p) for p in contest.parties)
    by_judge = (first.by_judge, second.by_judge)
    return Exchange(contest.played + 1, pools, ruling, by_judge, (one, other))


def _after(contest: Contest, exchange: Exchange) -> Contest:
    standing = exchange.ruling.standing
    return replace(contest.with_fresh_dice(), standing=standing, played=exchange.number)


def _final_pool(dice: Dice, contest: Contest, side: int, plan: odds.RoundPlan | None) -> Pool:
    count = plan.best_count(contest.standing, side) if plan else counts(contest.sides, side)[0]
    pool = contest.parties[side].pool or throw(dice, contest, side, count)
    return keeps(pool, success_window(contest.sides[side].threshold))[0]
