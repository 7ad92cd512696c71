"""Giving sheets away, and with them a campaign."""

from dataclasses import replace
from functools import partial
from itertools import count

from bot.cogs.sheets import events
from bot.cogs.sheets.play import owners, sheets
from bot.cogs.sheets.play.owners import EVERY, Selection
from bot.core import adventures, characters, records
from bot.core.context import Context
from bot.domain import limits, wording
from bot.domain.audience import Audience, Secrecy
from bot.domain.events import user
from bot.domain.log import Topic
from bot.domain.names import name_key, named, readings
from bot.domain.people import Listing, mention
from bot.domain.records import Record, State
from bot.domain.refusals import Refusal
from bot.store import characters as stored_characters
from bot.store import log


def give(
    ctx: Context, name: str, owner_id: int | None, to_id: int, to_name: str, *, judge: bool = False
) -> str:
    if _has_only_adventures(ctx, name, owner_id) and to_id != ctx.caller.user_id:
        if judge:
            _pass_the_table(ctx, ctx.caller.user_id, to_id)
        return _pass_the_adventures(ctx, ctx.caller.user_id, to_id)
    selection = _all_of_mine(ctx, name, owner_id) or owners.select(ctx, name, owner_id)
    _check_receiver(ctx, selection, to_id)
    if judge:
        _pass_the_table(ctx, selection.owner_id, to_id)
    _settle_names(ctx, selection, to_id)
    stored_characters.hand_over(ctx.db, [each.id for each in selection.listings], to_id, to_name)
    owners.tell(ctx, selection, partial(events.GIVES, receiver=user(to_id)))
    _pass_the_steps(ctx, selection, to_id)
    every = EVERY in readings(name) and not named(name, selection.listings, lambda c: c.name)
    # Manage Server opens no adventure, so none goes to whoever takes sheets for themselves.
    passing = every and to_id != ctx.caller.user_id
    also = _pass_the_adventures(ctx, selection.owner_id, to_id) if passing else ""
    if selection.owner_id != ctx.caller.user_id:
        return ""
    if not any(c.npc for c in selection.listings):
        return also
    told = "The table was not told of any NPC, so let them know."
    return f"{mention(to_id)} now has {selection.label}. {told} {also}".strip()


def _has_only_adventures(ctx: Context, name: str, owner_id: int | None) -> bool:
    own = owner_id in (None, ctx.caller.user_id) and EVERY in readings(name)
    return own and not characters.mine(ctx) and bool(adventures.mine(ctx))


def _pass_the_adventures(ctx: Context, from_id: int, to_id: int) -> str:
    given = adventures.hand_over(ctx, from_id, to_id)
    return f"{mention(to_id)} now has your {wording.amount(given, 'adventure')}." if given else ""


def _all_of_mine(ctx: Context, text: str, owner_id: int | None) -> Selection | None:
    """A character that is called All comes first."""
    if owner_id not in (None, ctx.caller.user_id) or EVERY not in readings(text):
        return None
    theirs = characters.mine(ctx)
    if named(text, theirs, lambda listing: listing.name) or (
        not theirs and ctx.caller.manages_server
    ):
        return None
    if not theirs:
        raise Refusal("You have no sheet in this server to give.")
    label = f"your {wording.amount(len(theirs), 'sheet')}"
    return Selection(ctx.caller.user_id, tuple(theirs), label)


def _check_receiver(ctx: Context, selection: Selection, to_id: int) -> None:
    """A refusal reads the same for a right and a wrong guess at an NPC's name."""
    if to_id == selection.owner_id:
        raise Refusal(f"{mention(to_id)} is the owner already. Name someone else.")
    if to_id == ctx.caller.user_id and (
        not selection.listings or any(listing.npc for listing in selection.listings)
    ):
        raise Refusal(
            "You can take only a player character that /sheet list shows. Manage Server does not "
            "open an NPC's sheet, so you cannot take one for yourself. Give it to someone else."
        )
    theirs = stored_characters.owned(ctx.db, ctx.caller.scope_id, to_id)
    if len(theirs) + max(len(selection.listings), 1) > limits.SHEETS_PER_USER:
        raise Refusal(
            f"{mention(to_id)} can keep at most {limits.SHEETS_PER_USER} sheets in a server. "
            "Ask them to make room with /sheet delete."
        )
    owners.require_some(selection)


def _pass_the_table(ctx: Context, from_id: int, to_id: int) -> None:
    if not ctx.caller.manages_server:
        ctx.require_judge("name a judge")
    judges = ctx.table.judges - {from_id} | {to_id}
    if len(judges) > limits.JUDGES:
        raise Refusal(f"A table has at most {limits.JUDGES} judges. /table judge removes one.")
    if judges == ctx.table.judges:
        return
    former = user(from_id) if from_id in ctx.table.judges else None
    ctx.set_judges(judges, named=to_id)
    ctx.tell_table(events.HANDS_OVER(who=user(to_id), former=former))


def _settle_names(ctx: Context, selection: Selection, to_id: int) -> None:
    """Refuse a clash of names, unless that would tell of a secret NPC. That NPC gets a number."""
    theirs = {
        name_key(c.name): c for c in stored_characters.owned(ctx.db, ctx.caller.scope_id, to_id)
    }
    known = {*sheets.known_of(ctx, to_id), *sheets.known_of(ctx, selection.owner_id)}
    given = stored_characters.owned(ctx.db, ctx.caller.scope_id, selection.owner_id)
    taken = {*theirs, *(name_key(listing.name) for listing in given)}
    for gift in selection.listings:
        if (held := theirs.get(name_key(gift.name))) is None:
            continue
        if {gift, held} <= known:
            raise Refusal(
                f"{mention(to_id)} already has a character called {gift.name}. "
                "One of the two must be renamed first, with /sheet edit."
            )
        secret = held if gift in known else gift
        numbered = (f"{secret.name[: limits.NAME_LENGTH - 6]} ({n})" for n in count(2))
        name = next(name for name in numbered if name_key(name) not in taken)
        taken.add(name_key(name))
        _rename(ctx, secret, name, theirs_now=held)


def _rename(ctx: Context, secret: Listing, name: str, theirs_now: Listing) -> None:
    """Only the receiver is told, by a line of their own in the log."""
    old = stored_characters.get(ctx.db, ctx.caller.scope_id, secret.id)
    assert old
    renamed = replace(old, sheet=replace(old.sheet, name=name), revision=old.revision + 1)
    stored_characters.save(ctx.db, renamed, secret.owner_name)
    event = events.RENUMBERS(old=old.name, new=name)
    entry = ctx.entry(Topic.SHEET, event, Audience(Secrecy.PERSONAL, reader_id=theirs_now.owner_id))
    entry = replace(entry, user_id=theirs_now.owner_id, user_name=theirs_now.owner_name)
    log.add(ctx.db, ctx.table.id, entry)


def _pass_the_steps(ctx: Context, selection: Selection, to_id: int) -> None:
    """The old owner's secret rolls keep their audience, so are left for them to finish."""

    def is_secret(record: Record[State]) -> bool:
        return not record.audience.open and record.audience.reader_id == selection.owner_id

    ids = {listing.id for listing in selection.listings}
    moved = records.recast(ctx, ids, lambda actor: replace(actor, user_id=to_id), is_secret)
    pings: tuple[int, ...] = () if to_id == ctx.caller.user_id else (to_id,)
    for record in moved:
        if any(actor.character_id in ids for actor in record.to_ping):
            whom = "you" if pings else mention(to_id)
            if records.tell(ctx, record, f"{record.name} now waits for {whom}.", pings):
                pings = ()
