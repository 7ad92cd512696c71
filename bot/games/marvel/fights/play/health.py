"""Health, which a table keeps from fight to fight."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.core import characters
from bot.core.context import Context
from bot.core.registry import SheetLine
from bot.domain.people import Character
from bot.domain.records import Record, State
from bot.domain.sheets import MarvelSheet, Sheet
from bot.games.marvel.fights.model import Combatant, Fight, WoundChange
from bot.store import wounds


def current(ctx: Context, character: Character[MarvelSheet]) -> int:
    return max(character.sheet.full_health - wounds.lost(ctx.db, ctx.table.id, character.id), 0)


def sheet_behind(ctx: Context, combatant: Combatant) -> Character[Sheet] | None:
    """None for a one-off NPC, and for a character that has been deleted."""
    character_id = combatant.actor.character_id
    return characters.get(ctx, character_id) if character_id else None


def store(ctx: Context, combatants: Iterable[Combatant]) -> tuple[WoundChange, ...]:
    kept = ((sheet_behind(ctx, c), c.lost) for c in combatants if c.tracked)
    return tuple(set_lost(ctx, character.id, lost) for character, lost in kept if character)


def set_lost(ctx: Context, character_id: int, lost: int) -> WoundChange:
    before = wounds.lost(ctx.db, ctx.table.id, character_id)
    wounds.set_lost(ctx.db, ctx.table.id, character_id, lost)
    return WoundChange(character_id, before, lost)


def reverse(ctx: Context, changes: Sequence[WoundChange], about: Record[State]) -> None:
    for change in changes:
        if characters.get(ctx, change.character_id):
            lost = wounds.lost(ctx.db, ctx.table.id, change.character_id)
            wounds.set_lost(ctx.db, ctx.table.id, change.character_id, change.taken_from(lost))


def as_kept(ctx: Context, table_id: int, fight: Fight) -> Fight:
    """The fight with each character's Health as its sheet and its table have it now."""
    for combatant in fight.combatants:
        character = sheet_behind(ctx, combatant) if combatant.tracked else None
        if character and isinstance(character.sheet, MarvelSheet):
            full = character.sheet.full_health
            left = max(full - wounds.lost(ctx.db, table_id, character.id), 0)
            fight = fight.with_combatant(replace(combatant, health=left, full_health=full))
    return fight


def sheet_lines(ctx: Context, character: Character[Sheet]) -> list[SheetLine]:
    if not isinstance(character.sheet, MarvelSheet):
        return []
    left = current(ctx, characters.of_game(character, MarvelSheet))
    where = f"at this table{'' if left else ' · down'}"
    return [SheetLine("Health", f"{left} of {character.sheet.full_health}", where)]
