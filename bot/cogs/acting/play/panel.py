"""The panel of /play as a request: it asks and asks, until the dice are tapped."""

from dataclasses import dataclass, replace

from bot.cogs.acting.model import Plan, PlayRequest, Screen, Switch
from bot.cogs.acting.play import legends, marvel
from bot.cogs.acting.play.frame import Frame, frame
from bot.cogs.acting.play.roster import Entry, Roster
from bot.cogs.sheets.play.first_sheet import FirstSheet
from bot.core import characters, records, requests
from bot.core.context import Context
from bot.domain.names import named
from bot.domain.questions import Unsettled
from bot.domain.records import Shown
from bot.domain.sheets import MarvelSheet
from bot.games.legends.scenes.play import first_hero
from bot.games.marvel.fights.play import finding as fights

Setup = legends.Setup | marvel.Setup

_GONE = "gone"
"""The key of nobody."""


@dataclass(frozen=True)
class Panel:
    frame: Frame
    setup: Setup | None
    """None while nobody is chosen to act."""


def open_panel(ctx: Context) -> object:
    roster = Roster(ctx)
    if not roster.playable and not roster.record and (found := fights.open_here(ctx)):
        return records.shown(ctx, found[0], "You have no character here yet. Join makes one.")
    who = roster.usual()
    return requests.submit(ctx, resumed(roster, who) if who else PlayRequest())


def proceed(ctx: Context, request: PlayRequest) -> Shown | None:
    roster = Roster(ctx)
    if not roster.playable:
        raise Unsettled(FirstSheet(first_hero.NO_CHARACTER))
    setup = set_up(roster, request)
    if request.rolling and isinstance(setup, legends.Setup):
        return legends.roll(roster, setup, request)
    if request.rolling and isinstance(setup, marvel.Setup) and setup.action:
        return marvel.roll(roster, setup, setup.action, request)
    asking = setup is None or request.screen is Screen.WHO
    raise Unsettled(Panel(frame(roster, setup.who if setup else None), None if asking else setup))


def set_up(roster: Roster, request: PlayRequest) -> Setup | None:
    """None if nobody is chosen, or they have gone or are no longer the caller's to play."""
    who = roster.playable.get(request.who or "")
    if who is None:
        return None
    character = roster.character(who)
    if character and isinstance(character.sheet, MarvelSheet):
        return marvel.set_up(roster, who, characters.of_game(character, MarvelSheet), request)
    return legends.set_up(roster, who, request)


def resumed(roster: Roster, who: Entry) -> PlayRequest:
    """A fresh panel, with the last choices that still make sense."""
    last = roster.recall(who)
    request = PlayRequest(who=who.key, switches=(Switch.BEST_KEEP,) * last.best_keep)
    setup = set_up(roster, request)
    if not isinstance(setup, legends.Setup):
        return replace(request, plan=next(iter(last.plans), Plan()))
    sheet = setup.sheet
    names = {*(move.name for move in sheet.moves), *(skill.name for skill in sheet.skills)}
    known = (plan for plan in last.plans if named(plan.skill or "", names, str))
    only = sheet.moves or sheet.skills
    plan = next(known, Plan(skill=only[0].name if len(only) == 1 else None))
    return replace(request, plan=standing(plan, setup))


def standing(plan: Plan, setup: legends.Setup) -> Plan:
    """A remembered plan without the targets who are out. If none is left, one must be picked."""
    here = setup.candidates
    targets = tuple(key for key in plan.targets if key in here and not here[key].out)
    return replace(plan, targets=targets or (_GONE,) * bool(plan.targets))
