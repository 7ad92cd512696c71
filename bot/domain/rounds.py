"""Games whose cards announce what was just played."""

from collections.abc import Sequence
from typing import Self

from bot.domain.records import Encounter


class InRounds(Encounter):
    """A contest or a fight. The log keeps each round with the state before it."""

    def announcing(self, logged: Sequence[Self]) -> Self:
        """This game, announcing just the rounds that are kept with these states."""
        raise NotImplementedError
