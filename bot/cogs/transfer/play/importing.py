"""Bringing a campaign to an empty table, all or nothing, and claiming its sheets."""

import base64
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import chain

from bot.cogs.scenes import store as counters
from bot.cogs.sheets.play import changes
from bot.cogs.transfer.files import checks
from bot.cogs.transfer.files.reading import Reading
from bot.cogs.transfer.model import Arrival, Member, Upload
from bot.cogs.transfer.play import adventures
from bot.cogs.transfer.store import campaigns as store
from bot.cogs.transfer.store import staging, uploads
from bot.core import characters, drafts, records, registry
from bot.core.context import Context
from bot.domain import limits
from bot.domain.events import Deed
from bot.domain.log import Topic
from bot.domain.names import name_key
from bot.domain.people import FORGOTTEN, Actor, Character, mention, told_apart
from bot.domain.records import Record, State
from bot.domain.refusals import Refusal, Remediable
from bot.domain.sheets import Sheet
from bot.domain.wording import amount, summary
from bot.store import characters as stored_characters
from bot.store import portraits, seats, wounds

CLAIM = "table.claim"
"""The button with which a player takes the sheets that wait for them."""

_MOST_PINGS = 50
_IMPORTS = Deed("campaign.imports", "imports a campaign from another table")
_CLAIMS = Deed("campaign.claims", "claims the imported {names}")


@dataclass(frozen=True)
class Checked:
    """A file that has been read to its end, and found fit to import."""

    reading: Reading
    named: frozenset[int]
    """The users whom it names."""


@dataclass(frozen=True)
class Staged:
    """A file whose log and unclaimed sheets are stored, but not yet at the table."""

    reading: Reading
    draft_id: int
    stage_id: int
    table_id: int
    last_number: int = 0
    open_lines: int = 0


@dataclass(frozen=True)
class Preview:
    draft_id: int
    reading: Reading
    own: list[Member]
    """Those that the caller would get at once."""


@dataclass(frozen=True)
class WhichSheet:
    """A judge may take a sheet whose player is not coming."""

    record: Record[Arrival]
    waiting: dict[int, Member]
    page: int


class Keep(StrEnum):
    """Which of two sheets with one name is played from now on."""

    OWN = "own"
    IMPORTED = "imported"


@dataclass(frozen=True)
class Clash:
    """The caller has other sheets under the names of some that they claim."""

    record: Record[Arrival]
    names: list[str]
    chosen: int | None


def empty_table(ctx: Context, expected_id: int | None = None) -> int:
    """The id of the caller's table, if they may import a campaign to it."""
    ctx.require_claimant("import a campaign")
    if ctx.caller.room or ctx.channel_room:
        raise Refusal("Import a campaign in a table's own channel, where all its players are.")
    if store.has_play(ctx.db, ctx.table.id, [kind.kind for kind in registry.states(State)]):
        raise Refusal(
            "This table has play on record, and a campaign needs an empty one. "
            "Import it in a channel where nothing has been rolled."
        )
    if expected_id not in (None, ctx.table.id):
        raise Refusal("This is another table by now, so nothing was imported. Import it again.")
    return ctx.table.id


def preview(ctx: Context, checked: Checked, last_piece: Upload) -> Preview:
    empty_table(ctx, last_piece.table_id)
    own = _own(ctx, checked.reading)
    _refuse_clashes(ctx, own)
    adventures.check_room(ctx, checked.reading.texts)
    draft_id = uploads.add(ctx.db, ctx.caller, last_piece, checked.named)
    return Preview(draft_id, checked.reading, [member for member, _ in own])


def previewed(ctx: Context, draft_id: int) -> tuple[bytes, int]:
    """The file behind a preview, and the id of the table that it is for."""
    upload = drafts.load_draft(ctx, draft_id, Upload).value
    pieces = chain((drafts.load_draft(ctx, id_, Upload).value for id_ in upload.earlier), [upload])
    table_id = empty_table(ctx, upload.table_id)
    return b"".join(base64.b64decode(piece.file) for piece in pieces), table_id


def cancel(ctx: Context, draft_id: int) -> str:
    _drop_upload(ctx, draft_id)
    return "Nothing was imported."


def confirm(ctx: Context, staged: Staged) -> None:
    campaign = staged.reading.campaign
    _drop_upload(ctx, staged.draft_id)
    empty_table(ctx, staged.table_id)
    ctx.claim_judge("import a campaign")
    adventures.bring(ctx, campaign.adventures, staged.reading.texts)
    staging.commit(ctx.db, staged.stage_id, ctx.table)
    store.set_up(ctx.db, ctx.table.id, campaign.settings, staged.last_number)
    ctx.table_changed(replace(ctx.table, settings=campaign.settings))
    own = _own(ctx, staged.reading)
    _refuse_clashes(ctx, own)
    others = [m for m in campaign.characters if not m.is_for(ctx.caller.user_id)]
    known = sum(member.known for member in campaign.characters)
    arrival = Arrival(
        sheets=known, lines=staged.open_lines, waiting=_labels(others), players=_players(others)
    )
    record = records.create(ctx, arrival)
    _hand_over(ctx, record, own)
    ctx.log(Topic.RULING, _IMPORTS(), record)
    records.post(ctx, record, pings=records.others_awaited(ctx, record)[:_MOST_PINGS])


def claim(
    ctx: Context, record_id: int, chosen: int | None = None, page: int = 0, keep: Keep | None = None
) -> WhichSheet | Clash | str:
    """Take the sheets that wait for the caller, or as judge a chosen one."""
    record = records.load_open(ctx, record_id, Arrival)
    waiting = ctx.prepared(store.members_in, store.waiting_rows(ctx.db, ctx.table.id))
    taken = {id_: member for id_, member in waiting.items() if member.is_for(ctx.caller.user_id)}
    if chosen is not None or not taken:
        if not ctx.is_judge:
            raise Refusal("No sheet here waits for you. /sheet create makes one.")
        if chosen is None and waiting:
            return WhichSheet(record, waiting, page)
        taken = {id_: member for id_, member in waiting.items() if id_ == chosen}
    if not taken:
        raise Refusal("That sheet no longer waits, so nothing changed.")
    claimed = ctx.prepared(_with_sheets, tuple(taken.values()))
    clashes = _clashes(ctx, [sheet for _, sheet in claimed])
    if clashes and keep is None:
        return Clash(record, [sheet.name for _, sheet in clashes], chosen)
    for old, sheet in clashes if keep is Keep.IMPORTED else ():
        changes.publish(ctx, changes.save(ctx, old, sheet))
    _hand_over(ctx, record, claimed)
    store.stop_waiting(ctx.db, taken)
    _list(ctx, record, [member for id_, member in waiting.items() if id_ not in taken])
    if players := [member.name for member in taken.values() if not member.npc]:
        ctx.log(Topic.SHEET, _CLAIMS(names=tuple(players)), record)
        if chosen is not None:
            records.tell(ctx, record, f"{mention(ctx.caller.user_id)} takes over {players[0]}.")
    return f"You now have {summary([member.name for member in taken.values()])}. /play acts."


def point_to_claim(ctx: Context) -> None:
    """Refuse to make a first sheet for someone whose own waits at this table."""
    if not store.waits_for(ctx.db, ctx.table.id, ctx.caller.user_id):
        return
    for record in records.open_in_server(ctx, Arrival):
        if record.table_id == ctx.table.id:
            message = "Your sheet came with the imported campaign, and waits for you to claim it."
            raise Remediable(message, "Claim", CLAIM, record.id)


def relist(ctx: Context, record: Record[Arrival]) -> None:
    """Bring an import's card up to date with the sheets that still wait."""
    _list(ctx, record, list(store.waiting(ctx.db, record.table_id).values()))


def _list(ctx: Context, record: Record[Arrival], waiting: Sequence[Member]) -> None:
    arrival = replace(record.state, waiting=_labels(waiting), players=_players(waiting))
    records.redraw(ctx, records.save(ctx, record, arrival))


def on_close(ctx: Context, record: Record[Arrival]) -> None:
    """Sheets that nobody claimed are dropped. The file still has them."""
    store.stop_waiting(ctx.db, store.waiting(ctx.db, record.table_id))
    records.close(ctx, record)


def on_void(ctx: Context, record: Record[Arrival]) -> None:
    raise Refusal("An import cannot be voided. /table close drops the sheets that still wait.")


def _drop_upload(ctx: Context, draft_id: int) -> None:
    if not uploads.remove(ctx.db, ctx.caller, draft_id):
        drafts.load_draft(ctx, draft_id, Upload)  # which refuses, and says why


def _own(ctx: Context, reading: Reading) -> list[tuple[Member, Sheet]]:
    both = zip(reading.campaign.characters, reading.sheets, strict=True)
    return [(member, sheet) for member, sheet in both if member.is_for(ctx.caller.user_id)]


def _with_sheets(members: tuple[Member, ...]) -> list[tuple[Member, Sheet]]:
    return [(member, checks.sheet_of(member)) for member in members]


def _labels(members: Sequence[Member]) -> tuple[str, ...]:
    """A player's name is left out, since the record could not follow a change to it."""
    known = told_apart([Actor(member.name, FORGOTTEN) for member in members if member.known])
    return (*known, *("an NPC" for member in members if not member.known))


def _players(members: Sequence[Member]) -> tuple[Actor, ...]:
    ids = dict.fromkeys(int(m.player_id) for m in members if m.player_id and m.known)
    return tuple(Actor("", user_id) for user_id in ids)


def _clashes(ctx: Context, sheets: Sequence[Sheet]) -> list[tuple[Character[Sheet], Sheet]]:
    """Each of the caller's characters that has the name of one of these sheets, but differs."""
    mine = _namesakes(ctx, sheets)
    pairs = ((characters.by_id(ctx, mine.get(name_key(sheet.name))), sheet) for sheet in sheets)
    return [(old, sheet) for old, sheet in pairs if old and old.sheet != sheet]


def _refuse_clashes(ctx: Context, own: Sequence[tuple[Member, Sheet]]) -> None:
    if names := [sheet.name for _, sheet in _clashes(ctx, [sheet for _, sheet in own])]:
        raise Refusal(
            f"You have another character in this server called {summary(names)}, so nothing "
            "changed. Rename yours with /sheet edit, and try again."
        )


def _namesakes(ctx: Context, sheets: Sequence[Sheet]) -> dict[str, int]:
    """The ids of the caller's sheets by their names, if there is room for these among them."""
    mine = {name_key(listing.name): listing.id for listing in characters.mine(ctx)}
    keys = [name_key(sheet.name) for sheet in sheets]
    if twice := [sheet.name for at, sheet in enumerate(sheets) if keys[at] in keys[:at]]:
        raise Refusal(
            f"That would give you two characters called {summary(twice)}, so nothing changed. "
            "Rename one where the file was made, and export it again."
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
    new = [sheet for _, sheet in taken if name_key(sheet.name) not in mine]
    rows = list(map(stored_characters.columns, new))
    ids = iter(stored_characters.add_all(db, caller.scope_id, caller.user_id, caller.name, rows))
    held = []
    for member, sheet in taken:
        old = characters.by_id(ctx, mine.get(name_key(sheet.name)))
        character = old or Character(next(ids), caller.user_id, sheet)
        if member.portrait and not (character.portrait and character.sheet != sheet):
            portraits.save(db, character.id, base64.b64decode(member.portrait))
        if member.active:
            seats.take(db, ctx.table, character)
        if member.health_lost:
            wounds.set_lost(db, table_id, character.id, member.health_lost)
        if member.counters:
            counters.keep(db, table_id, character.id, member.counters)
        held.append((character, member))
    store.add_appearances(db, ctx.table, held)
    store.add_locks(db, record, held)
