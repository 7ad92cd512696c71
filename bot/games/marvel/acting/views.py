"""The panel of a Marvel character."""

from dataclasses import replace

from bot.cogs.acting import views as parts
from bot.cogs.acting.model import Answer, Switch, Throw, mark
from bot.cogs.acting.play.header import PanelHeader
from bot.cogs.acting.views import Open, option
from bot.domain.arguments import pack
from bot.domain.questions import Asked
from bot.domain.wording import percent
from bot.games.marvel.acting.play import Panel, Setup
from bot.games.marvel.actions.model import ActionRequest, Numbers
from bot.games.marvel.entries import rated
from bot.games.marvel.fights.views.card import FightControl
from bot.ui import frame as cards
from bot.ui.messages import Button, Message, Row, Style, button_rows
from bot.ui.questions import menu_for
from bot.ui.text import safe
from rules.marvel import odds

_BEATS = range(2, 26)
_MOST_FIGHTS = 2


def panel(asked: Asked[Panel]) -> Message:
    draft, (header, setup) = parts.draft_of(asked), asked.prompt
    sheet, action, numbers = setup.figure.sheet, setup.action, setup.numbers
    chosen = action.action if action else None
    options = [
        option(
            entry.name,
            Answer.SKILL,
            mark(entry.name),
            f"Score {entry.score}",
            chosen=entry.name == chosen,
        )
        for entry in rated(sheet)
    ]
    fights = _fights(setup)
    lines = [f"Health {setup.health} of {sheet.full_health}"] * (setup.health is not None)
    lines += [f"**{safe(sheet.name)}** rolls next."] * setup.who.group
    rows = menu_for(draft, "Action or ability", options)
    step = "Pick an action." if options else "This sheet has no actions yet. /sheet set adds one."
    buttons = [*fights.values()]
    if action and numbers:
        addends = [f"{'−' if n < 0 else '+'} {name} {abs(n)}" for name, n in numbers.modifiers]
        lines.append(
            safe(" ".join([*["d10 +"] * setup.d10s, f"{chosen} {numbers.score}", *addends]))
        )
        lines += ["In secret: only you and the judges see it."] * (
            Switch.SECRET in draft.value.switches
        )
        rows += _menus(draft, header, setup, action, numbers)
        label = " · ".join(filter(None, ("Roll", _chance(header, setup, numbers, action.beat))))
        roll = parts.button(draft, label, Answer.ROLL, pack(Throw(setup.terms)), Style.MAIN)
        buttons, step = [roll, parts.secrecy(draft), *buttons], "Tap Roll."
    if any(button.label.startswith("Declare") for button in buttons):
        step = f"Tap Declare for the fight. Outside it: {step[0].lower()}{step[1:]}"
    header = replace(header, owed=[r for r in header.owed if r.id not in fights])
    header = header if setup.who.members else replace(header, scene=None)
    rolling, others = (buttons[:1], buttons[1:]) if action else ([], buttons)
    wanted = [*others, *parts.owed_buttons(draft, header)]
    rows += button_rows([*rolling, *parts.few(draft, header, wanted)])
    return parts.message(draft, header, safe(chosen or "Act"), lines, step, rows)


def _menus(
    draft: Open, header: PanelHeader, setup: Setup, action: ActionRequest, numbers: Numbers
) -> list[Row]:
    weapons = [
        option(w.name, Answer.WEAPON, mark(w.name), f"{w.bonus:+}", chosen=w.name == action.weapon)
        for w in setup.weapons
    ]
    unarmed = [option("No weapon", Answer.WEAPON)] * bool(action.weapon)
    beats = [
        option(
            f"Beat {n}",
            Answer.OPPOSITION,
            n,
            _chance(header, setup, numbers, n),
            chosen=n == action.beat,
        )
        for n in _BEATS
    ]
    return [
        *menu_for(draft, "Weapon, if any", [*weapons, *unarmed]),
        *menu_for(
            draft, "Number to beat, if any", [option("Nothing to beat", Answer.OPPOSITION), *beats]
        ),
    ]


def _chance(header: PanelHeader, setup: Setup, numbers: Numbers, beat: int | None) -> str:
    if beat is None or not header.odds:
        return ""
    chance = odds.action(numbers.score, beat, modifier=numbers.modifier, diceless=not setup.d10s)
    return percent(chance)


def _fights(setup: Setup) -> dict[int, Button]:
    """By the id of its record, the way into each fight that the character can take now."""
    buttons = {}
    for record in setup.fights[:_MOST_FIGHTS]:
        fight, which = record.state, f" in #{record.number}" if setup.fights[1:] else ""
        combatant = next((c for c in fight.combatants if c.stands_for(setup.figure.actor)), None)
        if combatant is None and not setup.figure.actor.npc:
            buttons[record.id] = Button(
                f"Join{which or ' the fight'}", cards.control(FightControl.JOIN, record)
            )
        elif combatant and combatant.in_play and fight.opposed and not fight.pending:
            declare = cards.control(FightControl.DECLARE, record, combatant.key)
            buttons[record.id] = Button(f"Declare{which}", declare, Style.MAIN)
    return buttons
