"""Sheets as plain text, the way people type them."""

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from bot.domain import limits
from bot.formats.draft import Draft, another_draft
from bot.formats.entries import ENTRY_LENGTH, entry_or_none, starts_with_number
from bot.formats.markup import excerpt, literal, pieces, plain, unmasked
from bot.formats.reading import SheetError, at
from bot.formats.words import (
    BIOGRAPHY,
    FIELDS,
    SECTIONS,
    STANCES,
    STORY_HEADINGS,
    Field,
    Section,
    is_keyword,
    word_key,
)
from rules.legends.skill import RANKS

MOST_LINES = limits.SHEETS_PER_USER * (limits.SHEET_ENTRIES + 40)
_SENTENCE_WORDS = 5

_LABELLED = re.compile(r"([^:：=|(]{1,60}?) ?(?:[:：=|][ :=|]*+|[-–—] )(.*)")
_NAME_WITHOUT_COLON = re.compile(r"(name) ([^\d\udc00-\udcff]++)", re.IGNORECASE)
_NUMBERED = re.compile(r"([^\d:=(]{1,20}?)(?: is | of |[ ,;]*+)([(\[]?[-+]?\d.*)")
_HEADING = re.compile(r"\s*(?:#|//|\*\*[^*]+\*\*\s*$|\[b\][^\[]+\[/b\]\s*$)", re.IGNORECASE)
_COMMENT = re.compile(r"\s*(?://|# )")
_NOTHING = {"", "none", "n/a", "rank"}
"""What stands for no entry: an empty section, or the second heading of "Skill | Rank"."""


class Line(NamedTuple):
    place: str
    written: str
    text: str
    """The plain form of what was written."""


def numbered(text: str) -> list[tuple[str, str]]:
    return [(f"line {n}", line) for n, line in enumerate(text.split("\n"), 1) if line.strip()]


def read_lines(written: list[tuple[str, str]]) -> list[Draft]:
    """A draft for each character in these lines, each given with its place."""
    if len(written) > MOST_LINES:
        raise SheetError(f"A file can have at most {MOST_LINES:,} lines. Split it.")
    lines = list(_plain_lines(written))
    named = [n for n, line in enumerate(lines) if _field(line.text) is Field.NAME]
    titles = [] if named else _titles(lines)
    starts = set(named or titles)
    drafts: list[Draft] = []
    for n, line in enumerate(lines):
        if n == 0 or (n in starts and Field.NAME in drafts[-1].fields):
            reader = SheetLines(another_draft(drafts, line.place))
        if n in starts:
            reader.draft.place, reader.section = line.place, None
        if n in starts and not named:
            reader.draft.state(line.place, Field.NAME, literal(line.text))
            reader.draft.tell(line.place, f"{excerpt(line.text)} was taken as the name.")
        elif n not in starts and starts and Field.NAME not in reader.draft.fields:
            reader.read_before_name(line)
        elif n + 1 in starts and _is_bare(line.text) and reader.section is not Section.NOTES:
            reader.skip(line)
        else:
            reader.read(line)
    return drafts


class SheetLines:
    """Reads one character's lines into a draft, remembering the heading they stand under."""

    def __init__(self, draft: Draft, section: Section | None = None) -> None:
        self.draft = draft
        self.section = section

    def read_list(self, place: str, text: str) -> None:
        """Read a cell or a command's option, which holds entries and no prose."""
        for line in _plain_lines((place, line) for line in text.split("\n") if line.strip()):
            self._read_pieces(place, pieces(line.text))

    def read(self, line: Line) -> None:
        label, value = _labelled(line.text)
        key = word_key(label)
        if line.written.lstrip().startswith("//"):
            self.skip(line)
        elif SECTIONS.get(key) is Section.NOTES and value:
            self.draft.note(line.place, literal(value), marked=True)
        elif FIELDS.get(key) is Field.NAME:
            self._read_name(line.place, value)
        elif key in BIOGRAPHY and not value:
            self.section = Section.NOTES if key in STORY_HEADINGS else self.section
        elif key in FIELDS or key in SECTIONS:
            self.section = None if self.section is Section.NOTES else self.section
            self._read_pieces(line.place, pieces(line.text))
        elif self.section is Section.NOTES or key in BIOGRAPHY:
            self.draft.note(line.place, literal(line.text))
        else:
            self._read_unlabelled(line, label, value)

    def _read_unlabelled(self, line: Line, label: str, value: str) -> None:
        """Read a line that begins with no word of ours."""
        if _is_heading(line):
            self.skip(line)
            self.section = self.section if _COMMENT.match(line.written) else None
        elif _is_group(value):
            self.draft.tell(line.place, f"{excerpt(label)} was skipped as a heading.")
            self._read_pieces(line.place, pieces(value))
        elif _is_prose(line.text):
            self.draft.note(line.place, unmasked(line.text))
        else:
            self._read_pieces(line.place, pieces(line.text))

    def read_before_name(self, line: Line) -> None:
        """Above the first name, a line is a title unless it is plainly part of the sheet."""
        if is_keyword(_labelled(line.text)[0]) or self.section:
            self.read(line)
        elif _is_ranked(line.text) and not _HEADING.match(line.written):
            self.read(line)
            self.draft.tell(line.place, f"{excerpt(line.text)} was taken as part of the sheet.")
        else:
            self.skip(line)

    def skip(self, line: Line) -> None:
        self.draft.tell(line.place, f"{excerpt(line.text)} was skipped as a title or comment.")

    def _read_name(self, place: str, value: str) -> None:
        """A name may hold commas, unless the rest of the sheet follows on the same line."""
        parts = pieces(value)
        if any(_field(part) for part in parts[1:]):
            self.draft.state(place, Field.NAME, literal(parts[0]))
            self._read_pieces(place, parts[1:])
        else:
            self.draft.state(place, Field.NAME, literal(value))

    def _read_pieces(self, place: str, parts: list[str]) -> None:
        for text in parts:
            label, value = _labelled(text)
            key = word_key(label)
            if field := FIELDS.get(key):
                bare_flag = field in (Field.NPC, Field.HIDDEN) and label == text
                self.draft.state(place, field, "yes" if bare_flag else literal(value))
            elif key in SECTIONS and not _is_number(value):
                self.section = SECTIONS[key]
                self._read_entry(place, value)
            else:
                self._read_entry(place, text)

    def _read_entry(self, place: str, text: str) -> None:
        items = self.draft.items
        if word_key(text) in _NOTHING:
            return
        if self.section is Section.NOTES:
            self.draft.note(place, literal(text))
        elif items and _continues(text) and len(items[-1].text) <= ENTRY_LENGTH:
            items[-1] = items[-1]._replace(text=f"{items[-1].text} {text}")
        else:
            self.draft.add(place, self.section, text)


def _plain_lines(written: Iterable[tuple[str, str]]) -> Iterable[Line]:
    """The lines that say something, which a rule across the page does not."""
    for place, line in written:
        with at(place):
            text = plain(line)
        if text.strip("-–—_=~*:|.+ ─━═"):
            yield Line(place, line, text)


def _labelled(text: str) -> tuple[str, str]:
    """What stands before and after a colon or its like. "Threshold 15" needs no colon."""
    if (found := _NUMBERED.fullmatch(text)) and (
        FIELDS.get(key := word_key(found[1])) in (Field.THRESHOLD, Field.HEALTH) or key in BIOGRAPHY
    ):
        return found[1], found[2]
    found = _LABELLED.fullmatch(text) or _NAME_WITHOUT_COLON.fullmatch(text)
    return (found[1], found[2]) if found else (text, "")


def _field(text: str) -> Field | None:
    label, value = _labelled(text)
    return FIELDS.get(word_key(label)) if value else None


def _titles(lines: list[Line]) -> list[int]:
    """In a file with no "Name:" at all, the lines that stand where a name would."""
    opening = (Field.THRESHOLD, Field.HEALTH, Field.GAME)
    above_a_field = [
        n
        for n, (line, below) in enumerate(pairwise(lines))
        if _is_bare(line.text) and _field(below.text) in opening
    ]
    if above_a_field or not any(_field(line.text) for line in lines):
        return above_a_field
    return [0] if _is_bare(lines[0].text) else []


def _is_bare(text: str) -> bool:
    return not re.search(r"[\d:=(]", text) and not is_keyword(text)


def _is_number(text: str) -> bool:
    return re.fullmatch(r"\d+(?: \(.*)?", text) is not None


def _is_ranked(text: str) -> bool:
    entry = entry_or_none("".join(pieces(text)[:1]))
    return entry is not None and entry.number in RANKS


def _is_group(value: str) -> bool:
    """Whether a label stands before a list of entries, as in "Combat: Ranged 3, Melee 2"."""
    parts = pieces(value)
    return len(parts) > 1 and not starts_with_number(value) and all(map(_is_ranked, parts))


def _is_heading(line: Line) -> bool:
    if _COMMENT.match(line.written) and not _is_ranked(line.text):
        return True
    marked = _HEADING.match(line.written) is not None or line.text.endswith(":")
    return marked and _is_bare(line.text.rstrip(":")) and not _continues(line.text)


def _is_prose(text: str) -> bool:
    """Whether a line is "Hair: Grey" or a sentence, and so no entry."""
    if _continues(text):
        return False
    found = _LABELLED.fullmatch(text)
    if found and found[2] and not re.search(r"\d", found[1]):
        return not starts_with_number(found[2])
    return len(text.split()) >= _SENTENCE_WORDS and not any(
        re.search(r"\d[)\]]*$|\+\d", part) or entry_or_none(part) for part in pieces(text)
    )


def _continues(text: str) -> bool:
    """Whether this is only more detail of the entry before it, such as "(Str Bonus)"."""
    return re.fullmatch(r"(?:\([^()]*+\) ?)+|[x×]\d", text) is not None or word_key(text) in STANCES
