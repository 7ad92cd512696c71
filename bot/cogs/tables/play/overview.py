"""A table at a glance: who is at it, and what is in progress."""

from dataclasses import dataclass
from math import ceil

from bot.cogs.tables import store
from bot.cogs.tables.play import settings
from bot.core import characters, records
from bot.core.context import Context
from bot.domain.people import Listing
from bot.domain.records import Record, State
from bot.domain.tables import Caller, Table
from bot.store import records as stored_records

PLAYERS_PER_PAGE = 15
RECORDS_PER_PAGE = 8


@dataclass(frozen=True)
class Overview:
    table: Table
    caller: Caller
    players: list[Listing]
    in_progress: list[Record[State]]
    page: int
    pages: int
    settings: dict[str, str]
    """Those that apply here, in words."""
    channels: list[int]
    """The table's other channels that the caller can read."""


def show(ctx: Context, page: int = 0) -> Overview:
    players, waiting = _players(ctx), records.in_progress(ctx, ctx.table.id, ctx.viewer)
    pages = max(1, ceil(len(players) / PLAYERS_PER_PAGE), ceil(len(waiting) / RECORDS_PER_PAGE))
    page = max(0, min(page, pages - 1))
    families = [
        stored_records.get(ctx.db, record.id) or record
        for record in waiting[page * RECORDS_PER_PAGE :][:RECORDS_PER_PAGE]
    ]
    players = players[page * PLAYERS_PER_PAGE :][:PLAYERS_PER_PAGE]
    games = {listing.game for listing in characters.at_table(ctx)}
    channels = [
        channel_id
        for channel_id in (ctx.table.id, *store.linked(ctx.db, ctx.table.id))
        if channel_id not in (ctx.caller.channel_id, ctx.caller.parent_id)
        if ctx.caller.reads(channel_id)
    ]
    applying = settings.that_apply(ctx.table.settings, games)
    return Overview(ctx.table, ctx.caller, players, families, page, pages, applying, channels)


def _players(ctx: Context) -> list[Listing]:
    """The player characters that have been here, less those set aside for another."""
    seated = store.seated(ctx.db, ctx.table.id)
    return [
        listing
        for listing in characters.at_table(ctx)
        if not listing.npc
        and seated.get((listing.owner_id, listing.game), listing.id) == listing.id
    ]
