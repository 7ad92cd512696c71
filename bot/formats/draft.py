"""A sheet as it is gathered from any format, with the place that each part came from."""

import re
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from bot.domain import limits
from bot.domain.names import checked_text, name_key, tidy
from bot.domain.refusals import Refusal, check_range
from bot.domain.sheets import HEALTHS, Ability, Action, Modifier, SavedMove, Skill, Weapon
from bot.formats.markup import excerpt, unmasked
from bot.formats.reading import SheetError, located
from bot.formats.words import EXTRAS, Field, Section, game_named, whole_number, yes_or_no
from rules.legends.skill import THRESHOLDS

Part = Skill | Ability | Action | Modifier | Weapon
P = TypeVar("P", bound=Part | SavedMove)

# Repeats are not entries, so a draft may hold more than a sheet does.
_MOST_PARTS = 3 * limits.SHEET_ENTRIES
_REMARKED = re.compile(r"(\d+) ?\(([^\d()]+|\d+ [^()]+)\)|(\d+) (?:white )?stones?", re.IGNORECASE)
_OUT_OF = re.compile(r"\d+ ?(?:/|of|out of) ?(\d+)(?: ?\([^()]*\))?", re.IGNORECASE)


class Item(NamedTuple):
    """The plain text of an entry, which is read once the sheet's game is known."""

    place: str
    section: Section | None
    text: str
    bulleted: bool = False
    label: str = ""
    """The word that it was written after, such as "Move", where that is not its section's."""

    @property
    def as_note(self) -> str:
        label, text = self.label or self.section, unmasked(self.text)
        return f"{label}: {text}" if label else text


@dataclass(slots=True)
class Draft:
    place: str
    fields: dict[Field, Any] = field(default_factory=dict)
    places: dict[Field, str] = field(default_factory=dict)
    items: list[Item] = field(default_factory=list)
    extras: list[Item] = field(default_factory=list)
    """The entries of the sections in EXTRAS, which both games read alike."""
    notes: list[str] = field(default_factory=list)
    made_notes: list[str] = field(default_factory=list)
    """Excerpts of what became a note without having been marked as one."""
    notices: list[str] = field(default_factory=list)
    faults: list[tuple[str, str]] = field(default_factory=list)
    """The place and cause of each mistake so far."""
    row_thresholds: list[tuple[str, str]] = field(default_factory=list)
    """The place and text of each Threshold that a table gives beside a skill."""
    sections: set[Section | None] = field(default_factory=set)
    """Those that the file has a heading, column or member for, even an empty one."""
    taken: set[tuple[str, str]] = field(default_factory=set)
    """The labelled cells so far. One that is merged or repeated down its rows counts once."""
    _parts: dict[tuple[type, str], tuple[str, Part | SavedMove]] = field(default_factory=dict)

    @contextmanager
    def checking(self, place: str) -> Iterator[None]:
        """Record a refusal raised within as a fault, and go on to find the next."""
        try:
            yield
        except SheetError:
            raise
        except Refusal as refusal:
            self.fault(place, str(refusal))

    def fault(self, place: str, cause: str) -> None:
        self.faults.append((place, cause))

    def state(self, place: str, key: Field, text: str) -> None:
        """Take a field's value. An empty one says nothing, and a second one must agree."""
        if not tidy(text):
            return
        first = self.places.setdefault(key, place)
        with self.checking(place):
            value = _field_value(key, self._number_in(place, key, tidy(text)) or text)
            if self.fields.setdefault(key, value) != value:
                hint = " A skill's own reads “Lockpicking 1 (Threshold 12)”."
                raise Refusal(
                    f"{key} is given again with another value{_see(first)}. Keep one."
                    + (hint if key is Field.THRESHOLD else "")
                )

    def add(self, item: Item) -> None:
        (self.extras if item.section in EXTRAS else self.items).append(item)
        self.sections.add(item.section)
        self._check_room(item.place)

    def extend(self, text: str) -> None:
        """Add to the last item."""
        self.items[-1] = self.items[-1]._replace(text=self.items[-1].text + text)

    def absorb(self, other: "Draft") -> None:
        """Take in more of the same character, from another worksheet."""
        for key, value in other.fields.items():
            if key is not Field.NAME:
                text = ("yes" if value else "no") if isinstance(value, bool) else str(value)
                self.state(other.places[key], key, text)
        lists = ("items", "extras", "notes", "made_notes", "notices", "faults", "row_thresholds")
        for name in lists:
            getattr(self, name).extend(getattr(other, name))
        self.sections |= other.sections
        self._check_room(other.place)

    def note(self, place: str, text: str, *, marked: bool = False) -> None:
        text = tidy(text)
        if marked:
            self.sections.add(Section.NOTES)
        if not text or (not marked and text in self.notes):
            return
        if len(text) > limits.NOTE_LENGTH * limits.SHEET_ENTRIES:
            self.fault(place, f"{excerpt(text)} is too long to keep. Shorten it.")
            return
        if len(text) > limits.NOTE_LENGTH:
            self.notes += textwrap.wrap(text, limits.NOTE_LENGTH)
            self.tell(place, f"{excerpt(text)} is long, so it was split into several notes.")
        else:
            self.notes.append(text)
        if not marked:
            self.made_notes.append(excerpt(text))
        self._check_room(place)

    def tell(self, place: str, sentence: str) -> None:
        self.notices.append(located(place, sentence))

    def keep(self, place: str, part: Part | SavedMove) -> None:
        """Take a finished entry. One that repeats another must agree with it."""
        key = type(part), name_key(part.name)
        if key not in self._parts:
            self._parts[key] = place, part
            return
        first_place, first = self._parts[key]
        if any(getattr(part, n) != getattr(first, n) for n in part.__slots__ if n != "name"):
            what = "rank or Threshold" if isinstance(part, Skill) else "value"
            raise Refusal(
                f"{first.name} is repeated with another {what}{_see(first_place)}. Keep one."
            )
        self.tell(place, f"{first.name} is listed twice, and was kept once.")

    def kept(self, kind: type[P]) -> tuple[P, ...]:
        return tuple(part for _, part in self._parts.values() if isinstance(part, kind))

    def crowding(self) -> str:
        """What to add to a refusal of too many entries, if the user did not write them as such."""
        if not self.made_notes:
            return ""
        return f" Text that is no entry counts as notes, such as {self.made_notes[0]}."

    def _number_in(self, place: str, key: Field, text: str) -> str | None:
        """The number that counts in "2/3" or "15 (base)". All that was written becomes a note."""
        if key is Field.HEALTH and (found := _OUT_OF.fullmatch(text)):
            full = f"{text} was read as a full Health of {found[1]}."
            self.tell(place, f"{full} Wounds are kept at the table, and not on the sheet.")
        elif key not in (Field.HEALTH, Field.THRESHOLD) or not (found := _REMARKED.fullmatch(text)):
            return None
        self.note(place, f"{key}: {text}")
        return found[1] or found[3]

    def _check_room(self, place: str) -> None:
        if len(self.extras) > _MOST_PARTS:
            cause = f"A sheet holds at most {limits.ITEMS} kinds of item. Remove some."
            raise SheetError(located(place, cause))
        if max(len(self.items), len(self.notes)) > _MOST_PARTS:
            cause = f"A sheet holds at most {limits.SHEET_ENTRIES} entries, notes included."
            raise SheetError(located(place, f"{cause} Remove some.{self.crowding()}"))


def another_draft(drafts: list[Draft], place: str) -> Draft:
    """Begin the next sheet of a file."""
    if len(drafts) >= limits.SHEETS_PER_USER:
        cause = f"A file can hold at most {limits.SHEETS_PER_USER} sheets, as many as you can keep."
        raise SheetError(located(place, f"{cause} Remove some."))
    drafts.append(Draft(place))
    return drafts[-1]


def _field_value(key: Field, text: str) -> object:
    match key:
        case Field.NAME:
            return checked_text("A character's name", text)
        case Field.GAME:
            return game_named(text)
        case Field.NPC | Field.HIDDEN:
            return yes_or_no(key, text)
        case Field.THRESHOLD:
            return check_range(key, whole_number(key, text), THRESHOLDS)
        case Field.HEALTH:
            return check_range(key, whole_number(key, text), HEALTHS)


def _see(place: str) -> str:
    return f" (see {place})" if place else ""
