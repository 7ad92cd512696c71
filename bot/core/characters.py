"""The one resolver from what a user typed to a character, and what they may do with it."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar, cast

from bot.core.context import Context, not_passed_on
from bot.domain import limits
from bot.domain.names import LABEL_MARK, did_you_mean, name_key, named, readings, split_names, tidy
from bot.domain.people import NO_TERM, TYPED_MENTION, Actor, Character, Listing, mention
from bot.domain.refusals import Refusal
from bot.domain.sheets import Game, Sheet
from bot.store import characters as stored_characters
from bot.store import seats

GameSheet = TypeVar("GameSheet", bound=Sheet)

CHANGED_FLAG = "{}'s sheet has changed since its last roll here."
NO_SHEET_FLAG = "Rolled with typed numbers and no sheet."
_NEAR_MISSES = 200


def active(
    ctx: Context, user_id: int | None = None, game: Game | None = None
) -> Character[Sheet] | None:
    """A user's active character in a game, or else the one that they chose last.

    By default it is the caller's. Another's is never an unknown NPC.
    """
    owner_id = ctx.caller.user_id if user_id is None else user_id
    character = stored_characters.active(ctx.db, ctx.caller.scope_id, ctx.table.id, owner_id, game)
    return as_here(ctx, character) if character and _knows(ctx, character) else None


def party(ctx: Context, game: Game) -> tuple[list[Character[Sheet]], list[Listing]]:
    """The active player character of everyone who plays a game here, and can read here.

    With them comes a character of each such player who has none active.
    """
    players = {c.owner_id: c for c in at_table(ctx) if c.game is game and not c.npc}
    for owner_id in ctx.outsiders(players):
        del players[owner_id]
    found = {owner_id: active(ctx, owner_id, game) for owner_id in players}
    ready = {owner_id: c for owner_id, c in found.items() if c and not c.sheet.npc}
    return list(ready.values()), [c for owner_id, c in players.items() if owner_id not in ready]


def all_players(ctx: Context) -> tuple[list[Character[Sheet]], list[str]]:
    """The party of every game, and a sentence on each player whom it leaves out."""
    found: list[Character[Sheet]] = []
    omitted: list[str] = []
    for game in Game:
        ready, idle = party(ctx, game)
        found += ready
        omitted += [f"{mention(c.owner_id)} has no active character here." for c in idle]
    return found, omitted


def own(ctx: Context, name: str | None, game: Game | None = None) -> Character[Sheet]:
    """The caller's character of that name, or their active one."""
    if name is None:
        return _required(ctx, _active_for(ctx, ctx.caller.user_id, game))
    character = find(ctx, name, game)
    if character.owner_id != ctx.caller.user_id:
        whose = mention(character.owner_id)
        raise Refusal(f"{character.name} belongs to {whose}. /sheet list shows your own.")
    return character


def playable(ctx: Context, name: str | None, game: Game | None = None) -> Character[Sheet]:
    """As `own`, but a judge may act with any character that they know of."""
    if name is None or not ctx.is_judge:
        return own(ctx, name, game)
    return entrusted(ctx, find(ctx, name, game))


def playable_by_id(ctx: Context, character_id: int) -> Character[Sheet]:
    character = by_id(ctx, character_id)
    if character and (character.owner_id == ctx.caller.user_id or ctx.is_judge):
        return entrusted(ctx, character)
    raise Refusal("That character was deleted, or is not yours. /sheet list shows your own.")


def by_id(ctx: Context, character_id: int | None) -> Character[Sheet] | None:
    """A character that the caller may know of."""
    if character_id is None:
        return None
    character = get(ctx, character_id)
    return character if character and _knows(ctx, character) else None


def get(ctx: Context, character_id: int) -> Character[Sheet] | None:
    """A character as it is at this table, whoever may know of it."""
    character = stored_characters.get(ctx.db, ctx.caller.scope_id, character_id)
    return as_here(ctx, character) if character else None


def as_here(
    ctx: Context, character: Character[Sheet], table_id: int | None = None
) -> Character[Sheet]:
    """An NPC with whether it is hidden at this table, or at another, and with its term."""
    if not character.sheet.npc:
        return character
    table_id = table_id or ctx.table.id
    hidden = seats.is_hidden(ctx.db, table_id, character.id)
    return replace(character, hidden_here=hidden, term=_npc_term(ctx, character, table_id))


def _npc_term(ctx: Context, npc: Character[Sheet], table_id: int) -> int:
    """Its owner entrusts an NPC to today's judges by being one, or by bringing it to them new."""
    owner = npc.owner_id == ctx.caller.user_id
    if owner and ctx.is_judge:
        return ctx.table.term
    viewer, terms = ctx.viewer, seats.terms(ctx.db, table_id, npc)
    unused = ctx.table.term if owner else NO_TERM
    return max(terms, key=lambda each: (viewer.holds(each), each), default=unused)


def find(ctx: Context, text: str, game: Game | None = None) -> Character[Sheet]:
    """Any character that the caller may know of, by its name or a mention of its player."""
    if character := lookup(ctx, text, game):
        return character
    if user_id := mentioned(text):
        raise Refusal(
            f"{mention(user_id)} has no active character here. Name the character, "
            "or have them use /sheet create or /sheet use."
        )
    known = [
        *mine(ctx),
        *at_table(ctx),
        *stored_characters.players(ctx.db, ctx.caller.scope_id, tidy(text)[:1], _NEAR_MISSES),
    ]
    hint = did_you_mean(text, (listing.name for listing in known))
    typed = tidy(text)[: limits.NAME_LENGTH]
    raise Refusal(f"There is no character called {typed}.{hint or ' /sheet list shows them.'}")


def lookup(ctx: Context, text: str, game: Game | None = None) -> Character[Sheet] | None:
    """As `find`, but None if there is no such character. A mention wins over a name like one."""
    user_id = mentioned(text)
    if user_id and (character := _active_for(ctx, user_id, game)):
        return character
    found = stored_characters.with_keys(ctx.db, ctx.caller.scope_id, readings(text))
    if user_id:
        found = [listing for listing in found if listing.owner_id == ctx.caller.user_id]
    theirs = [listing for listing in found if listing.owner_id == ctx.caller.user_id]
    here = at_table(ctx) if len(theirs) < len(found) else []
    known = [listing for listing in found if not listing.npc or listing in (*theirs, *here)]
    matches = named(text, known, lambda listing: listing.name)
    labelled = [listing for listing in matches if tidy(text).endswith(f"{LABEL_MARK}#{listing.id}")]
    of_game = [listing for listing in matches if listing.game is game]
    for preferred in (labelled, of_game, theirs, here):
        matches = [listing for listing in matches if listing in preferred] or matches
    if len(matches) > 1:
        raise Refusal(
            f"Several characters are called {matches[0].name}. "
            "Pick one from the list that appears as you type, or mention its player."
        )
    return get(ctx, matches[0].id) if matches else None


def split_list(
    ctx: Context, text: str, known: Callable[[str], object] = lambda _: False
) -> list[str]:
    """The names, labels and mentions in a typed list. `known` tells of further names."""

    def is_name(name: str) -> bool:
        found = stored_characters.with_keys(ctx.db, ctx.caller.scope_id, readings(name))
        at_hand = (*mine(ctx), *at_table(ctx)) if found else ()
        return bool(known(name)) or any(not c.npc or c in at_hand for c in found)

    return split_names(TYPED_MENTION.sub(r",\g<0>,", text), is_name)


def mentioned(text: str) -> int | None:
    match = TYPED_MENTION.fullmatch(text.strip())
    return int(match[1]) if match else None


def mine(ctx: Context) -> list[Listing]:
    return stored_characters.owned(ctx.db, ctx.caller.scope_id, ctx.caller.user_id)


def at_table(ctx: Context) -> list[Listing]:
    return stored_characters.at_table(ctx.db, ctx.table.id, ctx.viewer)


def may_open(ctx: Context, character: Character[Sheet]) -> bool:
    """Whether the caller may read the sheet of a character that they know of."""
    return not character.sheet.npc or ctx.viewer.keeps(character.actor)


def may_read_notes(ctx: Context, character: Character[Sheet]) -> bool:
    """Notes are for the owner, and for the judges under whom the owner has used the sheet."""
    if character.owner_id == ctx.caller.user_id:
        return True
    return ctx.is_judge and any(map(ctx.viewer.holds, seats.terms(ctx.db, ctx.table.id, character)))


def entrusted(ctx: Context, character: Character[GameSheet]) -> Character[GameSheet]:
    """Refuse a judge an NPC's sheet that was never entrusted to them."""
    if not may_open(ctx, character):
        raise Refusal(not_passed_on(f"{character.name}'s sheet"))
    return character


def of_game(character: Character[Sheet], kind: type[GameSheet]) -> Character[GameSheet]:
    if not isinstance(character.sheet, kind):
        commands = character.sheet.game.commands
        raise Refusal(
            f"{character.name} is a {character.sheet.game.full_name} character, and this is for "
            f"{kind.game.full_name}. Use {commands} with that sheet, or switch characters "
            "with /sheet use or the command's own option."
        )
    return cast("Character[GameSheet]", character)


def bring(
    ctx: Context, character: Character[Sheet], *, openly: bool = True, rolling: bool = True
) -> tuple[str, ...]:
    """Note that a character is used at this table. Returns flags for its card.

    A changed sheet stays flagged until its dice fall in the open.
    """
    # The party is the whole table's, but an NPC is known only to those who could see it used.
    where = (ctx.table.id, ctx.audience().room if character.sheet.npc else ctx.caller.room)
    term = None
    if character.owner_id == ctx.caller.user_id:
        term = _npc_term(ctx, character, ctx.table.id) if character.sheet.npc else ctx.table.term
    changed = seats.appear(ctx.db, *where, character, openly=openly, rolling=rolling, term=term)
    return (CHANGED_FLAG.format(character.name),) if changed else ()


def stand_in_flag(actor: Actor) -> str:
    return f"The judge acted for {actor.label if actor.character_id else 'the player'}."


def add(ctx: Context, sheet: Sheet) -> Character[Sheet]:
    """Store a new sheet of the caller's. A player character becomes their active one here."""
    theirs = mine(ctx)
    if name_key(sheet.name) in {name_key(listing.name) for listing in theirs}:
        raise Refusal(
            f"You already have a character called {sheet.name}. "
            "Choose another name, or change that one with /sheet edit."
        )
    if len(theirs) >= limits.SHEETS_PER_USER:
        raise Refusal(
            f"You can keep at most {limits.SHEETS_PER_USER} sheets in a server. "
            "Make room with /sheet delete."
        )
    caller = ctx.caller
    character = stored_characters.add(ctx.db, caller.scope_id, caller.user_id, caller.name, sheet)
    if not sheet.npc:
        seats.take(ctx.db, ctx.table, character)
    return character


def _active_for(ctx: Context, user_id: int, game: Game | None) -> Character[Sheet] | None:
    """One of the other game only if they have none of this, so that a refusal can say so."""
    if character := active(ctx, user_id, game):
        return character
    theirs = stored_characters.owned(ctx.db, ctx.caller.scope_id, user_id) if game else []
    return None if any(c.game is game and not c.npc for c in theirs) else active(ctx, user_id)


def _knows(ctx: Context, character: Character[Sheet]) -> bool:
    if not character.sheet.npc or character.owner_id == ctx.caller.user_id:
        return True
    return any(listing.id == character.id for listing in at_table(ctx))


def _required(ctx: Context, character: Character[Sheet] | None) -> Character[Sheet]:
    if character:
        return character
    if mine(ctx):
        raise Refusal(
            "You have several characters, and none is active at this table. "
            "Name one in the character option, or choose one with /sheet use."
        )
    raise ctx.not_set_up("You have no character here yet.")
