"""Cold exact odds, beside icepool on the same question.

Each timing is made in a new process, after its imports, so that no cache on either side is warm.
"""

import statistics
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ProcessPoolExecutor
from fractions import Fraction
from functools import partial
from itertools import product
from time import perf_counter
from typing import Any

import icepool

from benchmarks.report import Row
from rules.legends import Side, odds
from rules.legends.contest import MARGINS
from rules.legends.odds import ways
from rules.legends.pool import EXTRA_DICE

RUNS = 5
COUNT, THRESHOLD, ABOVE = 10, 35, 30
TARGET = 5


def ours(green: int) -> Fraction:
    return odds.success(COUNT, THRESHOLD, above=ABOVE, advantage=green)


def with_icepool(green: int) -> Fraction:
    """Carries the reachable pairs of (dice removed, total kept) from face to face.

    This is icepool's quicker way: `pool.expand()` with a search of each roll is slower.
    """

    class Keep(icepool.MultisetEvaluator):
        def initial_state(self, *_: Any) -> frozenset[tuple[int, int]]:
            return frozenset([(0, 0)])

        def next_state(self, state: Any, _: Any, face: int, showing: int) -> Any:
            return frozenset(
                (removed + more, kept)
                for removed, total in state
                for more in range(min(showing, green - removed) + 1)
                if (kept := total + face * (showing - more)) <= THRESHOLD
            )

        def final_outcome(self, state: Any, *_: Any) -> bool:
            return any(removed == green and total > ABOVE for removed, total in state)

    return Keep().evaluate(icepool.d6.pool(COUNT + green)).probability(True)


def timed(question: Callable[[], object]) -> tuple[float, object]:
    start = perf_counter()
    answer = question()
    return (perf_counter() - start) * 1000, answer


def cold(*questions: Callable[[], object]) -> list[float]:
    """The median milliseconds of each way to ask one question. They take turns, and must agree."""
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as processes:
        runs = [[processes.submit(timed, ask).result() for ask in questions] for _ in range(RUNS)]
    answers = {answer for run in runs for _, answer in run}
    if len(answers) > 1:
        raise SystemExit(f"The answers differ: {answers}")
    return [statistics.median(ms for ms, _ in turns) for turns in zip(*runs, strict=True)]


def longest_contest(first: Side, second: Side) -> Callable[[], float]:
    return partial(odds.contest, first, second, length=10, margin=MARGINS[-1])


def slowest_sides() -> tuple[Side, Side]:
    """Search the rival's rank and green dice, and the Thresholds, against rank 10 with 6 green.

    The work grows with that side's rank and green dice and with the margin, so they stay at their
    limits.
    """

    def from_empty_caches(sides: tuple[Side, Side]) -> float:
        for cached in (*vars(ways).values(), odds.round_plan):
            if hasattr(cached, "cache_clear"):
                cached.cache_clear()
        return timed(longest_contest(*sides))[0]

    candidates = [
        (Side(10, threshold, EXTRA_DICE[-1]), Side(rank, threshold, green))
        for rank, green, threshold in product((0, 5, 10), EXTRA_DICE, (20, 40, 59))
    ]
    suspects = sorted(candidates, key=from_empty_caches)[-RUNS:]
    return max(suspects, key=lambda sides: min(from_empty_caches(sides) for _ in range(3)))


async def beside_icepool() -> AsyncIterator[Row]:
    for green in (4, 6):
        own, theirs = cold(partial(ours, green), partial(with_icepool, green))
        yield Row(
            f"cold odds: {COUNT} dice with {green} green, total {ABOVE + 1}-{THRESHOLD}",
            f"{own:.1f} ms ({theirs / own:.0f} × as fast)",
            f"{theirs:.0f} ms, icepool {icepool.__version__}",
            f"at least {TARGET} × as fast",
            theirs >= TARGET * own,
        )
    sides = slowest_sides()
    (own,) = cold(longest_contest(*sides))
    parties = " against ".join(
        f"rank {side.rank}, Threshold {side.threshold}, {side.advantage} green" for side in sides
    )
    yield Row(f"slowest contest found: {parties}; margin {MARGINS[-1]}", f"{own:.0f} ms")
