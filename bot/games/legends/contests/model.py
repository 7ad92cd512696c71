"""A contest in progress: the rules' standing, and who the two parties are."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar, Self

from bot.cogs.scenes.model import Condition
from bot.domain.people import Actor, told_apart
from bot.domain.records import Children, InRounds
from bot.domain.undo import Keyed, UndoStep
from rules.legends.contest import Ruling, Side, Standing, Verdict, red_dice
from rules.legends.pool import EXTRA_DICE, Pool

PLACES = ("first", "second")


@dataclass(frozen=True, kw_only=True)
class Party(Keyed):
    actor: Actor
    skill: str
    side: Side
    """Its numbers, with the green and red dice that the judge gave it."""
    automatic: bool = False
    pool: Pool | None = None
    """This exchange's dice, which the other party may not see yet."""
    by_judge: bool = False
    """A judge made a choice for this exchange."""
    rolled_under: str = ""
    """The conditions and changes that held when those dice fell."""
    conditions: tuple[Condition, ...] = ()
    """Those of the scene that now give it dice, waived or not."""
    waived: tuple[str, ...] = ()
    added: int = 0
    """Forgotten dice that were added by a tap: green if over 0, red if under."""

    @property
    def ready(self) -> bool:
        return self.pool is not None and self.pool.final

    def with_dice_of(self, other: "Party | None") -> "Party":
        """With that party's dice for this exchange, or with none."""
        if other is None:
            return replace(self, pool=None, by_judge=False, rolled_under="")
        pool, by_judge = other.pool, other.by_judge
        return replace(self, pool=pool, by_judge=by_judge, rolled_under=other.rolled_under)

    @property
    def in_force(self) -> list[Condition]:
        return [condition for condition in self.conditions if condition.name not in self.waived]

    @property
    def rolls_as(self) -> Side:
        """Its numbers, with its green and red dice from every source but a disadvantage."""
        green = self.side.advantage + sum(c.advantage for c in self.in_force) + max(self.added, 0)
        red = self.side.disadvantage + sum(c.disadvantage for c in self.in_force)
        red += max(-self.added, 0)
        most = EXTRA_DICE[-1]
        return replace(self.side, advantage=min(green, most), disadvantage=min(red, most))


@dataclass(frozen=True, slots=True)
class Exchange:
    number: int
    pools: tuple[Pool, Pool]
    ruling: Ruling
    by_judge: tuple[bool, bool] = (False, False)
    notes: tuple[str, str] = ("", "")
    """The conditions that each side rolled under, and what it waived or added."""


@dataclass(frozen=True, kw_only=True)
class Contest(InRounds):
    kind: ClassVar[str] = "contest"
    round_word: ClassVar[str] = "Exchange"
    own_fields: ClassVar[frozenset[str]] = frozenset({"skill", "side", "pool"})

    parties: tuple[Party, Party]
    length: int
    margin: int
    goal: str | None = None
    standing: Standing = field(default_factory=Standing)
    played: int = 0
    latest: tuple[Exchange, ...] = ()
    """The exchanges that the current card announces."""
    conceded: int | None = None
    flags: tuple[str, ...] = ()
    in_scene: bool = False
    midway: bool = False

    @property
    def headline(self) -> str:
        return " vs ".join(self.labels)

    @property
    def ping_text(self) -> str:
        return f"Your {'roll' if self.waiting else 'move'} in the contest {self.headline}."

    @property
    def actors(self) -> tuple[Actor, ...]:
        return tuple(party.actor for party in self.parties)

    @property
    def labels(self) -> list[str]:
        """Each side's name, or else a mention. The two always differ."""
        return told_apart(self.actors)

    @property
    def names(self) -> list[str]:
        """As `labels`, for titles and buttons, which cannot show a mention."""
        each = zip(self.actors, self.labels, PLACES, strict=True)
        return [label if actor.name else f"{at.capitalize()} side" for actor, label, at in each]

    @property
    def sides(self) -> tuple[Side, Side]:
        return (self.parties[0].rolls_as, self.parties[1].rolls_as)

    @property
    def winner(self) -> int | None:
        return self.standing.winner(self.length) if self.conceded is None else 1 - self.conceded

    @property
    def waiting(self) -> list[int]:
        """The sides for which a person has yet to finish this exchange's roll."""
        return [at for at, party in enumerate(self.parties) if not (party.automatic or party.ready)]

    def extra(self, side: int) -> int:
        """The green dice less the red ones that a side rolls next."""
        return self.sides[side].advantage - red_dice(self.sides, self.standing, side)

    def sides_of(self, user_id: int) -> list[int]:
        return [side for side, actor in enumerate(self.actors) if actor.user_id == user_id]

    def with_party(self, side: int, party: Party) -> Self:
        first, second = self.parties
        return replace(self, parties=(first, party) if side else (party, second))

    def with_fresh_dice(self) -> Self:
        first, second = (party.with_dice_of(None) for party in self.parties)
        return replace(self, parties=(first, second))

    def to_ping(self, children: Children) -> tuple[Actor, ...]:
        """With no roll to wait for, whoever runs an NPC in it, or else either side, goes on."""
        rolling = [self.actors[side] for side in self.waiting]
        return tuple(rolling or [actor for actor in self.actors if actor.npc] or self.actors)

    def unfinished(self, children: Children) -> bool:
        return self.winner is None

    def announcing(self, logged: Sequence[Self]) -> Self:
        kept = (each for state in logged for each in state.latest if each.number > state.played)
        return replace(self, latest=tuple(kept))

    def from_old_log(self, step: UndoStep[Self]) -> UndoStep[Self]:
        # Release 1.0.0 logged no step for an adjustment, so an exchange must not undo one.
        before = step.before or self
        parties = self.parties if before.played == self.played else before.parties
        return UndoStep(before, replace(self, parties=parties))


def upshot(ruling: Ruling, names: list[str]) -> str:
    """What came of an exchange, in a few plain words."""
    if ruling.ahead is None:
        return "Both fail" if ruling.verdict is Verdict.BOTH_FAIL else "Equal results"
    if ruling.verdict is Verdict.DISADVANTAGE:
        return f"{names[1 - ruling.ahead]} takes a disadvantage"
    return f"{names[ruling.ahead]} wins the round"
