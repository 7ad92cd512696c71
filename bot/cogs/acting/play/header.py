"""What the panel holds for a character of either game: who acts, and what else awaits them."""

from dataclasses import dataclass
from itertools import islice

from bot.cogs.acting.play.cast import Cast, Entry
from bot.cogs.scenes.model import Scene
from bot.cogs.sheets.play import sheets
from bot.cogs.sheets.play.sheets import Opened
from bot.core import characters, records
from bot.core.context import Context
from bot.domain.audience import Viewer
from bot.domain.people import Character
from bot.domain.records import Record, Shown, State
from bot.domain.refusals import Refusal
from bot.domain.sheets import Sheet
from bot.store import records as stored_records

MOST_OWED = 20
_SEARCHED = 60


@dataclass(frozen=True)
class PanelHeader:
    """On its own, it is the prompt that asks who acts or lists what awaits the caller."""

    who: Entry | None
    character: Character[Sheet] | None
    playable: list[tuple[Entry, str]]
    """Each comes with its status in the scene."""
    status: str
    scene: Record[Scene] | None
    owed: list[Record[State]]
    odds: bool
    viewer: Viewer


def header(cast: Cast, who: Entry | None) -> PanelHeader:
    ctx = cast.ctx
    return PanelHeader(
        who,
        cast.character(who) if who else None,
        [(entry, cast.status(entry)) for entry in cast.playable.values()],
        cast.status(who) if who else "",
        cast.record,
        _owed(ctx),
        ctx.table.settings.odds,
        ctx.viewer,
    )


def owed_card(ctx: Context, record_id: int) -> Shown:
    record = records.load(ctx, record_id, State)
    if not _may_know(ctx, record):
        raise Refusal(records.NOT_ON_RECORD)
    return records.shown(ctx, record)


def sheet(ctx: Context, character_id: int) -> Opened:
    return sheets.opened(ctx, characters.playable_by_id(ctx, character_id))


def _owed(ctx: Context) -> list[Record[State]]:
    """The latest of this channel's records that await the caller. A scene's turn is not one."""
    # A secret call is in the open, though only a judge's query finds it.
    anything = Viewer(ctx.caller.user_id, judge=True, room=ctx.caller.room)
    found = stored_records.in_progress(
        ctx.db, ctx.table.id, anything, channel_id=ctx.caller.channel_id
    )
    known = (r for r in found if _may_know(ctx, r) and not isinstance(r.state, Scene))
    whole = (records.load(ctx, record.id, State) for record in islice(known, _SEARCHED))
    owed = {r.id: r for r in whole if ctx.caller.user_id in records.awaited_users(r)}
    cards = [r for r in owed.values() if not (r.state.on_parent_card and r.parent_id in owed)]
    return cards[:MOST_OWED]


def _may_know(ctx: Context, record: Record[State]) -> bool:
    return record.public or ctx.viewer.sees(record.audience)
