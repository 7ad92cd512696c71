"""What the Marvel variant tells a newcomer, the sheet that their taps make, and a solo fight."""

from collections.abc import Mapping, Sequence

from bot.cogs.start.play.part import StartPart
from bot.core.context import Context
from bot.domain.people import Character
from bot.domain.sheets import ABILITIES, Ability, Action, MarvelSheet, Sheet
from bot.domain.words import Words
from bot.games.marvel.fights.play import joining
from bot.games.marvel.stage import STAGE, Figure

_HEALTHS = {3: "an ordinary person", 4: "a seasoned hero", 5: "very tough", 6: "hard as iron"}


def _healths(words: Words) -> dict[int, str]:
    return {n: f"With **{n}**, you are {what}." for n, what in _HEALTHS.items()}


def _sheet(name: str, scores: Mapping[str, int], health: int) -> MarvelSheet:
    return MarvelSheet(
        name=name,
        health=health,
        abilities=tuple(Ability(*pair) for pair in scores.items() if pair[0] in ABILITIES),
        actions=tuple(Action(*pair) for pair in scores.items() if pair[0] not in ABILITIES),
    )


def _solo(ctx: Context, hero: Character[Sheet], npcs: Sequence[Sheet]) -> str | None:
    foe = next(sheet for sheet in npcs if isinstance(sheet, MarvelSheet))
    opponent = Figure(ctx.new_npc(foe.name), foe, automatic=True)
    return joining.begin(ctx, [STAGE.of_character(ctx, hero), opponent], solo=True)


START = StartPart(
    pitch="Superheroes, with a ten-sided die. In a fight you split your points in secret between "
    "attack and defense.",
    skill_word="action",
    ranks_mean="Each action has a **score**, which is added to a ten-sided die. In a fight, you "
    "split it between attack and defense.",
    vital_word="Health",
    vital_means="Hits in a fight take Health away, and at 0 you are down.",
    vitals=_healths,
    sheet=_sheet,
    solo=_solo,
)
