"""A Marvel action roll."""

from dataclasses import dataclass
from typing import ClassVar

from bot.domain.people import Actor
from bot.domain.questions import Request
from bot.domain.records import State
from rules.marvel.actions import ActionRoll


@dataclass(frozen=True, kw_only=True)
class ActionRequest(Request):
    """The options of /action."""

    kind: ClassVar[str] = "ActionRequest"

    action: str | None = None
    score: int | None = None
    modifier: int = 0
    weapon: str | None = None
    beat: int | None = None
    character: str | None = None
    secret: bool = False
    character_id: int | None = None
    """Who acts, once that is settled. It wins over `character`."""


@dataclass(frozen=True)
class Numbers:
    """All of an action but its die."""

    action: str | None
    score: int
    modifiers: tuple[tuple[str, int], ...] = ()
    flags: tuple[str, ...] = ()

    @property
    def modifier(self) -> int:
        return sum(bonus for _, bonus in self.modifiers)

    @property
    def addends(self) -> str:
        """As in "Burglary 4 + Lockpicks 2"."""
        addends = [f"{self.action or 'score'} {self.score}"]
        addends += [f"{'−' if n < 0 else '+'} {name} {abs(n)}" for name, n in self.modifiers]
        return " ".join(addends)


@dataclass(frozen=True, kw_only=True)
class Attempt(State):
    kind: ClassVar[str] = "action"
    own_fields: ClassVar[frozenset[str]] = frozenset({"action", "roll", "modifiers"})

    actor: Actor
    action: str | None
    roll: ActionRoll
    modifiers: tuple[tuple[str, int], ...] = ()
    """The named parts of the roll's modifier."""
    flags: tuple[str, ...] = ()

    @property
    def deed(self) -> str:
        return f"uses {self.action}" if self.action else "acts"

    @property
    def headline(self) -> str:
        return f"{self.actor.label} {self.deed}"

    @property
    def actors(self) -> tuple[Actor, ...]:
        return (self.actor,)

    @property
    def addends(self) -> str:
        return Numbers(self.action, self.roll.score, self.modifiers).addends
