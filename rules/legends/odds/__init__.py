"""The chances of rolls, reactions and contests. Every function is safe to call from any thread."""

from rules.legends.odds.contests import RoundPlan, contest, round_plan
from rules.legends.odds.rolls import past_reaction, success, totals

__all__ = ["RoundPlan", "contest", "past_reaction", "round_plan", "success", "totals"]
