"""A table's welcome card, and a character that is being made by taps."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from bot.domain.people import Actor
from bot.domain.records import State
from bot.domain.sheets import Game


@dataclass(frozen=True, kw_only=True)
class Welcome(State):
    """Who has sat down. It waits for nobody, and its buttons always work."""

    kind: ClassVar[str] = "welcome"
    is_play: ClassVar[bool] = False
    judges: tuple[Actor, ...] = ()
    players: tuple[tuple[Actor, Actor], ...] = ()
    """Each character, with its player."""
    game: Game | None = None
    adventure_id: int | None = None
    """0 for an empty table, and None until the judge has chosen."""
    begun: bool = False

    @property
    def headline(self) -> str:
        return "the welcome card"


class Build(NamedTuple):
    """The choices so far. Controls carry them, so nothing is stored until the name is sent."""

    game: Game | None = None
    spread: int | None = None
    skills: tuple[int, ...] = ()
    """Their places in the table's list, the best first."""
    vital: int | None = None
    """The Threshold, or the Health."""
