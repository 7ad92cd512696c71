"""Labelled values, as the cells of a table and the members of JSON both are."""

from string import digits

from bot.formats.details import Detail, is_blank, take_entry
from bot.formats.draft import Draft
from bot.formats.entries import starts_with_number
from bot.formats.text_reader import SheetLines
from bot.formats.words import (
    BIOGRAPHY,
    FIELDS,
    SECTIONS,
    Field,
    Section,
    check_value,
    is_dated,
    word_key,
)


def take_value(draft: Draft, place: str, label: str, value: str) -> None:
    """Take a field, a list of entries, one entry's number, or else a note."""
    key = word_key(label)
    if (key, value) in draft.taken:
        return
    draft.taken.add((key, value))
    numeric = starts_with_number(value.strip())
    if key in FIELDS:
        if FIELDS[key] is Field.NAME or not is_blank(value):
            draft.state(place, FIELDS[key], value)
    elif SECTIONS.get(key) is Section.NOTES:
        for note in value.split("\n"):
            draft.note(place, note, marked=True)
    elif is_blank(value):
        draft.sections.add(SECTIONS.get(key.rstrip(digits)))
    elif key in BIOGRAPHY or is_dated(label, value):
        draft.note(place, f"{label}: {value}")
    else:
        with draft.checking(place):
            check_value(label, value)
            if section := _listed_under(key, value):
                SheetLines(draft, section).read_list(place, value, label)
            elif numeric:
                take_entry(draft, place, None, label, {Detail.NUMBER: value})
            else:
                draft.note(place, f"{label}: {value}")


def _listed_under(key: str, value: str) -> Section | None:
    """The section that a cell lists. With a number in it, "Move" or "Weapons" is a skill."""
    if SECTIONS.get(key.rstrip(digits)) is Section.MOVES:
        return None if starts_with_number(value.strip()) else Section.MOVES
    if SECTIONS.get(key.rstrip(digits)) is Section.ITEMS:
        key = key.rstrip(digits)
    return None if value.strip().isdigit() else SECTIONS.get(key)
