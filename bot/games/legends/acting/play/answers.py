"""What each pick and form of a Stuff of Legends character's panel changes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from bot.cogs.acting.model import Answer, Plan, PlayRequest, Screen, marked
from bot.cogs.acting.play.cast import Cast, Entry
from bot.cogs.acting.play.part import ActingPart
from bot.core import drafts, requests
from bot.core.context import Context
from bot.domain import limits
from bot.domain.names import named, optional_text
from bot.domain.records import Draft
from bot.domain.refusals import Refusal
from bot.domain.sheets import OPPOSING_SKILLS, SavedMove
from bot.games.legends.acting.play.setup import Panel, Setup, roll, set_up
from bot.games.legends.skills import saved_move, skill_names

MENU_TARGETS = 25
"""How many each menu holds, when several targets are being picked."""
TYPED_LENGTH = 500

_GONE = "gone"
"""A key that nobody has."""


def pick_several(ctx: Context, draft_id: int, step: int, menu: int, keys: Sequence[str]) -> object:
    """Each menu holds a part of the targets, and a pick replaces only that part."""
    draft = drafts.load_draft(ctx, draft_id, PlayRequest, step=step)
    request = replace(draft.value, remark="")
    cast = Cast(ctx)
    if who := cast.acting(request):
        every = list(cast.targets(who))
        others = set(every) - set(every[menu * MENU_TARGETS :][:MENU_TARGETS])
        chosen = {*keys, *others.intersection(request.plan.targets)}
        request = request.planning(targets=tuple(k for k in every if k in chosen), named=None)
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
    request = replace(request, task=values["task"], typed=(), remark="", screen=Screen.MAIN)
    request = request.planning(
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


def _first_plan(cast: Cast, who: Entry) -> Plan:
    setup = set_up(cast, who, PlayRequest())
    sheet = setup.sheet
    known = (plan for plan in setup.last.plans if named(plan.skill or "", setup.offered, str))
    only = sheet.moves or sheet.skills
    return _still_aimed(next(known, Plan(skill=only[0].name if len(only) == 1 else None)), setup)


def _still_aimed(plan: Plan, setup: Setup) -> Plan:
    """A remembered plan without the targets who are out. If none is left, one must be picked."""
    here = setup.candidates
    targets = tuple(key for key in plan.targets if key in here and not here[key].out)
    return replace(plan, targets=targets or (_GONE,) * bool(plan.targets))


def _skill(cast: Cast, who: Entry, request: PlayRequest, value: str) -> PlayRequest:
    """A skill brings back the choices that it was last used with."""
    setup, old = set_up(cast, who, PlayRequest()), request.plan
    name = marked(setup.offered, value)
    earlier = setup.last.plan_for(name or "")
    plan = _still_aimed(earlier, setup) if earlier else Plan(skill=name)
    move = saved_move(setup.sheet, name or "")
    attack = plan.targets or plan.named or (move and move.against and plan.opposition is None)
    if (old.targets or old.named) and (attack or old.skill is None):
        plan = replace(plan, targets=old.targets, named=old.named)
    if old.skill is None and (old.against or old.opposition is not None):
        plan = replace(old, skill=name)
    return replace(request, plan=plan, task=None, typed=())


def _target(cast: Cast, who: Entry, request: PlayRequest, key: str) -> PlayRequest:
    """An empty key clears the target. While a mob aims one by one, the key is for its next."""
    if not key:
        return request.planning(targets=(), named=None, against=None, opposition=None)
    if request.screen is not Screen.EACH:
        return request.planning(targets=(key,), named=None)
    targets = (*request.plan.targets, key)
    more = len(targets) < len(set_up(cast, who, request).actors)
    return replace(request.planning(targets=targets), screen=Screen.EACH if more else Screen.MAIN)


def _against(cast: Cast, who: Entry, request: PlayRequest, value: str) -> PlayRequest:
    """An empty value goes back to the saved move's own opposing skills."""
    name = marked(set_up(cast, who, request).opposing, value)
    return request.planning(against=name, opposition=None)


def _opposition(cast: Cast, who: Entry, request: PlayRequest, value: str) -> PlayRequest:
    """Targets who have gone are dropped, since the number is now what the roll is against."""
    if not set_up(cast, who, request).aimed:
        request = request.planning(targets=())
    return request.planning(opposition=int(value) if value else None)


def _other_task(cast: Cast, who: Entry, request: PlayRequest, value: str) -> PlayRequest:
    named_locks = (lock.id for lock in set_up(cast, who, request).locked)
    return replace(request, other_than=(*request.other_than, *named_locks))


def _add(cast: Cast, who: Entry, request: PlayRequest, value: str) -> PlayRequest:
    return replace(request, added=request.added + int(value))


def _waive(cast: Cast, who: Entry, request: PlayRequest, value: str) -> PlayRequest:
    """A second tap makes the condition count again."""
    name = marked((condition.name for condition in set_up(cast, who, request).conditions), value)
    return replace(request, waived=tuple(sorted({*request.waived} ^ {name}))) if name else request


ACTING = ActingPart(
    first_plan=_first_plan,
    set_up=set_up,
    panel=Panel,
    answers={
        Answer.SKILL: _skill,
        Answer.TARGET: _target,
        Answer.AGAINST: _against,
        Answer.OPPOSITION: _opposition,
        Answer.OTHER_TASK: _other_task,
        Answer.ADD: _add,
        Answer.WAIVE: _waive,
    },
    roll=roll,
)
