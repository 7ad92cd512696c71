"""Stuff of Legends: d6 roll-under skill rolls, reactions and contests."""

from rules.legends import odds
from rules.legends.contest import Side, Standing
from rules.legends.skill import dice_range, reaction_window

__all__ = ["Side", "Standing", "dice_range", "odds", "reaction_window"]
