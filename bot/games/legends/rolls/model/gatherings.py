"""Records whose one card shows several rolls, which are their children."""

from dataclasses import dataclass
from typing import ClassVar

from bot.domain import wording
from bot.domain.people import FORGOTTEN, Actor
from bot.domain.records import Children, State, of_kind
from bot.domain.wording import runs_of
from bot.games.legends.rolls.model.rolls import Roll, counted, is_one

_NAMED = 4


@dataclass(frozen=True, kw_only=True)
class Call(State):
    """A judge's request for a roll."""

    kind: ClassVar[str] = "call"
    card_is_public: ClassVar[bool] = True

    skill: str
    opposition: int
    invited: tuple[Actor, ...] = ()
    """Empty when anyone may answer."""
    task: str | None = None
    stakes: str | None = None
    advantage: int = 0
    disadvantage: int = 0
    excused: tuple[Actor, ...] = ()
    """Those who were named, but for whom the task is locked."""
    passed_over: tuple[Actor, ...] = ()
    """A character of each player whom "all" could not call."""
    in_scene: bool = False
    """The skipped players were out or absent."""

    @property
    def headline(self) -> str:
        return f"{self.skill} against {self.opposition}"

    @property
    def ping_text(self) -> str:
        task = f", for “{self.task}”" if self.task else ""
        return f"The judge calls on you to roll {self.skill}{task}."

    @property
    def deleted(self) -> tuple[Actor, ...]:
        """Those whose sheet has gone since they were called. A member with none has no name."""
        named = (a for a in self.invited if a.name and a.user_id != FORGOTTEN)
        return tuple(actor for actor in named if actor.character_id is None and not actor.place)

    def unanswered(self, children: Children) -> tuple[Actor, ...]:
        answered = [child.state.actor for child in counted(children)]
        return tuple(
            actor
            for actor in self.invited
            if actor not in self.deleted and not any(is_one(actor, other) for other in answered)
        )

    def to_ping(self, children: Children) -> tuple[Actor, ...]:
        rolling = (child.state.actor for child in counted(children) if child.open)
        return (*self.unanswered(children), *rolling)

    def unfinished(self, children: Children) -> bool:
        return not (self.invited or self.excused) or bool(self.to_ping(children))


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
