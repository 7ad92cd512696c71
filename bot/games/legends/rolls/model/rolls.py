"""A skill roll or a reaction, and how an attack stands with each of its targets."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import ClassVar, Self

from bot.cogs.calls.model import Answer
from bot.cogs.scenes.model import CounterChange
from bot.domain import wording
from bot.domain.audience import EVERYONE
from bot.domain.people import Actor, is_one, told_apart
from bot.domain.records import Children, Record, Status, of_kind
from bot.domain.stored import Fields
from bot.domain.undo import Change
from bot.games.legends.rolls.model.locks import LockEnd
from bot.games.legends.rolls.model.requests import RollRequest, with_attempt
from rules.legends.criticals import effect_value
from rules.legends.pool import EXTRA_DICE, Pool
from rules.legends.skill import Defence, can_reach, dice_range, reaction_window

_NAMED_TARGETS = 4


@dataclass(frozen=True, slots=True)
class Influence:
    """A scene's condition as it bears on one roll."""

    name: str
    advantage: int = 0
    disadvantage: int = 0
    waived: bool = False


def net_dice(conditions: Sequence[Influence], green: int = 0, red: int = 0) -> int:
    """Green dice less red ones, with at most 6 of each."""
    counting = [condition for condition in conditions if not condition.waived]
    green += sum(condition.advantage for condition in counting)
    red += sum(condition.disadvantage for condition in counting)
    return min(green, EXTRA_DICE[-1]) - min(red, EXTRA_DICE[-1])


@dataclass(frozen=True)
class Target:
    actor: Actor
    defences: tuple[Defence, ...] = ()
    """How they are likely to react. Empty if that is unknown or hidden."""
    unanswerable: str | None = None
    """Why they cannot react."""
    counter: str | None = None
    """In a scene, the counter for which the judge is offered the effect."""
    lowers: bool = False
    """The effect is offered to be taken from it, not added."""
    applied: CounterChange | None = None
    in_play: bool = False
    """They are in the scene and not out, so a hit offers to mark them out."""
    out: bool = False
    """The judge has done that."""

    @property
    def why_no_reaction(self) -> str | None:
        return "Their sheet has been deleted." if self.actor.deleted else self.unanswerable


@dataclass(frozen=True)
class MarkedOut(Change):
    """A judge marked a target out from the card of the roll that hit them."""

    kind: ClassVar[str] = "marked out"
    roll_id: int
    at: int


class Outcome(Enum):
    WAITING = auto()
    LANDED = auto()
    STOPPED = auto()
    MISSED = auto()


def _with_targets(roll: Fields) -> Fields:
    kept = {name: value for name, value in roll.items() if name not in ("target", "unanswerable")}
    target = {"actor": roll["target"], "unanswerable": roll["unanswerable"]}
    return kept | {
        "targets": [target] if roll["target"] else [],
        "again": roll["again"] and with_attempt(roll["again"]),
    }


@dataclass(frozen=True, kw_only=True)
class Roll(Answer):
    kind: ClassVar[str] = "roll"
    upgrades: ClassVar = (_with_targets,)
    own_fields: ClassVar[frozenset[str]] = frozenset(
        {"skill", "move", "rank", "threshold", "pool", "task", "effect"}
    )

    actor: Actor
    skill: str
    move: str | None = None
    rank: int
    threshold: int
    opposition: int
    binding: bool = False
    """Its opposition is a hidden NPC's rank, which its roller now knows, so it must be rolled."""
    advantage: int = 0
    disadvantage: int = 0
    """These two are as typed or saved. `extra` has all that count."""
    conditions: tuple[Influence, ...] = ()
    added: int = 0
    pool: Pool | None = None
    """None until the number of dice is chosen."""
    effect: str | None = None
    flags: tuple[str, ...] = ()
    again: RollRequest | None = None
    in_scene: bool = False
    secret_round: tuple[int, int] | None = None
    """The scene's id and the round in which it was rolled in secret, for a reveal to tick off."""
    called: bool = False
    """It answers a call."""
    joined: bool = False
    """It shows on the card of the attack that it answers, or of its group."""

    task: str | None = None
    lock_rank: int = 0
    """The rank that a lock records: the sheet's, even if another was typed."""
    lock_end: LockEnd | None = None
    sheet_skills: tuple[str, ...] = ()
    """For a task, the skills that the sheet had, by which a renamed one is recognised."""
    opened: tuple[int, ...] = ()
    """The rolls whose locks this one has outgrown."""

    targets: tuple[Target, ...] = ()
    against: tuple[str, ...] = ()
    ambush: bool = False
    taken_by: tuple[Actor, ...] = ()

    beats: int | None = None
    """For a reaction, the result that it must beat."""
    attacker: Actor | None = None

    @property
    def headline(self) -> str:
        verb = "reacts with" if self.is_reaction else "rolls"
        return f"{self.actor.label} {verb} {self.means}"

    @property
    def means(self) -> str:
        return f"{self.move} ({self.skill})" if self.move else self.skill

    @property
    def ping_text(self) -> str:
        if self.invites_reaction and self.targets:
            return f"{self.success_text} React, or take it."
        return super().ping_text

    @property
    def success_text(self) -> str:
        whom = wording.summary(self.target_names, _NAMED_TARGETS)
        return f"{self.headline} at {whom} and succeeds."

    @property
    def target_names(self) -> list[str]:
        return told_apart([target.actor for target in self.targets])

    @property
    def actors(self) -> tuple[Actor, ...]:
        return (self.actor, self.attacker) if self.attacker else (self.actor,)

    @property
    def involved(self) -> tuple[Actor, ...]:
        return (*self.actors, *(target.actor for target in self.targets))

    @property
    def still_offers(self) -> bool:
        return any(target.counter or target.in_play for target in self.targets)

    @property
    def on_parent_card(self) -> bool:
        return self.called or self.joined

    @property
    def is_reaction(self) -> bool:
        return self.beats is not None

    @property
    def extra(self) -> int:
        """Its green dice less its red ones."""
        green, red = max(self.added, 0), max(-self.added, 0)
        return net_dice(self.conditions, self.advantage + green, self.disadvantage + red)

    @property
    def waivable(self) -> bool:
        return any(c.advantage or c.disadvantage for c in self.conditions)

    @property
    def window(self) -> range:
        return reaction_window(self.beats or 0, self.threshold)

    @property
    def counts(self) -> list[int]:
        """The numbers of dice to choose from.

        A reaction is offered none that is hopeless, unless that would betray a hidden number.
        """
        allowed = list(dice_range(self.rank, self.opposition))
        if not self.is_reaction or (self.attacker and not EVERYONE.unveils(self.attacker)):
            return allowed
        hopeful = [count for count in allowed if can_reach(count, self.window)]
        return hopeful or (allowed if not EVERYONE.unveils(self.actor) else [])

    @cached_property
    def result(self) -> int | None:
        return self.pool.total if self.pool and self.pool.final else None

    @property
    def thrown(self) -> bool:
        return self.pool is not None

    @cached_property
    def succeeded(self) -> bool:
        return self.result is not None and self.result in self.window

    @property
    def effect_value(self) -> int | None:
        if self.effect and self.pool and self.succeeded:
            return effect_value(self.effect, self.pool.kept)
        return None

    @property
    def repeatable(self) -> bool:
        """An attack may be made again. Any other failure may not be retried."""
        return bool(self.again and self.result is not None and (self.succeeded or self.targets))

    @property
    def answerable(self) -> bool:
        """Whether a success of this kind may be reacted to."""
        return not (self.is_reaction or self.called or self.ambush)

    @property
    def invites_reaction(self) -> bool:
        return self.succeeded and self.answerable

    def shows_terms(self, unveils: Callable[[Actor], bool]) -> bool:
        """Whether its rank and opposition show. A hidden rank does only on a player's roll."""
        return all(map(unveils, self.involved if self.actor.npc else (self.actor,)))

    def flagged(self, *flags: str) -> Self:
        return replace(self, flags=(*self.flags, *flags)) if flags else self

    def with_target(self, at: int, target: Target) -> Self:
        return replace(self, targets=(*self.targets[:at], target, *self.targets[at + 1 :]))

    def answered_by(self, children: Children) -> tuple[Actor, ...]:
        return (*self.taken_by, *(child.state.actor for child in counted(children)))

    def reaction_of(self, target: Target, children: Children) -> "Record[Roll] | None":
        found = (c for c in counted(children) if self._is(target, c.state.actor))
        return next(found, None)

    def took(self, target: Target) -> bool:
        return any(self._is(target, actor) for actor in self.taken_by)

    def outcome(self, target: Target, children: Children, *, closed: bool = False) -> Outcome:
        """`closed` says that a judge has stopped waiting."""
        if self.result is None:
            return Outcome.WAITING
        if not self.succeeded:
            return Outcome.MISSED
        if reaction := self.reaction_of(target, children):
            if reaction.open:
                return Outcome.WAITING
            return Outcome.STOPPED if reaction.state.succeeded else Outcome.LANDED
        settled = closed or self.ambush or target.why_no_reaction or self.took(target)
        return Outcome.LANDED if settled else Outcome.WAITING

    def to_ping(self, children: Children) -> tuple[Actor, ...]:
        if self.result is None:
            return (self.actor,)
        keeping = [c.state.actor for c in counted(children) if c.open and c.state.joined]
        silent = [
            target.actor
            for target in self.targets
            if self.outcome(target, children) is Outcome.WAITING
            if not self.reaction_of(target, children)
        ]
        return (*silent, *keeping)

    def _is(self, target: Target, actor: Actor) -> bool:
        # A lone target's answer is theirs, whatever has become of their sheet since.
        return len(self.targets) == 1 or is_one(target.actor, actor)


def outcomes(attack: Record[Roll]) -> list[Outcome]:
    """For each of its targets."""
    roll = attack.state
    return [roll.outcome(t, attack.children, closed=not attack.stands) for t in roll.targets]


def counted(children: Children) -> list[Record[Roll]]:
    """The reactions or answers that were neither voided nor dropped before their dice fell."""
    return [
        child
        for child in of_kind(children, Roll)
        if child.status is not Status.VOID and (child.stands or child.state.pool)
    ]
