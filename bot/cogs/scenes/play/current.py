"""The scene that is open in this channel."""

from bot.cogs.scenes.model import Scene
from bot.core import records
from bot.core.context import Context
from bot.domain.people import Actor
from bot.domain.records import Record, of_kind
from bot.domain.refusals import Refusal
from bot.store import records as stored_records


def scene(ctx: Context) -> Record[Scene] | None:
    """A channel or thread has at most one open scene."""
    return next(iter(records.open_here(ctx, Scene)), None)


def state(ctx: Context) -> Scene:
    """An empty scene stands in when none is open."""
    return record.state if (record := scene(ctx)) else Scene()


def home(ctx: Context, actor: Actor) -> Record[Scene] | None:
    """The scene to which a one-off or one of a mob belongs. For anyone else, this channel's."""
    if actor.place is None:
        return scene(ctx)
    record = stored_records.get(ctx.db, actor.place[0])
    return next(iter(of_kind([record] if record else [], Scene)), None)


def open_scene(ctx: Context) -> Record[Scene]:
    if record := scene(ctx):
        return record
    raise Refusal("No scene is open here. A judge opens one with /scene start.")
