"""Which sheets their owner, or someone with Manage Server, means; and deleting them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from bot.cogs.sheets.play import changes, sheets
from bot.core import characters, drafts, suggestions
from bot.core.context import Context
from bot.core.roster import following
from bot.core.suggestions import Options, Suggestions
from bot.core.telling import DELETES_SHEET
from bot.domain import limits
from bot.domain.audience import EVERYONE, NO_ROOM, Viewer
from bot.domain.events import Done, user
from bot.domain.log import Topic
from bot.domain.names import completions, did_you_mean, named, readings, tidy
from bot.domain.people import Actor, Listing, mention
from bot.domain.records import Draft
from bot.domain.refusals import Refusal
from bot.domain.rewrite import map_actors
from bot.domain.sheets import Sheet
from bot.domain.stored import Stored
from bot.store import characters as stored_characters
from bot.store import drafts as stored_drafts
from bot.store import records as stored_records

EVERY = "all"


@dataclass(frozen=True)
class Selection(Stored):
    """Sheets of one owner. It may hold NPCs that the caller must not learn of."""

    kind: ClassVar[str] = "Selection"

    owner_id: int
    listings: tuple[Listing, ...]
    label: str
    """What the caller may be told of it."""


@dataclass(frozen=True)
class Deletion:
    draft: Draft[Selection]
    export: Sheet | None
    """None unless the caller is the owner."""
    done: bool = False
    games: Sequence[str] = ()
    """A sentence on each open game that has the character."""


def suggest(ctx: Context, text: str, options: Options) -> Suggestions:
    owner_id = getattr(options.get("owner"), "id", None)
    if not ctx.caller.manages_server or owner_id == ctx.caller.user_id:
        return suggestions.own_characters(ctx, text, options)
    if owner_id is None:
        return suggestions.known_characters(ctx, text, options)
    theirs = completions(text, (listing.name for listing in sheets.known_of(ctx, owner_id)), str)
    every = [(f"{EVERY} · every sheet of theirs", EVERY)] if EVERY.startswith(text) else []
    return [*every, *((name, name) for name in theirs)]


def suggest_gift(ctx: Context, text: str, options: Options) -> Suggestions:
    own = getattr(options.get("owner"), "id", ctx.caller.user_id) == ctx.caller.user_id
    every = [(f"{EVERY} · every sheet of yours", EVERY)] if own and EVERY.startswith(text) else []
    return [*suggest(ctx, text, options)[: suggestions.MOST - len(every)], *every]


def ask_to_delete(ctx: Context, name: str, owner_id: int | None) -> Deletion:
    selection = select(ctx, name, owner_id)
    return Deletion(
        drafts.new_draft(ctx, selection), _export(ctx, selection), games=_games_with(ctx, selection)
    )


def keep(ctx: Context, draft_id: int) -> str:
    stored_drafts.remove(ctx.db, drafts.load_draft(ctx, draft_id, Selection))
    return "Nothing was deleted."


def delete(ctx: Context, draft_id: int) -> Deletion:
    draft = drafts.load_draft(ctx, draft_id, Selection)
    stored_drafts.remove(ctx.db, draft)
    asked = draft.value
    _require_right(ctx, asked.owner_id)
    ids = {listing.id for listing in asked.listings}
    theirs = stored_characters.owned(ctx.db, ctx.caller.scope_id, asked.owner_id)
    selection = replace(asked, listings=tuple(each for each in theirs if each.id in ids))
    require_some(selection)
    export = _export(ctx, selection)
    ids = {listing.id for listing in selection.listings}
    following.let_go(ctx, ids)
    for listing in selection.listings:
        stored_characters.remove(ctx.db, listing.id)
    tell(ctx, selection, DELETES_SHEET)
    return Deletion(draft, export, done=True)


def select(ctx: Context, text: str, owner_id: int | None) -> Selection:
    """With an owner, an unused NPC's exact name finds it, and reads the same as a wrong guess."""
    if owner_id is None:
        owner_id, text = _owner_and_name(ctx, text)
    _require_right(ctx, owner_id)
    theirs = stored_characters.owned(ctx.db, ctx.caller.scope_id, owner_id)
    found = tuple(named(text, theirs, lambda listing: listing.name))
    known = sheets.known_of(ctx, owner_id)
    if found and found[0] in known:
        return Selection(owner_id, found, found[0].name)
    typed = tidy(text)[: limits.NAME_LENGTH]
    if owner_id == ctx.caller.user_id:
        hint = did_you_mean(text, (listing.name for listing in known))
        raise Refusal(f"You have no character called {typed}.{hint or ' /sheet list shows them.'}")
    if EVERY in readings(text):
        return Selection(owner_id, tuple(theirs), f"every sheet of {mention(owner_id)}")
    return Selection(owner_id, found, f"any sheet of {mention(owner_id)} called {typed}")


def _owner_and_name(ctx: Context, text: str) -> tuple[int, str]:
    try:
        character = characters.find(ctx, text)
    except Refusal as refusal:
        if not ctx.caller.manages_server:
            raise
        raise Refusal(
            f"{refusal} For another member's NPC, or for “{EVERY}” of their sheets, fill in the "
            "owner option. It takes the user ID of someone who has left."
        ) from None
    return character.owner_id, character.name


def _require_right(ctx: Context, owner_id: int) -> None:
    if owner_id != ctx.caller.user_id and not ctx.caller.manages_server:
        raise Refusal(
            f"That belongs to {mention(owner_id)}. Only its owner, or someone with Manage Server, "
            "can give away or delete a sheet. /sheet list shows your own."
        )


def require_some(selection: Selection) -> None:
    if not selection.listings:
        raise Refusal(
            f"{mention(selection.owner_id)} has no such sheet now, so nothing changed. "
            "/sheet list shows those that you may know of."
        )


def _export(ctx: Context, selection: Selection) -> Sheet | None:
    """An owner selects one sheet at a time, so that its export always fits a reply."""
    found = (changes.owned(ctx, listing.id) for listing in selection.listings[:1])
    return next((character.sheet for character in found if character), None)


def _games_with(ctx: Context, selection: Selection) -> list[str]:
    """The open games that a deletion would touch, as far as the caller may know of them."""
    known = sheets.known_of(ctx, selection.owner_id)
    ids = {listing.id for listing in selection.listings if listing in known}
    games: dict[int, str] = {}
    for found in stored_records.open_in_scope(ctx.db, ctx.caller.scope_id):
        if (
            map_actors(found.state, lambda a: replace(a) if a.character_id in ids else a)
            is found.state
        ):
            continue
        record = stored_records.get(ctx.db, found.id) or found
        own = selection.owner_id == ctx.caller.user_id
        if not (record.public or (own and Viewer(selection.owner_id).sees(record.audience))):
            continue
        waits = any(actor.character_id in ids for actor in record.to_ping)
        if record.channel_id == ctx.caller.channel_id:
            how = "waits for it" if waits else "has it in play"
            games[record.id] = f"{record.name}, {record.state.headline}, {how}."
        elif own and record.audience.room == NO_ROOM:
            games[record.id] = f"{record.name}, in another channel, has it in play."
    return list(games.values())


def tell(ctx: Context, selection: Selection, deed: Callable[..., Done]) -> None:
    """An owner's NPCs go in private. A manager acts in the open, and names no NPC."""
    actors = [listing.actor for listing in selection.listings]
    players, npcs = ([actor for actor in actors if actor.npc is npc] for npc in (False, True))
    if selection.owner_id != ctx.caller.user_id:
        unnamed = [Actor("NPC" if len(npcs) == 1 else "NPCs", selection.owner_id, npc=True)]
        event = deed(who=players + unnamed * bool(npcs), owner=user(selection.owner_id))
        ctx.log(Topic.SHEET, event)
        text = event.tell(EVERYONE).text
        ctx.announce(f"{mention(ctx.caller.user_id)}, with Manage Server, {text}.")
        return
    if npcs:
        ctx.log(Topic.SHEET, deed(who=npcs), changes.audience(ctx, npc=True))
    if players:
        ctx.log(Topic.SHEET, deed(who=players))
        ctx.announce(ctx.sentence(deed(who=players)))
