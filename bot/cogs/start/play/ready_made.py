"""The ready-made characters that a table offers, and the words that come with them."""

from functools import cache

from bot.cogs.adventures.play import cast, starters
from bot.cogs.start.play import welcome
from bot.core.context import Context
from bot.domain.sheets import Game, Sheet
from bot.domain.words import Words
from bot.store import adventures as stored

_MOST = 15


def offered(ctx: Context, game: Game) -> list[Sheet]:
    """Those of the adventure that today's judges last played here, or else the starter's."""
    here = stored.listed(ctx.db, ctx.caller.scope_id, 0, ctx.table.id)
    chosen = record.state.adventure_id if (record := welcome.latest(ctx)) else None
    judges = [ctx.table.viewer(each) for each in (*ctx.table.judges, ctx.caller.user_id)]
    played = (a for a in here if a.term is not None and any(j.holds(a.term) for j in judges))
    last = max(played, key=lambda each: (each.at or 0, each.id == chosen), default=None)
    adventure = stored.get(ctx.db, ctx.caller.scope_id, last.id) if last else None
    found = [s for s in cast.ready_made(ctx, adventure) if s.game is game] if adventure else []
    return found[:_MOST] or [sheet for sheet in of_starter(ctx, game) if not sheet.npc]


def of_starter(ctx: Context, game: Game) -> list[Sheet]:
    """Its NPCs too."""
    return ctx.prepared(_of_starter, game)


def words(ctx: Context, game: Game) -> Words:
    """The table's own, and wherever it has none, those of the ready-made characters."""
    return ctx.table.words(game).filled_from(Words.of(offered(ctx, game)))


@cache
def _of_starter(game: Game) -> list[Sheet]:
    return cast.sheets_in(starters.by_game()[game].reading.parts)
