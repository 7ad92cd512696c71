"""A sheet against its table's words: skills that are nearly the table's, and unusual numbers."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from bot.core.context import Context
from bot.domain.names import name_key
from bot.domain.people import Character
from bot.domain.sheets import ABILITIES, Ability, LegendsSheet, Sheet
from bot.domain.wording import summary
from bot.domain.words import ranks_of

_MOST_TOLD = 5


@dataclass(frozen=True)
class NearMiss:
    character_id: int
    character: str
    typed: str
    meant: str


def near_misses(ctx: Context, character: Character[Sheet]) -> list[NearMiss]:
    sheet = character.sheet
    words, names = ctx.table.words(sheet.game), ranks_of(sheet)
    fixed = () if isinstance(sheet, LegendsSheet) else ABILITIES
    pairs = ((name, words.nearly(name, names)) for name in names if name not in fixed)
    return [NearMiss(character.id, sheet.name, typed, meant) for typed, meant in pairs if meant]


def new_near_miss(ctx: Context, character: Character[Sheet]) -> NearMiss | None:
    """The first that came with the save which has just been made."""
    before = ranks_of(character.former) if character.former else {}
    return next((miss for miss in near_misses(ctx, character) if miss.typed not in before), None)


def respelt(sheet: Sheet, miss: NearMiss) -> Sheet:
    """The sheet with the table's word, in its moves and its gear too."""

    def spelt(name: str) -> str:
        return miss.meant if name_key(name) == name_key(miss.typed) else name

    if isinstance(sheet, LegendsSheet):
        return replace(
            sheet,
            skills=tuple(replace(skill, name=spelt(skill.name)) for skill in sheet.skills),
            moves=tuple(
                replace(move, skill=spelt(move.skill), against=tuple(map(spelt, move.against)))
                for move in sheet.moves
            ),
            defends_with=tuple(map(spelt, sheet.defends_with)),
        )
    actions = tuple(replace(action, name=spelt(action.name)) for action in sheet.actions)
    abilities = sheet.abilities
    if miss.meant in ABILITIES:
        abilities += tuple(Ability(a.name, a.score) for a in actions if a.name == miss.meant)
        actions = tuple(action for action in actions if action.name != miss.meant)
    return replace(
        sheet,
        abilities=abilities,
        actions=actions,
        modifiers=tuple(replace(m, action=m.action and spelt(m.action)) for m in sheet.modifiers),
        weapons=tuple(replace(w, action=w.action and spelt(w.action)) for w in sheet.weapons),
    )


def tell_judges(ctx: Context, characters: Iterable[Character[Sheet]]) -> None:
    """Say which numbers of these player characters have come to be outside the usual range."""
    lines = []
    for character in (each for each in characters if not each.sheet.npc):
        words, former = ctx.table.words(character.sheet.game), character.former
        known = words.unusual(former) if former and not former.npc else []
        if new := [phrase for phrase in words.unusual(character.sheet) if phrase not in known]:
            lines.append(f"{character.name} has {summary(new, _MOST_TOLD)}")
    if lines and not ctx.is_judge:
        told = f"⚑ {summary(lines, _MOST_TOLD)}. That is allowed, but unusual at this table."
        ctx.announce(told, tuple(sorted(ctx.table.judges)))
