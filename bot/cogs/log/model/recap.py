"""A short account of some play, from the highlights of its lines."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from bot.domain.highlights import Highlight, Mark
from bot.domain.log import Entry, Topic
from bot.domain.story import ATTACKS

_VERDICT = re.compile(r"\. (Success|Failure)\b")
_ROLLS = (Mark.SUCCESS, Mark.FAILURE)


@dataclass(frozen=True)
class Recap:
    highlights: tuple[Highlight, ...]
    """Oldest first."""
    reopened: frozenset[tuple[str, str]]
    """Who may try which failed task again."""

    @classmethod
    def of(cls, entries: Sequence[Entry], locked: Collection[int]) -> "Recap":
        """`locked` has the ids of the rolls whose locks still hold."""
        told = [(entry, each) for entry in entries for each in _highlights(entry)]
        is_open = {}
        for entry, each in told:
            if each.mark is Mark.LOCKED:  # an imported line has no roll to ask about
                is_open[each.who, each.what] = entry.record_id not in (None, *locked)
            elif each.mark in (Mark.LIFTED, Mark.SUCCESS):
                is_open[each.who, each.what] = True
        reopened = frozenset(task for task in is_open if is_open[task])
        return cls(tuple(each for _, each in told), reopened)

    def gains(self) -> list[Highlight]:
        """The ranks that ended higher than they began."""
        first = {(each.who, each.what): each.before for each in reversed(self.marked(Mark.RANK))}
        return [
            each
            for each in self.latest(Mark.RANK)
            if (each.number or 0) > (first[each.who, each.what] or 0)
        ]

    def marked(self, *marks: Mark) -> list[Highlight]:
        return [each for each in self.highlights if each.mark in marks]

    def latest(self, mark: Mark) -> tuple[Highlight, ...]:
        """The last word on each character's counter, rank or the like."""
        return _latest(self.marked(mark))

    def scores(self) -> dict[str, Counter[Mark]]:
        """How each one's rolls and attacks came out, the busiest first."""
        scores: dict[str, Counter[Mark]] = {}
        for each in self.marked(*_ROLLS, *ATTACKS):
            scores.setdefault(each.who, Counter())[each.mark] += 1
        return dict(sorted(scores.items(), key=lambda pair: -pair[1].total()))

    def extremes(self) -> tuple[Highlight, Highlight] | None:
        """The luckiest roll and the unluckiest, if the dice told any apart."""
        known = [each for each in self.marked(*_ROLLS) if each.luck is not None]
        if len({each.luck for each in known}) <= 1:
            return None
        return max(known, key=_luck), min(known, key=_luck)


def _highlights(entry: Entry) -> Iterator[Highlight]:
    """A line of release 1.0.0 has none, but a roll's says how it came out."""
    if entry.details:
        for each in entry.details.highlights:
            yield each if each.who else replace(each, who=entry.who)
    elif entry.topic is Topic.ROLL and (verdicts := _VERDICT.findall(entry.text)):
        yield Highlight(Mark(verdicts[-1].lower()), entry.who)


def _latest(highlights: Iterable[Highlight]) -> tuple[Highlight, ...]:
    return tuple({(each.who, each.what): each for each in highlights}.values())


def _luck(roll: Highlight) -> float:
    return roll.luck or 0
