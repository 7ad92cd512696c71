"""What the sheets of both games do alike with a draft's entries."""

import re
from typing import Any

from bot.domain.refusals import Refusal
from bot.formats.draft import Draft
from bot.formats.entries import Entry
from bot.formats.extras import keep_counters, keep_items
from bot.formats.words import Field


def shared(draft: Draft, foreign: Field) -> dict[str, Any]:
    """What both games' sheets hold. The other game's field becomes a note."""
    if foreign in draft.fields:
        draft.note(draft.places[foreign], f"{foreign}: {draft.fields[foreign]}")
    if draft.fields.get(Field.HIDDEN) and draft.fields.get(Field.NPC) is False:
        draft.tell(draft.places[Field.HIDDEN], "A hidden character is always an NPC.")
    return {
        "name": draft.fields[Field.NAME],
        "npc": draft.fields.get(Field.NPC, False),
        "hidden": draft.fields.get(Field.HIDDEN, False),
        "counters": keep_counters(draft),
        "items": keep_items(draft),
        "notes": tuple(draft.notes),
    }


def check_rating(entry: Entry, allowed: range) -> None:
    """A number far out of range, as in "Arrows 40", often belongs to a note."""
    if entry.signed and not entry.quoted and re.search(r"[ :=](?:\d|10)$", entry.name):
        raise Refusal(
            f"“{entry.name} {entry.number:+}” has more than one number. Give their sum, or put "
            "double quotes around a name that has a number in it."
        )
    if entry.number not in allowed:
        raise Refusal(
            f"{entry.name} must be from {allowed[0]} to {allowed[-1]}, not {entry.number}. "
            "If it is only a note, put “Note:” before it."
        )


def keep_the_rest(draft: Draft, place: str, entry: Entry, used: tuple[str, ...]) -> None:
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
    if entry.weapon and "multiplier" not in used:
        rest.append("weapon")
    if rest := rest + entry.remarks:
        draft.note(place, f"{entry.name}: {', '.join(rest)}")
