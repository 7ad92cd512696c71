"""A Marvel character in the panel: an action to roll, and the fights to declare in."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.cogs.acting.model import Answer, LastChoices, Plan, PlayRequest, Switch, mark, marked
from bot.cogs.acting.play.cast import Cast, Entry
from bot.cogs.acting.play.header import PanelHeader
from bot.cogs.acting.play.part import ActingPart
from bot.core import characters
from bot.domain.people import Character
from bot.domain.records import Record, Shown
from bot.domain.sheets import Ability, Action, MarvelSheet, Weapon, entry_named
from bot.games.marvel.actions import play as actions
from bot.games.marvel.actions.model import ActionRequest, Numbers
from bot.games.marvel.fights.model import Fight
from bot.games.marvel.fights.play import finding, health


@dataclass(frozen=True)
class Setup:
    """A request as it works out now."""

    who: Entry
    character: Character[MarvelSheet]
    health: int
    last: LastChoices
    fights: list[Record[Fight]]
    d10s: bool
    weapons: tuple[Weapon, ...] = ()
    """Those that can be used with the action."""
    action: ActionRequest | None = None
    numbers: Numbers | None = None
    terms: str = ""
    """A mark of all that the roll depends on."""


class Panel(NamedTuple):
    header: PanelHeader
    setup: Setup


def rated(sheet: MarvelSheet) -> list[Action | Ability]:
    """An action hides an ability of its name."""
    return [*sheet.actions, *(a for a in sheet.abilities if not entry_named(sheet.actions, a.name))]


def _set_up(cast: Cast, who: Entry, request: PlayRequest) -> Setup:
    found = cast.character(who)
    assert found
    character = characters.of_game(found, MarvelSheet)
    ctx, plan, sheet = cast.ctx, request.plan, character.sheet
    now, fights = health.current(ctx, character), finding.open_here(ctx)
    setup = Setup(who, character, now, cast.recall(who), fights, ctx.table.settings.d10s)
    entry = entry_named(rated(sheet), plan.skill or "")
    if entry is None:
        return setup
    weapons = tuple(weapon for weapon in sheet.weapons if weapon.action in (None, entry.name))
    weapon = entry_named(weapons, plan.weapon or "")
    action = ActionRequest(
        character_id=character.id,
        action=entry.name,
        weapon=weapon.name if weapon else None,
        beat=plan.opposition,
        secret=Switch.SECRET in request.switches,
    )
    numbers = actions.numbers(sheet, action)
    terms = mark(repr((numbers, setup.last.rolls)))
    return replace(setup, weapons=weapons, action=action, numbers=numbers, terms=terms)


def _roll(cast: Cast, setup: Setup, request: PlayRequest) -> Shown | None:
    assert setup.action
    cast.remember(setup.who, setup.last.after(request.plan, best_keep=setup.last.best_keep))
    return actions.act(cast.ctx, setup.action)


def _action(cast: Cast, who: Entry, request: PlayRequest, value: str) -> PlayRequest:
    """An action brings back the choices that it was last used with."""
    setup = _set_up(cast, who, request)
    name = marked((entry.name for entry in rated(setup.character.sheet)), value)
    return replace(request, plan=setup.last.plan_for(name or "") or Plan(skill=name))


def _weapon(cast: Cast, who: Entry, request: PlayRequest, value: str) -> PlayRequest:
    weapons = _set_up(cast, who, request).weapons
    return request.planning(weapon=marked((weapon.name for weapon in weapons), value))


def _beat(cast: Cast, who: Entry, request: PlayRequest, value: str) -> PlayRequest:
    return request.planning(opposition=int(value) if value else None)


ACTING = ActingPart(
    first_plan=lambda cast, who: next(iter(cast.recall(who).plans), Plan()),
    set_up=_set_up,
    panel=Panel,
    answers={Answer.SKILL: _action, Answer.WEAPON: _weapon, Answer.OPPOSITION: _beat},
    roll=_roll,
    open_to_join=finding.open_here,
)
