"""Posting the welcome card, and keeping it true."""

from dataclasses import replace
from typing import Any

from bot.cogs.start.model import Welcome
from bot.core import characters, records
from bot.core.context import Context
from bot.domain.people import Actor
from bot.domain.records import Record
from bot.store import history


def start(ctx: Context) -> None:
    """A judge's /start also lets them choose an adventure afresh."""
    old = latest(ctx)
    now = _as_now(ctx, old.state if old else Welcome())
    now = replace(now, adventure_id=None, begun=False) if ctx.is_judge and now.begun else now
    record = records.save(ctx, old, now) if old else records.create(ctx, now)
    records.post(ctx, record, replaces=old)


def latest(ctx: Context) -> Record[Welcome] | None:
    return next((each for each in records.recent_here(ctx, Welcome, most=1) if each.stands), None)


def state(ctx: Context) -> Welcome:
    return _as_now(ctx, record.state if (record := latest(ctx)) else Welcome())


def update(ctx: Context, **changes: Any) -> None:
    """Bring this channel's card up to date. If it has none, one is posted."""
    if (old := latest(ctx)) is None:
        records.post(ctx, records.create(ctx, _as_now(ctx, Welcome(**changes))))
    elif (now := _as_now(ctx, replace(old.state, **changes))) != old.state:
        records.redraw(ctx, records.save(ctx, old, now))


def refresh(ctx: Context) -> None:
    """As `update`, but it posts nothing."""
    if latest(ctx):
        update(ctx)


def named(ctx: Context, user_id: int) -> Actor:
    """A user by name, since a phone may show a mention within a card as a bare id."""
    if user_id == ctx.caller.user_id:
        return ctx.caller.actor
    return Actor(
        history.user_name(ctx.db, ctx.caller.scope_id, ctx.table.id, user_id) or "", user_id
    )


def _as_now(ctx: Context, welcome: Welcome) -> Welcome:
    game = ctx.table.settings.game
    owners = dict.fromkeys(each.owner_id for each in characters.at_table(ctx) if not each.npc)
    active = (characters.active(ctx, owner_id, game) for owner_id in owners)
    judges = sorted({ctx.caller.user_id} if ctx.caller.in_dm else ctx.table.judges)
    return replace(
        welcome,
        judges=tuple(named(ctx, user_id) for user_id in judges),
        players=tuple((c.actor, named(ctx, c.owner_id)) for c in active if c and not c.sheet.npc),
        game=game,
        adventure_id=welcome.adventure_id if judges else None,
    )
