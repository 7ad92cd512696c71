"""Keeping open scenes and fights true to their members' sheets and to the table's judges."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from bot.core import records
from bot.core.context import Context, Notice
from bot.core.roster.members import Roster
from bot.domain.people import Actor


def present_host(ctx: Context, host: Actor | None) -> Actor | None:
    """What a former judge ran passes to a present one."""
    judges = ctx.table.judges
    if not judges or (host and host.user_id in judges):
        return host
    return Actor("", ctx.caller.user_id if ctx.is_judge else min(judges))


def let_go(ctx: Context, character_ids: Collection[int]) -> None:
    """Take deleted characters out of open records, and ping whoever's turn that brings."""
    sheetless = partial(replace, character_id=None, portrait=False, deleted=True)
    before = {r.id: r.state.ping_text for r in records.open_in_server(ctx, Roster)}
    for record in records.recast(ctx, character_ids, sheetless):
        if record.open and record.children:
            records.save(ctx, record, record.state)  # its last awaited answer may have gone
        pings, text = records.others_awaited(ctx, record), record.state.ping_text
        if pings and before.get(record.id, text) != text:
            elsewhere = record.channel_id if record.channel_id != ctx.caller.channel_id else None
            ctx.news.append(Notice(text, pings, channel_id=elsewhere))
