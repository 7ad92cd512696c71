"""A judge's call for rolls, whose answers are its children."""

from dataclasses import dataclass
from typing import ClassVar

from bot.domain import wording
from bot.domain.audience import Secrecy, Viewer
from bot.domain.commands import Command
from bot.domain.events import Event, Line
from bot.domain.highlights import Details
from bot.domain.people import FORGOTTEN, Actor, is_one, told_apart
from bot.domain.questions import Request
from bot.domain.records import Children, Record, State, Status, of_kind
from bot.domain.sheets import Game


class Answer(State):
    """A game's roll, as far as a call knows it."""

    actor: Actor

    @property
    def thrown(self) -> bool:
        """Whether its dice have fallen."""
        return True

    @property
    def succeeded(self) -> bool:
        raise NotImplementedError


def counted(children: Children) -> list[Record[Answer]]:
    """The answers that were neither voided nor dropped before their dice fell."""
    return [
        child
        for child in of_kind(children, Answer)
        if child.status is not Status.VOID and (child.stands or child.state.thrown)
    ]


@dataclass(frozen=True, kw_only=True)
class Call(State):
    """A judge's request for a roll."""

    kind: ClassVar[str] = "call"
    card_is_public: ClassVar[bool] = True

    skill: str
    opposition: int
    """In Marvel, the number to beat."""
    game: Game = Game.LEGENDS
    modifier: int = 0
    invited: tuple[Actor, ...] = ()
    """Empty when anyone may answer."""
    task: str | None = None
    stakes: str | None = None
    advantage: int = 0
    disadvantage: int = 0
    excused: tuple[Actor, ...] = ()
    """Those who were named, but whom the game does not let try."""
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
class CallRequest(Request):
    kind: ClassVar[str] = "CallRequest"

    skill: str
    opposition: int | None = None
    beat: int | None = None
    """Each game takes one of these two, so the one that is given says which game is meant."""
    modifier: int = 0
    who: str | None = None
    task: str | None = None
    stakes: str | None = None
    advantage: int = 0
    disadvantage: int = 0
    secrecy: Secrecy = Secrecy.OPEN
    untrained: bool = False

    @property
    def command(self) -> Command:
        """As it would be typed."""
        numbers = ("advantage", "disadvantage", "modifier")
        return Command(
            "call",
            {
                **{name: getattr(self, name) for name in ("skill", "opposition", "beat", "who")},
                **{name: getattr(self, name) or None for name in ("task", "stakes", *numbers)},
                "secret": self.secrecy is Secrecy.SECRET,
                "blind": self.secrecy is Secrecy.BLIND,
            },
        )


@dataclass(frozen=True)
class Called(Event):
    kind: ClassVar[str] = "called"

    call: Call

    def tell(self, viewer: Viewer) -> Line:
        call, names = self.call, told_apart(self.call.invited)
        text = f"calls for {call.headline} from {wording.listed(names) or 'anyone'}"
        text += f", for “{call.task}”." if call.task else "."
        text += f" At stake: {call.stakes}" if call.stakes else ""
        return Line(text, details=Details(targets=tuple(names), task=call.task))
