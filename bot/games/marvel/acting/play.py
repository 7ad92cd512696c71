"""A Marvel character in the panel: an action to roll, and the fights to declare in."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.cogs.acting.model import Answer, LastChoices, Plan, PlayRequest, Switch, mark, marked
from bot.cogs.acting.play.cast import Cast, Entry
from bot.cogs.acting.play.header import PanelHeader
from bot.cogs.acting.play.part import ActingPart
from bot.domain.records import Record, Shown
from bot.domain.sheets import Weapon, entry_named
from bot.games.marvel.actions.model import ActionRequest, Numbers
from bot.games.marvel.actions.play import rolling
from bot.games.marvel.entries import rated
from bot.games.marvel.fights.model import Fight
from bot.games.marvel.fights.play import finding, health
from bot.games.marvel.stage import STAGE, Figure


@dataclass(frozen=True)
class Setup:
    """A request as it works out now."""

    who: Entry
    figure: Figure
    """Of a mob, the next one who has yet to act."""
    health: int | None
    """None for a one-off or one of a mob, whose Health is kept only in a fight."""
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


def _set_up(cast: Cast, who: Entry, request: PlayRequest) -> Setup:
    ctx, plan = cast.ctx, request.plan
    if who.members:
        [figure] = STAGE.figures_of(ctx, cast.yet_to_act(who).members[:1])
    else:
        found = cast.character(who)
        assert found
        figure = STAGE.of_character(ctx, found)
    sheet, character = figure.sheet, None if figure.actor.place else figure.character
    now = health.current(ctx, character) if character else None
    fights = finding.open_here(ctx)
    setup = Setup(who, figure, now, cast.recall(who), fights, ctx.table.settings.d10s)
    entry = entry_named(rated(sheet), plan.skill or "")
    if entry is None:
        return setup
    weapons = tuple(weapon for weapon in sheet.weapons if weapon.action in (None, entry.name))
    weapon = entry_named(weapons, plan.weapon or "")
    action = ActionRequest(
        figure=figure.actor,
        action=entry.name,
        weapon=weapon.name if weapon else None,
        beat=plan.opposition,
        secret=Switch.SECRET in request.switches,
    )
    numbers = rolling.numbers(figure, action)
    terms = mark(repr((figure.name, numbers, setup.last.rolls)))
    return replace(setup, weapons=weapons, action=action, numbers=numbers, terms=terms)


def _roll(cast: Cast, setup: Setup, request: PlayRequest) -> Shown | None:
    assert setup.action
    cast.remember(setup.who, setup.last.after(request.plan, best_keep=setup.last.best_keep))
    return rolling.act(cast.ctx, setup.action)


def _action(cast: Cast, who: Entry, request: PlayRequest, value: str) -> PlayRequest:
    """An action brings back the choices that it was last used with."""
    setup = _set_up(cast, who, request)
    name = marked((entry.name for entry in rated(setup.figure.sheet)), value)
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
