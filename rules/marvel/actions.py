"""Action rolls: one d10, the action's score and its modifiers."""

from dataclasses import dataclass

from rules.dice import Dice

SCORES = range(1, 11)
D10 = range(1, 11)


@dataclass(frozen=True, slots=True)
class ActionRoll:
    face: int | None
    """None when the d10s are off."""
    score: int
    modifier: int = 0
    beat: int | None = None

    @property
    def total(self) -> int:
        return (self.face or 0) + self.score + self.modifier

    @property
    def succeeded(self) -> bool | None:
        """A tie fails. None if no number to beat was named."""
        return None if self.beat is None else self.total > self.beat


def roll_action(
    dice: Dice | None, score: int, *, modifier: int = 0, beat: int | None = None
) -> ActionRoll:
    return ActionRoll(roll_d10(dice), score, modifier, beat)


def roll_d10(dice: Dice | None) -> int | None:
    return None if dice is None else dice.roll(len(D10))
