"""Rolls, reactions and calls as they were asked for."""

from dataclasses import dataclass, fields
from typing import ClassVar

from bot.domain.people import Actor
from bot.domain.questions import Request
from bot.domain.stored import Fields


@dataclass(frozen=True, kw_only=True)
class Attempt:
    """What someone means to roll. It says nothing of who they are, or of what it answers."""

    skill: str | None = None
    """Or a saved move, which fills in what is left out here and adds its dice."""
    opposition: int | None = None
    target: str | None = None
    """Names as typed, with commas between."""
    targets: tuple[Actor, ...] = ()
    """Those who were picked, and so need no looking up."""
    against: str | None = None
    dice: int | None = None
    advantage: int = 0
    disadvantage: int = 0
    waived: tuple[str, ...] = ()
    """The conditions that are not to count."""
    added: int = 0
    """Dice that were added by a tap: green ones, or below 0 red ones."""
    best_keep: bool = False
    """After green dice, the best keep is taken without asking."""
    task: str | None = None
    other_task: bool = False
    """The roller has said that this is none of the locked tasks that it resembles."""
    effect: str | None = None
    ambush: bool = False
    rank: int | None = None
    threshold: int | None = None
    secret: bool = False


def with_attempt(request: Fields) -> Fields:
    moved = {field.name for field in fields(Attempt)}
    attempt = {name: value for name, value in request.items() if name in moved}
    return {name: request[name] for name in request.keys() - moved} | {"attempt": attempt}


@dataclass(frozen=True, kw_only=True)
class RollRequest(Request):
    """Who makes an attempt and what it answers, with the answers to any questions asked since."""

    kind: ClassVar[str] = "RollRequest"
    upgrades: ClassVar = (with_attempt,)

    attempt: Attempt = Attempt()
    character: str | None = None
    character_id: int | None = None
    figure: Actor | None = None
    """The roller, if they were picked in a scene."""

    reacting: bool = False
    parent_id: int | None = None
    """The attack or call that this answers."""
    target_at: int | None = None
    """Which of that attack's targets reacts."""
    result: int | None = None
    """What a reaction must beat, for a roll made elsewhere."""

    untrained: bool = False
    target_untrained: bool = False
    browsing: bool = False
    """The reaction panel is open, so nothing is rolled until a number of dice is tapped."""
