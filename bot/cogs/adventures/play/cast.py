"""An adventure's characters: its sheets, and the names that its commands use."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import combinations

from rapidfuzz import fuzz, process

from bot.core import characters
from bot.core.context import Context
from bot.core.prepared import PREPARABLE
from bot.core.roster.finding import is_everyone
from bot.core.roster.members import NPCS, PLAYERS
from bot.domain import limits
from bot.domain.adventures import Adventure, Block, BlockKind, Heading, Part
from bot.domain.commands import Command
from bot.domain.names import checked_text, did_you_mean, name_key, plain_key, readings, split_names
from bot.domain.people import TYPED_MENTION, Character
from bot.domain.refusals import Refusal
from bot.domain.sheets import Sheet
from bot.formats import read_text
from bot.formats.adventures.reading import MOST_MISTAKES
from bot.store import adventures as stored
from bot.store import characters as stored_characters

_MOB_NUMBERS = re.compile(r"[0-9]{1,4}(?:-[0-9]{1,4})?$")
_PARTS_WITH_HEROES = 15
_NEAR = 80
_MOST_STRANGERS = 2000
_ANYONE = ("@everyone", "@here", PLAYERS, NPCS)


def sheets_in(parts: Iterable[Part]) -> list[Sheet]:
    """NPCs and ready-made player characters, in order. Reading many is slow work."""
    blocks = (block for part in parts for block in part.blocks if block.kind is BlockKind.SHEETS)
    return list(_read(tuple(block.text for block in blocks)))


def ready_made(ctx: Context, adventure: Adventure) -> list[Sheet]:
    """Its player characters, from the first few parts that have any."""
    keys = [heading.key for heading in adventure.outline.headings if heading.heroes]
    parts = (stored.part(ctx.db, adventure.id, key) for key in keys[:_PARTS_WITH_HEROES])
    texts = tuple(block.text for part in parts for block in part.blocks if block.heroes)
    return [sheet for sheet in ctx.prepared(_read, texts) if not sheet.npc] if texts else []


def names_used(command: Command, known: Collection[str] = ()) -> Iterator[str]:
    """The names in a command that must be someone's already. `known` are keys of whole names."""
    for option in PREPARABLE[command.name].names:
        if (text := command.options.get(option)) and not _names_one_off(command, option):
            typed = TYPED_MENTION.sub(",", str(text))
            yield from split_names(typed, lambda name: plain_key(name) in known)


def names_brought(commands: Iterable[Command]) -> Iterator[str]:
    """The names that these commands give to one-off NPCs and to sides."""
    for command in commands:
        options, names = command.options, PREPARABLE[command.name].names
        given = [option for option in names if _names_one_off(command, option)]
        yield from (str(options[option]) for option in (*given, "side") if option in options)


def check_names(command: Command) -> None:
    """Refuse a new name that nobody could have, and one name in two options."""
    for name in names_brought([command]):
        if is_everyone(checked_text("A name", name)):
            raise Refusal(f"“{name}” stands for everyone. Choose another name.")
    given = [(o, str(command.options.get(o, ""))) for o in PREPARABLE[command.name].names]
    for (one, name), (other, same) in combinations(given, 2):
        if name and name_key(name) == name_key(same) and not PREPARABLE[command.name].new_names:
            raise Refusal(f"{name} cannot be both {one} and {other}.")


def _names_one_off(command: Command, option: str) -> bool:
    numbers = PREPARABLE[command.name].names[option] or ()
    return any(command.options.get(number) is not None for number in numbers)


def strangers(commands: Iterable[tuple[int, Command]], known: Iterable[str]) -> dict[str, int]:
    """The names that the commands use and that are none of these, each with its first line."""
    keys = {plain_key(name) for name in (*known, *_ANYONE)}
    found: dict[str, int] = {}
    passed: set[str] = set()
    for line, command in commands:
        for name in names_used(command, keys):
            if len(found) + len(passed) >= _MOST_STRANGERS:
                return found
            if name in found or is_everyone(name) or not keys.isdisjoint(meanings(name)):
                continue
            if PREPARABLE[command.name].new_names and (name in passed or not _is_slip(name, keys)):
                passed.add(name)
            else:
                found[name] = line
    return found


def undefined(ctx: Context, names: dict[str, int], known: Iterable[str]) -> list[tuple[int, str]]:
    """A mistake for each of these names that no sheet within the caller's reach has either."""
    if not names:
        return []
    at_hand = [listing.name for listing in (*characters.mine(ctx), *characters.at_table(ctx))]
    keys = set(map(plain_key, at_hand))
    left = [name for name in names if keys.isdisjoint(meanings(name))][: limits.SHEETS_PER_USER]
    typed = [key for name in left for key in readings(name)]
    others = stored_characters.with_keys(ctx.db, ctx.caller.scope_id, typed) if left else []
    keys = {plain_key(listing.name) for listing in others if not listing.npc}
    left = [name for name in left if keys.isdisjoint(meanings(name))][: MOST_MISTAKES + 1]
    advice = " Add a sheet with that name, or leave the option out to be asked at the tap."
    mistakes = []
    for name in left:
        short = name[: limits.NAME_LENGTH]
        hint = did_you_mean(short, (*known, *at_hand)) or advice
        mistakes.append((names[name], f"Nobody called {short} is defined.{hint}"))
    return mistakes


def meanings(name: str) -> set[str]:
    """The keys that a typed name may stand for, as "Goblins" and "Goblin 2" do for Goblin."""
    whole = {plain_key(reading) for reading in readings(name)}
    bare = {_MOB_NUMBERS.sub("", key) or plain_key(NPCS) for key in whole}
    return whole | {key.removesuffix(ending) for key in bare for ending in ("", "s", "es")}


def bring_npcs(
    ctx: Context, adventure: Adventure, part: Part, commands: Iterable[Command]
) -> list[str]:
    """Give the caller sheets for a part's NPCs, and for any others that the commands name.

    No sheet is overwritten. Returns a remark on each named one whose sheet differs.
    """
    headings = adventure.outline.headings
    defined = {plain_key(name) for heading in headings for name in heading.npcs}
    named = defined & {k for c in commands for n in names_used(c, defined) for k in meanings(n)}
    wanted = named | set(map(plain_key, part.heading.npcs))
    wanted -= {plain_key(c.name) for c in characters.mine(ctx)} - named
    texts = _texts_defining(ctx, adventure, wanted)
    sheets = [s for s in ctx.prepared(_read, texts) if s.npc] if texts else []
    remarks = []
    for sheet in (sheet for sheet in sheets if plain_key(sheet.name) in named):
        if (held := in_use(ctx, sheet.name)) is None:
            characters.add(ctx, sheet)
        elif held.sheet != sheet:
            remarks.append(
                f"{held.name} plays with the sheet that was here already, which differs from the "
                "adventure's."
            )
    _add_unnamed(ctx, [sheet for sheet in sheets if plain_key(sheet.name) in wanted - named])
    return remarks


def sheets_for(ctx: Context, adventure: Adventure, commands: Sequence[Command]) -> dict[str, Sheet]:
    """The ready-made characters and whomever the commands name, by the keys of their names."""
    headings = adventure.outline.headings
    defined = {plain_key(name) for h in headings for name in (*h.npcs, *h.heroes)}
    names = {name for command in commands for name in names_used(command, defined)}
    names |= {str(c.options.get(o, "")) for c in commands for o in PREPARABLE[c.name].names}
    wanted = {key for name in names for key in meanings(name)}
    wanted |= {plain_key(name) for heading in headings for name in heading.heroes}
    return {plain_key(s.name): s for s in _read(_texts_defining(ctx, adventure, wanted))}


def npcs_named(ctx: Context, commands: Iterable[Command]) -> list[Sheet]:
    """The sheets of the NPCs that these commands name, as far as the caller may read them."""
    known = {plain_key(c.name) for c in (*characters.mine(ctx), *characters.at_table(ctx))}
    names = dict.fromkeys(name for command in commands for name in names_used(command, known))
    found = filter(None, (in_use(ctx, name) for name in names))
    return list({each.id: each.sheet for each in found if each.sheet.npc}.values())


def _texts_defining(ctx: Context, adventure: Adventure, keys: set[str]) -> tuple[str, ...]:
    """The blocks of sheets that have any of these names."""

    def defines(holder: Heading | Block) -> bool:
        return not keys.isdisjoint(map(plain_key, (*holder.npcs, *holder.heroes)))

    holders = filter(defines, adventure.outline.headings)
    blocks = (block for h in holders for block in stored.part(ctx.db, adventure.id, h.key).blocks)
    return tuple(block.text for block in blocks if defines(block))


def _is_slip(name: str, keys: Collection[str]) -> bool:
    return bool(process.extractOne(plain_key(name), keys, scorer=fuzz.ratio, score_cutoff=_NEAR))


def _add_unnamed(ctx: Context, sheets: list[Sheet]) -> None:
    """These are only for the judge to improvise with, so they are left out if there is no room."""
    caller = ctx.caller
    here = {name_key(listing.name) for listing in characters.at_table(ctx)} if sheets else set()
    new = [sheet for sheet in sheets if name_key(sheet.name) not in here]
    if new and len(characters.mine(ctx)) + len(new) <= limits.SHEETS_PER_USER:
        rows = list(map(stored_characters.columns, new))
        stored_characters.add_all(ctx.db, caller.scope_id, caller.user_id, caller.name, rows)


def in_use(ctx: Context, name: str) -> Character[Sheet] | None:
    """The caller's own sheet of that name, or else an NPC's that was entrusted to them here."""
    with suppress(Refusal):
        found = characters.lookup(ctx, name)
        if found and (found.owner_id == ctx.caller.user_id or found.sheet.npc):
            return found if characters.may_open(ctx, found) else None
    return None


def _read(texts: tuple[str, ...]) -> tuple[Sheet, ...]:
    sheets = (sheet for text in texts for sheet in read_text(text).sheets)
    return tuple({name_key(sheet.name): sheet for sheet in sheets}.values())
