"""Finding the table in a file: its delimiter, its header, and which way up it is."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from bot.domain.names import printable
from bot.formats.cells import unguarded
from bot.formats.markup import plain, unmasked
from bot.formats.reading import SheetError, at
from bot.formats.records import DETAILS
from bot.formats.text_reader import MOST_LINES
from bot.formats.words import ABILITY_NAMES, FIELDS, SECTIONS, Field, word_key

_DELIMITERS = ",;\t|"
_TITLE_ROWS = 30
_MOST_COLUMNS = 1000
_TEXT_NAME = re.compile(r"\W*(?:character )?name\W*?[:=][* ]*[^\s,;|]", re.IGNORECASE)


class Row(NamedTuple):
    place: str
    cells: list[str]


class Table(NamedTuple):
    titles: list[Row]
    header: Row
    body: list[Row]
    upright: bool
    """Whether the labels run down the first column, and not along the header."""


def find_table(text: str) -> Table | None:
    """The table of sheets in the text, if it is one. The earliest header decides the delimiter."""
    headers = [
        (*header, delimiter) for delimiter in _DELIMITERS if (header := _header(text, delimiter))
    ]
    if not headers:
        return None
    number, upright, delimiter = min(headers, key=lambda header: header[0])
    rows = list(islice(_rows(text, delimiter, strict=delimiter in ",;"), MOST_LINES + 1))
    if len(rows) > MOST_LINES:
        raise SheetError(f"A file can have at most {MOST_LINES:,} rows. Split it.")
    return Table(rows[:number], rows[number], rows[number + 1 :], upright)


def _header(text: str, delimiter: str) -> tuple[int, bool] | None:
    """How many rows stand above the header, and whether the table is upright."""
    rows: list[Row] = []
    with suppress(SheetError):
        rows.extend(islice(_rows(text, delimiter, strict=False), _TITLE_ROWS))
    for number, row in enumerate(rows):
        if _TEXT_NAME.match(row.cells[0][:100]):
            break
        if (upright := _is_upright(row, rows[number + 1 :])) is not None:
            return number, upright
    return None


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
            if delimiter == "|":
                with at(f"row {number}"):
                    cells = _markdown_cells(cells)
            if any(cells):
                yield Row(f"row {number}", cells)
    except csv.Error:
        raise SheetError(
            f"Row {number + 1}: A cell has a stray or unclosed double quote, or is far too long. "
            "Mend it, or save the file again from the spreadsheet."
        ) from None


def _markdown_cells(cells: list[str]) -> list[str]:
    """A Markdown table's cells without their emphasis; none for the rule below its header."""
    if not "".join(cells).strip("-: "):
        return []
    return [unmasked(plain(cell)) if cell.startswith(("*", "_", "`")) else cell for cell in cells]


def _first_key(row: Row) -> str:
    return word_key(next(filter(None, row.cells)))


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
    if not row.cells[0] and not any(key in FIELDS for key in keys):
        unnamed = all(FIELDS.get(_first_key(each)) is not Field.NAME for each in below)
        labelled = any(word_key(each.cells[0]) in FIELDS for each in below)
        return True if unnamed and labelled else None
    corner = len(keys) > 1 and keys[0] in SECTIONS and keys[1] not in DETAILS
    return True if corner and labels_below else None
