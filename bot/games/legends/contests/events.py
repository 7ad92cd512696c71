"""What the log holds of a contest. Each deed has both sides in the blank `sides`."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar

from bot.domain import wording
from bot.domain.audience import EVERYONE, Viewer
from bot.domain.events import Deed, Done, Event, Faces, Line
from bot.domain.highlights import Details, Highlight, Mark
from bot.domain.people import Actor, told_apart
from bot.games.legends import phrases
from bot.games.legends.contests.model import Exchange, upshot
from rules.legends.skill import success_window


def _won(done: Done) -> Iterable[Highlight]:
    prize = done.word("task") or " vs ".join(told_apart(done.actors("sides")))
    return [Highlight(Mark.WON, done.actors("winner")[0].label, prize)]


_VEILED_DICE = ("changes the dice for {who}", "changing the dice for {who}")

STARTS = Deed(
    "contest.starts",
    "starts {headline}, {skill}[ against {other_skill}], length {length}, margin {margin}."
    "[ Goal: {task}]",
)
AUTOMATES = Deed(
    "contest.automates", "puts {who} on automatic play in {headline}", "{who}'s automatic play"
)
ADJUSTS = Deed(
    "contest.adjusts",
    "gives {who} {green} green and {red} red dice, played {how}",
    "the adjustment of {who}",
    veiled=("adjusts {who}", "the adjustment of {who}"),
)
CHANGES_DICE = {
    "green": Deed(
        "contest.green", "adds a green die for {who}", "adding a green die for {who}", _VEILED_DICE
    ),
    "red": Deed(
        "contest.red", "adds a red die for {who}", "adding a red die for {who}", _VEILED_DICE
    ),
    "waive": Deed(
        "contest.waives",
        "waives {condition} for {who}",
        "waiving {condition} for {who}",
        _VEILED_DICE,
    ),
    "apply": Deed(
        "contest.applies",
        "applies {condition} for {who}",
        "applying {condition} for {who}",
        _VEILED_DICE,
    ),
}
CONCEDES = Deed(
    "contest.concedes",
    "concedes. {winner} wins the contest[ for “{task}”].[ The judge acted for {absent}.]",
    "{who}'s concession",
    by_who=True,
    highlights=_won,
)


@dataclass(frozen=True, kw_only=True)
class Exchanged(Event):
    kind: ClassVar[str] = "exchanged"

    record: int
    """The contest's number."""
    actors: tuple[Actor, ...]
    thresholds: tuple[int, ...]
    exchange: Exchange
    goal: str | None
    winner: int | None
    cause: Done | None
    """The step that set it off, with which it is undone."""
    first: int
    """The number of the first exchange that this step set off."""

    @property
    def step_name(self) -> str:
        last = self.exchange.number
        if self.cause is None:
            return span(last, last)
        return f"{self.cause.step_name} and {span(self.first, last)}"

    @property
    def faces(self) -> Faces:
        rolled = zip(self.actors, self.exchange.pools, strict=True)
        return tuple(
            (6, f) for actor, pool in rolled if EVERYONE.unveils(actor) for f in pool.faces
        )

    def tell(self, viewer: Viewer) -> Line:
        labels, exchange = told_apart(self.actors), self.exchange
        rolls = "; ".join(f"{labels[side]} {self._roll(side, viewer)}" for side in (0, 1))
        text = f"exchange {exchange.number}: {rolls}. {upshot(exchange.ruling, labels)}"
        won = []
        if self.winner is not None:
            text += ", and the contest" + f" for “{self.goal}”" * bool(self.goal)
            won.append(Highlight(Mark.WON, labels[self.winner], self.goal or " vs ".join(labels)))
        details = Details(task=self.goal, highlights=tuple(won))
        return Line(f"{text}.", f"Contest #{self.record}", details)

    def _roll(self, side: int, viewer: Viewer) -> str:
        pool, window = self.exchange.pools[side], success_window(self.thresholds[side])
        facts = [wording.verdict(pool.total in window)]
        if viewer.unveils(self.actors[side]):
            facts = [phrases.pool_text(pool), *facts, phrases.critical_text(pool, window)]
            facts.append(self.exchange.notes[side])
        facts.append("the judge acted for them" * self.exchange.by_judge[side])
        return ", ".join(filter(None, facts))


def span(first: int, last: int) -> str:
    """As in "exchange 2", or "exchanges 2–5"."""
    return f"exchange {first}" if first == last else f"exchanges {first}–{last}"
