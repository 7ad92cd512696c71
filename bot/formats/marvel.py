"""What a draft's entries are in Marvel. What the d10 variant does not use becomes a note."""

import re

from bot.domain.names import close_names, did_you_mean
from bot.domain.refusals import Refusal
from bot.domain.sheets import (
    ABILITIES,
    Ability,
    Action,
    MarvelSheet,
    Modifier,
    Stance,
    Weapon,
    entry_named,
)
from bot.formats.draft import Draft, Item
from bot.formats.entries import Entry, ability_bonuses, entry_or_none, name_and_brackets, read_entry
from bot.formats.extras import note_defending_skills
from bot.formats.keeping import check_rating, keep_the_rest, shared
from bot.formats.lines import labelled
from bot.formats.markup import excerpt, unmasked
from bot.formats.words import (
    ABILITY_NAMES,
    ENERGY,
    GEAR,
    Field,
    Section,
    is_unused_number,
    word_key,
)
from rules.marvel.actions import SCORES

_USUAL_STANCES = {
    Stance.OFFENSE: re.compile(r"\btargett?ing\b", re.IGNORECASE),
    Stance.DEFENSE: re.compile(r"\b(?:reflexive dodge|toughness|armou?r)\b", re.IGNORECASE),
}
_UNUSED_MODIFIER = re.compile(
    r"\b(?:mental|magic(?:al)?|psychic|energy) defen[cs]e\b", re.IGNORECASE
)
_OUT_OF = re.compile(r"(?<=[ :])\d+ ?/ ?(?=\d+$)")


def keep_marvel(draft: Draft) -> str:
    """Keep the draft's entries. Return what it lacks to be a sheet, if anything."""
    if Field.GAME not in draft.fields:
        name = draft.fields.get(Field.NAME)
        draft.tell("", f"{name} has no Threshold and no stated game, so was read as Marvel.")
    entries = []
    for item in draft.items:
        with draft.checking(item.place):
            if entry := _entry_of(draft, item):
                entries.append((item, _section_of(entry, item.section), entry))
    entries = _without_statistics(draft, entries)
    _tell_of_doubtful_actions(draft, [(i, e) for i, kind, e in entries if kind is Section.ACTIONS])
    # Actions refer to abilities, and gear to actions, wherever those are listed.
    for section, keep in _KEEPERS.items():
        for item, _, entry in (each for each in entries if each[1] is section):
            with draft.checking(item.place):
                keep(draft, item, entry)
    if Field.HEALTH in draft.places or _is_listed(draft, "Durability"):
        return ""
    return "has no Health and no Durability. Add one, as in “Health: 4”."


def marvel_sheet(draft: Draft) -> MarvelSheet:
    note_defending_skills(draft)
    return MarvelSheet(
        health=draft.fields.get(Field.HEALTH),
        abilities=draft.kept(Ability),
        actions=draft.kept(Action),
        modifiers=draft.kept(Modifier),
        weapons=draft.kept(Weapon),
        **shared(draft, Field.THRESHOLD),
    )


def _is_listed(draft: Draft, name: str) -> bool:
    """Whether an ability or action is kept, or would be but for a mistake that is named already."""
    if entry_named(draft.kept(Ability), name) and name in ABILITIES:
        return True
    faulty = {place for place, _ in draft.faults}
    start = word_key(name[:3] if name in ABILITIES else name)
    return any(
        item.place in faulty and word_key(unmasked(item.text).lstrip('"')).startswith(start)
        for item in draft.items
    )


def _entry_of(draft: Draft, item: Item) -> Entry | None:
    """An item's entry; None if it was kept as a note."""
    text = unmasked(item.text)
    label = word_key(re.split(r"[-+\d:=(]", item.text)[0])
    numberless = not re.search(r"(?<!\w)\d+(?![^\W\dx])|[x×]\d", item.text)
    if item.section is Section.MOVES:
        draft.note(item.place, item.as_note)
    elif is_unused_number(label) and _is_unused(item, label):
        draft.note(item.place, text)
        if item.section not in (None, Section.ABILITIES) and label != ENERGY:
            hint = "To make an entry of it, put its name in double quotes."
            draft.tell(item.place, f"{excerpt(text)} is a number that is not used here. {hint}")
    elif numberless and label not in ABILITY_NAMES and (item.bulleted or item.section):
        draft.note(item.place, item.as_note)
    elif label in ABILITY_NAMES and _OUT_OF.search(item.text):
        draft.note(item.place, text)
        return read_entry(_OUT_OF.sub("", item.text))
    else:
        return read_entry(item.text)
    return None


def _is_unused(item: Item, label: str) -> bool:
    """A power may be called Regeneration: it then stands among the others, and reads like them."""
    entry = entry_or_none(item.text)
    if entry and label != ENERGY and (entry.stance or entry.weapon):
        return False
    name, value = labelled(item.text)
    stated = bool(value) and word_key(name) == label and not value.startswith(("+", "(+"))
    return label == ENERGY or stated or item.section in (None, Section.ABILITIES)


def _section_of(entry: Entry, heading: Section | None) -> Section:
    """Where a Marvel entry belongs, by its heading and its form."""
    under_abilities = heading in (None, Section.ABILITIES)
    if word_key(entry.name) in ABILITY_NAMES and (under_abilities or not entry.quoted):
        return Section.ABILITIES
    if heading is not Section.MODIFIERS or not (entry.stance or entry.outside_combat):
        bare, brackets = name_and_brackets(entry.name)
        if word_key(brackets) == "weapon" and not entry.quoted:
            entry.name, entry.weapon = bare, True
        if entry.weapon and (entry.signed or heading is not Section.ACTIONS):
            return Section.WEAPONS
    if heading in GEAR:
        return heading
    if entry.multiplier is not None:
        return Section.WEAPONS
    if entry.stance or entry.outside_combat or (entry.signed and under_abilities):
        return Section.MODIFIERS
    usual = _usual_stance(entry.name) or _UNUSED_MODIFIER.search(entry.name)
    return Section.MODIFIERS if usual and (entry.signed or under_abilities) else Section.ACTIONS


def _without_statistics(
    draft: Draft, entries: list[tuple[Item, Section, Entry]]
) -> list[tuple[Item, Section, Entry]]:
    """Above an Actions heading, a line such as "Wounds: 2" is no action. It is kept as a note."""
    heading = next((n for n, each in enumerate(entries) if each[0].section is Section.ACTIONS), 0)
    others = []
    for item, kind, entry in entries[:heading]:
        stated = labelled(item.text)[1] and not (entry.quoted or entry.ability)
        slip = item.section is Section.ABILITIES and close_names(entry.name, ABILITIES)
        if stated and kind is Section.ACTIONS and not slip:
            draft.note(item.place, unmasked(item.text))
        else:
            others.append((item, kind, entry))
    return others + entries[heading:]


def _tell_of_doubtful_actions(draft: Draft, actions: list[tuple[Item, Entry]]) -> None:
    headed = any(item.section is Section.ACTIONS for item, _ in actions)
    unsigned = any(not entry.signed for _, entry in actions)
    for item, entry in actions:
        if item.section is Section.ABILITIES:
            slip = did_you_mean(entry.name, ABILITIES)
            draft.tell(item.place, f"{entry.name} is no ability, so it is an action.{slip}")
        elif item.section is None and headed:
            hint = "If it is only a note, put “Note:” before it."
            draft.tell(
                item.place, f"{entry.name} has no heading, and was read as an action. {hint}"
            )
        elif entry.signed and unsigned:
            hint = f"A weapon reads “{entry.name} {entry.number:+} weapon”."
            draft.tell(item.place, f"{entry.name} was read as an action. {hint}")


def _keep_ability(draft: Draft, item: Item, entry: Entry) -> None:
    draft.keep(item.place, Ability(ABILITY_NAMES[word_key(entry.name)], entry.number))
    keep_the_rest(draft, item.place, entry, used=())


def _keep_action(draft: Draft, item: Item, entry: Entry) -> None:
    _take_bonus(draft, item.place, entry)
    if entry.ability and not _is_listed(draft, entry.ability):
        draft.fault(
            item.place,
            f"{entry.name} has a bonus from {entry.ability}, which is not on the sheet. "
            "Add it to the abilities.",
        )
    check_rating(entry, SCORES)
    draft.keep(item.place, Action(entry.name, entry.number, entry.ability))
    keep_the_rest(draft, item.place, entry, used=("ability",))


def _take_bonus(draft: Draft, place: str, entry: Entry) -> None:
    """Find the ability in a remark that offers a choice, which itself is kept as a note."""
    bare, brackets = name_and_brackets(entry.name)
    if not entry.quoted and ability_bonuses(brackets):
        entry.name, entry.remarks = bare, [brackets, *entry.remarks]
    offered = [ability for remark in entry.remarks for ability in ability_bonuses(remark)]
    if entry.ability or not offered:
        return
    held = [ability for ability in draft.kept(Ability) if ability.name in offered]
    if held:
        entry.ability = max(held, key=lambda ability: ability.score).name
        told = f"{entry.name} was given the {entry.ability} bonus, which adds in every fight."
    else:
        told = f"{entry.name} has no bonus, since {offered[0]} is not on the sheet."
    draft.tell(place, told)


def _keep_modifier(draft: Draft, item: Item, entry: Entry) -> None:
    place = item.place
    sideless = not (entry.stance or entry.outside_combat or _usual_stance(entry.name))
    listed = item.section is Section.MODIFIERS or _UNUSED_MODIFIER.search(entry.name)
    action = _take_action(draft, place, entry, counts=not sideless)
    name, written = entry.name, f"{entry.name} {entry.number:+}"
    if sideless and not action:
        if not listed:
            raise Refusal(
                f"Say what {name} is: “{written} weapon” adds when you use it, and “{written} "
                f"offense” or “{written} defense” in every fight."
            )
        draft.note(place, unmasked(item.text))
        hint = "For it to count, add offense, defense, weapon, or an action in brackets."
        draft.tell(place, f"{name} names no side and no action, so it adds to no roll. {hint}")
        return
    stance = entry.stance
    if not stance and not entry.outside_combat:
        if stance := _usual_stance(name):
            draft.tell(place, f"{name} names no side, so it adds to {stance}, as is usual.")
        else:
            draft.tell(
                place,
                f"{name} names no side, so it helps {action} outside combat only. "
                "For combat, add weapon, offense or defense.",
            )
    draft.keep(place, Modifier(name, entry.number, stance, action))
    keep_the_rest(draft, place, entry, used=("stance",))


def _keep_weapon(draft: Draft, item: Item, entry: Entry) -> None:
    action = _take_action(draft, item.place, entry, counts=True)
    if entry.stance is Stance.DEFENSE:
        raise Refusal(f"A weapon adds to offense only. List {entry.name} under “Modifiers:”.")
    multiplier = 1 if entry.multiplier is None else entry.multiplier
    draft.keep(item.place, Weapon(entry.name, entry.number, action, multiplier))
    keep_the_rest(draft, item.place, entry, used=("stance", "multiplier"))


_KEEPERS = {
    Section.ABILITIES: _keep_ability,
    Section.ACTIONS: _keep_action,
    Section.MODIFIERS: _keep_modifier,
    Section.WEAPONS: _keep_weapon,
}


def _usual_stance(name: str) -> Stance | None:
    return next((stance for stance, names in _USUAL_STANCES.items() if names.search(name)), None)


def _take_action(draft: Draft, place: str, entry: Entry, *, counts: bool) -> str | None:
    """Remove from a piece of gear the action that it names, and return it.

    `counts` says whether the gear adds to rolls even with no action.
    """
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
        wanted, names = entry.remarks[0], [action.name for action in actions]
        if _is_listed(draft, wanted) and wanted not in ABILITIES:
            return wanted
        if close_names(wanted, names) or wanted.lower().endswith(" combat"):
            raise Refusal(
                f"{entry.name} is for {excerpt(wanted)}, which is not among the actions. "
                f"Add it, or remove the brackets.{did_you_mean(wanted, names)}"
            )
        if counts:
            draft.tell(
                place, f"{excerpt(wanted)} is no action, so {entry.name} is for all of them."
            )
    entry.remarks = [remark for remark in entry.remarks if remark not in found]
    return next((action.name for action in found.values()), None)
