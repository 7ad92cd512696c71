"""Where faces come from."""

import secrets
from typing import Protocol


class Dice(Protocol):
    """A source of die faces."""

    def roll(self, sides: int) -> int:
        """Return one face, from 1 to `sides`."""
        ...


class SecureDice:
    """Dice drawn from the operating system, which no player can predict."""

    def roll(self, sides: int) -> int:
        return secrets.randbelow(sides) + 1
