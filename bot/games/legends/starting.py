"""What Stuff of Legends tells a newcomer, and the sheet that their taps make."""

from collections.abc import Mapping

from bot.cogs.start.play.part import StartPart
from bot.domain.sheets import LegendsSheet, Skill
from bot.domain.wording import percent
from bot.domain.words import Words
from rules.legends import odds

_OFFERED = 5


def _thresholds(words: Words) -> dict[int, str]:
    low, high = words.thresholds or (0, 0)
    steps = (low + round((high - low) * at / (_OFFERED - 1)) for at in range(_OFFERED))
    return {
        n: f"With **{n}**, three dice succeed {percent(odds.success(3, n))} of the time, "
        f"and four {percent(odds.success(4, n))}."
        for n in steps
    }


def _sheet(name: str, ranks: Mapping[str, int], threshold: int) -> LegendsSheet:
    skills = tuple(Skill(*pair) for pair in ranks.items())
    return LegendsSheet(name=name, threshold=threshold, skills=skills)


START = StartPart(
    pitch="Fantasy adventure with six-sided dice. You choose how many to risk.",
    skill_word="skill",
    ranks_mean="Each skill has a **rank**. A higher one gives you a wider choice of dice, and is "
    "harder to roll against.",
    vital_word="Threshold",
    vital_means="A roll succeeds if its dice add up to your Threshold or less.",
    vitals=_thresholds,
    sheet=_sheet,
)
