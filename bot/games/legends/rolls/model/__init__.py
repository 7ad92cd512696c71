"""Skill rolls and reactions, from the request to the result, and what gathers several of them."""

from bot.games.legends.rolls.model.gatherings import Call, Group
from bot.games.legends.rolls.model.locks import Lock, LockEnd
from bot.games.legends.rolls.model.requests import Attempt, CallRequest, RollRequest
from bot.games.legends.rolls.model.rolls import (
    Influence,
    Outcome,
    Roll,
    Target,
    counted,
    is_one,
    net_dice,
    outcomes,
)

__all__ = [
    "Attempt",
    "Call",
    "CallRequest",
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
