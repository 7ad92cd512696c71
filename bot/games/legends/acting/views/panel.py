"""The panel of a Stuff of Legends character or mob."""

from functools import partial

from bot.cogs.acting import views as parts
from bot.cogs.acting.model import Answer, Screen, Switch, Throw, mark
from bot.cogs.acting.play.header import PanelHeader
from bot.cogs.acting.views import Open, button
from bot.cogs.scenes.views.controls import SceneControl
from bot.domain import limits, wording
from bot.domain.arguments import pack
from bot.domain.questions import Asked
from bot.games.legends import phrases
from bot.games.legends.acting.play.answers import TYPED_LENGTH
from bot.games.legends.acting.play.setup import Panel, Setup, move_of
from bot.games.legends.acting.views import menus
from bot.games.legends.acting.views.menus import PanelControl
from bot.games.legends.acting.views.moves import against_field, effect_field
from bot.games.legends.rolls.model import Roll
from bot.games.legends.rolls.play import chances
from bot.games.legends.rolls.views import choices
from bot.ui import frame as cards
from bot.ui.controls import Control
from bot.ui.messages import ROW_BUTTONS, Button, Field, Form, Message, Row, Style, button_rows
from bot.ui.questions import answer_control
from bot.ui.text import safe

_NAMED = 4


def panel(asked: Asked[Panel]) -> Message:
    draft, (header, setup) = parts.draft_of(asked), asked.prompt
    request = draft.value
    rows: list[Row]
    if request.screen is Screen.SEVERAL:
        step = "Pick every target, then close the menu."
        rows = [*menus.several(draft, setup), [parts.back(draft, "Done")]]
    elif request.screen is Screen.EACH:
        whose = setup.actors[min(len(request.plan.targets), len(setup.actors) - 1)].name
        step = f"Pick {safe(whose)}'s target."
        rows = [*menus.one_by_one(draft, setup, whose), [parts.back(draft)]]
    elif request.screen is Screen.OPTIONS:
        step = "Change what you need, or go back. **Type in…** sets an effect or a task."
        rows = _options(draft, header, setup)
    elif request.screen is Screen.DICE and setup.attempts:
        step = "Tap a number of dice to roll."
        rows = [*button_rows(_dice(draft, header, setup)), [parts.back(draft)]]
    elif setup.attempts:
        step, rows = _rolling_step(setup), _ready(draft, header, setup)
    else:
        step, rows = _choosing_step(draft, setup), _choosing(draft, header, setup)
    return parts.message(
        draft, header, _title(draft, setup), _lines(draft, header, setup), step, rows
    )


def form(draft: Open) -> Form:
    request, plan = draft.value, draft.value.plan
    stored = (plan.skill, plan.named, plan.against, plan.effect, request.task)
    skill, target, against, effect, task = request.typed or (text or "" for text in stored)
    untrained = "One that is not on the sheet rolls at rank 0"
    unlisted = "Only for someone who is not in the menu"
    locking = "What is being tried. If it fails, it is locked until a rank is gained."
    fields = [
        Field("skill", "Move or skill", skill, untrained, limits.NAME_LENGTH, required=False),
        Field("target", "Target", target, unlisted, TYPED_LENGTH, required=False),
        against_field(against),
        effect_field(effect),
        Field("task", "Task", task, locking, limits.TASK_LENGTH, required=False),
    ]
    instead = Message("The form did not open in time.", rows=[[_type_in(draft)]])
    return Form("This roll", Control(PanelControl.TYPED, draft.id, draft.step), fields, instead)


def _title(draft: Open, setup: Setup) -> str:
    plan = draft.value.plan
    aim = wording.summary([*dict.fromkeys(each.actor.label for each in setup.aimed)], _NAMED)
    if plan.skill is None:
        return f"Act against {safe(aim)}" if aim else "Act"
    return safe(f"{plan.skill} at {aim}" if aim else plan.skill)


def _lines(draft: Open, header: PanelHeader, setup: Setup) -> list[str]:
    request, plan = draft.value, draft.value.plan
    move = move_of(setup.sheet, plan)
    effect = plan.effect or (move.effect if move else None)
    opposed = setup.against and (setup.aimed or plan.named or plan.opposition is None)
    facts = [
        move.skill if move and (opposed or move.skill != move.name) else "",
        f"against {', '.join(setup.against)}" if opposed else "",
    ]
    terms = " · ".join(filter(None, (" ".join(facts).strip(), effect and f"effect {effect}")))
    lines = [safe(terms[:1].upper() + terms[1:])] * bool(terms)
    lines += [f"Task: {safe(request.task or '')}"] * bool(request.task)
    if tasks := [*dict.fromkeys(f"“{safe(lock.task)}”" for lock in setup.locked)]:
        lines += [f"**Locked** after a failure: {wording.summary(tasks, _NAMED)}"]
    if setup.veiled:
        lines += [
            "The target is hidden. Its opposition shows once you roll, and you cannot cancel."
        ]
        lines += choices.dice_lines(setup.rolls[0])
    elif setup.who.group:
        lines += [_member(roll, header) for roll in setup.rolls]
        under = [choices.condition_text(c) for c in setup.conditions if not c.waived]
        lines += [f"Under {', '.join(under)}"] * bool(under)
    elif setup.rolls:
        lines += choices.terms(setup.rolls[0])
    keeps = not setup.who.group and setup.rolls and setup.rolls[0].extra > 0
    waived = [condition.name for condition in setup.conditions if condition.waived]
    notes = {
        "The highest success is kept for you.": keeps and Switch.BEST_KEEP in request.switches,
        f"Waived: {safe(', '.join(waived))}": waived,
        f"Added: {phrases.extra_dice(request.added)}": request.added,
        "An ambush: nobody may react.": Switch.AMBUSH in request.switches,
        "In secret: only you and the judges see it.": Switch.SECRET in request.switches,
        f"⚠ {safe(setup.problem)}": setup.problem,
    }
    return [*lines, *(note for note, applies in notes.items() if applies)]


def _member(roll: Roll, header: PanelHeader) -> str:
    count = chances.best_counts(roll)[-1]
    best = next(c for c in choices.dice_choices(roll, odds=header.odds) if c.dice == count)
    return safe(f"{' → '.join((roll.actor.label, *roll.target_names))} · {best.label}")


def _choosing_step(draft: Open, setup: Setup) -> str:
    plan, sheet = draft.value.plan, setup.sheet
    if setup.problem:
        return "Change a choice below."
    if setup.locked:
        return "Is this that task? Then it needs a higher rank, or someone else."
    if plan.skill is None and not (sheet.skills or sheet.moves):
        return "This sheet has no skills yet. Tap **Type in…** to roll one untrained."
    if plan.skill is None:
        return "Pick a move or a skill." if sheet.moves else "Pick a skill."
    if setup.aimed:
        return "Pick the skill that opposes it, or a number."
    what = "a target, or an opposition" if setup.candidates else "an opposition"
    return f"Pick {what}. {phrases.OPPOSITION}"


def _rolling_step(setup: Setup) -> str:
    if setup.who.group:
        return "Roll for them all, or change the targets."
    return "Tap Roll, then choose any dice." if setup.veiled else "Tap a number of dice to roll."


def _choosing(draft: Open, header: PanelHeader, setup: Setup) -> list[Row]:
    other = [button(draft, "It is another task", Answer.OTHER_TASK, "")] * bool(setup.locked)
    wanted = [*other, *parts.owed_buttons(draft, header), *_join(header, setup)]
    return [
        *menus.skills(draft, setup),
        *menus.targets(draft, setup),
        *menus.oppositions(draft, setup, odds=header.odds),
        parts.few(draft, header, wanted, _type_in(draft)),
    ]


def _ready(draft: Open, header: PanelHeader, setup: Setup) -> list[Row]:
    """What one row of buttons cannot hold is under Options."""
    if setup.aimed or draft.value.plan.named:
        aim = menus.targets(draft, setup)
    else:
        aim = menus.oppositions(draft, setup, odds=header.odds, with_way_to_aim=True)
    dice = _dice(draft, header, setup)
    if len(dice) > ROW_BUTTONS:
        best = next(at for at, choice in enumerate(dice) if choice.style is Style.MAIN)
        start = max(0, min(best - 1, len(dice) - ROW_BUTTONS + 1))
        more = button(draft, "Other dice…", Answer.SCREEN, Screen.DICE)
        dice = [*dice[start : start + ROW_BUTTONS - 1], more]
    wanted = [
        *parts.owed_buttons(draft, header),
        *_join(header, setup),
        *_adjustments(draft, setup),
    ]
    options = button(draft, "Options…", Answer.SCREEN, Screen.OPTIONS)
    return [*menus.skills(draft, setup), *aim, dice, parts.few(draft, header, wanted, options)]


def _options(draft: Open, header: PanelHeader, setup: Setup) -> list[Row]:
    ambush = parts.switch(draft, Switch.AMBUSH, "Make it an ambush", "Allow a reaction")
    request = draft.value
    ambushes = bool(setup.aimed or request.plan.named) or Switch.AMBUSH in request.switches
    return [
        *menus.oppositions(draft, setup, odds=header.odds),
        *button_rows(_adjustments(draft, setup) if setup.rolls else ())[:3],
        [
            _type_in(draft),
            *[parts.secrecy(draft)] * (not setup.who.group),
            *[ambush] * ambushes,
            parts.back(draft),
        ],
    ]


def _dice(draft: Open, header: PanelHeader, setup: Setup) -> list[Button]:
    def throw(label: str, count: int | None, *, best: bool) -> Button:
        return button(
            draft, label, Answer.ROLL, pack(Throw(setup.terms, count)), choices.style(best=best)
        )

    if setup.veiled:
        return [throw("Roll", None, best=True)]
    if not setup.who.group:
        offered = choices.dice_choices(setup.rolls[0], odds=header.odds)
        return [throw(choice.label, choice.dice, best=choice.best) for choice in offered]
    rolls = setup.rolls
    shared = [n for n in rolls[0].counts if all(n in roll.counts for roll in rolls)]
    if all(len(roll.counts) == 1 for roll in rolls):
        shared = []
    each = [throw(f"{wording.dice_count(n)} each", n, best=False) for n in shared]
    return [throw(f"Roll for all {len(rolls)}" if rolls[1:] else "Roll", None, best=True), *each]


def _adjustments(draft: Open, setup: Setup) -> list[Button]:
    first, conditions = setup.rolls[0], setup.conditions
    buttons = [
        button(draft, label, Answer.WAIVE, mark(conditions[at].name))
        for at, label in choices.waivable(conditions).items()
    ]
    if not setup.who.group and first.extra > 0:
        buttons.append(
            parts.switch(draft, Switch.BEST_KEEP, "Keep the best for me", "Let me choose keeps")
        )
    return [*buttons, *choices.die_buttons(first, partial(answer_control, draft, Answer.ADD))]


def _join(header: PanelHeader, setup: Setup) -> list[Button]:
    if header.scene and not setup.who.members and not setup.actors[0].actor.npc:
        return [Button("Join the scene", cards.control(SceneControl.JOIN, header.scene))]
    return []


def _type_in(draft: Open) -> Button:
    return Button("Type in…", Control(PanelControl.FORM, draft.id))
