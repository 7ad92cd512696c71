"""Skill rolls and reactions, from the request to the result, and what gathers several of them."""

from bot.domain.people import is_one
from bot.games.legends.rolls.model.gatherings import Group
from bot.games.legends.rolls.model.locks import Lock, LockEnd
from bot.games.legends.rolls.model.requests import Attempt, RollRequest
from bot.games.legends.rolls.model.rolls import (
    Influence,
    Outcome,
    Roll,
    Target,
    counted,
    net_dice,
    outcomes,
)

__all__ = [
    "Attempt",
    "Group",
    "Influence",
    "Lock",
    "LockEnd",
    "Outcome",
    "Roll",
    "RollRequest",
    "Target",
    "counted",
    "is_one",
    "net_dice",
    "outcomes",
]
