"""What one combatant's player sees in private: the ways to join, and the declaration."""

from collections.abc import Sequence

from bot.domain.sheets import Stance, Weapon
from bot.games.marvel.fights.model import Combatant
from bot.games.marvel.fights.play.declaring import FOR_WHOM, Choosing, Declared, WhichCombatant
from bot.games.marvel.fights.views import arithmetic
from bot.games.marvel.fights.views.card import FightControl
from bot.games.marvel.fights.views.chances import chance_label, span
from bot.games.marvel.loadouts import UNARMED, Tactic, weapon_text
from bot.ui import frame
from bot.ui.controls import Control
from bot.ui.frame import NEXT
from bot.ui.messages import (
    ROW_BUTTONS,
    Button,
    Card,
    Menu,
    Message,
    Option,
    Row,
    Style,
    Tone,
    button_rows,
)
from bot.ui.pages import MORE, menu_page
from bot.ui.text import flag_lines, safe
from rules.marvel import odds

DEFEND = "defend"

_ROWS = 5


def which_combatant(step: WhichCombatant) -> Message:
    record, fight = step.record, step.record.state
    if len(step.keys) <= ROW_BUTTONS:
        buttons = [
            Button(
                fight[key].label,
                frame.control(FightControl.DECLARE, record, key),
                Style.PLAIN if fight[key].plan else Style.MAIN,
            )
            for key in step.keys
        ]
        return Message(FOR_WHOM, rows=[buttons])
    options = [
        Option(fight[key].label, str(key), "Declared" if fight[key].plan else "Awaited")
        for key in step.keys
    ]
    menu = Menu("Declare for", frame.control(FightControl.DECLARE, record), options)
    return Message(FOR_WHOM, rows=[menu])


def declaration(step: Declared) -> Message:
    record, fight = step.record, step.record.state
    combatant, lines = fight[step.key], []
    if plan := combatant.plan:
        declared, target = plan.declaration, fight.get(plan.declaration.target)
        attack = (
            f"Offense **{declared.offense_before_dice:+}** at {safe(target.label)}"
            if target
            else ""
        )
        lines = [
            f"{safe(plan.means)}, split {declared.offense}/{declared.defense}",
            f"{attack or 'No attack'} · Defense **{declared.defense_before_dice:+}**",
            *flag_lines(arithmetic.typed_flags(plan)),
        ]
    lines.append(f"{NEXT} It stays secret, and can be changed, until the round resolves.")
    card = Card(
        f"Declared for round {fight.played + 1}",
        lines,
        Tone.INFO,
        frame.footer(record),
        author=combatant.label,
        portrait=combatant.actor,
    )
    change = Button("Change", frame.control(FightControl.DECLARE, record, step.key))
    return Message(cards=[card], rows=[[change]])


def choosing(step: Choosing) -> Message:
    record, picks = step.record, step.picks
    combatant, target = record.state[picks.key], record.state.get(picks.target)
    tactic, weapon = picks.means(combatant)
    against = f", against {safe(target.label)}" if target else ""
    lines = [
        f"{safe(tactic.name)}: a pool of **{tactic.pool}**{against}",
        _bonus_line(combatant, tactic, Stance.OFFENSE, weapon),
        _bonus_line(combatant, tactic, Stance.DEFENSE, None),
    ]
    if step.with_odds and target:
        forecast, whom = target.forecast, safe(target.label)
        how = f"if {whom} splits evenly" if forecast.assumed else f"as a d6 splits {whom}'s pool"
        lines.append(
            f"Each split shows its chance to hit, {how} (defense {span(forecast.defenses)})."
        )
    onwards = "Split the pool between offense and defense." if target else "Pick a target."
    lines.append(f"{NEXT} {onwards}")
    title = f"Round {record.state.played + 1} · {safe(combatant.label)} declares"
    menus = _menus(step)
    return Message(
        safe(step.remark),
        [
            Card(
                title,
                list(filter(None, lines)),
                Tone.WAITING,
                frame.footer(record),
                portrait=combatant.actor,
            )
        ],
        [*menus, *_splits(step, _ROWS - len(menus))],
    )


def _bonus_line(combatant: Combatant, tactic: Tactic, stance: Stance, weapon: Weapon | None) -> str:
    parts = [f"{m.name} {m.bonus:+}" for m in combatant.kit.modifiers_for(tactic, stance)]
    parts += [weapon_text(weapon)] if weapon else []
    return f"Added to {stance}: {safe(', '.join(parts))}" if parts else ""


def _menus(step: Choosing) -> list[Row]:
    """Only those that offer a choice."""
    fight, picks = step.record.state, step.picks
    combatant = fight[picks.key]
    kit = combatant.kit
    weapons = [UNARMED, *map(weapon_text, kit.weapons_for(kit.tactics[picks.tactic]))]
    choices = {
        ("tactic", "Action"): {at: f"{t.name} · pool {t.pool}" for at, t in enumerate(kit.tactics)},
        ("weapon", "Weapon"): dict(enumerate(weapons)),
        ("target", "Target"): {other.key: other.label for other in fight.opponents(combatant)},
    }
    menus: list[Row] = []
    for (name, placeholder), labels in choices.items():
        chosen = getattr(picks, name)
        options = [Option(label, str(at), chosen=at == chosen) for at, label in labels.items()]
        if len(options) > 1:
            page = menu_page(options, picks.page, MORE)
            menus.append(Menu(placeholder, _control(FightControl.PICK, step, name), page))
    return menus


def _splits(step: Choosing, rows: int) -> Sequence[Row]:
    """Buttons if they fit in the rows that are left, or else a menu. The last split stands out."""
    fight, picks = step.record.state, step.picks
    defend = Button("Only defend", _control(FightControl.SPLIT, step, DEFEND))
    if not picks.target:
        return [[defend]]
    combatant = fight[picks.key]
    tactic, weapon = picks.means(combatant)
    earlier = combatant.plan or combatant.last
    usual = earlier.declaration.offense if earlier else tactic.pool // 2
    forecast, diceless = fight[picks.target].forecast, not step.record.settings.d10s
    buttons = []
    for offense in range(tactic.pool + 1):
        label = f"{offense} off / {tactic.pool - offense} def"
        if step.with_odds:
            attack = combatant.kit.plan(tactic, weapon, offense).declaration.offense_before_dice
            chance = odds.hit_among([attack], forecast.defenses, diceless=diceless)
            label += f" · {chance_label(forecast, chance)}"
        control = _control(FightControl.SPLIT, step, offense)
        buttons.append(Button(label, control, Style.MAIN if offense == usual else Style.PLAIN))
    if len(buttons) < rows * ROW_BUTTONS:
        return button_rows([*buttons, defend])
    options = [Option(button.label, str(offense)) for offense, button in enumerate(buttons)]
    menu = Menu("Split the pool", _control(FightControl.SPLIT, step, "menu"), options)
    return [menu, [*(button for button in buttons if button.style is Style.MAIN), defend]]


def _control(name: FightControl, step: Choosing, which: object) -> Control:
    return frame.control(name, step.record, step.picks, which)
