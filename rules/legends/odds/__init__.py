"""The chances of rolls, reactions and contests. Every function is safe to call from any thread."""

from rules.legends.odds.contests import RoundPlan, contest, round_plan
from rules.legends.odds.rolls import best_reaction, lands, stopped, success, totals

__all__ = [
    "RoundPlan",
    "best_reaction",
    "contest",
    "lands",
    "round_plan",
    "stopped",
    "success",
    "totals",
]
