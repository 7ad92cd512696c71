"""What the log holds of rolls, reactions and calls."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from bot.domain import wording
from bot.domain.audience import EVERYONE, Viewer
from bot.domain.events import Deed, Event, Faces, Line, marking
from bot.domain.highlights import Details, Highlight, Mark
from bot.domain.people import Actor
from bot.domain.records import Record
from bot.games.legends import phrases
from bot.games.legends.rolls.model import Outcome, Roll
from bot.games.legends.rolls.play import chances

LIFTS = Deed(
    "lock.lifts", "lifts {who}'s lock on “{task}” ({skill})", highlights=marking(Mark.LIFTED)
)


@dataclass(frozen=True)
class Rolled(Event):
    """Dice have fallen, or a keep was chosen."""

    kind: ClassVar[str] = "rolled"

    roll: Roll
    thrown: bool
    """The dice have just fallen, so that their faces are counted once."""

    @classmethod
    def of(cls, roll: Roll, *, thrown: bool) -> Self:
        """Without what only the roll's card needs."""
        targets = tuple(replace(target, defences=()) for target in roll.targets)
        return cls(replace(roll, again=None, sheet_skills=(), targets=targets), thrown)

    @property
    def faces(self) -> Faces:
        pool, known = self.roll.pool, self.thrown and EVERYONE.unveils(self.roll.actor)
        return tuple((6, face) for face in pool.faces) if pool and known else ()

    def tell(self, viewer: Viewer) -> Line:
        roll = self.roll
        highlights = tuple(_highlights(roll, viewer))
        details = Details(targets=tuple(roll.target_names), task=roll.task, highlights=highlights)
        return Line(_text(roll, viewer), None if roll.actor.sheetless else roll.actor.name, details)


@dataclass(frozen=True)
class Unanswered(Event):
    """A target takes an attack, or a judge stops waiting for it."""

    kind: ClassVar[str] = "unanswered"

    target: Actor
    attacker: Actor
    number: int
    means: str
    aimed: bool
    declined: bool

    @classmethod
    def of(cls, attack: Record[Roll], target: Actor, *, declined: bool) -> Self:
        roll = attack.state
        return cls(target, roll.actor, attack.number, roll.means, bool(roll.targets), declined)

    def tell(self, viewer: Viewer) -> Line:
        deed = "does not react" if self.declined else "makes no reaction"
        landed = (Highlight(Mark.LANDED, self.attacker.label, self.target.label),) * self.aimed
        text = f"{deed} to Roll #{self.number}: {self.attacker.label}'s {self.means} lands"
        return Line(text, self.target.label, Details(highlights=landed))


def remarks(roll: Roll) -> tuple[str, ...]:
    """Its flags, with those for what a tap changed before the dice fell."""
    waived = [f"{condition.name} was waived." for condition in roll.conditions if condition.waived]
    added = [f"Added by a tap: {phrases.extra_dice(roll.added)}."] if roll.added else []
    return (*roll.flags, *waived, *added)


def _text(roll: Roll, viewer: Viewer) -> str:
    unveiled, with_terms = viewer.unveils(roll.actor), roll.shows_terms(viewer.unveils)
    rank = f" (rank {roll.rank})" if unveiled else ""
    if roll.attacker:
        text = f"reacts to {roll.attacker.label} with {roll.means}{rank}"
    else:
        text = f"{'reacts with' if roll.is_reaction else 'rolls'} {roll.means}{rank}"
    text += f" at {wording.listed(roll.target_names)}" if roll.targets else ""
    text += f" against {roll.opposition}" if with_terms else ""
    text += f" for “{roll.task}”" if roll.task else ""
    if counting := [condition.name for condition in roll.conditions if not condition.waived]:
        text += f", under {wording.listed(counting)}"
    outcome = ["To keep" if roll.result is None else wording.verdict(roll.succeeded)]
    if roll.pool and unveiled:
        text += f": {phrases.pool_text(roll.pool)}"
        # A reaction's window gives away the attacker's total.
        if roll.attacker is None or viewer.unveils(roll.attacker):
            text += f", needing {phrases.needed(roll.window)}"
        if roll.pool.final:
            outcome.append(phrases.critical_text(roll.pool, roll.window))
        if roll.effect_value is not None:
            outcome.append(f"effect {roll.effect}: {roll.effect_value}")
    sentences = [f"{text}. {', '.join(filter(None, outcome))}."]
    if roll.attacker and roll.result is not None:
        sentences.append(f"The attack {'is stopped' if roll.succeeded else 'lands'}.")
    if undefended := _undefended(roll):
        sentences.append(f"It lands on {wording.listed(undefended)}, with no reaction.")
    return " ".join((*sentences, *remarks(roll)))


def _undefended(roll: Roll) -> list[str]:
    both = zip(roll.target_names, roll.targets, strict=True)
    return [name for name, target in both if roll.outcome(target, ()) is Outcome.LANDED]


def _highlights(roll: Roll, viewer: Viewer) -> Iterable[Highlight]:
    if roll.result is None:
        return
    who, total = roll.actor.label, roll.result if viewer.unveils(roll.actor) else None
    mark = Mark.SUCCESS if roll.succeeded else Mark.FAILURE
    yield Highlight(mark, who, roll.task or roll.skill, total, chances.luck(roll))
    if roll.attacker:
        yield Highlight(Mark.STOPPED if roll.succeeded else Mark.LANDED, roll.attacker.label, who)
    yield from (Highlight(Mark.LANDED, who, name) for name in _undefended(roll))
    if not roll.succeeded:
        yield from (Highlight(Mark.MISSED, who, name) for name in roll.target_names)
    if roll.task and not roll.succeeded:
        yield Highlight(Mark.LOCKED, who, roll.task)
