"""Sheets as plain text, in the one form that the bot writes."""

import re
import unicodedata
from collections.abc import Callable

from bot.domain.sheets import (
    Action,
    LegendsSheet,
    Modifier,
    SavedMove,
    Sheet,
    Skill,
    StartingCounter,
    Weapon,
)
from bot.formats.entries import is_detail
from bot.formats.extras import NOTHING
from bot.formats.markup import literal, pieces, plain, quoted
from bot.formats.moves import Term, needs_quotes
from bot.formats.words import (
    ABILITY_NAMES,
    MONEY,
    OUTSIDE_COMBAT,
    Field,
    Section,
    is_keyword,
    is_unused_number,
    word_key,
)

_LAST_WORDS = {"rank", "level", "score", "is", "of"}
"""Words that the reader takes as leading up to the number."""
_LIST_WORDS = {"and", "or", "name", "rank", "x", "up", "out", "max", "maximum", *NOTHING}
"""Words that mean something in a list of items, counters or defending skills."""


def sheet_text(sheet: Sheet) -> str:
    """The text that the editor shows, which reads back as the same sheet."""
    lines = [name_line(sheet.name)]
    if not isinstance(sheet, LegendsSheet):
        lines.append(f"{Field.GAME}: {sheet.game.full_name}")
    lines += flag_lines(npc=sheet.npc, hidden=sheet.hidden)
    if isinstance(sheet, LegendsSheet):
        lines.append(f"{Field.THRESHOLD}: {sheet.threshold}")
    elif sheet.health is not None:
        lines.append(f"{Field.HEALTH}: {sheet.health}")
    for section, entries in sections(sheet).items():
        if section is Section.SKILLS:
            lines += entries
        elif section is Section.MOVES:
            lines += [f"Move: {entry}" for entry in entries]
        elif section in (Section.ABILITIES, Section.DEFENDS_WITH, Section.COUNTERS):
            lines.append(f"{section}: {', '.join(entries)}")
        else:
            lines += [f"{section}:", *(f"  {entry}" for entry in entries)]
    lines += [_labelled("Note", note) for note in sheet.notes]
    return "\n".join(lines)


def name_line(name: str) -> str:
    like_a_list = len(pieces(plain(f"{Field.NAME}: {name}"))) > 1
    return f"{Field.NAME}: {quoted(name)}" if like_a_list else _labelled(Field.NAME, name)


def flag_lines(*, npc: bool, hidden: bool) -> list[str]:
    flags = {Field.NPC: npc or hidden, Field.HIDDEN: hidden}
    return [f"{flag}: yes" for flag, is_set in flags.items() if is_set]


def sections(sheet: Sheet) -> dict[Section, list[str]]:
    """The text of each entry, in the sections that have any."""
    if isinstance(sheet, LegendsSheet):
        listed = {
            Section.SKILLS: [_skill(skill) for skill in sheet.skills],
            Section.MOVES: [_move(move, sheet) for move in sheet.moves],
            Section.DEFENDS_WITH: [_defending(name, sheet) for name in sheet.defends_with],
        }
    else:
        listed = {
            Section.ABILITIES: [f"{each.name} {each.score}" for each in sheet.abilities],
            Section.ACTIONS: [_action(action) for action in sheet.actions],
            Section.MODIFIERS: [_modifier(modifier) for modifier in sheet.modifiers],
            Section.WEAPONS: [_weapon(weapon) for weapon in sheet.weapons],
        }
    listed[Section.COUNTERS] = [
        f"{_listed_name(counter.name)} {counter_terms(counter)}" for counter in sheet.counters
    ]
    listed[Section.ITEMS] = [f"{_item_name(item.name)} {item.count}" for item in sheet.items]
    return {section: entries for section, entries in listed.items() if entries}


def move_terms(move: SavedMove, spelt: Callable[[str], str] = str) -> str:
    """All that follows a move's name, as in "Ranged against Reflexes; effect HD"."""
    against = f" {Term.AGAINST} {', '.join(map(spelt, move.against))}" if move.against else ""
    stated = {
        Term.EFFECT: move.effect,
        Term.ADVANTAGE: move.advantage,
        Term.DISADVANTAGE: move.disadvantage,
    }
    terms = (f"{term} {value}" for term, value in stated.items() if value)
    return "; ".join([spelt(move.skill) + against, *terms])


def counter_terms(counter: StartingCounter) -> str:
    """All that follows a counter's name, as in "up to 6" or "3 up to 12"."""
    if counter.most is None:
        return str(counter.value)
    return f"{counter.value} up to {counter.most}" if counter.value else f"up to {counter.most}"


def _defending(name: str, sheet: LegendsSheet) -> str:
    return _listed_name(name) if any(s.name == name for s in sheet.skills) else quoted(name)


def _item_name(name: str) -> str:
    return name if name.lower() in MONEY else _listed_name(name)


def _listed_name(name: str) -> str:
    return _name(name) if _LIST_WORDS.isdisjoint(name.lower().split()) else quoted(name)


def _move(move: SavedMove, sheet: LegendsSheet) -> str:
    """An untrained skill is in quotes, which tell the reader that it is no slip."""
    untrained = all(skill.name != move.skill for skill in sheet.skills)

    def spelt(name: str) -> str:
        return (
            quoted(name)
            if needs_quotes(name) or (untrained and name == move.skill)
            else _name(name)
        )

    return f"{spelt(move.name)} ({move_terms(move, spelt)})"


def _skill(skill: Skill) -> str:
    own = f" ({Field.THRESHOLD} {skill.threshold})" if skill.threshold else ""
    return f"{_name(skill.name)} {skill.rank}{own}"


def _action(action: Action) -> str:
    bonus = f" ({action.ability} bonus)" if action.ability else ""
    return f"{_marvel_name(action.name)} {action.score}{bonus}"


def _modifier(modifier: Modifier) -> str:
    side = modifier.stance or OUTSIDE_COMBAT
    return f"{_marvel_name(modifier.name)} {modifier.bonus:+} {side}{_for(modifier.action)}"


def _weapon(weapon: Weapon) -> str:
    times = f" x{weapon.multiplier}" if weapon.multiplier > 1 else ""
    return f"{_marvel_name(weapon.name)} {weapon.bonus:+}{times}{_for(weapon.action)}"


def _for(action: str | None) -> str:
    if not action:
        return ""
    return f" ({quoted(action) if is_detail(action) else _name(action)})"


def _marvel_name(name: str) -> str:
    key = word_key(name)
    return quoted(name) if key in ABILITY_NAMES or is_unused_number(key) else _name(name)


def _name(name: str) -> str:
    """An entry's name, in quotes unless it is only words that mean nothing to the reader."""
    words = re.split(r"[ '’-]", name)
    letters = all(word and all(unicodedata.category(c)[0] in "LM" for c in word) for word in words)
    misleading = is_keyword(name) or word_key(words[-1]) in _LAST_WORDS
    return name if letters and not misleading else quoted(name)


def _labelled(label: str, text: str) -> str:
    """A name or a note, in quotes if any of it would be taken for markup."""
    value = plain(f"{label}: {text}").removeprefix(f"{label}: ")
    intact = literal(value) == text and text[0] not in ":=|"
    return f"{label}: {text if intact else quoted(text)}"
