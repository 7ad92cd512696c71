"""What all changes to a table share: telling of them, and waiting for open games to end."""

from bot.core import rulings
from bot.core.context import Context
from bot.domain.audience import NO_ROOM, Audience
from bot.domain.events import Event
from bot.domain.log import Topic
from bot.domain.records import Record, State
from bot.domain.refusals import Refusal, Remediable
from bot.domain.tables import Table
from bot.domain.wording import amount, listed, summary
from bot.store import records as stored_records
from bot.store import tables

END_GAMES = "table.end_games"
_NAMED_GAMES = 5


def proclaim(ctx: Context, event: Event) -> None:
    """Announce a change to the table, and log it for all of it, even from a private thread."""
    ctx.announce(ctx.sentence(event))
    ctx.log(Topic.RULING, event, Audience(room=ctx.channel_room))


def require_no_open_game(ctx: Context, table: Table, channel_id: int, where: str) -> None:
    """Refuse to move a channel to another table while something is open in it or its threads."""
    games = _open_in(ctx, table, channel_id)
    if not games:
        return
    readable = channel_id in (ctx.caller.channel_id, ctx.caller.parent_id) or ctx.caller.reads(
        channel_id
    )
    rooms = {NO_ROOM, channel_id, ctx.caller.room} if readable else set()
    known = [game for game in games if game.public and game.audience.room in rooms]
    named = [summary([f"{g.name} ({g.state.headline})" for g in known], _NAMED_GAMES)]
    unnamed = [amount(len(games) - len(known), "private game")] * (len(known) < len(games))
    raise Remediable(
        f"Nothing changed, since play is still open in {where}: "
        f"{listed(filter(None, (*named, *unnamed)))}. A game cannot change tables halfway. "
        "Finish it first, or end it now and then try again.",
        "End what is open there",
        END_GAMES,
        channel_id,
    )


def end_open_games(ctx: Context, channel_id: int) -> str:
    """For a judge of that channel's table, or for any judge if that table has none."""
    ctx.claim_judge("end what is open")
    here = channel_id == ctx.caller.channel_id
    table = ctx.table if here else tables.find(ctx.db, channel_id)
    if table and table.judges and ctx.caller.user_id not in table.judges:
        raise Refusal("That channel has a judge of its own now, so nothing was ended.")
    games = _open_in(ctx, table, channel_id) if table else []
    if not games:
        raise Refusal("Nothing is open there any more. Try the change again.")
    for game in games:
        rulings.close_from_afar(ctx, game)
    return f"Ended {amount(len(games), 'game')}. Now try the change again."


def _open_in(ctx: Context, table: Table, channel_id: int) -> list[Record[State]]:
    """Without the answers that show on another's card."""
    return [
        record
        for record in stored_records.open_in_scope(ctx.db, ctx.caller.scope_id)
        if record.table_id == table.id and not record.state.on_parent_card
        if channel_id
        in (record.channel_id, record.parent_channel_id, record.audience.room or table.id)
    ]
