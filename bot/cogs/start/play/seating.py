"""A player's way in: with a ready-made character, or with one that they have."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.cogs.scenes.play import arrivals, current, swapping
from bot.cogs.sheets.play import changes, files, words
from bot.cogs.start import store
from bot.cogs.start.play import part, ready_made, welcome
from bot.core import adventures, characters, records, registry
from bot.core.context import Context
from bot.core.roster import following
from bot.core.roster.members import Roster
from bot.core.roster.picking import label_code
from bot.domain.names import name_key
from bot.domain.people import Actor, Character, mention
from bot.domain.records import Draft
from bot.domain.refusals import Refusal
from bot.domain.sheets import Game, Sheet
from bot.store import characters as stored_characters
from bot.store import portraits, seats


@dataclass(frozen=True)
class WhichGame:
    """Nobody has chosen one yet, so a player says which they mean."""

    making: bool


@dataclass(frozen=True)
class Offer:
    game: Game
    sheets: Sequence[Sheet]
    taken: dict[str, Actor]
    """The other players, by the key of their character's name."""
    solo: bool = False
    remark: str = ""


@dataclass(frozen=True)
class Belongings:
    found: Sequence[store.Belonging]
    scope_id: int
    page: int = 0


@dataclass(frozen=True)
class Seated:
    character: Character[Sheet]
    playing: bool
    """Or else the judge has yet to begin."""
    near_miss: words.NearMiss | None = None


def table_game(ctx: Context) -> Game | None:
    """None while nothing at the table says which game is played."""
    if rosters := records.open_here(ctx, *registry.states(Roster)):
        return rosters[0].state.game
    seated = any(not listing.npc for listing in characters.at_table(ctx))
    return ctx.table.settings.game or (current.game_played(ctx) if seated else None)


def game_meant(ctx: Context, game: Game | None) -> Game | None:
    """A panel may be older than the judge's choice of game."""
    if game is None or ctx.table.settings.game not in (None, game):
        return table_game(ctx)
    return game


def offer(ctx: Context, game: Game | None) -> Offer | WhichGame:
    for hook in registry.ON_NO_CHARACTER if not characters.mine(ctx) else ():
        hook(ctx)
    game = game_meant(ctx, game)
    return _offer(ctx, game, solo=False) if game else WhichGame(making=False)


def take(ctx: Context, game: Game, code: int, *, solo: bool) -> object:
    """Take a copy. Two players get the same character only once every one has a player."""
    if not solo and (meant := game_meant(ctx, game)) and meant is not game:
        return replace(_offer(ctx, meant, solo=False), remark=now_played(meant))
    found = _offer(ctx, game, solo=solo)
    sheet = next((each for each in found.sheets if label_code(each.name) == code), None)
    if sheet is None:
        return replace(found, remark="That character is no longer on offer.")
    key = name_key(sheet.name)
    if key in found.taken and any(name_key(s.name) not in found.taken for s in found.sheets):
        return replace(found, remark=f"{found.taken[key].label} has just taken {sheet.name}.")
    held = next((c for c in characters.mine(ctx) if name_key(c.name) == key), None)
    if held and held.game is game and not held.npc:
        character = changes.require_owned(ctx, held.id)
    else:
        _give_back(ctx, game)
        character = add(ctx, _under_free_name(ctx, sheet, *found.taken))
    return play_solo(ctx, game, character) if solo else sit(ctx, character)


def now_played(game: Game) -> str:
    return f"This table now plays {game.full_name}."


def play_solo(ctx: Context, game: Game, character: Character[Sheet] | None = None) -> object:
    """With the caller's active character, or else with one that they pick first."""
    character, begin = character or characters.active(ctx, game=game), part.of(game).solo
    if begin is None or character is None or character.sheet.npc:
        return _offer(ctx, game, solo=begin is not None)
    npcs = [sheet for sheet in ready_made.of_starter(ctx, game) if sheet.npc]
    seats.take(ctx.db, ctx.table, character)
    welcome.refresh(ctx)
    return begin(ctx, character, npcs)


def belongings(ctx: Context, page: int = 0) -> Belongings:
    found = store.belongings(ctx.db, ctx.caller.user_id, table_game(ctx))
    return Belongings(found, ctx.caller.scope_id, page)


def bring(ctx: Context, character_id: int) -> object:
    """One from another server or a DM is copied, with its portrait. The first stays as it is."""
    if here := changes.owned(ctx, character_id):
        return sit(ctx, here)
    found = store.owned_anywhere(ctx.db, ctx.caller.user_id, character_id)
    if found is None:
        raise Refusal("That character was deleted, or is not yours.")
    namesakes = (c for c in characters.mine(ctx) if name_key(c.name) == name_key(found.name))
    for copy in (changes.require_owned(ctx, listing.id) for listing in namesakes):
        if copy.sheet == found.sheet:
            return sit(ctx, copy)
    character = add(ctx, _under_free_name(ctx, found.sheet))
    if picture := portraits.get(ctx.db, [found.id]).get(found.id):
        portraits.save(ctx.db, character.id, picture)
    return sit(ctx, replace(character, portrait=bool(picture)))


def bring_file(ctx: Context, upload: files.Upload) -> Draft[files.Import]:
    """As /sheet import. A file of one new character also seats them."""
    before = characters.active(ctx)
    imported = files.bring_in(ctx, upload)
    now = characters.active(ctx)
    if now and now != before and not now.sheet.npc:
        _enter(ctx, now)
    return imported


def rename(ctx: Context, character_id: int, name: str) -> Seated:
    character = changes.require_owned(ctx, character_id)
    saved = changes.save(ctx, character, replace(character.sheet, name=name))
    changes.publish(ctx, saved)
    welcome.refresh(ctx)
    return _seated(ctx, saved.character)


def add(ctx: Context, sheet: Sheet) -> Character[Sheet]:
    character = characters.add(ctx, sheet)
    changes.introduce(ctx, character)
    return character


def sit(ctx: Context, character: Character[Sheet]) -> object:
    """Make it the caller's active character, and bring it into the scene if one is open."""
    if character.sheet.npc:
        raise Refusal(f"{character.name} has become an NPC. Pick another character.")
    return _enter(ctx, character) or _seated(ctx, character)


def _enter(ctx: Context, character: Character[Sheet]) -> object:
    """Returns a question, if the caller has another character in the scene."""
    if ctx.table.settings.game is character.sheet.game:
        for other in set(Game) - {character.sheet.game}:
            _give_back(ctx, other)
    seats.take(ctx.db, ctx.table, character)
    card = welcome.latest(ctx)
    if card or not (ctx.table.judges or ctx.is_judge):
        welcome.update(ctx)
    if card.state.begun if card else ctx.table.judges:
        ctx.announce(f"{mention(ctx.caller.user_id)} sits down as {character.name}.")
    scene = current.scene(ctx, character.sheet.game)
    if scene is None or scene.state.participant(character.actor):
        return None
    if question := swapping.offer(ctx, character):
        return question
    arrivals.join(ctx, arrivals.Joining(scene_id=scene.id, character_id=character.id))
    return None


def _seated(ctx: Context, character: Character[Sheet]) -> Seated:
    card = welcome.latest(ctx)
    playing = card is None or card.state.begun or current.scene(ctx) is not None
    return Seated(character, playing, words.new_near_miss(ctx, character))


def _offer(ctx: Context, game: Game, *, solo: bool) -> Offer:
    party, user_id = characters.party(ctx, game)[0], ctx.caller.user_id
    others = (each for each in party if each.owner_id != user_id)
    taken = {name_key(each.name): welcome.named(ctx, each.owner_id) for each in others}
    return Offer(game, ready_made.offered(ctx, game), taken, solo)


def _under_free_name(ctx: Context, sheet: Sheet, *taken_keys: str) -> Sheet:
    own = (name_key(listing.name) for listing in characters.mine(ctx))
    return replace(sheet, name=adventures.free_name(sheet.name, {*own, *taken_keys}))


def _give_back(ctx: Context, game: Game) -> None:
    """Someone who picks again gives back the earlier pick, if it is untouched and unplayed."""
    old = characters.active(ctx, game=game)
    untouched = old and old.sheet in ready_made.offered(ctx, game)
    if old and untouched and store.is_unplayed(ctx.db, old, ctx.table.id):
        following.let_go(ctx, {old.id})
        stored_characters.remove(ctx.db, old.id)
