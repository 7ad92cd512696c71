"""The scene that is open in this channel."""

from bot.cogs.scenes.model import Scene
from bot.core import characters, records
from bot.core.context import Context
from bot.domain.people import Actor
from bot.domain.records import Record, of_kind
from bot.domain.sheets import Game
from bot.store import records as stored_records


def scene(ctx: Context, game: Game | None = None) -> Record[Scene] | None:
    """A channel or thread has at most one open scene. With `game`, another game's is passed by."""
    found = records.open_here(ctx, Scene)
    return next((record for record in found if game in (None, record.state.game)), None)


def state(ctx: Context, game: Game | None = None) -> Scene:
    """An empty scene stands in when none is open."""
    return record.state if (record := scene(ctx, game)) else Scene(game=game or Scene.game)


def game_played(ctx: Context) -> Game:
    """The game of this channel's scene, or else the one that most players last chose a sheet of.

    At a table with no players yet, it is the judge's choice, or that of the caller's own sheets.
    """
    if record := scene(ctx):
        return record.state.game
    seated = {c.owner_id: c.game for c in characters.at_table(ctx) if not c.npc}
    chosen = {owner_id: characters.active(ctx, owner_id) for owner_id in seated}
    games = [c.sheet.game if c else seated[owner_id] for owner_id, c in chosen.items()]
    picked = ctx.table.settings.game
    games = games or ([picked] if picked else [c.game for c in characters.mine(ctx)])
    return max(Game, key=lambda game: (games.count(game), game is picked))


def home(ctx: Context, actor: Actor) -> Record[Scene] | None:
    """The scene to which a one-off or one of a mob belongs. For anyone else, this channel's."""
    if actor.place is None:
        return scene(ctx)
    record = stored_records.get(ctx.db, actor.place[0])
    return next(iter(of_kind([record] if record else [], Scene)), None)


def open_scene(ctx: Context) -> Record[Scene]:
    if record := scene(ctx):
        return record
    raise ctx.none_open("No scene is open here. A judge opens one with /scene start.")
