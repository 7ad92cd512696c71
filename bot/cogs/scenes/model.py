"""A scene: who is here, their counters and conditions, the round, and who has acted."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, ClassVar, Self

from pydantic import Field

from bot.core.roster.members import Member, Roster, mobs_together
from bot.domain.names import name_key
from bot.domain.people import MOB_NAME_LENGTH, Actor, Character
from bot.domain.records import Children
from bot.domain.sheets import Game, LegendsSheet, MarvelSheet, Sheet, entry_named
from bot.domain.stored import Fields, Stored
from bot.domain.undo import Change, Keyed, UndoStep

MOST_PARTICIPANTS = 30
MOST_OFF_STAGE = 12
MOST_COUNTERS = 5
MOST_CONDITIONS = 5
LABEL_LENGTH = 30
"""Of the name of a counter, a condition or a side."""
VALUES = range(-9999, 10_000)
ROUNDS = range(1, 100)
_TICKS_KEPT = 300


@dataclass(frozen=True, slots=True)
class Counter:
    name: str
    value: int = 0
    most: int | None = None
    """The maximum, which is shown and never enforced."""

    @property
    def reading(self) -> str:
        return str(self.value) if self.most is None else f"{self.value}/{self.most}"


@dataclass(frozen=True)
class Counters(Stored):
    """What a character with a sheet keeps at a table."""

    kind: ClassVar[str] = "counters"

    items: tuple[Counter, ...] = ()


@dataclass(frozen=True)
class CounterChange(Change):
    """One counter before and after a change. None stands for no such counter."""

    kind: ClassVar[str] = "counter change"

    actor: Actor
    name: str
    before: Counter | None
    after: Counter | None
    roll_id: int | None = None
    """The record whose effect it was."""
    entry_id: int | None = None
    """On that record, the line of the log that applied it."""
    position: int = MOST_COUNTERS
    """Where it stood among its owner's counters, for an undo of its removal."""
    resets: bool = False
    """It set or cleared the counter, whatever that held."""

    @property
    def amount(self) -> int:
        return (self.after.value if self.after else 0) - (self.before.value if self.before else 0)

    @property
    def counter_key(self) -> tuple[object, str]:
        return self.actor.place or self.actor.character_id, name_key(self.name)

    def wipes(self, earlier: Change) -> bool:
        counted = isinstance(earlier, CounterChange) and earlier.amount and earlier.counter_key
        return self.resets and counted == self.counter_key

    def without(self, earlier: Self) -> Self:
        return replace(self, before=earlier.taken_from(self.before))

    def taken_from(self, now: Counter | None) -> Counter | None:
        """The counter without this change, but with any that came after it."""
        if now == self.after:
            return self.before
        if now is None or self.after is None:
            return now
        most = self.before.most if self.before and now.most == self.after.most else now.most
        # What has been healed since is not taken off a second time.
        least = min(0, now.value, self.before.value if self.before else 0)
        value = max(now.value - self.amount, least) if self.amount > 0 else now.value - self.amount
        return replace(now, value=value, most=most)


@dataclass(frozen=True)
class EffectChange(Change):
    """A judge applied a roll's effect to one target, or changed its amount."""

    kind: ClassVar[str] = "effect change"

    roll_id: int
    actor: Actor
    before: CounterChange | None = None
    """What the roll's card showed as applied until then."""


@dataclass(frozen=True, slots=True)
class Condition:
    name: str
    advantage: int = 0
    disadvantage: int = 0
    skills: tuple[str, ...] = ()
    """Those that its dice or its modifier are for; none for all."""
    until: int | None = None
    """Its last round."""
    modifier: int = 0
    """What it adds to totals, in a game that has no green or red dice."""
    next_turn: bool = False
    """It ends with its bearer's next turn."""

    def ends_with(self, round_: int) -> bool:
        return self.until is not None and self.until <= round_

    def applies_to(self, skill: str | None) -> bool:
        return not self.skills or name_key(skill or "") in map(name_key, self.skills)


@dataclass(frozen=True, kw_only=True)
class Participant(Member):
    """Its key is never used twice in a scene."""

    out_word: ClassVar[str] = "out"

    sheet: Annotated[LegendsSheet | MarvelSheet | None, Field(union_mode="left_to_right")] = None
    """A one-off's numbers. Anyone else's are read from their sheet as it is now."""
    manual: bool = False
    out: bool = False
    counters: tuple[Counter, ...] = ()
    """For one with a sheet to itself, a copy of the table's."""
    conditions: tuple[Condition, ...] = ()
    late_in: int = 0
    """The round in which it joined its mob after their turn, and so goes last."""

    @property
    def in_play(self) -> bool:
        return not self.out

    def following(self, character: Character[Sheet]) -> Self:
        """One of a mob stays an NPC, whatever its sheet becomes."""
        now = super().following(character)
        return replace(now, actor=replace(now.actor, npc=True)) if self.number else now

    def counter(self, name: str) -> Counter | None:
        return entry_named(self.counters, name)

    def regaining(self, conditions: Iterable[Condition]) -> Self:
        return replace(self, conditions=_regained(self.conditions, conditions))

    @property
    def ending_with_turn(self) -> tuple[Condition, ...]:
        return tuple(condition for condition in self.conditions if condition.next_turn)


@dataclass(frozen=True, kw_only=True)
class OffStage(Keyed):
    """An NPC or a mob that waits to come in. Only judges know of it."""

    key: int
    first: Participant
    count: int = 1

    @property
    def label(self) -> str:
        return self.first.label + (f" × {self.count}" if self.count > 1 else "")


@dataclass(frozen=True, slots=True)
class Tick:
    """That someone acted in a round. Their latest tick in it counts."""

    key: int
    round: int
    roll_id: int | None = None
    """None if it was set by hand."""
    acted: bool = True
    ended: tuple[Condition, ...] = ()
    """The conditions that ended with this turn, which come back if its roll is voided."""


@dataclass(frozen=True)
class Reversal:
    """What release 1.1.0 logged of a step, besides the scene before it."""

    added: tuple[int, ...] = ()
    ticked: tuple[int, ...] = ()
    counters: tuple[CounterChange, ...] = ()


def _from_release_1_1(scene: Fields) -> Fields:
    """One field has a new name, and hiding and a mob's numbers have moved to the actors."""
    scene["conditions_on_all"] = scene.pop("standing")
    for participant in (*scene["participants"], *scene["departed"]):
        del participant["hidden"]
        participant["actor"]["number"] = participant.pop("number") or 0
    return scene


@dataclass(frozen=True, kw_only=True)
class Scene(Roster[Participant]):
    kind: ClassVar[str] = "scene"
    upgrades: ClassVar = (_from_release_1_1,)
    own_fields: ClassVar[frozenset[str]] = frozenset({"side", "out", "counters", "conditions"})
    members_word: ClassVar[str] = "participants"
    most_members: ClassVar[int] = MOST_PARTICIPANTS
    most_sides: ClassVar[int] = 6
    side_length: ClassVar[int] = LABEL_LENGTH
    mob_name_length: ClassVar[int] = MOB_NAME_LENGTH

    game: Game = Game.LEGENDS
    title: str = ""
    host: Actor | None = None
    """The judge who runs it, and whose step it is once no player is left to act."""
    round: int = 1
    participants: tuple[Participant, ...] = ()
    departed: tuple[Participant, ...] = ()
    """The latest to be removed, kept up to date in case that is undone."""
    off_stage: tuple[OffStage, ...] = ()
    order: tuple[int, ...] = ()
    """The keys that go first, in turn; the rest follow. Empty if there are no turns."""
    conditions_on_all: tuple[Condition, ...] = ()
    """The conditions that were put on everyone, which newcomers get too."""
    counters_on_all: tuple[Counter, ...] = ()
    """The counters that were given to everyone, as a newcomer starts with them."""
    ticks: tuple[Tick, ...] = ()
    last_key: int = 0
    reversal: Reversal = Reversal()
    """Filled only in the steps that release 1.1.0 logged."""

    def __post_init__(self) -> None:
        # Whoever has lost their sheet has no numbers to play with, and leaves.
        for group in ("participants", "departed"):
            kept = (p for p in getattr(self, group) if p.sheet or p.actor.character_id is not None)
            object.__setattr__(self, group, tuple(kept))
        waiting = (o for o in self.off_stage if o.first.sheet or o.first.actor.character_id)
        object.__setattr__(self, "off_stage", tuple(waiting))

    @property
    def headline(self) -> str:
        return self.title or "the scene"

    @property
    def ping_text(self) -> str:
        turn = self.turn
        whose = f"{self.names[turn.key]}'s turn" if turn else "Your move"
        return f"{whose} in {self.headline}, round {self.round}."

    @property
    def members(self) -> tuple[Participant, ...]:
        return self.participants

    @property
    def former_members(self) -> tuple[Participant, ...]:
        return self.departed

    @property
    def current_round(self) -> int:
        return self.round

    def to_ping(self, children: Children) -> tuple[Actor, ...]:
        return (turn.actor,) if (turn := self.turn) else ()

    def to_remind(self, children: Children) -> tuple[Actor, ...]:
        """Between turns, it waits for its players, and then for its judge."""
        if self.turn or not self.participants:
            return self.to_ping(children)
        players = tuple(p.actor for p in self.yet_to_act if not p.actor.npc)
        return players or ((self.host,) if self.host else ())

    def unfinished(self, children: Children) -> bool:
        return True

    @cached_property
    def in_order(self) -> list[Participant]:
        places = {key: at for at, key in enumerate(self.order)}
        return sorted(
            mobs_together(self.participants), key=lambda p: places.get(p.key, len(places))
        )

    @property
    def acted(self) -> frozenset[int]:
        """The keys of those who have acted in this round."""
        latest = {tick.key: tick.acted for tick in self.ticks if tick.round == self.round}
        return frozenset(key for key, acted in latest.items() if acted)

    @property
    def yet_to_act(self) -> list[Participant]:
        acted = self.acted
        waiting = (p for p in self.in_order if not p.out and p.key not in acted)
        return sorted(waiting, key=lambda p: p.late_in == self.round)

    @property
    def played(self) -> bool:
        """Whether the round is over, since nobody is left to act."""
        return bool(self.participants) and not self.yet_to_act

    @property
    def turn(self) -> Participant | None:
        return next(iter(self.yet_to_act), None) if self.order else None

    def participant(self, actor: Actor) -> Participant | None:
        if actor.place:
            return self._by_place.get(actor.place)
        if actor.sheetless:
            return None
        return next((p for p in self.participants if p.actor.stands_for(actor)), None)

    def here_or_departed(self, actor: Actor) -> Participant | None:
        gone = (p for p in self.departed if p.actor.stands_for(actor))
        return self.participant(actor) or next(gone, None)

    @cached_property
    def _by_place(self) -> dict[tuple[int, int] | None, Participant]:
        return {p.actor.place: p for p in self.participants}

    def changing(self, keys: Collection[int], change: Callable[[Participant], Participant]) -> Self:
        changed = tuple(change(p) if p.key in keys else p for p in self.participants)
        return replace(self, participants=changed)

    def ticking(self, ticks: Collection[Tick]) -> Self:
        """With these ticks added, and without the conditions that they end."""
        ended = {tick.key: tick.ended for tick in ticks}
        return replace(self, ticks=(*self.ticks, *ticks)[-_TICKS_KEPT:]).changing(
            ended,
            lambda p: replace(
                p, conditions=tuple(c for c in p.conditions if c not in ended[p.key])
            ),
        )

    def in_next_round(self) -> Self:
        """Without the conditions that have run out."""

        def lasting(held: tuple[Condition, ...]) -> tuple[Condition, ...]:
            return tuple(c for c in held if not c.ends_with(self.round))

        return replace(
            self,
            round=self.round + 1,
            participants=tuple(
                replace(p, conditions=lasting(p.conditions)) for p in self.participants
            ),
            conditions_on_all=lasting(self.conditions_on_all),
        )

    def with_each(self, change: Callable[[Participant], Participant]) -> Self:
        """Changes those who have left as well as those who are here."""
        here, gone = (tuple(map(change, group)) for group in (self.participants, self.departed))
        return replace(self, participants=here, departed=gone)

    def differing_from(self, other: Self, ticks: tuple[Tick, ...] = ()) -> Self:
        """This scene as the log keeps it, without what a step to or from `other` leaves alone."""
        theirs = {p.key: p for p in other.participants}
        changed = tuple(p for p in self.participants if p != theirs.get(p.key))
        return replace(self, participants=changed, departed=(), ticks=ticks, last_key=0)

    def from_old_log(self, step: UndoStep[Self]) -> UndoStep[Self]:
        before = step.before or self
        old = before.reversal
        keys = {*old.added, *(p.key for p in before.participants)}
        ticks = {t.key: t for t in self.ticks if t.key in old.ticked and t.roll_id is None}
        after = replace(
            self,
            participants=tuple(p for p in self.participants if p.key in keys),
            departed=(),
            ticks=tuple(ticks.values()),
            last_key=before.last_key,
            reversal=old,
        )
        changes = (
            *(
                replace(c, resets=not (c.roll_id or (c.after and c.after.value)))
                for c in old.counters
            ),
            *(EffectChange(c.roll_id, c.actor) for c in old.counters if c.roll_id),
        )
        return UndoStep(before, after, step.changes or changes)


@dataclass(frozen=True)
class RoundPassed(Change):
    """A scene went on a round for the round of a fight."""

    kind: ClassVar[str] = "round passed"
    scene_id: int
    ended: tuple[tuple[int, Condition], ...] = ()
    """Each with its bearer's key."""
    ended_on_all: tuple[Condition, ...] = ()
    fallen: tuple[int, ...] = ()
    """The keys of those whom it put out."""

    def taken_from(self, scene: Scene) -> Scene:
        scene = scene.with_each(lambda p: p.regaining(c for key, c in self.ended if key == p.key))
        scene = scene.changing(self.fallen, lambda p: replace(p, out=False))
        for_all = _regained(scene.conditions_on_all, self.ended_on_all)
        return replace(scene, round=max(scene.round - 1, 1), conditions_on_all=for_all)


def _regained(held: tuple[Condition, ...], lost: Iterable[Condition]) -> tuple[Condition, ...]:
    return (*held, *(c for c in lost if not entry_named(held, c.name)))[:MOST_CONDITIONS]
