"""The short form that gives a newcomer their first Stuff of Legends character."""

from bot.cogs.sheets.play.first_sheet import Box
from bot.domain.questions import Request
from bot.domain.sheets import LegendsSheet, Skill
from rules.legends.skill import RANKS, THRESHOLDS

NO_CHARACTER = "You have no character here yet. A short form makes one."


def boxes(request: Request) -> list[Box]:
    return [
        Box("name", "Character's name"),
        Box("skill", "A skill", hint="Such as Ranged. You can add more later."),
        Box("rank", "Rank in that skill", hint="0 to 10", numbers=RANKS),
        Box("threshold", "Threshold", hint="1 to 60. Roll this or less.", numbers=THRESHOLDS),
    ]


def sheet(name: str, skill: str, rank: int, threshold: int) -> LegendsSheet:
    return LegendsSheet(name=name, threshold=threshold, skills=(Skill(skill, rank),))
