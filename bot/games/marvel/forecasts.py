"""How a target is expected to split its pool."""

from dataclasses import dataclass
from typing import Self

from bot.games.marvel.loadouts import Loadout, Tactic
from rules.marvel.solitaire import D6, split_pool


@dataclass(frozen=True)
class Forecast:
    """A target's totals before the d10s, one for each split that is as likely as the next."""

    defenses: tuple[int, ...]
    offenses: tuple[int, ...] = ()
    """Empty if they are unknown, or not for the caller to know."""
    assumed: bool = False
    """A person chooses the split in secret, and is only supposed to split evenly."""

    @classmethod
    def of(cls, kit: Loadout, tactic: Tactic, *, by_d6: bool) -> Self:
        """In an even split, an odd point defends."""
        pool, weapon = tactic.pool, kit.best_weapon(tactic)
        points = [split_pool(pool, face).offense for face in D6] if by_d6 else [pool // 2]
        splits = [kit.plan(tactic, weapon, offense).declaration for offense in points]
        return cls(
            tuple(split.defense_before_dice for split in splits),
            tuple(split.offense_before_dice for split in splits),
            assumed=not by_d6,
        )
