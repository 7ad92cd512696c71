"""Gathering all of a table that its judge may read."""

import base64
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from bot.cogs.scenes import store as counters
from bot.cogs.sheets.play import sheets
from bot.cogs.transfer.files import limits, writing
from bot.cogs.transfer.model import Arrival, Campaign, Happening, Member
from bot.cogs.transfer.play import adventures
from bot.cogs.transfer.store import campaigns as store
from bot.core import characters, records
from bot.core.context import Context
from bot.core.telling import Teller
from bot.domain.audience import EVERYONE
from bot.domain.log import Entry
from bot.domain.people import Listing
from bot.domain.rewrite import map_leaves
from bot.domain.sheets import Game
from bot.domain.wording import amount
from bot.formats import sheet_text
from bot.store import characters as stored_characters
from bot.store import handouts, history, portraits, wounds


@dataclass(frozen=True)
class Gathered:
    campaign: Campaign
    lines: list[bytes]
    """The log as JSON, oldest first."""
    has_older: bool
    """The log goes back further than a file may."""


def gather(ctx: Context) -> Gathered:
    ctx.require_judge("export the table")
    naming = ctx.naming([ctx.table.id], unknown="a player")
    waiting = store.waiting(ctx.db, ctx.table.id).values()
    locks = store.failures(ctx.db, ctx.table.id, ctx.viewer)
    present = list(_members(ctx, locks))
    taken = {member.key for member in present}
    unclaimed = [member for member in waiting if member.key not in taken]
    members = sorted((*present, *unclaimed), key=lambda m: (m.name, m.player_id or ""))
    left = [
        f"{record.name}: {record.state.headline}"
        for record in reversed(records.in_progress(ctx, ctx.table.id, ctx.viewer))
        if not isinstance(record.state, Arrival)
    ]
    left += [
        f"The unclaimed {member.name}, whose player has another of that name"
        for member in waiting
        if member.key in taken
    ]
    carried = {lock for member in present for lock in member.locks}
    if lost := sum(lock not in carried for _, _, lock in locks):
        left.append(f"{amount(lost, 'lock')} that no sheet holds")
    if handouts.count(ctx.db, ctx.table.id):
        left.append("The pictures of posts, whose words are in the log")
    members, surplus = _with_newest_locks(members)
    if surplus:
        left.append(f"{amount(surplus, 'older lock')}, past what a file can hold")
    scripts, too_long = adventures.gather(ctx)
    left += too_long
    campaign = Campaign(
        settings=ctx.table.settings,
        characters=tuple(members),
        adventures=tuple(scripts),
        left_behind=map_leaves(tuple(left), naming),
    )
    writing.check_characters(campaign)
    found = history.backwards(ctx.db, ctx.table.id, ctx.viewer, None)
    public, full = (Teller(ctx.db, ctx.table.id, viewer) for viewer in (EVERYONE, ctx.viewer))
    lines = (
        _happening(public.told(entry), full.told(entry).text).with_text(lambda t: str(naming(t)))
        for entry in found
    )
    return Gathered(campaign, *writing.newest_lines(lines))


def _with_newest_locks(members: Sequence[Member]) -> tuple[list[Member], int]:
    """The members with as many locks as a file may hold, and how many locks that leaves out."""
    counts, most = [len(member.locks) for member in members], limits.SHEET_LOCKS.size
    while sum(min(count, most) for count in counts) > limits.LOCKS.size:
        most -= 1
    kept = [replace(member, locks=member.locks[-most:]) for member in members]
    return kept, sum(max(0, count - most) for count in counts)


def _members(ctx: Context, locks: list[store.Held]) -> Iterator[Member]:
    """The table's characters, and those of the judge's NPCs that belong to no other table."""
    db, caller, table_id = ctx.db, ctx.caller, ctx.table.id
    known = set(stored_characters.at_table(db, table_id, EVERYONE))
    npcs = {listing.id: listing for listing in characters.mine(ctx) if listing.npc}
    foreign = store.of_other_tables(db, caller.scope_id, table_id, caller.user_id, list(npcs))
    prepared = (listing for listing in npcs.values() if listing.id not in foreign)
    listings = list(dict.fromkeys((*characters.at_table(ctx), *prepared)))
    limits.SHEETS.check(len(listings))
    pictures = portraits.get(db, [listing.id for listing in listings])
    for listing in listings:
        character = characters.get(ctx, listing.id)
        if character is None or not characters.may_open(ctx, character):
            continue
        sheet = replace(sheets.as_readable(ctx, character).sheet, hidden=character.actor.hidden)
        theirs = listing.npc and listing.owner_id == ctx.caller.user_id
        picture = pictures.get(listing.id)
        # A lock earned with no sheet binds its user's player characters.
        inherits = listing.game is Game.LEGENDS and not listing.npc
        yield Member(
            name=listing.name,
            sheet=sheet_text(sheet),
            player_id=None if theirs else str(listing.owner_id),
            player="" if theirs else listing.owner_name,
            npc=listing.npc,
            known=listing in known,
            active=_is_active(ctx, listing),
            portrait=base64.b64encode(picture).decode() if picture else None,
            health_lost=wounds.lost(db, table_id, listing.id),
            counters=counters.kept(db, table_id, listing.id),
            locks=tuple(
                lock
                for character_id, user_id, lock in locks
                if character_id == listing.id
                or (inherits and character_id is None and user_id == listing.owner_id)
            ),
        )


def _is_active(ctx: Context, listing: Listing) -> bool:
    active = None if listing.npc else characters.active(ctx, listing.owner_id, listing.game)
    return active is not None and active.id == listing.id


def _happening(entry: Entry, full_text: str) -> Happening:
    return Happening(
        at=entry.at,
        topic=entry.topic,
        user=entry.user_name,
        text=entry.text,
        subject=entry.subject,
        full_text=None if full_text == entry.text else full_text,
        number=entry.number,
        secrecy=store.moved(entry.audience),
        faces=entry.faces,
        struck=entry.struck,
        details=entry.details and replace(entry.details, characters=()),
    )
