"""Finding the table in a file: its delimiter, its header, and which way up it is."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from bot.domain.names import printable
from bot.formats.cells import unguarded
from bot.formats.details import DETAILS
from bot.formats.markup import without_emphasis
from bot.formats.reading import SheetError, at
from bot.formats.sizes import MOST_COLUMNS, MOST_LINES, check_cells, check_columns, check_lines
from bot.formats.words import ABILITY_NAMES, FIELDS, SECTIONS, Field, word_key

_DELIMITERS = ",;\t|"
_TITLE_ROWS = 30
_TEXT_NAME = re.compile(r"\W*(?:character )?name\W*?[:=][* ]*[^\s,;|]", re.IGNORECASE)


class Row(NamedTuple):
    place: str
    cells: list[str]
    gap: bool = False
    """Whether an empty row stands above it."""
    continued: frozenset[int] = frozenset()
    """The columns in which a merged cell reaches down from the row above."""
    widened: frozenset[int] = frozenset()
    """The columns in which a merged cell reaches over from the left."""


class Merged(NamedTuple):
    """What covers a cell of a worksheet, and where that begins."""

    text: str
    from_above: bool
    from_left: bool


class WorksheetRow(NamedTuple):
    number: int
    cells: list[str]
    merged: dict[int, Merged]
    """By column. These are empty in `cells`."""


class Table(NamedTuple):
    titles: list[Row]
    header: Row
    body: list[Row]
    upright: bool
    """Whether the labels run down the first column, and not along the header."""

    @property
    def is_form(self) -> bool:
        """Whether it begins as "Name,Ines" does, so that its rows read as lines of text."""
        labels = [word_key(cell) for cell in self.header.cells if cell]
        return self.upright and len(labels) == 2 and FIELDS.get(labels[0]) is Field.NAME


def find_table(text: str) -> Table | None:
    """The table of sheets in the text, if it is one. The earliest header decides the delimiter."""
    headers = [
        (*header, delimiter) for delimiter in _DELIMITERS if (header := _header(text, delimiter))
    ]
    if not headers:
        return None
    number, upright, delimiter = min(headers, key=lambda header: header[0])
    rows = _counted(_filled(_parted(text, delimiter, strict=delimiter in ",;"), ""))
    return Table(rows[:number], rows[number], rows[number + 1 :], upright)


def read_worksheet(written: list[WorksheetRow], prefix: str) -> tuple[list[Row], Table | None]:
    """A worksheet's rows, and the table of sheets in them if they are one.

    A merged cell counts for every cell that it covers. But a title, or a box on a form, is merged
    sideways only to make room, so it counts once in its row. `prefix` names the worksheet.
    """
    rows = _counted(_unmerged(written, prefix, sideways=False))
    if not (header := _header_among(rows[:_TITLE_ROWS])):
        return rows, None
    number, upright = header
    table = Table(rows[:number], rows[number], rows[number + 1 :], upright)
    if table.is_form or not any(row.merged for row in written):
        return rows, table
    wide = _counted(_unmerged(written, prefix, sideways=True))
    return rows, table._replace(header=wide[number], body=wide[number + 1 :])


def _unmerged(written: list[WorksheetRow], prefix: str, *, sideways: bool) -> Iterator[Row]:
    def cells_of(row: WorksheetRow) -> list[str]:
        cells = list(row.cells)
        alone = sum(map(bool, cells)) == 1
        for column, merged in row.merged.items():
            if not merged.from_left or (sideways and (merged.from_above or not alone)):
                cells[column] = merged.text
        return cells

    said = [row for row in written if any(printable(cell).strip() for cell in row.cells)]
    rows = _filled(((row.number, cells_of(row)) for row in said), prefix)
    for row, source in zip(rows, said, strict=True):
        merged = [(n, each) for n, each in source.merged.items() if n < len(row.cells)]
        yield row._replace(
            continued=frozenset(n for n, each in merged if each.from_above),
            widened=frozenset(n for n, each in merged if each.from_left),
        )


def _counted(rows: Iterator[Row]) -> list[Row]:
    listed = list(islice(rows, MOST_LINES + 1))
    check_size_of([listed])
    return listed


def check_size_of(tables: list[list[Row]]) -> None:
    """The tables of one file share its limits. Each line within a cell counts as a line."""
    check_lines(sum("".join(row.cells).count("\n") + 1 for rows in tables for row in rows))
    check_cells(sum(len(rows) * max(len(row.cells) for row in rows) for rows in tables if rows))


def _header(text: str, delimiter: str) -> tuple[int, bool] | None:
    rows: list[Row] = []
    with suppress(SheetError):
        parted = ((n, cells[:MOST_COLUMNS]) for n, cells in _parted(text, delimiter, strict=False))
        rows.extend(islice(_filled(parted, ""), _TITLE_ROWS))
    return _header_among(rows)


def _header_among(rows: list[Row]) -> tuple[int, bool] | None:
    """How many rows stand above the header, and whether the table is upright."""
    for number, row in enumerate(rows):
        if _TEXT_NAME.match(row.cells[0][:100]):
            break
        continued = (row.cells[n] for row in rows[number + 1 :][:1] for n in row.continued)
        if any(FIELDS.get(word_key(cell)) is Field.NAME for cell in continued):
            continue  # the upper of two rows of headings
        if (upright := _is_upright(row, rows[number + 1 :])) is not None:
            return number, upright
    return None


def _parted(text: str, delimiter: str, *, strict: bool) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(
        io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict
    )
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            with at(f"row {number}"):
                yield number, _markdown_cells(cells) if delimiter == "|" else cells
    except csv.Error:
        raise SheetError(
            f"Row {number + 1}: A cell has a stray or unclosed double quote, or is far too long. "
            "Mend it, or save the file again from the spreadsheet."
        ) from None


def _filled(numbered: Iterable[tuple[int, list[str]]], prefix: str) -> Iterator[Row]:
    """The rows that hold anything, without their trailing empty cells."""
    above = 0
    for number, written in numbered:
        place = f"{prefix}row {number}"
        cells = [unguarded(printable(cell).strip()) for cell in written]
        while cells and not cells[-1]:
            cells.pop()
        check_columns(place, len(cells))
        if cells:
            yield Row(place, cells, gap=number > above + 1)
            above = number


def _markdown_cells(cells: list[str]) -> list[str]:
    """A Markdown table's cells without their emphasis; none for the rule below its header."""
    if not "".join(cells).strip("-: "):
        return []
    return [without_emphasis(cell.strip()) for cell in cells]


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
