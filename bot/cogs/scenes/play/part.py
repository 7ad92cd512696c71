"""What a scene needs from its game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from bot.cogs.scenes.model import Participant, Scene
from bot.core import characters, game
from bot.core.context import Context
from bot.domain.commands import Value
from bot.domain.sheets import Sheet


class Typed(NamedTuple):
    """A one-off's numbers as they were typed. Each game takes only some of them."""

    threshold: int | None = None
    score: int | None = None
    health: int | None = None
    skills: str | None = None


Following = Callable[[Context, Sequence[Participant]], str]
"""Carries a change to a scene into the game's own play, and says what came of it."""


def _nothing_follows(ctx: Context, participants: Sequence[Participant]) -> str:
    return ""


@dataclass(frozen=True, kw_only=True)
class ScenePart(game.GamePart):
    sheet: type[Sheet]
    number: Literal["threshold", "score"]
    """Which of the typed numbers a one-off must have."""
    number_name: str
    numbers: range
    likely_numbers: range
    """Those that a menu offers."""
    extra_dice: range = range(1)
    modifiers: range = range(1)
    """A condition carries either dice or a modifier."""
    one_off: Callable[[str, Typed, Any], tuple[Any, str]]
    """Makes a sheet, and a remark on it, from a name, what was typed, and any sheet that this is
    typed over."""
    skills: Callable[[Any], Sequence[str]]
    """What a condition can be limited to."""
    skills_example: str
    npc_verb: str
    """What an NPC does by itself, unless it is manual."""
    as_options: Callable[[Any], Mapping[str, Value | None]]
    """The options of /scene add that make a one-off with this sheet."""
    describe: Callable[[Any], str]
    """A one-off's numbers in one line."""
    on_entering: Following = _nothing_follows
    """For those who have come in from off stage."""
    on_leaving: Following = _nothing_follows
    """For those who were marked out or removed."""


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
