"""The controls of rolls, reactions, calls and locks."""

from enum import StrEnum


class RollControl(StrEnum):
    DICE = "roll.dice"
    KEEP = "roll.keep"
    CANCEL = "roll.cancel"
    AGAIN = "roll.again"
    REACT = "roll.react"
    TAKE = "roll.take"
    TAKE_ALL = "roll.take.all"
    ADD_DIE = "roll.add"
    WAIVE = "roll.waive"
    WHY = "roll.why"
    EFFECT = "roll.effect"
    OUT = "roll.out"
    GIVE_EFFECT = "roll.give_effect"
    DEFENCE = "roll.defence"
    GO_ON = "roll.go_on"
    AMEND = "roll.amend"
    AMENDED = "roll.amended"


SAVE_MOVE = "move.save"
"""Its handler is with /move."""
