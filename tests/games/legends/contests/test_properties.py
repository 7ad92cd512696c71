"""Any sequence of contest moves keeps the stored state valid, and undo restores it."""

import asyncio
import itertools
from contextlib import suppress
from datetime import UTC, datetime

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.core import requests, undo
from bot.core.runner import Runner
from bot.domain.refusals import Refusal
from bot.domain.tables import Caller
from bot.games.legends.contests.play import decisions, rolling, sides
from bot.games.legends.contests.play.setup import ContestRequest, Entrant
from bot.store.database import Database
from bot.store.migrate import migrate
from harness.dice import SeededDice
from rules.legends.contest import counts

IDS = itertools.count(10)

entrants = st.builds(
    Entrant,
    st.just("NPC"),
    rank=st.integers(0, 4),
    threshold=st.integers(6, 18),
    advantage=st.integers(0, 2),
    disadvantage=st.integers(0, 2),
)
moves = st.tuples(
    st.sampled_from(["play"] * 8 + ["undo", "undo", "adjust", "concede"]),
    st.integers(0, 1),
    st.integers(0, 5),
)


def make(turn, move, side, pick):
    record = sides.contests(turn, None, ended_too=move == "undo")[0]
    contest = record.state
    pool, allowed = contest.parties[side].pool, counts(contest.sides, side)
    if move == "undo":
        undo.undo(turn, record)
    elif move == "concede":
        decisions.concede(turn, record, side)
    elif move == "adjust":
        change = decisions.Adjustment(side=("first", "second")[side], advantage=pick % 3)
        decisions.adjust_meant(turn, None, change)
    elif pool and not pool.final:
        removed = [(pick + at) % len(pool.faces) for at in range(pool.extra)]
        rolling.keep(turn, record, side, removed)
    else:
        rolling.roll(turn, record, side, allowed[pick % len(allowed)])


async def play(url, request, sequence, seed):
    database = Database(url)
    await migrate(database.url)
    referee, channel = Runner(database, SeededDice(seed)), next(IDS)

    async def act(use_case):
        caller = Caller(next(IDS), datetime.now(UTC), 1, "Judge", scope_id=2, channel_id=channel)
        return (await referee.act(caller, use_case)).value

    def current(turn):
        return sides.contests(turn, None, ended_too=True)[0]

    try:
        await act(lambda turn: requests.submit(turn, request))
        record, history = await act(current), []
        for move in sequence:
            before = record
            with suppress(Refusal):
                await act(lambda turn, move=move: make(turn, *move))
            record = await act(current)
            check(before, record, move[0], history)
    finally:
        await database.close()


def check(before, record, move, history):
    def position(contest):
        return contest.standing, contest.played, contest.conceded, contest.sides

    contest, standing = record.state, record.state.standing
    assert record.step >= before.step
    assert max(standing.disadvantages) <= contest.margin
    assert max(standing.victories) <= contest.length
    assert min(standing.victories) < contest.length
    assert standing.red is None or standing.disadvantages[standing.red] > 0
    assert record.open == (contest.winner is None)
    assert bool(record.to_ping) == record.open
    if move == "undo" and history:
        assert position(contest) == history.pop()
        for side, party in enumerate(before.state.parties):
            due = contest.extra(side)
            fits = party.pool and due in (party.pool.extra, before.state.extra(side))
            assert contest.parties[side].pool == (party.pool if fits else None)
    elif position(contest) != position(before.state) or (move == "adjust" and before.open):
        assert move != "undo"
        assert record.step > before.step
        history.append(position(before.state))


@settings(
    max_examples=20,
    deadline=None,
    derandomize=True,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(
    entrants,
    entrants,
    st.integers(1, 3),
    st.integers(0, 2),
    st.lists(moves, min_size=20, max_size=40),
    st.integers(0, 999),
)
def test_moves_keep_a_contest_valid_and_undo_restores_it(
    database_url, first, second, length, margin, sequence, seed
):
    request = ContestRequest(
        first=first, second=second, skill="Wit", length=length, margin=margin, manual=True
    )
    asyncio.run(play(database_url, request, sequence, seed))
