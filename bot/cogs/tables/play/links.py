"""Making further channels part of a table. Each one's play stays with those who can read it."""

from bot.cogs.tables import model, store
from bot.cogs.tables.play.changes import proclaim, require_no_open_game
from bot.core.context import Context
from bot.domain import limits
from bot.domain.people import mention
from bot.domain.refusals import Refusal
from bot.domain.tables import Table
from bot.domain.wording import listed, summary
from bot.store import tables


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
            f"Ask {listed(map(mention, sorted(theirs.judges)))}, or anyone with Manage Server, "
            "to add you there with /table judge."
        )
    if len(store.linked(ctx.db, ctx.table.id)) >= limits.LINKS:
        raise Refusal(f"A table has at most {limits.LINKS} linked channels. Use /table unlink.")
    earlier = ""
    if theirs:
        require_no_open_game(ctx, theirs, channel_id, f"#{name}")
        earlier = " What was played there stays in its log."
        if names := store.kept_otherwise(ctx.db, channel_id, ctx.table.id):
            earlier += (
                f" Health and counters at this table differ for {summary(names, 10)}, and "
                "these now count. The channel's own come back if you unlink it."
            )
        store.bring_along(ctx.db, channel_id, ctx.table, theirs.viewer(ctx.caller.user_id))
    store.set_link(ctx.db, channel_id, ctx.table.id, active=True)
    proclaim(ctx, model.LINKS())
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
    require_no_open_game(ctx, ctx.table, channel_id, "that channel")
    tables.add(ctx.db, Table(channel_id, ctx.caller.scope_id), dm=False)
    store.copy_hidden(ctx.db, ctx.table.id, channel_id)
    store.set_link(ctx.db, channel_id, ctx.table.id, active=False)
    store.leave_behind(ctx.db, channel_id, ctx.table.id)
    here = channel_id == ctx.channel_room
    proclaim(ctx, model.UNLINKS_HERE() if here else model.UNLINKS())
    return (
        "The channel is a table of its own, as it was before the link. What it played meanwhile "
        "stays in the log of the table that it left."
    )
