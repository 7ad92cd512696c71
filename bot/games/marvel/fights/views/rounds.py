"""The rounds of a fight at a glance: a line or two for each attack, and a mob's misses in one."""

from collections.abc import Sequence

from bot.domain import wording
from bot.domain.audience import Viewer
from bot.games.marvel.fights.model import Combatant, Fight, Round
from bot.games.marvel.fights.views.arithmetic import span, total, typed_flags
from bot.ui.messages import Card, Tone
from bot.ui.text import flag_lines, safe
from rules.marvel.combat import Attack

_FALLEN_IN_TITLE = 2


def card(fight: Fight, viewer: Viewer, footer: str) -> Card:
    several = len(fight.latest) > 1
    fallen = [fight[key] for played in fight.latest for key in played.fallen]
    named = not several and len(fallen) <= _FALLEN_IN_TITLE
    lines: list[str] = []
    for played in fight.latest:
        lines += ["", f"__Round {played.number}__"] * several
        lines += _attack_lines(fight, played, viewer) + _defense_lines(fight, played)
        if played.fallen and not named:
            lines.append(f"**{_down([fight[key] for key in played.fallen])}.**")
        lines += _flag_lines(fight, played, viewer)
    hits = sum(bool(attack.damage) for played in fight.latest for attack in played.attacks)
    outcome = wording.amount(hits, "hit") if hits else "nobody is hurt"
    if fallen:
        outcome = _down(fallen) if named else f"{len(fallen)} down"
    return Card(f"{span(fight.latest)}: {outcome}", lines, Tone.INFO, footer, author=fight.headline)


def names(combatants: Sequence[Combatant]) -> str:
    """As in "Mae, Thug 1, 2 and 4"."""
    parts = []
    for at, each in enumerate(combatants):
        follows = at and each.number and _mob(combatants[at - 1]) == _mob(each)
        parts.append(str(each.number) if follows else safe(each.label))
    return wording.listed(parts)


def _mob(combatant: Combatant) -> object:
    """What the members of a mob share. Anyone else has their own."""
    return (combatant.mob, combatant.side) if combatant.mob else combatant.key


def _down(fallen: Sequence[Combatant]) -> str:
    return f"{names(fallen)} {'is' if len(fallen) == 1 else 'are'} down"


def _attack_lines(fight: Fight, played: Round, viewer: Viewer) -> list[str]:
    gathered: dict[object, list[Attack]] = {}
    for attack in sorted(played.attacks, key=lambda attack: not attack.damage):
        group = attack if attack.damage else _mob(fight[attack.attacker])
        gathered.setdefault(group, []).append(attack)
    lines = []
    for attacks in gathered.values():
        if len(attacks) == 1:
            lines += _one_attack(fight, played, attacks[0], viewer)
        else:
            who = names([fight[attack.attacker] for attack in attacks])
            whom = names([fight[key] for key in sorted({attack.target for attack in attacks})])
            lines.append(f"{who} miss {whom}")
    return lines


def _one_attack(fight: Fight, played: Round, attack: Attack, viewer: Viewer) -> list[str]:
    """The dice get a line of their own where a person chose the attack."""
    attacker, target = fight[attack.attacker], fight[attack.target]
    who, whom = safe(attacker.label), safe(target.label)
    line = f"**{who}** hits {whom}" if attack.damage else f"{who} misses {whom}"
    if attack.damage and viewer.unveils(target.actor):
        line += f": **−{attack.health_cost} Health**"
    if not (viewer.unveils(attacker.actor) and viewer.unveils(target.actor)):
        return [line]
    line += ": a tie defends" * (attack.offense == attack.defense)
    moves = {move.key: move for move in played.moves}
    blow, guard = moves[attacker.key], moves[target.key]
    if attacker.automatic:
        return [f"{line} (offense {attack.offense}, defense {attack.defense})"]
    offense = total(blow.faces.offense, blow.plan.declaration.offense_before_dice)
    defense = total(guard.faces.defense, guard.plan.declaration.defense_before_dice)
    return [line, f"{offense} against {defense}"]


def _defense_lines(fight: Fight, played: Round) -> list[str]:
    lines = []
    for absent in (False, True):
        idle = [m for m in played.moves if not played.attack_by(m.key) and m.plan.absent == absent]
        if idle:
            how = "did not declare, so only" if absent else "only"
            verb = "defends" if len(idle) == 1 else "defend"
            lines.append(f"{names([fight[move.key] for move in idle])} {how} {verb}")
    return lines


def _flag_lines(fight: Fight, played: Round, viewer: Viewer) -> list[str]:
    flags = []
    for move in played.moves:
        combatant = fight[move.key]
        if move.plan.by_judge and not combatant.actor.npc:
            flags.append(f"The judge declared for {combatant.label}.")
        if viewer.unveils(combatant.actor):
            flags += [f"{combatant.label}: {flag}" for flag in typed_flags(move.plan)]
    return flag_lines(tuple(flags))
