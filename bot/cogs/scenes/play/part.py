"""What a scene needs from its game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from bot.cogs.scenes.model import Scene
from bot.core import characters, game
from bot.core.context import Context
from bot.domain.commands import Value
from bot.domain.sheets import Sheet


@dataclass(frozen=True, kw_only=True)
class ScenePart(game.GamePart):
    sheet: type[Sheet]
    thresholds: range
    extra_dice: range
    one_off: Callable[[str, int | None, str | None, Any], tuple[Any, str]]
    """Makes a sheet, and a remark on it, from a typed name, Threshold and skills, and any sheet
    that they are typed over."""
    skills: Callable[[Any], Sequence[str]]
    as_options: Callable[[Any], Mapping[str, Value]]
    """The options of /scene add that make a one-off with this sheet."""
    describe: Callable[[Any], str]
    """A one-off's numbers in one line."""


def of(scene: Scene) -> ScenePart:
    return game.parts(ScenePart)[scene.game]


def known_skills(ctx: Context, scene: Scene) -> list[str]:
    """The skills of everyone here whose numbers the caller may see."""
    seen = [p for p in scene.participants if ctx.viewer.unveils(p.actor)]
    stored = (characters.get(ctx, id_) for id_ in {p.actor.character_id for p in seen} if id_)
    sheets = (*(c.sheet for c in stored if c), *(p.sheet for p in seen if p.sheet))
    return [
        name for sheet in sheets if sheet.game is scene.game for name in of(scene).skills(sheet)
    ]
