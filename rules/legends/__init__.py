"""Stuff of Legends: d6 roll-under skill rolls, reactions and contests."""

from rules.legends import odds
from rules.legends.contest import Side
from rules.legends.skill import dice_range

__all__ = ["Side", "dice_range", "odds"]
