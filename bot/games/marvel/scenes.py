"""What Marvel brings to a scene: its one-offs, and the form for a first hero."""

from dataclasses import replace

from bot import formats
from bot.cogs.acting.model import PlayRequest, character_key
from bot.cogs.scenes.play.arrivals import Joining
from bot.cogs.scenes.play.part import ScenePart, Typed
from bot.cogs.sheets.play.first_sheet import FORMS, ShortForm
from bot.domain.commands import Value
from bot.domain.refusals import Refusal
from bot.domain.sheets import BONUSES, Action, Game, MarvelSheet, Stance, entry_named
from bot.domain.wording import summary
from bot.games.marvel import first_hero
from bot.games.marvel.entries import rated
from bot.games.marvel.fights.play import joining, roster
from bot.games.marvel.loadouts import ONE_OFF_ACTION, ONE_OFF_HEALTH, Loadout
from rules.marvel.actions import SCORES


def _one_off(name: str, typed: Typed, base: MarvelSheet | None) -> tuple[MarvelSheet, str]:
    """A typed score is that of the action which it fights with."""
    if typed.threshold:
        raise Refusal("A Threshold is for Stuff of Legends. Here a one-off has a score.")
    sheet, remark = base or MarvelSheet(name=name, health=ONE_OFF_HEALTH), ""
    if typed.skills:
        read, remark = _read(typed.skills)
        kept = (action for action in sheet.actions if not entry_named(read.actions, action.name))
        abilities = {each.name: each for each in (*sheet.abilities, *read.abilities)}
        sheet = replace(sheet, actions=(*kept, *read.actions), abilities=tuple(abilities.values()))
    if typed.score:
        usual = Loadout.of(base).tactic(None).name if base and base.actions else ONE_OFF_ACTION
        old = entry_named(sheet.actions, usual) or Action(usual, typed.score)
        others = (action for action in sheet.actions if action is not old)
        sheet = replace(sheet, actions=(replace(old, score=typed.score), *others))
    health = typed.health or sheet.health
    return replace(sheet, name=name, npc=True, hidden=False, health=health, notes=()), remark


def _read(actions: str) -> tuple[MarvelSheet, str]:
    entries = f"Health {ONE_OFF_HEALTH}, {actions}"
    reading = formats.read_typed(
        "NPC", entries, game=Game.MARVEL, threshold=None, npc=True, hidden=False
    )
    [sheet] = reading.sheets
    if not isinstance(sheet, MarvelSheet) or sheet.weapons or sheet.modifiers:
        raise Refusal(
            "Write a one-off's actions as in “Burglary 3, Speed 2”. For more, use a sheet."
        )
    return sheet, " ".join(reading.notices)


def _describe(sheet: MarvelSheet) -> str:
    scores = summary([f"{entry.name} {entry.score}" for entry in rated(sheet)])
    return " · ".join(filter(None, (f"Health {sheet.full_health}", scores)))


def _as_options(sheet: MarvelSheet) -> dict[str, Value | None]:
    """One with no action called Combat is a copy of a sheet, which supplies the rest."""
    combat = entry_named(sheet.actions, ONE_OFF_ACTION)
    skills = ", ".join(f"{each.name} {each.score}" for each in rated(sheet) if each is not combat)
    return {"score": combat.score if combat else None, "health": sheet.health, "skills": skills}


SCENE = ScenePart(
    sheet=MarvelSheet,
    number="score",
    number_name="score",
    numbers=SCORES,
    likely_numbers=SCORES,
    modifiers=BONUSES,
    one_off=_one_off,
    skills=lambda sheet: [*(entry.name for entry in rated(sheet)), *map(str, Stance)],
    npc_verb="Fight",
    skills_example="Burglary 3, Speed 2",
    as_options=_as_options,
    describe=_describe,
    on_entering=joining.on_entering,
    on_leaving=roster.on_leaving,
)

FORMS[Joining, Game.MARVEL] = ShortForm[Joining](
    first_hero.boxes, first_hero.sheet, lambda request, made: replace(request, character_id=made)
)
FORMS[PlayRequest, Game.MARVEL] = ShortForm[PlayRequest](
    first_hero.boxes, first_hero.sheet, lambda _, made: PlayRequest(who=character_key(made))
)
