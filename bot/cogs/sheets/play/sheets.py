"""Looking at sheets, and choosing which to play."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.cogs.sheets.play import entries, words
from bot.core import characters, registry
from bot.core.context import Context
from bot.core.registry import SheetLine
from bot.core.suggestions import Options, Suggestions, readable_sheet
from bot.domain.names import LABEL_MARK, completions
from bot.domain.people import Character, Listing
from bot.domain.refusals import Refusal
from bot.domain.sheets import ABILITIES, Game, MarvelSheet, Sheet
from bot.store import characters as stored_characters
from bot.store import seats


@dataclass(frozen=True)
class Opened:
    """A sheet that the caller may read, as it stands at this table."""

    character: Character[Sheet]
    mine: bool
    at_table: Sequence[SheetLine]
    remark: str = ""
    notices: Sequence[str] = ()
    may_reveal: bool = False
    """It is an NPC that was hidden at this table, and the caller is a judge."""
    near_miss: words.NearMiss | None = None


@dataclass(frozen=True)
class Roster:
    owner_id: int
    theirs: list[Listing]
    others: list[Listing]
    """The rest of this table's characters."""
    active_ids: set[int]
    """One for each game, at most."""
    mine: bool
    page: int


def readable(ctx: Context, name: str | None) -> Character[Sheet]:
    character = characters.own(ctx, None) if name is None else characters.find(ctx, name)
    if not (ctx.is_judge or characters.may_open(ctx, character)):
        raise Refusal(
            f"{character.name} is an NPC, whose sheet opens only for its owner and this table's "
            "judges. Its rolls show the numbers that they use."
        )
    return characters.entrusted(ctx, character)


def opened(
    ctx: Context, character: Character[Sheet], remark: str = "", notices: Sequence[str] = ()
) -> Opened:
    lines = [line for lines_of in registry.SHEET_LINES for line in lines_of(ctx, character)]
    mine, may_reveal = (
        character.owner_id == ctx.caller.user_id,
        character.hidden_here and ctx.is_judge,
    )
    return Opened(as_readable(ctx, character), mine, lines, remark, notices, may_reveal)


def as_readable(ctx: Context, character: Character[Sheet]) -> Character[Sheet]:
    """Without its notes, unless the caller may read them."""
    readable = not character.sheet.notes or characters.may_read_notes(ctx, character)
    return character if readable else _without_notes(character)


def _without_notes(character: Character[Sheet]) -> Character[Sheet]:
    return replace(character, sheet=replace(character.sheet, notes=()))


def show(ctx: Context, name: str | None) -> Opened:
    return opened(ctx, readable(ctx, name))


def share(ctx: Context, character_id: int, *, with_notes: bool) -> Opened:
    """A sheet that the whole table may be shown. Only its owner can show its notes."""
    character = characters.by_id(ctx, character_id)
    if character is None or character.sheet.npc:
        raise Refusal("That is no longer a player character. /sheet list shows those that are.")
    if with_notes and character.owner_id != ctx.caller.user_id:
        raise Refusal(f"Only {character.name}'s player can show the notes.")
    return opened(ctx, character if with_notes else _without_notes(character))


def roster(ctx: Context, owner_id: int | None, page: int = 0) -> Roster:
    """A member's characters that the caller may know of; with their own, the table's as well."""
    owner_id = owner_id or ctx.caller.user_id
    mine = owner_id == ctx.caller.user_id
    others = [c for c in characters.at_table(ctx) if c.owner_id != owner_id] if mine else []
    active = (characters.active(ctx, owner_id, game) for game in Game)
    active_ids = {each.id for each in active if each and (mine or not each.sheet.npc)}
    return Roster(owner_id, known_of(ctx, owner_id), others, active_ids, mine, page)


def known_of(ctx: Context, owner_id: int) -> list[Listing]:
    theirs = stored_characters.owned(ctx.db, ctx.caller.scope_id, owner_id)
    if owner_id == ctx.caller.user_id:
        return theirs
    here = set(characters.at_table(ctx))
    return [listing for listing in theirs if not listing.npc or listing in here]


def use(ctx: Context, name: str) -> object:
    character = characters.own(ctx, name)
    if all(listing.id != character.id for listing in characters.at_table(ctx)):
        words.tell_judges(ctx, [character])
    seats.take(ctx.db, ctx.table, character)
    questions = (hook(ctx, character) for hook in registry.ON_CHARACTER_CHOSEN)
    return next(filter(None, questions), None) or now_active(ctx, character)


def now_active(ctx: Context, character: Character[Sheet]) -> str:
    others = (characters.active(ctx, game=g) for g in Game if g is not character.sheet.game)
    stays = (f" {c.name} stays active for {c.sheet.game.full_name}." for c in others if c)
    return f"{character.name} is now your active character at this table.{''.join(stays)}"


def settable(ctx: Context, text: str, options: Options) -> Suggestions:
    """What /sheet set can change, with what it holds now."""
    sheet = readable_sheet(ctx, options.get("character"))
    if sheet is None:
        return []
    label, number = entries.vital(sheet)
    parts = entries.entries(sheet)
    values = [*((p.name, entries.value_text(p)) for p in parts), (label, str(number))]
    values += _lacking(ctx, sheet)
    if isinstance(sheet, MarvelSheet):
        has = {name for name, _ in values}
        values += [(ability, "not set") for ability in ABILITIES if ability not in has]
    return _labelled(text, values)


def advanceable(ctx: Context, text: str, options: Options) -> Suggestions:
    sheet = readable_sheet(ctx, options.get("character"))
    parts = entries.ranked(sheet) if sheet else []
    held = [(part.name, entries.value_text(part)) for part in parts]
    return _labelled(text, held + (_lacking(ctx, sheet) if sheet else []))


def actions(ctx: Context, text: str, options: Options) -> Suggestions:
    sheet = readable_sheet(ctx, options.get("character"))
    known = sheet.actions if isinstance(sheet, MarvelSheet) else ()
    return _labelled(text, [(action.name, str(action.score)) for action in known])


def _lacking(ctx: Context, sheet: Sheet) -> list[tuple[str, str]]:
    skills = ctx.table.words(sheet.game).skills
    return [(name, "not set") for name in skills if not entries.ranked_named(sheet, name)]


def _labelled(text: str, values: list[tuple[str, str]]) -> Suggestions:
    found = completions(text, values, lambda pair: pair[0])
    return [(f"{name}{LABEL_MARK}{value}", str(name)) for name, value in found]
