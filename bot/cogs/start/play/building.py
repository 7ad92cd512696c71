"""Making a character by taps. The spreads are ours: neither game has a formula for one."""

from dataclasses import dataclass

from bot.cogs.start.model import Build
from bot.cogs.start.play import part, ready_made, seating
from bot.core.context import Context
from bot.domain.refusals import Refusal
from bot.domain.sheets import Game
from bot.domain.words import Words

SPREADS = {"Balanced": (4, 3, 3, 2), "Specialist": (4, 4, 2, 2), "All-rounder": (3, 3, 3, 3)}
"""In quarters of the table's highest rank. Any other of its main skills gets one quarter."""
_MAIN_SKILLS = 10


@dataclass(frozen=True)
class Building:
    game: Game
    words: Words
    build: Build
    page: int = 0

    def ranks_of(self, spread: int) -> list[int]:
        quarters = list(SPREADS.values())[spread][: len(self.words.skills)]
        return [self.rank(each) for each in quarters]

    def rank(self, quarters: int) -> int:
        return max(((self.words.highest_rank or 0) * quarters + 2) // 4, 1)

    @property
    def picked(self) -> dict[str, int]:
        names = (self.words.skills[at] for at in self.build.skills)
        return dict(zip(names, self.ranks_of(self.build.spread or 0), strict=False))

    @property
    def ranks(self) -> dict[str, int]:
        rest = (name for name in self.words.skills[:_MAIN_SKILLS] if name not in self.picked)
        return self.picked | dict.fromkeys(rest, self.rank(1))


def show(ctx: Context, build: Build, page: int = 0) -> Building | seating.WhichGame:
    game = seating.game_meant(ctx, build.game)
    if game is None:
        return seating.WhichGame(making=True)
    words = ready_made.words(ctx, game)
    if build.game not in (None, game) or any(at >= len(words.skills) for at in build.skills):
        build = Build()  # the judge has changed the game or the list
    return Building(game, words, build._replace(game=game), page)


def finish(ctx: Context, build: Build, name: str) -> object:
    building = show(ctx, build)
    if not isinstance(building, Building) or building.build.vital is None:
        raise Refusal("The table's skills have changed. Tap Make my own again.")
    sheet = part.of(building.game).sheet(name, building.ranks, building.build.vital)
    return seating.sit(ctx, seating.add(ctx, sheet))
