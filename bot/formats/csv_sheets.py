"""Sheets as tables: a character to a row, a skill to a row, or a character to a column."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from bot.domain.names import name_key, printable, tidy
from bot.domain.sheets import LegendsSheet, Sheet
from bot.formats.cells import unguarded, write_csv
from bot.formats.draft import Draft, another_draft
from bot.formats.markup import excerpt
from bot.formats.reading import SheetError, located
from bot.formats.records import DETAILS, Detail, is_blank, take_entry, take_value
from bot.formats.text_reader import MOST_LINES, read_lines
from bot.formats.text_writer import sections
from bot.formats.words import ABILITY_NAMES, FIELDS, SECTIONS, Field, Section, word_key

_DELIMITERS = ",;\t|"
_TITLE_ROWS = 30
_MOST_COLUMNS = 1000
_ENTRY_COLUMNS = {"skill", "skills", "skillname", "action", "entry"}
_KIND_COLUMNS = {"type", "kind", "section"}
_TEXT_NAME = re.compile(r"\W*(?:character )?name\W*?[:=][* ]*[^\s,;|]", re.IGNORECASE)


class Row(NamedTuple):
    place: str
    cells: list[str]


class Table(NamedTuple):
    delimiter: str
    header: int
    """How many rows that are not empty stand above the header."""
    upright: bool
    """Whether the labels run down the first column, and not along the header."""


def write_table(sheets: Sequence[Sheet]) -> bytes:
    """A character to a row. A cell lists its entries as text does, which keeps their order."""
    records = [_record(sheet) for sheet in sheets]
    labels = [*Field, *Section]
    used = [label for label in labels if any(record.get(label) for record in records)]
    return write_csv([used, *([record.get(label) for label in used] for record in records)])


def find_table(text: str) -> Table | None:
    """How the text is laid out, if it is a table of sheets at all."""
    found = []
    for delimiter in _DELIMITERS:
        try:
            rows = list(islice(_rows(text, delimiter, strict=False), _TITLE_ROWS))
        except SheetError:
            continue
        for number, row in enumerate(rows):
            if _TEXT_NAME.match(row.cells[0][:100]):
                break
            if (upright := _is_upright(row, rows[number + 1 :])) is not None:
                found.append(Table(delimiter, number, upright))
                break
    return min(found, key=lambda table: table.header, default=None)


def read_table(text: str, table: Table) -> tuple[list[Draft], list[str]]:
    rows = list(islice(_rows(text, table.delimiter, strict=True), MOST_LINES + 1))
    if len(rows) > MOST_LINES:
        raise SheetError(f"A file can have at most {MOST_LINES:,} rows. Split it.")
    titles, header, body = rows[: table.header], rows[table.header], rows[table.header + 1 :]
    notices = [_skipped(row, "a title") for row in titles if not row.cells[0].startswith("sep=")]
    if table.upright:
        return _read_columns(header, body), notices
    drafts: list[Draft] = []
    keys = [word_key(label) for label in header.cells]
    by_skill = _ENTRY_COLUMNS.intersection(keys) and Detail.NUMBER in map(DETAILS.get, keys)
    for row in body:
        if [word_key(cell) for cell in row.cells] == keys:
            continue
        if len(row.cells) < len(keys) and _is_remark(row):
            notices.append(_skipped(row, "a remark"))
        elif by_skill:
            _read_skill_row(drafts, header, row)
        else:
            draft = another_draft(drafts, row.place)
            for label, cell in _labelled_cells(draft, header, row):
                take_value(draft, row.place, label, cell)
    return drafts, notices


def _record(sheet: Sheet) -> dict[Field | Section, object]:
    legends = isinstance(sheet, LegendsSheet)
    return {
        Field.NAME: sheet.name,
        Field.GAME: sheet.game.full_name,
        Field.NPC: "yes" if sheet.npc else None,
        Field.HIDDEN: "yes" if sheet.hidden else None,
        Field.THRESHOLD if legends else Field.HEALTH: (
            sheet.threshold if isinstance(sheet, LegendsSheet) else sheet.health
        ),
        Section.NOTES: "\n".join(sheet.notes),
        **{section: "\n".join(entries) for section, entries in sections(sheet).items()},
    }


def _rows(text: str, delimiter: str, *, strict: bool) -> Iterator[Row]:
    """The rows that hold anything, without their trailing empty cells."""
    reader = csv.reader(
        io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict
    )
    number = 0
    try:
        for number, written in enumerate(reader, 1):
            cells = [unguarded(printable(cell).strip()) for cell in written]
            while cells and not cells[-1]:
                cells.pop()
            if len(cells) > _MOST_COLUMNS:
                raise SheetError(f"Row {number}: A table can have at most {_MOST_COLUMNS} columns.")
            ruled = delimiter == "|" and not "".join(cells).strip("-: ")
            if cells and not ruled:
                yield Row(f"row {number}", cells)
    except csv.Error:
        raise SheetError(
            f"Row {number + 1}: A cell has a stray or unclosed double quote, or is far too long. "
            "Mend it, or save the file again from the spreadsheet."
        ) from None


def _first_key(row: Row) -> str:
    return word_key(next(cell for cell in row.cells if cell))


def _is_upright(row: Row, below: list[Row]) -> bool | None:
    """False for a header of labels, True for a row of names, and None for any other row."""
    keys = [word_key(cell) for cell in row.cells if cell]
    fields = {FIELDS.get(key) for key in keys}
    if Field.NAME in fields and (
        fields - {Field.NAME, None} or any(k in SECTIONS or k in ABILITY_NAMES for k in keys)
    ):
        return False
    labels_below = any(len(each.cells) > 1 and _first_key(each) in FIELDS for each in below)
    if len(keys) > 1 and FIELDS.get(keys[0]) is Field.NAME:
        return labels_below or len(keys) == 2
    corner = keys[0] in SECTIONS and len(keys) > 1 and keys[1] not in DETAILS
    return True if corner and labels_below else None


def _is_remark(row: Row) -> bool:
    """Whether a row is a comment or a footer: one cell that cannot be a character's name."""
    first = row.cells[0]
    return len(row.cells) == 1 and (first.startswith(("#", "//")) or len(first.split()) > 3)


def _skipped(row: Row, kind: str) -> str:
    return located(row.place, f"{excerpt(' '.join(row.cells))} was skipped as {kind}.")


def _labelled_cells(draft: Draft, header: Row, row: Row) -> Iterator[tuple[str, str]]:
    if len(row.cells) > len(header.cells):
        raise SheetError(
            located(
                row.place,
                f"{excerpt(row.cells[-1])} is in a column with no heading. Give the column one, "
                "or put double quotes around a cell that has a comma in it.",
            )
        )
    for label, cell in zip(header.cells, row.cells, strict=False):
        if cell and label.strip("#"):
            yield tidy(label.replace("**", "")), cell
        elif cell:
            draft.tell(row.place, f"{excerpt(cell)} was skipped: its column has no heading.")


def _read_skill_row(drafts: list[Draft], header: Row, row: Row) -> None:
    """A row with no name goes on with the character above it."""
    pairs = zip(header.cells, row.cells, strict=False)
    name = next((cell for label, cell in pairs if FIELDS.get(word_key(label)) is Field.NAME), "")
    wanted = name_key(name)
    draft = next(
        (
            each
            for each in reversed(drafts)
            if wanted in ("", name_key(each.fields.get(Field.NAME, "")))
        ),
        None,
    ) or another_draft(drafts, row.place)
    entry, section, details = "", None, {}
    for label, cell in _labelled_cells(draft, header, row):
        key = word_key(label)
        if key in _ENTRY_COLUMNS and not entry:
            entry = cell
        elif key in DETAILS or key == "action":
            details[DETAILS.get(key, Detail.ACTION)] = cell
        elif key in _KIND_COLUMNS and word_key(cell) in SECTIONS:
            section = SECTIONS[word_key(cell)]
        elif FIELDS.get(key) is not Field.NAME or Field.NAME not in draft.fields:
            take_value(draft, row.place, label, cell)
    number = details.get(Detail.NUMBER, "")
    if word_key(entry) in FIELDS:
        take_value(draft, row.place, entry, number)
    elif entry and is_blank(number):
        draft.tell(row.place, f"{excerpt(entry)} has no rank, so it was skipped.")
    elif entry or details:
        take_entry(draft, row.place, section, entry, details)


def _read_columns(header: Row, body: list[Row]) -> list[Draft]:
    """Labels down the first column, and a character in each of the others."""
    start = next(n for n, cell in enumerate(header.cells) if cell)
    if not any(header.cells[start + 2 :]):
        return read_lines([(row.place, _as_line(row)) for row in (header, *body)])
    drafts: list[Draft] = []
    for name in header.cells[start + 1 :]:
        another_draft(drafts, header.place).state(header.place, Field.NAME, name)
    for row in body:
        label, *cells = row.cells[start:] or [""]
        if len(cells) > len(drafts) or not label:
            cause = "Each number needs a label on its left and a character's name above it."
            raise SheetError(located(row.place, cause))
        for draft, cell in zip(drafts, cells, strict=False):
            take_value(draft, row.place, label, cell)
    return drafts


def _as_line(row: Row) -> str:
    """A row of one character's sheet, as text would put it."""
    label, *cells = (tidy(cell) for cell in row.cells if cell)
    if not cells or (word_key(label) in SECTIONS and word_key(cells[0]) in DETAILS):
        return label
    more = [f"({cell})" for cell in cells[1:]]
    return " ".join([f"{label.rstrip(':')}: {cells[0]}", *more])
