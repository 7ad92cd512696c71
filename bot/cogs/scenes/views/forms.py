"""The short forms of a scene's panels."""

from dataclasses import replace

from bot.cogs.scenes.model import LABEL_LENGTH, Scene
from bot.cogs.scenes.play import part
from bot.cogs.scenes.play.forms import (
    ADDING,
    HIDDEN,
    MANUAL,
    NEXT_TURN,
    Asking,
    Filled,
    Mistakes,
    Purpose,
)
from bot.cogs.scenes.views.controls import SceneControl
from bot.core.roster import naming, picking
from bot.core.roster.members import NPCS, PLAYERS
from bot.domain import limits
from bot.domain.wording import amount
from bot.ui import frame
from bot.ui.controls import Control
from bot.ui.messages import MENU_OPTIONS, Button, Field, Form, Message, Option, Style
from bot.ui.text import safe, without_mentions

_NUMBER_LENGTH = 6
_OFFERED_ROUNDS = range(2, 21)


def form(asking: Asking) -> Form:
    record, filled = asking.record, asking.form
    state, purpose = record.state, filled.purpose
    title, fields = _FORMS[purpose](state)
    if filled.picks:
        title += f" for {naming.who(state, picking.picked(state, filled.picks))}"
    elif purpose in (Purpose.COUNTER, Purpose.CONDITION) and state.participants:
        fields.insert(1, _who(state, required=purpose is Purpose.COUNTER))
    again = Button("Open the form", frame.control(SceneControl.FORM, record, purpose, filled.picks))
    return Form(
        without_mentions(title),
        frame.control(SceneControl.SUBMIT, record, purpose, filled.picks),
        [_as_filled(field, filled) for field in fields],
        Message("The form could not open in time.", rows=[[again]]),
    )


def mistakes(found: Mistakes) -> Message:
    draft = found.draft
    buttons = [
        Button("Fix it", Control(SceneControl.FIX, draft.id), Style.MAIN),
        Button("Back", Control(SceneControl.PANEL, draft.value.scene_id)),
    ]
    if draft.value.purpose is Purpose.COUNTER and draft.value.picks:
        back = Control(SceneControl.COUNTERS, draft.value.scene_id).carrying(draft.value.picks)
        buttons[-1] = Button("Back", back)
    return Message(
        f"{safe(found.text)}\nNothing changed, and what you typed is kept.", rows=[buttons]
    )


def _as_filled(field: Field, filled: Filled) -> Field:
    picked = filled.picked(field.name)
    options = [replace(option, chosen=option.value in picked) for option in field.options]
    return replace(field, value="" if options else filled.text(field.name), options=options)


def _who(state: Scene, *, required: bool) -> Field:
    """A menu if all fit into one."""
    choices = [*picking.groups(state), *picking.singles(state)]
    blank = "" if required else " Leave it empty for the whole scene."
    if len(choices) > MENU_OPTIONS:
        hint = f"Names, a mob, a side, or all.{blank}"
        return Field("names", "Who", hint=hint, most=1000, required=required)
    options = [Option(choice.label, choice.code) for choice in choices]
    return Field(
        "who",
        "Who",
        hint=blank.strip() or None,
        required=required,
        options=options,
        picks=len(options),
    )


def _number(name: str, label: str, hint: str) -> Field:
    return Field(name, label, hint=hint, most=_NUMBER_LENGTH, required=False)


def _add(state: Scene) -> tuple[str, list[Field]]:
    sides = dict.fromkeys((*state.sides, PLAYERS, NPCS))
    extras = [
        Option("Hidden", HIDDEN, "Its numbers are for the judges only"),
        Option("Manual", MANUAL, "You make its reactions yourself"),
        *(Option(f"Side: {side}", f"side {side}") for side in sides),
    ]
    offered = part.of(state)
    return "Add to the scene", [
        Field(
            "name", "Name", hint="A sheet's, or a new one for a one-off", most=limits.NAME_LENGTH
        ),
        _number("count", "How many", "4 gives Goblin 1 to Goblin 4"),
        _number(offered.number, offered.number_name.capitalize(), "For a one-off"),
        Field(
            "skills",
            "Skills",
            hint=f"For a one-off: {offered.skills_example}",
            most=1000,
            required=False,
        ),
        Field("extras", "Options", required=False, options=extras, picks=3),
    ]


def _counter(state: Scene) -> tuple[str, list[Field]]:
    return "Counter", [
        Field("name", "Counter", hint="Such as Wounds or Arrows", most=LABEL_LENGTH),
        _number("change", "Change by", "Such as 3 or -2"),
        _number("to", "Or set to", "0 resets it"),
        _number("max", "Maximum", "Only shown; 0 removes it"),
    ]


def _condition(state: Scene) -> tuple[str, list[Field]]:
    dice = [
        Option(amount(count, f"{colour} die", f"{colour} dice"), str(sign * count), meaning)
        for count in part.of(state).extra_dice[1:]
        for colour, sign, meaning in (("green", 1, "Advantage"), ("red", -1, "Disadvantage"))
    ]
    effect = (
        Field("dice", "Dice", hint="None for a mere label", required=False, options=dice)
        if dice
        else _number("modifier", "Modifier", "Such as 1 or -2; empty for a mere label")
    )
    lengths = [
        Option("Through their next turn", NEXT_TURN, "For each, until they have acted once more"),
        Option("This round", "1"),
        *(Option(f"{count} rounds", str(count), "Counting this one") for count in _OFFERED_ROUNDS),
    ]
    return "Condition", [
        Field("name", "Condition", hint="Such as Darkness or Blessed", most=LABEL_LENGTH),
        effect,
        Field("skill", "Only for these skills", hint="Empty for all", most=300, required=False),
        Field(
            "rounds",
            "How long",
            hint="Empty for until it is cleared",
            required=False,
            options=lengths,
        ),
    ]


def _side(state: Scene) -> tuple[str, list[Field]]:
    return "Side", [Field("name", "Side", hint="One in the scene, or a new one", most=LABEL_LENGTH)]


_FORMS = {
    **dict.fromkeys(ADDING, _add),
    Purpose.COUNTER: _counter,
    Purpose.CONDITION: _condition,
    Purpose.SIDE: _side,
}
