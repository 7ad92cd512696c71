"""Records whose one card shows several rolls, which are their children."""

from dataclasses import dataclass
from typing import ClassVar

from bot.domain import wording
from bot.domain.people import Actor
from bot.domain.records import Children, State, of_kind
from bot.domain.wording import runs_of
from bot.games.legends.rolls.model.rolls import Roll

_NAMED = 4


@dataclass(frozen=True, kw_only=True)
class Group(State):
    """Rolls that were made in one go, such as a mob's attacks."""

    kind: ClassVar[str] = "group roll"

    rollers: tuple[Actor, ...]
    skills: tuple[str, ...]

    @property
    def headline(self) -> str:
        names = [actor.label for actor in self.rollers]
        who = wording.listed(names) if len(names) <= _NAMED else wording.summary(names, _NAMED - 1)
        stems, _, numbers = zip(*(name.rpartition(" ") for name in names), strict=True)
        if names[2:] and len(set(stems)) == 1 and all(map(str.isdecimal, numbers)):
            who = f"{stems[0]} {runs_of(list(map(int, numbers)))}"
        return f"{who} roll {wording.summary(self.skills, _NAMED)}"

    @property
    def ping_text(self) -> str:
        return f"{self.headline} at you. React, or take it."

    @property
    def actors(self) -> tuple[Actor, ...]:
        return self.rollers

    def to_ping(self, children: Children) -> tuple[Actor, ...]:
        return tuple(dict.fromkeys(a for roll in of_kind(children, Roll) for a in roll.to_ping))
