"""What each tap, pick and form of the panel changes."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from bot.cogs.acting.model import Answer, Plan, PlayRequest, Screen, Switch, character_key, mark
from bot.cogs.acting.play import legends, marvel, panel
from bot.cogs.acting.play.roster import Roster
from bot.cogs.sheets.play import first_sheet
from bot.cogs.sheets.play.first_sheet import ShortForm
from bot.core import drafts, requests
from bot.core.context import Context
from bot.core.registry import Procedure
from bot.domain import limits
from bot.domain.arguments import unpack
from bot.domain.names import optional_text
from bot.domain.questions import Choice
from bot.domain.records import Draft
from bot.domain.refusals import Refusal
from bot.domain.sheets import OPPOSING_SKILLS, SavedMove, entry_named
from bot.games.legends.scenes.play import first_hero
from bot.games.legends.skills import skill_names
from bot.store import seats

MENU_TARGETS = 25
"""How many each menu holds, when several targets are being picked."""
TYPED_LENGTH = 500

_CHANGED = "Things have changed since those dice were offered, so nothing was rolled."


class Throw(NamedTuple):
    """What a button that rolls carries."""

    terms: str
    dice: int | None = None


Step = Callable[[Roster, PlayRequest, str], PlayRequest]


def pick_several(ctx: Context, draft_id: int, step: int, menu: int, keys: Sequence[str]) -> object:
    """Each menu holds a part of the targets, and a pick replaces only that part."""
    draft = drafts.load_draft(ctx, draft_id, PlayRequest, step=step)
    request = replace(draft.value, remark="")
    setup = panel.set_up(Roster(ctx), request)
    if isinstance(setup, legends.Setup):
        every = list(setup.candidates)
        others = set(every) - set(every[menu * MENU_TARGETS :][:MENU_TARGETS])
        chosen = {*keys, *others.intersection(request.plan.targets)}
        request = _planned(request, targets=tuple(k for k in every if k in chosen), named=None)
        request = replace(request, screen=Screen.SEVERAL if others else Screen.MAIN)
    return requests.submit(ctx, request, draft)


def open_form(ctx: Context, draft_id: int) -> Draft[PlayRequest]:
    """The form is for all that the menus do not offer."""
    return drafts.load_draft(ctx, draft_id, PlayRequest)


def submit_form(ctx: Context, draft_id: int, step: int, typed: Mapping[str, str]) -> object:
    """A form with mistakes is kept as it was typed, and all of them are named at once."""
    draft = drafts.load_draft(ctx, draft_id, PlayRequest, step=step)
    request, mistakes = draft.value, []
    checks: dict[str, Callable[[str], str | None]] = {
        "skill": lambda text: optional_text("A skill's name", text, limits.NAME_LENGTH),
        "target": lambda text: optional_text("The target", text, TYPED_LENGTH),
        "against": _opposing,
        "effect": lambda text: SavedMove("this roll", "any", effect=text.strip() or None).effect,
        "task": lambda text: optional_text("A task", text),
    }
    values = {}
    for box, check in checks.items():
        try:
            values[box] = check(typed.get(box, ""))
        except Refusal as refusal:
            mistakes.append(str(refusal))
    if mistakes:
        form = tuple(typed.get(box, "") for box in checks)
        remark = " ".join((*mistakes, "Tap Type in… to put that right."))
        return requests.submit(ctx, replace(request, typed=form, remark=remark), draft)
    old = request.plan
    request = _planned(
        replace(request, task=values["task"], typed=(), remark="", screen=Screen.MAIN),
        skill=values["skill"],
        named=values["target"],
        targets=() if values["target"] else old.targets,
        against=values["against"],
        opposition=None if values["against"] not in (None, old.against) else old.opposition,
        effect=values["effect"],
    )
    return requests.submit(ctx, request, draft)


def _opposing(text: str) -> str | None:
    names = skill_names(text, None)
    if len(names) > OPPOSING_SKILLS:
        raise Refusal(f"Name at most {OPPOSING_SKILLS} opposing skills.")
    return ", ".join(names) or None


def _planned(request: PlayRequest, **changes: Any) -> PlayRequest:
    return replace(request, plan=replace(request.plan, **changes))


def _marked(names: Iterable[str], value: str) -> str | None:
    return next((name for name in names if mark(name) == value), None)


def _screen(roster: Roster, request: PlayRequest, value: str) -> PlayRequest:
    screen = Screen(value)
    if screen is Screen.EACH:
        request = _planned(request, targets=(), named=None)
    return replace(request, screen=screen)


def _who(roster: Roster, request: PlayRequest, key: str) -> PlayRequest:
    """A player character of the caller's becomes their active one."""
    who, ctx = roster.playable.get(key), roster.ctx
    if who is None:
        return PlayRequest(remark="That character has gone, or is not yours to play now.")
    character = roster.character(who)
    if character and character.owner_id == ctx.caller.user_id and not character.sheet.npc:
        seats.take(ctx.db, ctx.table, character)
    return panel.resumed(roster, who)


def _skill(roster: Roster, request: PlayRequest, value: str) -> PlayRequest:
    """A skill brings back the choices that it was last used with."""
    setup = panel.set_up(roster, replace(request, plan=Plan()))
    if setup is None:
        return request
    if isinstance(setup, marvel.Setup):
        name = _marked((entry.name for entry in marvel.rated(setup.character.sheet)), value)
        return replace(request, plan=setup.last.plan_for(name or "") or Plan(skill=name))
    sheet, old = setup.sheet, request.plan
    name = _marked([*(m.name for m in sheet.moves), *(s.name for s in sheet.skills)], value)
    earlier = setup.last.plan_for(name or "")
    plan = panel.standing(earlier, setup) if earlier else Plan(skill=name)
    move = entry_named(sheet.moves, name or "")
    attack = plan.targets or plan.named or (move and move.against and plan.opposition is None)
    if (old.targets or old.named) and (attack or old.skill is None):
        plan = replace(plan, targets=old.targets, named=old.named)
    if old.skill is None and (old.against or old.opposition is not None):
        plan = replace(old, skill=name)
    return replace(request, plan=plan, task=None, typed=())


def _target(roster: Roster, request: PlayRequest, key: str) -> PlayRequest:
    """No key is no target. While a mob is being aimed one by one, the key is for the next."""
    if not key:
        return _planned(request, targets=(), named=None, against=None, opposition=None)
    setup = panel.set_up(roster, request)
    if request.screen is Screen.EACH and isinstance(setup, legends.Setup):
        targets = (*request.plan.targets, key)
        screen = Screen.EACH if len(targets) < len(setup.actors) else Screen.MAIN
        return _planned(replace(request, screen=screen), targets=targets)
    return _planned(request, targets=(key,), named=None)


def _against(roster: Roster, request: PlayRequest, value: str) -> PlayRequest:
    """No value is the saved move's own."""
    setup = panel.set_up(roster, request)
    names = setup.opposing if isinstance(setup, legends.Setup) else ()
    return _planned(request, against=_marked(names, value), opposition=None)


def _opposition(roster: Roster, request: PlayRequest, value: str) -> PlayRequest:
    """Targets who have gone are dropped, since the number is now what the roll is against."""
    setup = panel.set_up(roster, request)
    if isinstance(setup, legends.Setup) and not setup.aimed:
        request = _planned(request, targets=())
    return _planned(request, opposition=int(value) if value else None)


def _weapon(roster: Roster, request: PlayRequest, value: str) -> PlayRequest:
    setup = panel.set_up(roster, request)
    weapons = setup.weapons if isinstance(setup, marvel.Setup) else ()
    return _planned(request, weapon=_marked((weapon.name for weapon in weapons), value))


def _add(roster: Roster, request: PlayRequest, value: str) -> PlayRequest:
    return replace(request, added=request.added + int(value))


def _waive(roster: Roster, request: PlayRequest, value: str) -> PlayRequest:
    """A second tap makes the condition count again."""
    setup = panel.set_up(roster, request)
    conditions = setup.conditions if isinstance(setup, legends.Setup) else ()
    name = _marked((condition.name for condition in conditions), value)
    return replace(request, waived=tuple(sorted({*request.waived} ^ {name}))) if name else request


def _switch(roster: Roster, request: PlayRequest, value: str) -> PlayRequest:
    return replace(request, switches=tuple(sorted({*request.switches} ^ {Switch(value)})))


def _roll(roster: Roster, request: PlayRequest, value: str) -> PlayRequest:
    throw, setup = unpack(value, Throw), panel.set_up(roster, request)
    if setup is None or setup.terms != throw.terms:
        return replace(request, remark=_CHANGED)
    return replace(request, rolling=True, dice=throw.dice)


def _answer(step: Step) -> Callable[[Context, PlayRequest, Choice], PlayRequest]:
    def amend(ctx: Context, request: PlayRequest, choice: Choice) -> PlayRequest:
        aiming = step is _target and request.screen is Screen.EACH
        screen = request.screen if aiming else Screen.MAIN
        return step(Roster(ctx), replace(request, screen=screen, remark=""), choice.value)

    return amend


_STEPS: dict[str, Step] = {
    Answer.SCREEN: _screen,
    Answer.WHO: _who,
    Answer.SKILL: _skill,
    Answer.TARGET: _target,
    Answer.AGAINST: _against,
    Answer.OPPOSITION: _opposition,
    Answer.WEAPON: _weapon,
    Answer.ADD: _add,
    Answer.WAIVE: _waive,
    Answer.SWITCH: _switch,
    Answer.ROLL: _roll,
}

PLAY = Procedure(PlayRequest, panel.proceed, {name: _answer(step) for name, step in _STEPS.items()})


first_sheet.FORMS[PlayRequest] = ShortForm[PlayRequest](
    first_hero.boxes, first_hero.sheet, lambda _, made: PlayRequest(who=character_key(made))
)
