"""The numbers behind a question about a Marvel action or attack."""

from dataclasses import dataclass, replace

from bot.cogs.odds.play import for_the_judges, or_numbers, require_odds
from bot.cogs.scenes.play import current
from bot.core import characters
from bot.core.context import Context
from bot.core.roster import finding as members
from bot.domain.names import checked_text
from bot.domain.people import Character
from bot.domain.refusals import Refusal
from bot.domain.sheets import Game, MarvelSheet
from bot.domain.tables import TableSettings
from bot.games.marvel.actions.model import ActionRequest, Numbers
from bot.games.marvel.actions.play import rolling
from bot.games.marvel.entries import means_of, means_unarmed
from bot.games.marvel.fights.model import Combatant
from bot.games.marvel.fights.play import finding, health
from bot.games.marvel.forecasts import Forecast
from bot.games.marvel.loadouts import Loadout, Plan, Tactic
from bot.games.marvel.stage import STAGE, Figure

_ATTACKER_REMEDY = "give a score and no names."
_TARGET_REMEDY = "give defense."


@dataclass(frozen=True)
class ActionQuestion:
    actor: str
    """Empty where the score was only typed."""
    numbers: Numbers
    beat: int | None
    diceless: bool


@dataclass(frozen=True, kw_only=True)
class AttackRequest:
    character: str | None
    action: str | None
    weapon: str | None
    score: int | None
    offense_bonus: int
    defense_bonus: int
    target: str | None
    defense: int | None


@dataclass(frozen=True)
class AttackQuestion:
    """The names are empty where the numbers were only typed."""

    attacker: str
    plan: Plan
    """Its split is still to be chosen."""
    target: str
    forecast: Forecast
    health: int | None
    """What the target has left, if that is known."""
    settings: TableSettings


def action(ctx: Context, request: ActionRequest) -> ActionQuestion:
    require_odds(ctx)
    if request.character is None:
        figure = rolling.figure_for(ctx, request)
    else:
        figure = _in_scene(ctx, request.character, _ATTACKER_REMEDY) or STAGE.of_character(
            ctx, _readable(ctx, request.character, _ATTACKER_REMEDY)
        )
    used, diceless = rolling.numbers(figure, request), not ctx.table.settings.d10s
    return ActionQuestion(figure.name if figure else "", used, request.beat, diceless)


def attack(ctx: Context, request: AttackRequest) -> AttackQuestion:
    require_odds(ctx)
    attacker, plan = _attacker(ctx, request)
    settings = ctx.table.settings
    if request.defense is not None:
        target = checked_text("A name", request.target) if request.target else ""
        return AttackQuestion(attacker, plan, target, Forecast((request.defense,)), None, settings)
    if request.target is None:
        raise Refusal("Name a target, or give their defense before the die.")
    if fighter := _fighter(ctx, request.target, _TARGET_REMEDY, attacking=False):
        actor = fighter.actor
        known = ctx.is_judge or not actor.npc or actor.user_id == ctx.caller.user_id
        forecast = fighter.forecast if known else replace(fighter.forecast, offenses=())
        return AttackQuestion(attacker, plan, fighter.label, forecast, fighter.health, settings)
    character = _readable(ctx, request.target, _TARGET_REMEDY)
    kit = _kit(character.sheet, "Give defense instead.")
    forecast = Forecast.of(kit, kit.tactic(None), by_d6=character.sheet.npc)
    left = health.current(ctx, character)
    return AttackQuestion(attacker, plan, character.name, forecast, left, settings)


def _attacker(ctx: Context, request: AttackRequest) -> tuple[str, Plan]:
    typed = (request.offense_bonus, request.defense_bonus)
    armed = request.weapon and not means_unarmed(request.weapon)
    if request.score is not None and not (request.character or request.action or armed):
        return "", Loadout(()).plan(Tactic("", request.score), typed=typed)
    if fighter := _fighter(ctx, request.character, _ATTACKER_REMEDY, attacking=True):
        name, kit = fighter.label, fighter.kit
        tactic, weapon = fighter.means(request.action, request.weapon)
    else:
        sheet = _readable(ctx, request.character, _ATTACKER_REMEDY).sheet
        name, kit = sheet.name, _kit(sheet, "Ask with a score and no names.")
        tactic, weapon = means_of(name, kit, request.action, request.weapon)
    return name, kit.plan(Tactic(tactic.name, request.score or tactic.pool), weapon, typed=typed)


def _fighter(ctx: Context, name: str | None, remedy: str, *, attacking: bool) -> Combatant | None:
    try:
        return finding.fighter(ctx, name, attacking=attacking)
    except Refusal as refusal:
        raise or_numbers(str(refusal), remedy) from None


def _in_scene(ctx: Context, name: str, remedy: str) -> Figure | None:
    """The scene's member of that name, or one of that mob. An NPC's sheet stays the judges'."""
    scene = current.state(ctx, Game.MARVEL)
    named = members.namesakes(scene, name) or members.mob(scene, name)
    figure = next(iter(STAGE.figures_of(ctx, [p for p in named if p.actor.place][:1])), None)
    if figure and not ctx.viewer.reads(figure.actor, in_scene=False):
        raise for_the_judges(figure.name, remedy)
    return figure


def _readable(ctx: Context, name: str | None, remedy: str) -> Character[MarvelSheet]:
    """The named or else the active sheet, if the caller may read it."""
    try:
        if name is None:
            character = characters.own(ctx, None, Game.MARVEL)
        else:
            character = characters.find(ctx, name, Game.MARVEL)
        if characters.may_open(ctx, character):
            return characters.of_game(character, MarvelSheet)
    except Refusal as refusal:
        raise or_numbers(str(refusal), remedy) from None
    raise for_the_judges(character.name, remedy)


def _kit(sheet: MarvelSheet, remedy: str) -> Loadout:
    if not sheet.actions:
        raise Refusal(f"{sheet.name} has no action to fight with. {remedy}")
    return Loadout.of(sheet)
