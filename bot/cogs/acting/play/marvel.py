"""A Marvel character in the panel: an action to roll, and the fights to declare in."""

from dataclasses import dataclass, replace

from bot.cogs.acting.model import LastChoices, PlayRequest, Switch, mark
from bot.cogs.acting.play.roster import Entry, Roster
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


def rated(sheet: MarvelSheet) -> list[Action | Ability]:
    """An action hides an ability of its name."""
    return [*sheet.actions, *(a for a in sheet.abilities if not entry_named(sheet.actions, a.name))]


def set_up(
    roster: Roster, who: Entry, character: Character[MarvelSheet], request: PlayRequest
) -> Setup:
    ctx, plan, sheet = roster.ctx, request.plan, character.sheet
    now, fights = health.current(ctx, character), finding.open_here(ctx)
    setup = Setup(who, character, now, roster.recall(who), fights, ctx.table.settings.d10s)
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


def roll(roster: Roster, setup: Setup, action: ActionRequest, request: PlayRequest) -> Shown | None:
    roster.remember(setup.who, setup.last.after(request.plan, best_keep=setup.last.best_keep))
    return actions.act(roster.ctx, action)
