"""What Stuff of Legends brings to a scene: its one-offs, and the form for a first character."""

from dataclasses import replace

from bot import formats
from bot.cogs.acting.model import PlayRequest, character_key
from bot.cogs.scenes.play.arrivals import Joining
from bot.cogs.scenes.play.part import ScenePart, Typed
from bot.cogs.sheets.play.first_sheet import FORMS, Box, ShortForm
from bot.domain.commands import Value
from bot.domain.questions import Request
from bot.domain.refusals import Refusal
from bot.domain.sheets import Game, LegendsSheet, Skill
from bot.domain.wording import summary
from rules.legends.pool import EXTRA_DICE
from rules.legends.skill import RANKS, THRESHOLDS

THRESHOLD_HINT = "Your dice must add up to this or less. With 14, three succeed 91% of the time."


def _one_off(name: str, typed: Typed, base: LegendsSheet | None) -> tuple[LegendsSheet, str]:
    if typed.score or typed.health:
        raise Refusal("Score and health are Marvel's. Here a one-off has a Threshold and skills.")
    threshold = typed.threshold or (base.threshold if base else None)
    reading = formats.read_typed(
        "NPC", typed.skills or "", game=Game.LEGENDS, threshold=threshold, npc=True, hidden=False
    )
    [sheet] = reading.sheets
    if not isinstance(sheet, LegendsSheet):
        raise Refusal(
            "This scene is for Stuff of Legends. Write skills as in “Melee 3, Reflexes 2”."
        )
    if base:
        skills = sheet.skills if typed.skills else base.skills
        sheet = replace(base, threshold=sheet.threshold, skills=skills, notes=())
    return replace(sheet, name=name), " ".join(reading.notices)


def _describe(sheet: LegendsSheet) -> str:
    skills = summary([f"{skill.name} {skill.rank}" for skill in sheet.skills])
    return " · ".join(filter(None, (f"Threshold {sheet.threshold}", skills)))


def _as_options(sheet: LegendsSheet) -> dict[str, Value]:
    skills = ", ".join(f"{skill.name} {skill.rank}" for skill in sheet.skills)
    return {"threshold": sheet.threshold, "skills": skills}


def _boxes(request: Request) -> list[Box]:
    return [
        Box("name", "Character's name"),
        Box("skill", "A skill", hint="Such as Ranged. You can add more later."),
        Box("rank", "Rank in that skill", hint="From 0 to 10. Higher is better.", numbers=RANKS),
        Box("threshold", "Threshold", hint=THRESHOLD_HINT, numbers=THRESHOLDS),
    ]


def first_sheet(name: str, skill: str, rank: int, threshold: int) -> LegendsSheet:
    return LegendsSheet(name=name, threshold=threshold, skills=(Skill(skill, rank),))


SCENE = ScenePart(
    sheet=LegendsSheet,
    number="threshold",
    number_name="Threshold",
    numbers=THRESHOLDS,
    likely_numbers=range(6, 31),
    npc_verb="React",
    skills_example="Melee 3, Reflexes 2",
    extra_dice=EXTRA_DICE,
    one_off=_one_off,
    skills=lambda sheet: [skill.name for skill in sheet.skills],
    as_options=_as_options,
    describe=_describe,
)
FORMS[Joining, Game.LEGENDS] = ShortForm[Joining](
    _boxes, first_sheet, lambda request, made: replace(request, character_id=made)
)
FORMS[PlayRequest, Game.LEGENDS] = ShortForm[PlayRequest](
    _boxes, first_sheet, lambda _, made: PlayRequest(who=character_key(made))
)
