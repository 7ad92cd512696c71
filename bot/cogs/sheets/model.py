"""A judge's offer of a rank."""

from dataclasses import dataclass
from typing import ClassVar

from bot.domain import wording
from bot.domain.people import Actor, told_apart
from bot.domain.records import Children, State


@dataclass(frozen=True, slots=True)
class Offer:
    actor: Actor
    skill: str | None = None
    """That in which the rank was taken."""
    rank: int | None = None

    @property
    def waits(self) -> bool:
        return self.skill is None and self.actor.character_id is not None


@dataclass(frozen=True, kw_only=True)
class Award(State):
    kind: ClassVar[str] = "award"
    own_fields: ClassVar[frozenset[str]] = frozenset({"skill", "rank"})

    offers: tuple[Offer, ...]
    skill: str | None = None
    """None if each owner chooses."""

    @property
    def what(self) -> str:
        return f"a rank in {self.skill}" if self.skill else "a rank"

    @property
    def names(self) -> list[str]:
        return told_apart([offer.actor for offer in self.offers])

    @property
    def headline(self) -> str:
        few = len(self.offers) <= 3
        whom = wording.listed(self.names) if few else f"{len(self.offers)} characters"
        return f"{self.what} for {whom}"

    @property
    def ping_text(self) -> str:
        return f"The judge offers you {self.what}."

    def to_ping(self, children: Children) -> tuple[Actor, ...]:
        return tuple(offer.actor for offer in self.offers if offer.waits)
