"""What is chosen in the panel of /play, and what it remembers."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, ClassVar, NamedTuple, Self
from zlib import crc32

from bot.domain.names import name_key
from bot.domain.questions import Request
from bot.domain.sheets import Game
from bot.domain.stored import Stored

REMEMBERED_PLANS = 10


class Screen(StrEnum):
    """What the panel's controls are for just now."""

    MAIN = "main"
    WHO = "who"
    SEVERAL = "several"
    """Picking several targets."""
    EACH = "each"
    """Picking a target for each of a mob in turn."""
    DICE = "dice"
    """Every number of dice, where one row cannot hold them."""
    OPTIONS = "options"
    OWED = "owed"
    DUE = "due"
    """The card of the first thing that is owed."""
    MORE = "more"


class Answer(StrEnum):
    """What a tap or a pick changes. Controls carry these."""

    SCREEN = "screen"
    WHO = "who"
    SKILL = "skill"
    TARGET = "target"
    AGAINST = "against"
    OPPOSITION = "opposition"
    WEAPON = "weapon"
    ADD = "add"
    WAIVE = "waive"
    OTHER_TASK = "other_task"
    SWITCH = "switch"
    ROLL = "roll"


class Switch(StrEnum):
    SECRET = "secret"
    AMBUSH = "ambush"
    BEST_KEEP = "keep"


@dataclass(frozen=True, kw_only=True)
class Plan:
    """The choices that are worth remembering."""

    skill: str | None = None
    """Or a saved move, or a Marvel action."""
    targets: tuple[str, ...] = ()
    """The keys of those who were picked, singly or as a mob or a side."""
    named: str | None = None
    """Targets as typed, in place of picked ones."""
    against: str | None = None
    opposition: int | None = None
    """For a Marvel action, the number to beat."""
    effect: str | None = None
    weapon: str | None = None


@dataclass(frozen=True, kw_only=True)
class LastChoices(Stored):
    """How one user last played one character or mob at a table."""

    kind: ClassVar[str] = "last_choices"

    plans: tuple[Plan, ...] = ()
    """One for each skill or move, the latest first."""
    best_keep: bool = True
    """Or else the player is asked, which costs a tap on each roll with green dice."""
    rolls: int = 0
    """Only rises, so that a panel can tell that another has rolled since it was drawn."""

    def plan_for(self, skill: str) -> Plan | None:
        return next((p for p in self.plans if name_key(p.skill or "") == name_key(skill)), None)

    def after(self, plan: Plan, *, best_keep: bool) -> Self:
        earlier = self.plan_for(plan.skill or "")
        plans = (plan, *(other for other in self.plans if other is not earlier))
        return replace(
            self, plans=plans[:REMEMBERED_PLANS], best_keep=best_keep, rolls=self.rolls + 1
        )


@dataclass(frozen=True, kw_only=True)
class PlayRequest(Request):
    """One open panel."""

    kind: ClassVar[str] = "PlayRequest"

    who: str | None = None
    """The key of the character or mob that acts."""
    plan: Plan = Plan()
    waived: tuple[str, ...] = ()
    added: int = 0
    """Green dice, or below 0 red ones."""
    task: str | None = None
    other_than: tuple[int, ...] = ()
    """The ids of the locks whose tasks the player has said that this is not."""
    switches: tuple[Switch, ...] = ()
    """Those that are on."""
    screen: Screen = Screen.MAIN
    typed: tuple[str, ...] = ()
    """What its form held when that was refused."""
    remark: str = ""
    rolling: bool = False
    dice: int | None = None
    game: Game = Game.LEGENDS
    """What kind of sheet the form makes, for a caller who has none."""

    def planning(self, **changes: Any) -> Self:
        return replace(self, plan=replace(self.plan, **changes))


class Throw(NamedTuple):
    """What a button that rolls carries."""

    terms: str
    dice: int | None = None


def mark(text: str) -> str:
    """Stands for a text on a control, where the text itself may not fit."""
    return f"{crc32(text.encode()):x}"


def marked(names: Iterable[str], value: str) -> str | None:
    return next((name for name in names if mark(name) == value), None)


def character_key(character_id: int) -> str:
    return f"c{character_id}"
