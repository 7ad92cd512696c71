"""The lines that tell of a roll, wherever it shows."""

from bot.domain.audience import Viewer
from bot.domain.records import Record
from bot.games.legends import phrases, pools
from bot.games.legends.rolls.model import LockEnd, Roll, Target
from bot.games.legends.rolls.play import events
from bot.ui.text import flag_lines, safe
from rules.legends.skill import RANKS

BEHIND_THE_SCREEN = "The dice are behind the judge's screen."


def dice(roll: Roll, viewer: Viewer) -> list[str]:
    """The dice, and their sum against what was needed."""
    pool = roll.pool
    if not viewer.unveils(roll.actor):
        return [BEHIND_THE_SCREEN] if pool else []
    if pool is None:
        return [f"Needs {needed(roll, viewer)}"]
    if not pool.final:
        return [f"{pools.pool_dice(pool)} · needs {needed(roll, viewer)}"]
    if roll.is_reaction:
        measure = f"needed {needed(roll, viewer)}"
    else:
        measure = f"{'within' if roll.succeeded else 'over'} Threshold {roll.threshold}"
    return [f"{pools.pool_dice(pool)} = **{pool.total}** · {measure}"]


def result(roll: Roll, viewer: Viewer, *, explained: bool = False) -> list[str]:
    """The dice with their critical, which may be `explained` to a newcomer."""
    lines = dice(roll, viewer)
    if found := critical(roll, viewer):
        gloss = "a better success" if roll.succeeded else "a worse failure"
        lines.append(f"Critical: **{found}**{f' (matching dice: {gloss})' if explained else ''}")
    return lines


def critical(roll: Roll, viewer: Viewer) -> str:
    seen = roll.pool and roll.pool.final and viewer.unveils(roll.actor)
    return phrases.critical_text(roll.pool, roll.window) if roll.pool and seen else ""


def effect(roll: Roll, viewer: Viewer) -> list[str]:
    seen = roll.effect_value is not None and viewer.unveils(roll.actor)
    return [f"Effect {roll.effect}: **{roll.effect_value}**"] if seen else []


def applied(target: Target, attack: Roll, viewer: Viewer) -> list[str]:
    out = [f"**{safe(target.actor.label)} is out.**"] * target.out
    return [*_counted(target, attack, viewer), *out]


def _counted(target: Target, attack: Roll, viewer: Viewer) -> list[str]:
    change = target.applied
    if change is None:
        return []
    if not (viewer.unveils(target.actor) and viewer.unveils(attack.actor)):
        return ["The judge has noted the effect."]
    verb = "added to" if change.amount >= 0 else "taken from"
    return [f"**{abs(change.amount)}** {verb} {safe(target.actor.label)}'s {safe(change.name)}"]


def needed(roll: Roll, viewer: Viewer) -> str:
    if not roll.is_reaction:
        return f"{roll.threshold} or less, the Threshold"
    if knows_window(roll, viewer):
        return phrases.needed(roll.window)
    return f"more than the hidden result, and {roll.threshold} or less"


def knows_window(roll: Roll, viewer: Viewer) -> bool:
    return roll.attacker is None or viewer.unveils(roll.attacker)


def flags(roll: Roll) -> list[str]:
    return flag_lines(events.remarks(roll))


def lock_state(roll: Roll) -> str:
    """In a few words; empty if it left no lock."""
    if not roll.task or roll.result is None or roll.succeeded:
        return ""
    return f"lock {roll.lock_end}" if roll.lock_end else "task locked"


def lock(record: Record[Roll], viewer: Viewer) -> str:
    roll = record.state
    who = safe(roll.actor.label)
    if roll.lock_end is LockEnd.LIFTED:
        return f"The judge has lifted the lock: {who} may try again."
    if roll.lock_end is LockEnd.OPENED:
        return f"A higher rank has opened the lock: {who} may try again."
    if not viewer.unveils(roll.actor):
        return f"Locked: {who} may not try this again at this rank. Someone else may."
    until = f"before rank {roll.lock_rank + 1}" if roll.lock_rank < RANKS[-1] else "unless lifted"
    typed = " on the sheet" if roll.rank != roll.lock_rank and roll.lock_rank < RANKS[-1] else ""
    return f"Locked: {who} may not try this again {until}{typed}. Someone else may."
