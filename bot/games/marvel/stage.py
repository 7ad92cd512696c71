"""Who can act in Marvel, and what a scene's conditions add to their totals."""

from collections.abc import Iterable
from typing import TypeAlias

from bot.cogs.scenes.model import Condition
from bot.cogs.scenes.play import stage as shared
from bot.domain.sheets import MarvelSheet

Figure: TypeAlias = shared.Figure[MarvelSheet]

STAGE = shared.Stage(MarvelSheet)


def modifiers(conditions: Iterable[Condition], *uses: str | None) -> tuple[tuple[str, int], ...]:
    """The name and modifier of each condition that bears on any of these actions or stances."""
    counting = (c for c in conditions if c.modifier and any(map(c.applies_to, uses)))
    return tuple((condition.name, condition.modifier) for condition in counting)
