"""Rounds in full: every split, die, total and wound that the viewer may know."""

from collections.abc import Sequence

from bot.domain.audience import Viewer
from bot.games.marvel.fights.model import Fight, Move, Round
from bot.games.marvel.fights.play.rounds import Arithmetic
from bot.games.marvel.loadouts import Plan
from bot.ui import dice, frame
from bot.ui.frame import NEXT
from bot.ui.messages import Card, Message
from bot.ui.text import flag_lines, safe


def draw(shown: Arithmetic) -> Message:
    record, lines = shown.record, []
    for fight in shown.fights:
        lines += ["", f"__Round {fight.latest[0].number}__"] * (len(shown.fights) > 1)
        lines += round_lines(fight, fight.latest[0], shown.viewer)
    title = f"{span([fight.latest[0] for fight in shown.fights])} in full"
    footer = frame.footer(record, "a split is offense/defense")
    return Message(cards=[Card(title, lines, footer=footer, author=shown.fights[0].headline)])


def span(played: Sequence[Round]) -> str:
    first, last = played[0].number, played[-1].number
    return f"Round {last}" if first == last else f"Rounds {first}–{last}"


def round_lines(fight: Fight, played: Round, viewer: Viewer) -> list[str]:
    lines = []
    for move in played.moves:
        lines += [*_move_lines(fight, played, move, viewer), ""]
    return lines + [f"**{safe(fight[key].label)} is down.**" for key in played.fallen]


def typed_flags(plan: Plan) -> tuple[str, ...]:
    bonuses = zip(plan.typed, ("offense", "defense"), strict=True)
    typed = [f"{bonus:+} {stance}" for bonus, stance in bonuses if bonus]
    return (f"Typed {' and '.join(typed)}.",) if typed else ()


def _move_lines(fight: Fight, played: Round, move: Move, viewer: Viewer) -> list[str]:
    combatant, plan, declared = fight[move.key], move.plan, move.plan.declaration
    heading = f"**{safe(combatant.label)}**"
    flags = ("The judge declared for them.",) if plan.by_judge and not combatant.actor.npc else ()
    outcome = f"{NEXT} {_outcome(fight, played, move, viewer)}"
    if not viewer.unveils(combatant.actor):
        return [heading, outcome]
    split = f"Split {declared.offense}/{declared.defense}"
    totals = [f"Defense {total(move.faces.defense, declared.defense_before_dice)}"]
    if declared.target is not None:
        totals.insert(0, f"Offense {total(move.faces.offense, declared.offense_before_dice)}")
    return [
        f"{heading} · {safe(plan.means)}",
        f"{split} by d6 {dice.d6(plan.d6)}" if plan.d6 else split,
        " · ".join(totals),
        outcome,
        *flag_lines((*flags, *typed_flags(plan))),
    ]


def total(face: int | None, before_dice: int) -> str:
    if face is None:
        return f"**{before_dice}**"
    return f"{dice.d10(face)} {before_dice:+} = **{face + before_dice}**"


def _outcome(fight: Fight, played: Round, move: Move, viewer: Viewer) -> str:
    """Damage is the gap between two totals, so it is told only to those who may know both."""
    attack = played.attack_by(move.key)
    if attack is None:
        return "Did not declare, so defends." if move.plan.absent else "Only defends."
    target = fight[attack.target]
    whom = safe(target.label)
    both = viewer.unveils(target.actor) and viewer.unveils(fight[move.key].actor)
    if not attack.damage:
        tie = attack.offense == attack.defense
        why = "the defender wins a tie" if tie else f"{attack.offense} against {attack.defense}"
        return f"Misses {whom}: {why}." if both else f"Misses {whom}."
    if not viewer.unveils(target.actor):
        return f"**Hits** {whom}."
    times = move.plan.declaration.multiplier
    multiplied = f" ({attack.offense - attack.defense} × {times})" if times > 1 else ""
    damage = f"{attack.damage} damage{multiplied}, " if both else ""
    return f"**Hits** {whom}: {damage}−{attack.health_cost} Health"
