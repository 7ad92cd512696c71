"""Bringing a campaign to an empty table, all or nothing, and claiming its sheets."""

import base64
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.cogs.transfer import files, store
from bot.cogs.transfer.model import Arrival, Campaign, Member, Upload
from bot.core import characters, drafts, records
from bot.core.context import Context
from bot.domain import limits
from bot.domain.audience import NO_ROOM, Secrecy
from bot.domain.log import Topic
from bot.domain.names import name_key
from bot.domain.people import FORGOTTEN, Actor, mention, told_apart
from bot.domain.records import Draft, Record
from bot.domain.refusals import Refusal
from bot.domain.sheets import Sheet
from bot.domain.wording import amount, summary
from bot.games.legends.scenes import store as counters
from bot.games.marvel.fights import store as wounds
from bot.store import characters as stored_characters
from bot.store import drafts as stored_drafts
from bot.store import portraits, seats
from bot.store.sql import Row


@dataclass(frozen=True)
class Preview:
    draft: Draft[Upload]
    campaign: Campaign
    own: list[Member]
    """Those that the caller would get at once."""


@dataclass(frozen=True)
class WhichSheet:
    """A judge may take a sheet whose player is not coming."""

    record: Record[Arrival]
    waiting: dict[int, Member]
    page: int


def preview(ctx: Context, text: str) -> Preview:
    _check_table(ctx)
    campaign, sheets = ctx.prepared(files.reread, text)
    own = _own(ctx, campaign, sheets)
    _namesakes(ctx, [sheet for _, sheet in own])
    store.drop_uploads(ctx.db, ctx.caller.user_id, ctx.caller.scope_id)
    draft = drafts.new_draft(ctx, Upload(text, ctx.table.id))
    return Preview(draft, campaign, [member for member, _ in own])


def cancel(ctx: Context, draft_id: int) -> str:
    stored_drafts.remove(ctx.db, drafts.load_draft(ctx, draft_id, Upload))
    return "Nothing was imported."


def confirm(ctx: Context, draft_id: int) -> None:
    caller = ctx.caller
    row = stored_drafts.row_of(ctx.db, caller.scope_id, caller.user_id, draft_id)
    if row is None or row.kind != Upload.kind:
        drafts.load_draft(ctx, draft_id, Upload)  # which refuses, and says why
        return
    draft, campaign, sheets, history = ctx.prepared(_unpacked, row, caller.name)
    _check_table(ctx)
    if draft.value.table_id != ctx.table.id:
        raise Refusal("This is another table by now, so nothing was imported. Import it again.")
    stored_drafts.remove(ctx.db, draft)
    # The history comes first in the log, so the term that the claim begins is still to come.
    store.add_history(ctx.db, ctx.table.id, ctx.table.term + (not ctx.is_judge), history)
    ctx.claim_judge("import a campaign")
    last_number = max((line.number or 0 for line in campaign.log), default=0)
    store.set_up(ctx.db, ctx.table.id, campaign.settings, last_number)
    ctx.table_changed(replace(ctx.table, settings=campaign.settings))
    own = _own(ctx, campaign, sheets)
    others = [m for m in campaign.characters if not _is_callers(ctx, m)]
    for member in others:
        store.keep_waiting(ctx.db, ctx.table.id, member)
    known = sum(member.known for member in campaign.characters)
    public = sum(line.secrecy is Secrecy.OPEN for line in campaign.log)
    record = records.create(ctx, Arrival(sheets=known, lines=public, waiting=_labels(others)))
    _hand_over(ctx, record, own)
    ctx.log(Topic.RULING, "imports a campaign from another table", record)
    records.post(ctx, record)


def claim(
    ctx: Context, record_id: int, chosen: int | None = None, page: int = 0
) -> WhichSheet | str:
    """Take the sheets that wait for the caller, or as judge a chosen one."""
    record = records.load_open(ctx, record_id, Arrival)
    waiting = store.waiting(ctx.db, ctx.table.id)
    taken = {id_: member for id_, member in waiting.items() if _is_callers(ctx, member)}
    if chosen is not None or not taken:
        if not ctx.is_judge:
            raise Refusal("No sheet here waits for you. /sheet create makes one.")
        if chosen is None and waiting:
            return WhichSheet(record, waiting, page)
        taken = {id_: member for id_, member in waiting.items() if id_ == chosen}
    if not taken:
        raise Refusal("That sheet no longer waits, so nothing changed.")
    _hand_over(ctx, record, [(member, files.sheet_of(member)) for member in taken.values()])
    store.stop_waiting(ctx.db, taken)
    relist(ctx, record)
    if players := [member.name for member in taken.values() if not member.npc]:
        ctx.log(Topic.SHEET, f"claims the imported {summary(players)}", record)
        if chosen is not None:
            records.tell(ctx, record, f"{mention(ctx.caller.user_id)} takes over {players[0]}.")
    return f"You now have {summary([member.name for member in taken.values()])}. /play acts."


def relist(ctx: Context, record: Record[Arrival]) -> None:
    """Bring an import's card up to date with the sheets that still wait."""
    waiting = _labels(list(store.waiting(ctx.db, record.table_id).values()))
    records.redraw(ctx, records.save(ctx, record, replace(record.state, waiting=waiting)))


def on_close(ctx: Context, record: Record[Arrival]) -> None:
    """Sheets that nobody claimed are dropped. The file still has them."""
    store.stop_waiting(ctx.db, store.waiting(ctx.db, record.table_id))
    records.close(ctx, record)


def on_void(ctx: Context, record: Record[Arrival]) -> None:
    raise Refusal("An import cannot be voided. /table close drops the sheets that still wait.")


def _unpacked(
    row: Row, importer: str
) -> tuple[Draft[Upload], Campaign, tuple[Sheet, ...], store.History]:
    """All that can be worked out from a stored upload before the transaction."""
    draft = stored_drafts.draft_of(row, [Upload])
    assert draft
    campaign, sheets = files.reread(draft.value.text)
    players = {
        (m.player, int(m.player_id)) for m in campaign.characters if m.player_id and m.player
    }
    players.add((importer, row.user_id))
    history = store.history_of(campaign.log, draft.value.table_id, row.user_id, players)
    return draft, campaign, sheets, history


def _check_table(ctx: Context) -> None:
    ctx.require_claimant("import a campaign")
    if ctx.caller.room or ctx.channel_room:
        raise Refusal("Import a campaign in a table's own channel, where all its players are.")
    if store.has_play(ctx.db, ctx.table.id):
        raise Refusal(
            "This table has play on record, and a campaign needs an empty one. "
            "Import it in a channel where nothing has been rolled."
        )


def _is_callers(ctx: Context, member: Member) -> bool:
    return member.player_id in (None, str(ctx.caller.user_id))


def _own(ctx: Context, campaign: Campaign, sheets: Sequence[Sheet]) -> list[tuple[Member, Sheet]]:
    both = zip(campaign.characters, sheets, strict=True)
    return [(member, sheet) for member, sheet in both if _is_callers(ctx, member)]


def _labels(members: Sequence[Member]) -> tuple[str, ...]:
    """A player's name is left out, so that the record holds nothing about them."""
    known = told_apart([Actor(member.name, FORGOTTEN) for member in members if member.known])
    return (*known, *("an NPC" for member in members if not member.known))


def _namesakes(ctx: Context, sheets: Sequence[Sheet]) -> dict[str, int]:
    """The ids of the caller's sheets that are the same as these. One that differs is refused."""
    mine = {name_key(listing.name): listing.id for listing in characters.mine(ctx)}
    keys = [name_key(sheet.name) for sheet in sheets]
    if twice := [sheet.name for at, sheet in enumerate(sheets) if keys[at] in keys[:at]]:
        raise Refusal(
            f"That would give you two characters called {summary(twice)}, so nothing changed. "
            "Rename one where the file was made, and export it again."
        )
    clashes = [
        sheet.name
        for key, sheet in zip(keys, sheets, strict=True)
        if (old := characters.by_id(ctx, mine.get(key))) and old.sheet != sheet
    ]
    if clashes:
        raise Refusal(
            f"You have another character in this server called {summary(clashes)}, so nothing "
            "changed. Rename yours with /sheet edit, and try again."
        )
    if (total := len({*mine, *keys})) > limits.SHEETS_PER_USER:
        raise Refusal(
            f"That would give you {amount(total, 'sheet')} in this server, and the most is "
            f"{limits.SHEETS_PER_USER}. Make room with /sheet delete."
        )
    return mine


def _hand_over(
    ctx: Context, record: Record[Arrival], taken: Sequence[tuple[Member, Sheet]]
) -> None:
    db, caller, table_id = ctx.db, ctx.caller, ctx.table.id
    mine = _namesakes(ctx, [sheet for _, sheet in taken])
    for member, sheet in taken:
        character = characters.by_id(ctx, mine.get(name_key(sheet.name))) or stored_characters.add(
            db, caller.scope_id, caller.user_id, caller.name, sheet
        )
        if member.portrait:
            portraits.save(db, character.id, base64.b64decode(member.portrait))
        # One that is not the judge's came in the file only because it was used, if in secret.
        if member.known or member.player_id:
            seats.appear(
                db,
                table_id,
                NO_ROOM,
                character,
                openly=member.known,
                rolling=True,
                term=ctx.table.term,
            )
        if member.active:
            seats.take(db, ctx.table, character)
        if member.health_lost:
            wounds.set_lost(db, table_id, character.id, member.health_lost)
        if member.counters:
            counters.keep(db, table_id, character.id, member.counters)
        store.add_locks(db, record, character, member)
