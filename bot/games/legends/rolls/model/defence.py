"""The question of which skills defend an NPC whose sheet the roller cannot read."""

from dataclasses import dataclass
from typing import ClassVar

from bot.domain.people import Actor
from bot.domain.records import Children, State
from bot.games.legends.rolls.model.requests import RollRequest


@dataclass(frozen=True, kw_only=True)
class DefenceQuestion(State):
    """It waits for the judge's answer, and then for the roller to go on."""

    kind: ClassVar[str] = "question"
    roller: Actor
    target: Actor
    means: str
    request: RollRequest
    answered: bool = False
    rolled: bool = False

    @property
    def headline(self) -> str:
        return f"{self.roller.label} aims {self.means} at {self.target.label}"

    @property
    def ping_text(self) -> str:
        return f"{self.headline}. {'Tap Roll.' if self.answered else 'What defends against it?'}"

    def to_ping(self, children: Children) -> tuple[Actor, ...]:
        return () if self.rolled else (self.roller if self.answered else self.target,)
