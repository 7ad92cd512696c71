"""The entries of a sheet: setting one, and saying how two versions differ."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from bot.cogs.sheets.events import Difference, RankChange
from bot.domain import limits, wording
from bot.domain.names import did_you_mean, name_key, named, split_list
from bot.domain.refusals import Refusal
from bot.domain.sheets import (
    Ability,
    Action,
    LegendsSheet,
    MarvelSheet,
    Modifier,
    Sheet,
    Skill,
    Stance,
    Weapon,
    entry_named,
)
from bot.formats import counter_terms, move_terms
from bot.formats.draft import Part
from bot.formats.words import ABILITY_NAMES, OUTSIDE_COMBAT, Field, Section, word_key
from rules.legends.skill import RANKS
from rules.marvel.actions import SCORES

_GROUPS: dict[type[Part], tuple[str, str]] = {
    Skill: ("skills", "rank"),
    Ability: ("abilities", "score"),
    Action: ("actions", "score"),
    Modifier: ("modifiers", "bonus"),
    Weapon: ("weapons", "bonus"),
}
"""For each kind of entry, the field of the sheet that lists it, and its own field for a number."""


HIGHEST = max(RANKS[-1], SCORES[-1])
_HEADS = ("Name", "Game", "Role")


class Kind(StrEnum):
    """What a Marvel entry is, where its name does not say."""

    ACTION = "action"
    WEAPON = "weapon"
    OFFENSE = "offense modifier"
    DEFENSE = "defense modifier"


_STANCES = {Kind.OFFENSE: Stance.OFFENSE, Kind.DEFENSE: Stance.DEFENSE}


@dataclass(frozen=True)
class Setting:
    """One number to put on a sheet."""

    name: str
    number: int
    threshold: int | None = None
    kind: Kind | None = None
    action: str | None = None


def groups(sheet: Sheet) -> dict[str, tuple[Part, ...]]:
    """The sheet's entries under their headings, of which none is empty."""
    listed = {group.capitalize(): getattr(sheet, group, ()) for group, _ in _GROUPS.values()}
    return {heading: parts for heading, parts in listed.items() if parts}


def entries(sheet: Sheet) -> list[Part]:
    return [part for parts in groups(sheet).values() for part in parts]


def ranked(sheet: Sheet) -> list[Skill | Ability | Action]:
    """The entries that can advance."""
    return [part for part in entries(sheet) if isinstance(part, Skill | Ability | Action)]


def ranked_named(sheet: Sheet, name: str) -> Skill | Ability | Action | None:
    """An ability also answers to its short name, such as "Str"."""
    full = ABILITY_NAMES.get(word_key(name), name) if isinstance(sheet, MarvelSheet) else name
    return entry_named(ranked(sheet), name) or entry_named(ranked(sheet), full)


def vital(sheet: Sheet) -> tuple[str, int]:
    """The one number that every sheet of its game has, with its name."""
    if isinstance(sheet, LegendsSheet):
        return Field.THRESHOLD, sheet.threshold
    return Field.HEALTH, sheet.full_health


def role(sheet: Sheet) -> str:
    return "hidden NPC" if sheet.hidden else "NPC" if sheet.npc else "player character"


def value_text(part: Part) -> str:
    """All that follows an entry's name, as in "+4 x2 (Ranged Combat)"."""
    if isinstance(part, Skill):
        return f"{part.rank} (Threshold {part.threshold})" if part.threshold else str(part.rank)
    if isinstance(part, Ability):
        return str(part.score)
    if isinstance(part, Action):
        return f"{part.score} ({part.ability} bonus)" if part.ability else str(part.score)
    if isinstance(part, Modifier):
        text = f"{part.bonus:+} {part.stance or OUTSIDE_COMBAT}"
    else:
        text = f"{part.bonus:+} x{part.multiplier}" if part.multiplier > 1 else f"{part.bonus:+}"
    return f"{text} ({part.action})" if part.action else text


def check_single(name: str) -> None:
    """Refuse a list that was typed as one new entry's name."""
    if len(names := split_list(name)) > 1:
        raise Refusal(
            f"That reads as {len(names)} names, so nothing changed. Give one at a time, beginning "
            f"with {names[0][: limits.NAME_LENGTH]}. /sheet edit takes any number at once."
        )


def advanced(sheet: Sheet, name: str) -> Sheet:
    """The sheet with one more rank in an entry, which begins at 1 if it is new."""
    part = ranked_named(sheet, name)
    if part is None:
        check_single(name)
        return _with(sheet, Skill(name, 1) if isinstance(sheet, LegendsSheet) else _rated(name, 1))
    number = number_of(part)
    try:
        return _with(sheet, _renumbered(part, number + 1))
    except Refusal:
        raise Refusal(f"{part.name} is at {number} already, and nothing is higher.") from None


def with_setting(sheet: Sheet, setting: Setting) -> Sheet:
    if not entry_named(entries(sheet), setting.name):
        check_single(setting.name)
    if isinstance(sheet, LegendsSheet):
        return _set_legends(sheet, setting)
    return _set_marvel(sheet, setting)


def differences(old: Sheet, new: Sheet) -> list[Difference]:
    """Notes are not quoted."""
    before, after = _facts(old), _facts(new)
    found = [
        Difference(label, before[key][1] if key in before else None, value)
        for key, (label, value) in after.items()
        if key not in before or before[key][1] != value
    ]
    found += [Difference(*fact) for key, fact in before.items() if key not in after]
    if old.notes != new.notes:
        found.append(Difference("edits the notes"))
    return found or [Difference("tidies the sheet")] * (old != new)


def summary(found: list[Difference]) -> str:
    return wording.summary([difference.phrase for difference in found])


def contents(sheet: Sheet) -> list[Difference]:
    """All that a new sheet holds but its notes, as in "Threshold 15" and "Ranged 3"."""
    return [Difference(" ".join(fact)) for key, fact in _facts(sheet).items() if key not in _HEADS]


def rank_changes(old: Sheet, new: Sheet) -> list[RankChange]:
    """Each skill, action or ability whose number differs. One that is missing counts as 0."""
    before, after = (
        {(type(part), name_key(part.name)): part for part in ranked(sheet)} for sheet in (old, new)
    )
    changes = (
        RankChange(part.name, *(number_of(s[key]) if key in s else 0 for s in (before, after)))
        for key, part in (before | after).items()
    )
    return [each for each in changes if each.before != each.after and old.game is new.game]


def number_of(part: Part) -> int:
    number: int = getattr(part, _GROUPS[type(part)][1])
    return number


def _facts(sheet: Sheet) -> dict[object, tuple[str, str]]:
    label, number = vital(sheet)
    heads = dict(zip(_HEADS, (sheet.name, sheet.game.full_name, role(sheet)), strict=True))
    heads[label] = str(number)
    facts: dict[object, tuple[str, str]] = {key: (key, text) for key, text in heads.items()}
    facts |= {(type(p), name_key(p.name)): (p.name, value_text(p)) for p in entries(sheet)}
    for move in sheet.moves if isinstance(sheet, LegendsSheet) else ():
        facts[type(move), name_key(move.name)] = f"the move {move.name}", f"({move_terms(move)})"
    if isinstance(sheet, LegendsSheet) and sheet.defends_with:
        facts[Section.DEFENDS_WITH] = Section.DEFENDS_WITH.value, wording.listed(sheet.defends_with)
    for counter in sheet.counters:
        key = type(counter), name_key(counter.name)
        facts[key] = f"the counter {counter.name}", counter_terms(counter)
    for item in sheet.items:
        facts[type(item), name_key(item.name)] = f"the item {item.name}", f"×{item.count:,}"
    return facts


def _set_legends(sheet: LegendsSheet, setting: Setting) -> Sheet:
    if setting.kind or setting.action:
        raise Refusal(
            f"{sheet.name} is a Stuff of Legends character, and the kind and action options are "
            "for Marvel. Leave them out."
        )
    skill = entry_named(sheet.skills, setting.name)
    if skill is None and named(setting.name, [Field.THRESHOLD], str):
        return replace(sheet, threshold=setting.number)
    skill = skill or Skill(setting.name, 0)
    threshold = skill.threshold if setting.threshold is None else setting.threshold or None
    return _with(sheet, replace(skill, rank=setting.number, threshold=threshold))


def _set_marvel(sheet: MarvelSheet, setting: Setting) -> Sheet:
    name, number, kind = setting.name, setting.number, setting.kind
    wanted = {None: object, Kind.ACTION: Action, Kind.WEAPON: Weapon}.get(kind, Modifier)
    found = named(name, (p for p in entries(sheet) if isinstance(p, wanted)), lambda p: p.name)
    plain = not found and kind is None
    if setting.threshold is not None or (plain and named(name, [Field.THRESHOLD], str)):
        raise Refusal(f"{sheet.name} is a Marvel character, so has Health but no Threshold.")
    if plain and named(name, [Field.HEALTH, "HP"], str):
        return replace(sheet, health=number)
    if len(found) > 1:
        raise Refusal(f"{sheet.name} has several entries called {found[0].name}. Give the kind.")
    part = _renumbered(found[0], number) if found else _new_entry(setting)
    if isinstance(part, Modifier) and kind in _STANCES:
        part = replace(part, stance=_STANCES[kind])
    if setting.action is None:
        return _with(sheet, part)
    if not isinstance(part, Modifier | Weapon):
        raise Refusal("Only a weapon or a modifier is for an action. Say which in the kind option.")
    if not (action := entry_named(sheet.actions, setting.action)):
        hint = did_you_mean(setting.action, (known.name for known in sheet.actions))
        raise Refusal(f"{sheet.name} has no such action.{hint or ' Set that action first.'}")
    return _with(sheet, replace(part, action=action.name))


def _new_entry(setting: Setting) -> Part:
    if setting.kind in _STANCES:
        return Modifier(setting.name, setting.number, _STANCES[setting.kind])
    if setting.kind is Kind.WEAPON:
        return Weapon(setting.name, setting.number)
    return (Action if setting.kind else _rated)(setting.name, setting.number)


def _rated(name: str, score: int) -> Ability | Action:
    ability = ABILITY_NAMES.get(word_key(name))
    return Ability(ability, score) if ability else Action(name, score)


def _renumbered(part: Part, number: int) -> Part:
    change: dict[str, Any] = {_GROUPS[type(part)][1]: number}
    return replace(part, **change)


def _with(sheet: Sheet, part: Part) -> Sheet:
    """The sheet with `part` in place of its namesake, or else at the end of its group."""
    group = _GROUPS[type(part)][0]
    parts = {name_key(each.name): each for each in (*getattr(sheet, group), part)}
    change: dict[str, Any] = {group: tuple(parts.values())}
    return replace(sheet, **change)
