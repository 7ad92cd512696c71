"""A Marvel action roll."""

from dataclasses import dataclass
from typing import ClassVar

from bot.cogs.calls.model import Answer
from bot.domain.audience import EVERYONE, Viewer
from bot.domain.events import Event, Faces, Line
from bot.domain.highlights import Details, Highlight, Mark
from bot.domain.people import Actor
from bot.domain.questions import Request
from bot.domain.wording import verdict
from rules.marvel.actions import D10, ActionRoll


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
    figure: Actor | None = None
    """Who acts, if they were picked in a scene or for a call. It wins over both."""
    call_id: int | None = None
    """The call that it answers."""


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
class Attempt(Answer):
    kind: ClassVar[str] = "action"
    own_fields: ClassVar[frozenset[str]] = frozenset({"action", "roll", "modifiers"})

    actor: Actor
    action: str | None
    roll: ActionRoll
    modifiers: tuple[tuple[str, int], ...] = ()
    """The named parts of the roll's modifier."""
    flags: tuple[str, ...] = ()
    called: bool = False
    """It answers a call."""
    scene_round: tuple[int, int] | None = None
    """The id of the scene in which it was its roller's turn, and that scene's round."""

    @property
    def on_parent_card(self) -> bool:
        return self.called

    @property
    def succeeded(self) -> bool:
        return bool(self.roll.succeeded)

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


@dataclass(frozen=True)
class Acted(Event):
    kind: ClassVar[str] = "acted"

    attempt: Attempt

    @property
    def faces(self) -> Faces:
        face = self.attempt.roll.face
        return ((len(D10), face),) if face and EVERYONE.unveils(self.attempt.actor) else ()

    def tell(self, viewer: Viewer) -> Line:
        attempt, actor, roll = self.attempt, self.attempt.actor, self.attempt.roll
        text, total, luck, highlights = attempt.deed, None, None, []
        if viewer.unveils(actor):
            die = f"d10 {roll.face} + " if roll.face else ""
            text += f": {die}{attempt.addends} = {roll.total}"
            total, luck = roll.total, D10.index(roll.face) / (len(D10) - 1) if roll.face else None
        if roll.succeeded is not None:
            text += f", to beat {roll.beat}. {verdict(roll.succeeded)}"
            mark = Mark.SUCCESS if roll.succeeded else Mark.FAILURE
            highlights.append(Highlight(mark, actor.label, attempt.action or "", total, luck))
        subject = None if actor.sheetless else actor.name
        return Line(
            " ".join((f"{text}.", *attempt.flags)), subject, Details(highlights=tuple(highlights))
        )
