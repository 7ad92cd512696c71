"""Making further channels part of a table. Each one's play stays with those who can read it."""

from collections.abc import Iterable

from bot.cogs.tables import store
from bot.cogs.tables.play.judges import proclaim
from bot.core import records
from bot.core.context import Context
from bot.domain import limits
from bot.domain.audience import Viewer
from bot.domain.records import Record, State
from bot.domain.refusals import Refusal
from bot.domain.wording import summary
from bot.store import tables

_NAMED_GAMES = 5


def link(ctx: Context, channel_id: int, name: str, *, readable: bool) -> str:
    if channel_id == (ctx.caller.parent_id or ctx.caller.channel_id):
        raise Refusal("That is this channel. Name another, which then plays at this table.")
    if not readable:
        raise Refusal("You can only link a channel that you can read. Name another.")
    ctx.claim_judge("link a channel")
    theirs = tables.find(ctx.db, channel_id)
    if theirs and theirs.id == ctx.table.id:
        raise Refusal(f"#{name} is part of this table already, so nothing changed.")
    if theirs and (theirs.id != channel_id or store.linked(ctx.db, theirs.id)):
        raise Refusal(f"#{name} is linked with another channel. Use /table unlink there first.")
    if theirs and theirs.judges and ctx.caller.user_id not in theirs.judges:
        raise Refusal(
            f"#{name} is a table with a judge of its own, and linking takes a judge of both. "
            "Ask its judge to add you with /table judge."
        )
    if len(store.linked(ctx.db, ctx.table.id)) >= limits.LINKS:
        raise Refusal(f"A table has at most {limits.LINKS} linked channels. Use /table unlink.")
    earlier = ""
    if theirs:
        there = Viewer(ctx.caller.user_id, ctx.caller.user_id in theirs.judges)
        playing = _left_open(records.in_progress(ctx, theirs.id, there))
        earlier = f" What was played there stays in its log.{playing}"
        store.bring_along(ctx.db, channel_id, ctx.table.id)
    store.set_link(ctx.db, channel_id, ctx.table.id, active=True)
    proclaim(ctx, "links another channel to this table")
    return (
        f"#{name} now shares this table's judges, settings, characters, locks and counters. "
        f"Its play shows only to those who can read it.{earlier}"
    )


def unlink(ctx: Context, channel_id: int | None) -> str:
    """With no channel, this one is meant, or else the only one that is linked."""
    linked = store.linked(ctx.db, ctx.table.id)
    if not linked:
        raise Refusal("No channel is linked to this table. /table link adds one.")
    ctx.require_judge("unlink a channel")
    if channel_id is None and not ctx.channel_room and len(linked) > 1:
        raise Refusal("Several channels are linked here. Say which in the channel option.")
    channel_id = channel_id or ctx.channel_room or linked[0]
    if channel_id not in linked:
        raise Refusal("That is not one of this table's linked channels. /table show lists them.")
    playing = records.in_progress(ctx, ctx.table.id, ctx.viewer)
    left = _left_open(game for game in playing if game.audience.room == channel_id)
    store.set_link(ctx.db, channel_id, ctx.table.id, active=False)
    store.leave_behind(ctx.db, channel_id, ctx.table.id)
    here = channel_id == ctx.channel_room
    proclaim(ctx, f"unlinks {'this' if here else 'a'} channel from the table")
    return (
        "The channel is a table of its own, as it was before the link. What it played meanwhile "
        f"stays in the log of the table that it left.{left}"
    )


def _left_open(games: Iterable[Record[State]]) -> str:
    """A game stays at the table where it began, where commands no longer find it."""
    named = [f"{game.name} ({game.state.headline})" for game in games][::-1]
    if not named:
        return ""
    return (
        f" Still open there: {summary(named, _NAMED_GAMES)}. Such a game goes on by its buttons, "
        "not by commands, and any lock from it holds at the table where it began."
    )
