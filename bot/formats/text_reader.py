"""Sheets as plain text, the way people type them."""

import re
from itertools import pairwise, zip_longest
from typing import NamedTuple

from bot.formats import extras
from bot.formats import lines as forms
from bot.formats.columns import heading_of, take_inner_row
from bot.formats.details import is_blank
from bot.formats.draft import Draft, Item, another_draft
from bot.formats.entries import ENTRY_LENGTH, entry_or_none, starts_with_number
from bot.formats.lines import Line, Written, field_of, is_bare, is_ranked, labelled, plain_lines
from bot.formats.markup import excerpt, literal, pieces, unmasked, without_emphasis
from bot.formats.moves import has_terms, is_term, moves_after_label, split_moves
from bot.formats.sizes import check_cells, check_columns, check_lines
from bot.formats.words import (
    BIOGRAPHY,
    EXTRAS,
    FIELDS,
    GEAR,
    MONEY,
    SECTIONS,
    STORY_HEADINGS,
    Field,
    Section,
    check_value,
    is_dated,
    is_failed_formula,
    is_keyword,
    word_key,
)

_BULLET = re.compile(r"^(?:[-–*•]|\d{1,2}[.)]) +(?=[^\W\d])")
_NOTHING = {"", "none", "n/a", "rank"}
"""What stands for no entry: an empty section, or the second heading of "Skill | Rank"."""
_UNRANKED = (Section.NOTES, *EXTRAS)


class _Columns(NamedTuple):
    """The headings of a table within a sheet."""

    section: Section
    labels: list[str]
    delimiter: str


def read_lines(written: list[Written]) -> list[Draft]:
    """A draft for each character in these lines."""
    check_lines(len(written))
    lines = list(plain_lines(written))
    named = [
        n
        for n, line in enumerate(lines)
        if field_of(line.text) is Field.NAME and not _columns(line)
    ]
    starts = set(named or _titles(lines))
    drafts: list[Draft] = []
    cells = 0
    for n, line in enumerate(lines):
        if n == 0 or (n in starts and Field.NAME in drafts[-1].places):
            reader = SheetLines(another_draft(drafts, line.place))
        if n in starts:
            reader.draft.place, reader.section = line.place, None
        if n in starts and not named:
            reader.draft.state(line.place, Field.NAME, literal(line.text))
            reader.draft.tell(line.place, f"{excerpt(line.text)} was taken as the name.")
        elif n not in starts and starts and Field.NAME not in reader.draft.places:
            reader.read_before_name(line)
        elif n + 1 in starts and is_bare(line.text) and not reader.takes_bare(line):
            reader.skip(line)
        else:
            reader.read(line)
        cells += reader.table_width
        check_cells(cells)
    return drafts


def listed(text: str) -> list[str]:
    """The pieces of a plain line. Moves have commas of their own, so they stay in one piece."""
    parts = pieces(text)
    at = next((n for n, part in enumerate(parts) if moves_after_label(part) is not None), None)
    return parts if at is None else [*parts[:at], ", ".join(parts[at:])]


class SheetLines:
    """Reads one character's lines into a draft, remembering the heading they stand under."""

    def __init__(self, draft: Draft, section: Section | None = None) -> None:
        self.draft = draft
        self.section = section
        self._under: list[Line] = []
        """The last heading, and the lines since."""
        self._columns: _Columns | None = None
        self._margin: str | None = None
        """That of the last line with an entry."""
        self._in_move = False

    @property
    def table_width(self) -> int:
        return len(self._columns.labels) if self._columns else 0

    def read_list(self, place: str, text: str, label: str = "") -> None:
        """Read a cell or a command's option, which holds entries and no prose."""
        for line in plain_lines(Written(place, line) for line in text.split("\n")):
            if self.section is Section.MOVES and moves_after_label(line.text) is None:
                self._read_moves(place, line.text, label)
            elif not self._read_sub_item(line):
                self._read_pieces(line, line.text)

    def read(self, line: Line) -> None:
        if line.written.lstrip().startswith("//"):
            self.skip(line)
            return
        if self._ends_list(line):
            ended = excerpt(self._under[0].text.rstrip(":"))
            self.draft.tell(line.place, f"{excerpt(line.text)} was read as no part of {ended}.")
            self.section = None
        self._under.append(line)
        if self._in_move and is_term(line.text):
            self.draft.extend(f", {line.text}")
            return
        self._in_move = False
        if not (self._read_row(line) or self._read_sub_item(line)):
            self._read_line(line)

    def read_before_name(self, line: Line) -> None:
        """Above the first name, a line is a title unless it is plainly part of the sheet."""
        if is_keyword(labelled(line.text)[0]) or self.section:
            self.read(line)
        elif is_ranked(line.text) and not line.stands_out:
            self.read(line)
            self.draft.tell(line.place, f"{excerpt(line.text)} was taken as part of the sheet.")
        else:
            self.skip(line)

    def takes_bare(self, line: Line) -> bool:
        """Whether words with no number belong here, though they stand where a title might."""
        belongs = line.margin.strip() or forms.is_bonus(line.text) or self._in_move
        belongs = belongs or self.section in EXTRAS
        return self.section is Section.NOTES or bool(belongs and not line.gap)

    def skip(self, line: Line) -> None:
        self.draft.tell(line.place, f"{excerpt(line.text)} was skipped as a title or comment.")

    def _read_line(self, line: Line) -> None:
        label, value = labelled(line.text)
        key = word_key(label)
        if SECTIONS.get(key) is Section.NOTES and value:
            self.draft.note(line.place, literal(value), marked=True)
        elif FIELDS.get(key) is Field.NAME:
            self._read_name(line, value)
        elif self._lists_extras(line, key, value):
            self._read_pieces(line, line.text)
        elif key in BIOGRAPHY and not value:
            if key in STORY_HEADINGS:
                self._begin(line, Section.NOTES)
        elif key in FIELDS or key in SECTIONS or moves_after_label(line.text) is not None:
            self.section = None if self.section in _UNRANKED else self.section
            self._read_pieces(line, line.text)
        elif self.section in EXTRAS and line.is_heading:
            self._read_unlabelled(line, label, value)
        elif self.section in _UNRANKED or key in BIOGRAPHY or is_dated(label, value):
            self.draft.note(line.place, literal(line.text))
        else:
            self._read_unlabelled(line, label, value)

    def _lists_extras(self, line: Line, key: str, value: str) -> bool:
        """Whether a line is one such as "Items: Rope", or more of the list below such a heading."""
        if SECTIONS.get(key) in EXTRAS:
            return bool(value) and not forms.is_number(value)
        if self.section not in EXTRAS:
            return False
        ours = is_keyword(key) or moves_after_label(line.text) is not None
        return key in MONEY or not (ours or line.is_heading or extras.is_remark(line.text))

    def _read_unlabelled(self, line: Line, label: str, value: str) -> None:
        """Read a line that begins with no word of ours."""
        if self.section is Section.MOVES and not line.is_comment:
            self._read_moves(line.place, line.text)
        elif is_failed_formula(value):
            with self.draft.checking(line.place):
                check_value(label, value)
        elif line.is_heading:
            self.skip(line)
            self.section = self.section if line.is_comment else None
        elif forms.is_group(value):
            self.draft.tell(line.place, f"{excerpt(label)} was skipped as a heading.")
            self._read_pieces(line, value)
        elif forms.is_prose(line.text):
            self.draft.note(line.place, unmasked(line.text))
        elif line.cells and _lacks_number(line.text) and self.section in (None, Section.SKILLS):
            self.draft.tell(line.place, f"{excerpt(line.text)} has no rank, so it was skipped.")
        elif self._begins_list(line):
            self.section, self._under = Section.NOTES, self._under[-2:]
            self.draft.note(line.place, literal(line.text))
        else:
            self._read_pieces(line, line.text)

    def _begin(self, line: Line, section: Section) -> None:
        self.draft.sections.add(section)
        self.section, self._under, self._margin, self._columns = section, [line], None, None

    def _begins_list(self, line: Line) -> bool:
        """Whether a heading of the player's own, such as "Friends:", has no skill below it."""
        headed = any(above.is_heading and above.text.endswith(":") for above in self._under[-2:-1])
        legends = Field.THRESHOLD in self.draft.places
        return headed and legends and not self.section and _lacks_number(line.text)

    def _ends_list(self, line: Line) -> bool:
        """Whether a skill or an action is set apart from the notes, items or gear above it."""
        above = self._under[1:]
        if self.section not in (*_UNRANKED, *GEAR) or not above or self._columns:
            return False
        last, first = above[-1], above[0]
        if last.is_heading and "skill" in last.text.lower():
            apart = True
        elif line.gap or (last.gap and last.is_heading):
            apart = line.margin != first.margin or not (first.gap and last.gap)
        else:
            apart = bool(first.margin) and not line.margin
        entry = entry_or_none("".join(pieces(line.text)[:1])) if apart else None
        if not entry or entry.signed or entry.stance or entry.multiplier:
            return False
        unlike = self.section in _UNRANKED or re.search(r"[-+]\d", first.text)
        return bool(unlike) and is_ranked(line.text) and not is_keyword(labelled(line.text)[0])

    def _read_row(self, line: Line) -> bool:
        """Read the headings of a table within the sheet, or one of its rows, cell by cell."""
        if columns := _columns(line):
            self._begin(line, columns.section)
            self._columns = columns
            return True
        if not self._columns:
            return self._read_stray_cell(line)
        section, labels, delimiter = self._columns
        cells = [_BULLET.sub("", cell) for cell in _cells(line, delimiter)]
        given = [cell for cell in cells if not is_blank(cell)] or [""]
        keyword = is_keyword(given[0]) or is_keyword(labelled(line.text)[0])
        ranked = word_key(given[0]) in SECTIONS and starts_with_number("".join(given[1:2]))
        if len(cells) < 2 or (keyword and not ranked):
            return False
        if section is not Section.MOVES and given[1:] and not any(map(starts_with_number, given)):
            return False
        row = list(zip_longest(labels, cells, fillvalue=""))
        kind = None if section is Section.SKILLS else section
        take_inner_row(self.draft, line.place, kind, row)
        return True

    def _read_stray_cell(self, line: Line) -> bool:
        """With no headings, the 9 of the row "Swim,,9" could be anything."""
        label, *cells = list(line.cells) or [""]
        stray = next((cell for cell in cells if not is_blank(cell)), "")
        if not label or not stray or stray == cells[0] or not starts_with_number(stray):
            return False
        if is_keyword(label) or self.section in _UNRANKED:
            return False
        self.draft.fault(
            line.place,
            f"{excerpt(label)} has no rank, and {excerpt(stray)} is in a column with no heading. "
            "Move it, or put a row such as “Skill, Rank, Threshold” above.",
        )
        return True

    def _read_sub_item(self, line: Line) -> bool:
        """Keep a bullet below an entry, such as an action's specialty, as a note on that entry."""
        nested = line.margin.strip() and self._margin not in (None, line.margin)
        if not nested or self.section in (*_UNRANKED, Section.MOVES) or line.is_heading:
            return False
        parent = entry_or_none(self.draft.items[-1].text) if self.draft.items else None
        text, heading = line.text, self._under[0].margin if self._under else ""
        if not parent or line.margin == heading or field_of(text) or text.startswith("("):
            return False
        detail = forms.continues(text) and (self.section in GEAR or parent.signed)
        if (
            detail
            or forms.is_bonus(text)
            or ":" in text
            or re.search(r"\d[)\].]*(?:$|,| \()", text)
        ):
            return False
        if entry_or_none(text):
            return False
        self.draft.note(line.place, f"{parent.name}: {literal(text)}")
        return True

    def _read_name(self, line: Line, value: str) -> None:
        """A name may hold commas, unless the rest of the sheet follows on the same line."""
        parts = pieces(value)
        if any(field_of(part) for part in parts[1:]):
            self.draft.state(line.place, Field.NAME, literal(parts[0]))
            self._read_pieces(line, ", ".join(parts[1:]))
        else:
            self.draft.state(line.place, Field.NAME, literal(value))

    def _read_pieces(self, line: Line, written: str) -> None:
        resumed = None
        carried = Section.ITEMS in (self.section, SECTIONS.get(word_key(labelled(written)[0])))
        for n, piece in enumerate(
            listed(extras.without_thousands(written) if carried else written)
        ):
            text = piece.removeprefix("and ") if n and self.section is not Section.NOTES else piece
            label, value = labelled(text)
            key = word_key(label)
            if (moves := moves_after_label(text)) is not None:
                if not moves or (key.endswith("s") and has_terms(moves)):
                    self._begin(line, Section.MOVES)
                self._read_moves(line.place, moves, label if value == moves else "")
            elif field := FIELDS.get(key):
                bare_flag = field in (Field.NPC, Field.HIDDEN) and label == text
                self.draft.state(line.place, field, "yes" if bare_flag else literal(value))
            elif SECTIONS.get(key, Section.MOVES) != Section.MOVES and not forms.is_number(value):
                if value and SECTIONS[key] in EXTRAS:  # such a list ends with its line
                    resumed = resumed or (self.section, self._under)
                else:
                    resumed = None
                self._begin(line, SECTIONS[key])
                self._under += [line] * bool(value)
                self._read_entry(line, value)
            else:
                self._read_entry(line, text)
        if resumed:
            self.section, self._under = resumed

    def _read_entry(self, line: Line, text: str) -> None:
        items = self.draft.items
        if word_key(text) in _NOTHING:
            return
        if self.section is Section.NOTES:
            self.draft.note(line.place, literal(text))
        elif self.section in EXTRAS:
            self.draft.add(Item(line.place, self.section, text))
        elif items and forms.continues(text) and len(items[-1].text) <= ENTRY_LENGTH:
            self.draft.extend(f" ({text})" if forms.is_bonus(text) else f" {text}")
        else:
            section = None if self.section is Section.MOVES else self.section
            self.draft.add(Item(line.place, section, text, bool(line.margin.strip())))
            self._margin = self._margin if _lacks_number(text) else line.margin

    def _read_moves(self, place: str, written: str, label: str = "") -> None:
        if word_key(written) in _NOTHING:
            self.draft.sections.add(Section.MOVES)
        for text, is_entry in split_moves(written):
            self._in_move = not is_entry and word_key(text) not in _NOTHING
            if self._in_move:
                self.draft.add(Item(place, Section.MOVES, text, label=label))
            elif field := field_of(text):
                self.draft.state(place, field, literal(labelled(text)[1]))
            elif is_entry:
                self.draft.tell(place, f"{excerpt(text)} has a rank, so it is not a saved move.")
                self.draft.add(Item(place, None, text))
                if len(self._under) == 2 and self.section is Section.MOVES:
                    self.section = None  # the heading was only a title over some skills


def _lacks_number(text: str) -> bool:
    return not re.search(r"\d", text) and not forms.continues(text)


def _cells(line: Line, delimiter: str) -> list[str]:
    return list(line.cells) or [
        without_emphasis(cell.strip()).strip('"') for cell in line.written.split(delimiter)
    ]


def _columns(line: Line) -> _Columns | None:
    for delimiter in "|\t,;":
        cells = _cells(line, delimiter)
        if len(cells) > 1 and (heading := heading_of(cells)):
            check_columns(line.place, len(cells))
            return _Columns(*heading, delimiter)
    return None


def _titles(lines: list[Line]) -> list[int]:
    """In a file with no "Name:" at all, the lines that stand where a name would."""
    opening = (Field.THRESHOLD, Field.HEALTH, Field.GAME)
    above_a_field = [
        n
        for n, (line, below) in enumerate(pairwise(lines))
        if is_bare(line.text) and field_of(below.text) in opening
    ]
    if above_a_field or not any(field_of(line.text) for line in lines):
        return above_a_field
    return [0] if is_bare(lines[0].text) else []
