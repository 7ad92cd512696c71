"""The members of a scene or a fight, with their sides and mobs."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, Generic, Self, TypeVar

from bot.domain import limits
from bot.domain.names import name_key
from bot.domain.people import Actor, Character, told_apart
from bot.domain.records import Encounter
from bot.domain.sheets import Game, Sheet
from bot.domain.undo import Keyed

PLAYERS = "Players"
NPCS = "NPCs"


@dataclass(frozen=True, kw_only=True)
class Member(Keyed):
    """A scene and a fight each add their own data to this. Its actor says whether it is hidden."""

    out_word: ClassVar[str]
    """What lists say of one who is not in play."""

    key: int = 0
    actor: Actor
    side: str

    @property
    def number(self) -> int:
        return self.actor.number

    @property
    def label(self) -> str:
        return self.actor.label

    @property
    def base_name(self) -> str:
        return self.actor.mob or self.actor.name

    @property
    def mob(self) -> str:
        """The name of its mob, or empty if it has none."""
        return self.actor.mob if self.actor.npc else ""

    @property
    def kin(self) -> str:
        """What it shares with its mob, and with an NPC of that name who came first and alone."""
        return name_key(self.base_name) if self.actor.npc else f"key {self.key}"

    @property
    def in_play(self) -> bool:
        """Whether it is neither marked out nor down."""
        raise NotImplementedError

    def numbered(self, number: int) -> Self:
        name = f"{self.base_name} {number}" if number else self.base_name
        return replace(self, actor=replace(self.actor, name=name, number=number))

    def following(self, character: Character[Sheet]) -> Self:
        return replace(self, actor=self.actor.following(character))


M = TypeVar("M", bound=Member, covariant=True)
T = TypeVar("T", bound=Member)


class Roster(Encounter, Generic[M]):
    """An encounter that has members."""

    hides_npcs: ClassVar[bool] = True
    members_word: ClassVar[str]
    most_members: ClassVar[int]
    most_sides: ClassVar[int]
    side_length: ClassVar[int] = limits.NAME_LENGTH
    mob_name_length: ClassVar[int] = limits.NAME_LENGTH
    numbers_players: ClassVar[bool] = False
    """Players' characters who share a name are given numbers, as NPCs always are."""

    game: Game

    @property
    def members(self) -> tuple[M, ...]:
        raise NotImplementedError

    @property
    def former_members(self) -> tuple[M, ...]:
        """Those who have left, but whose numbers and buttons still mean them."""
        return ()

    @property
    def actors(self) -> tuple[Actor, ...]:
        return tuple(member.actor for member in self.members)

    @property
    def still_in(self) -> list[M]:
        return [member for member in self.members if member.in_play]

    @cached_property
    def names(self) -> dict[int, str]:
        """Each member's name by its key, with namesakes told apart."""
        return dict(zip((m.key for m in self.members), told_apart(self.actors), strict=True))

    @cached_property
    def sides(self) -> dict[str, list[M]]:
        sides = _grouped(self.members, lambda member: member.side)
        return {side: mobs_together(members) for side, members in sides.items()}

    @property
    def mobs(self) -> dict[str, list[M]]:
        return _grouped((member for member in self.members if member.mob), lambda m: m.mob)

    def get(self, key: int | None) -> M | None:
        return next((member for member in self.members if member.key == key), None)


def mobs_together(members: Iterable[T]) -> list[T]:
    """In the same order, except that later arrivals of a mob follow its first."""
    return [member for kin in _grouped(members, lambda m: m.kin).values() for member in kin]


def _grouped(members: Iterable[T], by: Callable[[T], str]) -> dict[str, list[T]]:
    groups: dict[str, list[T]] = {}
    for member in members:
        groups.setdefault(by(member), []).append(member)
    return groups
