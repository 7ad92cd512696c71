"""Plain words for a scene's conditions."""

from bot.cogs.scenes.model import Condition, Scene
from bot.domain.wording import GREEN_MARK, RED_MARK, listed


def dice(condition: Condition) -> str:
    """As in "▼1 on Ranged" or "−2 on Burglary"; empty for a mere label."""
    counts = ((GREEN_MARK, condition.advantage), (RED_MARK, condition.disadvantage))
    marks = " ".join(f"{mark}{count}" for mark, count in counts if count)
    skills = f"on {listed(condition.skills)}" if condition.skills else ""
    return " ".join(filter(None, (marks, modifier(condition), skills)))


def condition(state: Scene, held: Condition, *, with_dice: bool = True) -> str:
    """As in "Blessed ▲1 (2 rounds)"."""
    left = None if held.until is None else held.until - state.round + 1
    lasts = "" if left is None else "(this round)" if left == 1 else f"({left} rounds)"
    lasts = "(through next turn)" if held.next_turn else lasts
    return " ".join(filter(None, (held.name, dice(held) if with_dice else "", lasts)))


def modifier(held: Condition) -> str:
    return f"{held.modifier:+}".replace("-", "−") if held.modifier else ""
