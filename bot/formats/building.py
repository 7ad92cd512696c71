"""From drafts to sheets: which game, and what each entry is in that game."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from bot.domain.names import did_you_mean, name_key
from bot.domain.refusals import Refusal
from bot.domain.sheets import (
    ABILITIES,
    Ability,
    Action,
    Game,
    LegendsSheet,
    MarvelSheet,
    Modifier,
    Sheet,
    Skill,
    Stance,
    Weapon,
    entry_named,
)
from bot.formats.draft import Draft, Item
from bot.formats.entries import Entry, entry_or_none, name_and_brackets, read_entry
from bot.formats.markup import excerpt, unmasked
from bot.formats.reading import Incomplete, Reading, SheetError, at, located
from bot.formats.words import ABILITY_NAMES, ENERGY, Field, Section, word_key
from rules.legends.skill import RANKS
from rules.marvel.actions import SCORES

_GEAR = (Section.MODIFIERS, Section.WEAPONS)
_DURABILITY = re.compile(r"dur(?:ability)?\b", re.IGNORECASE)
_USUAL_STANCES = {
    Stance.OFFENSE: re.compile(r"\btargett?ing\b", re.IGNORECASE),
    Stance.DEFENSE: re.compile(r"\b(?:reflexive dodge|toughness|armou?r)\b", re.IGNORECASE),
}


def finish(drafts: Sequence[Draft], notices: Iterable[str] = ()) -> Reading:
    if not drafts:
        raise SheetError("There is no sheet here. One begins with a line such as “Name: Ayla”.")
    sheets, places, told = [], dict[str, str](), list(notices)
    for draft in drafts:
        sheet = _sheet(draft)
        if (key := name_key(sheet.name)) in places:
            cause = f"There is already a sheet named {sheet.name} (see {places[key]})."
            raise SheetError(located(draft.place, f"{cause} Rename or remove one."))
        places[key] = draft.place
        sheets.append(sheet)
        told += draft.notices
        if draft.made_notes:
            told.append(f"Kept as notes for {sheet.name}: {', '.join(draft.made_notes)}.")
    return Reading(tuple(sheets), tuple(told))


def game_of(draft: Draft) -> Game:
    """The stated game; else Marvel for a sheet with no Threshold and something only Marvel has."""
    if Field.GAME in draft.fields:
        return Game(draft.fields[Field.GAME])
    marvel = Field.HEALTH in draft.fields or any(
        item.section in (Section.ACTIONS, Section.MODIFIERS)
        or _DURABILITY.match(unmasked(item.text).lstrip('"'))
        for item in draft.items
    )
    return Game.MARVEL if marvel and Field.THRESHOLD not in draft.fields else Game.LEGENDS


def _sheet(draft: Draft) -> Sheet:
    if Field.NAME not in draft.fields:
        cause = "This sheet has no name. Give it one, as in “Name: Ayla”."
        raise SheetError(located(draft.place, cause))
    with at(draft.place):
        return _marvel(draft) if game_of(draft) is Game.MARVEL else _legends(draft)


def _shared(draft: Draft, foreign: Field) -> dict[str, Any]:
    """What both games' sheets hold. The other game's field becomes a note."""
    if foreign in draft.fields:
        draft.note(draft.places[foreign], f"{foreign}: {draft.fields[foreign]}")
    if draft.fields.get(Field.HIDDEN) and draft.fields.get(Field.NPC) is False:
        draft.tell(draft.places[Field.HIDDEN], "A hidden character is always an NPC.")
    return {
        "name": draft.fields[Field.NAME],
        "npc": draft.fields.get(Field.NPC, False),
        "hidden": draft.fields.get(Field.HIDDEN, False),
        "notes": tuple(draft.notes),
    }


def _legends(draft: Draft) -> LegendsSheet:
    for item in draft.items:
        if item.section in _GEAR and not _is_rated(item):
            draft.note(item.place, f"{item.section}: {unmasked(item.text)}")
            continue
        with at(item.place):
            entry = read_entry(item.text)
            _check_rating(entry, RANKS)
            draft.keep(item.place, Skill(entry.name, entry.number, entry.threshold))
            _keep_the_rest(draft, item.place, entry, used=("threshold",))
    if Field.THRESHOLD not in draft.fields:
        cause = f"{draft.fields[Field.NAME]} has no Threshold. Add one, as in “Threshold: 15”."
        raise Incomplete(located(draft.place, cause))
    threshold = draft.fields[Field.THRESHOLD]
    return LegendsSheet(
        threshold=threshold, skills=draft.kept(Skill), **_shared(draft, Field.HEALTH)
    )


def _check_rating(entry: Entry, allowed: range) -> None:
    """A number far out of range, as in "Arrows 40", often belongs to a note."""
    if entry.number not in allowed:
        raise Refusal(
            f"{entry.name} must be from {allowed[0]} to {allowed[-1]}, not {entry.number}. "
            "If it is only a note, put “Note:” before it."
        )


def _is_rated(item: Item) -> bool:
    """Whether an item reads like "Sword 3", and not like "Sword" or "Sword +1"."""
    entry = entry_or_none(item.text)
    return entry is not None and not entry.signed


def _marvel(draft: Draft) -> MarvelSheet:
    name = draft.fields[Field.NAME]
    if Field.GAME not in draft.fields:
        draft.tell("", f"{name} has no Threshold and no stated game, so was read as Marvel.")
    entries = []
    for item in draft.items:
        with at(item.place):
            entry = read_entry(item.text)
        if word_key(entry.name) == ENERGY and not entry.quoted:
            draft.note(item.place, unmasked(item.text))
            continue
        section = _section_of(entry, item.section)
        if item.section is Section.ABILITIES and section is Section.ACTIONS:
            slip = did_you_mean(entry.name, ABILITIES)
            draft.tell(item.place, f"{entry.name} is no ability, so it is an action.{slip}")
        entries.append((item.place, section, entry))
    # Actions refer to abilities, and gear to actions, wherever those are listed.
    for section, keep in _KEEPERS.items():
        for place, _, entry in (each for each in entries if each[1] is section):
            with at(place):
                keep(draft, place, entry)
    abilities = draft.kept(Ability)
    if Field.HEALTH not in draft.fields and not entry_named(abilities, "Durability"):
        cause = f"{name} has no Health and no Durability. Add one, as in “Health: 4”."
        raise Incomplete(located(draft.place, cause))
    return MarvelSheet(
        health=draft.fields.get(Field.HEALTH),
        abilities=abilities,
        actions=draft.kept(Action),
        modifiers=draft.kept(Modifier),
        weapons=draft.kept(Weapon),
        **_shared(draft, Field.THRESHOLD),
    )


def _section_of(entry: Entry, heading: Section | None) -> Section:
    """Where a Marvel entry belongs, by its heading and its form."""
    under_abilities = heading in (None, Section.ABILITIES)
    if word_key(entry.name) in ABILITY_NAMES and (under_abilities or not entry.quoted):
        return Section.ABILITIES
    if heading in _GEAR:
        return heading
    if entry.multiplier is not None:
        return Section.WEAPONS
    if entry.stance or entry.outside_combat or (entry.signed and under_abilities):
        return Section.MODIFIERS
    if _usual_stance(entry.name) and (entry.signed or under_abilities):
        return Section.MODIFIERS
    return Section.ACTIONS


def _keep_ability(draft: Draft, place: str, entry: Entry) -> None:
    draft.keep(place, Ability(ABILITY_NAMES[word_key(entry.name)], entry.number))
    _keep_the_rest(draft, place, entry, used=())


def _keep_action(draft: Draft, place: str, entry: Entry) -> None:
    if entry.ability and not entry_named(draft.kept(Ability), entry.ability):
        raise Refusal(
            f"{entry.name} has a bonus from {entry.ability}, which is not on the sheet. "
            "Add it to the abilities."
        )
    _check_rating(entry, SCORES)
    draft.keep(place, Action(entry.name, entry.number, entry.ability))
    _keep_the_rest(draft, place, entry, used=("ability",))


def _keep_modifier(draft: Draft, place: str, entry: Entry) -> None:
    action = _take_action(draft, place, entry)
    stance = entry.stance
    if not stance and not entry.outside_combat:
        stance = _usual_stance(entry.name)
        if stance:
            draft.tell(place, f"{entry.name} names no side, so it adds to {stance}, as is usual.")
        elif action:
            draft.tell(
                place,
                f"{entry.name} names no side, so it helps {action} outside combat only. "
                "For combat, add offense or defense, or list it under “Weapons:”.",
            )
    draft.keep(place, Modifier(entry.name, entry.number, stance, action))
    _keep_the_rest(draft, place, entry, used=("stance",))


def _keep_weapon(draft: Draft, place: str, entry: Entry) -> None:
    action = _take_action(draft, place, entry)
    if entry.stance is Stance.DEFENSE:
        raise Refusal(f"A weapon adds to offense only. List {entry.name} under “Modifiers:”.")
    multiplier = 1 if entry.multiplier is None else entry.multiplier
    draft.keep(place, Weapon(entry.name, entry.number, action, multiplier))
    _keep_the_rest(draft, place, entry, used=("stance", "multiplier"))


_KEEPERS = {
    Section.ABILITIES: _keep_ability,
    Section.ACTIONS: _keep_action,
    Section.MODIFIERS: _keep_modifier,
    Section.WEAPONS: _keep_weapon,
}


def _usual_stance(name: str) -> Stance | None:
    return next((stance for stance, names in _USUAL_STANCES.items() if names.search(name)), None)


def _take_action(draft: Draft, place: str, entry: Entry) -> str | None:
    """Remove from a piece of gear the action that it names, and return it."""
    if entry.dashed:
        draft.tell(place, f"{entry.name} was read as +{entry.number}. A penalty reads “-2”.")
    actions = draft.kept(Action)
    bare, brackets = name_and_brackets(entry.name)
    if not entry.quoted and entry_named(actions, brackets):
        entry.name, entry.remarks = bare, [brackets, *entry.remarks]
    found = {remark: action for remark in entry.remarks if (action := entry_named(actions, remark))}
    if len(set(found.values())) > 1:
        raise Refusal(f"{entry.name} names several actions. Name one, or none for all of them.")
    if entry.remarks and not found:
        wanted = entry.remarks[0]
        raise Refusal(
            f"{entry.name} is for {excerpt(wanted)}, which is not among the actions. "
            f"Add it, or remove the brackets.{did_you_mean(wanted, (a.name for a in actions))}"
        )
    entry.remarks = [remark for remark in entry.remarks if remark not in found]
    return next((action.name for action in found.values()), None)


def _keep_the_rest(draft: Draft, place: str, entry: Entry, used: tuple[str, ...]) -> None:
    """Make a note of the details that mean nothing for this kind of entry."""
    if any(remark.isdigit() for remark in entry.remarks):
        raise Refusal(
            f"{entry.name} has a second number in brackets. Say what it is, "
            "as in “Lockpicking 1 (Threshold 12)”, or remove it."
        )
    forms = {"threshold": "Threshold {}", "multiplier": "x{}", "ability": "{}", "stance": "{}"}
    rest = [
        form.format(value)
        for detail, form in forms.items()
        if detail not in used and (value := getattr(entry, detail)) is not None
    ]
    if rest := rest + entry.remarks:
        draft.note(place, f"{entry.name}: {', '.join(rest)}")
