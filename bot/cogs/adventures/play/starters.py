"""The adventure that each game ships with."""

from dataclasses import dataclass
from functools import cached_property
from importlib.resources.abc import Traversable

from bot.core import game, prepared
from bot.domain.sheets import Game
from bot.formats.adventures.reading import Reading, read_adventure


@dataclass(frozen=True)
class Starter(game.GamePart):
    file: Traversable
    """A Markdown file in the game's package, whose first line is its heading."""

    @cached_property
    def name(self) -> str:
        return self.file.read_text("utf-8").partition("\n")[0].lstrip("# ")

    @cached_property
    def reading(self) -> Reading:
        return read_adventure(self.file.read_text("utf-8"), prepared.specs())


def by_game() -> dict[Game, Starter]:
    return game.parts(Starter)
