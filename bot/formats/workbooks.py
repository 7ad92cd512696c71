"""The cells of an Excel workbook (.xlsx), as its user saw them."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils import column_index_from_string, get_column_letter, range_boundaries
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel

from bot.domain import limits
from bot.formats.archives import Archive, Tag, too_big
from bot.formats.grid import Merged, WorksheetRow
from bot.formats.reading import SheetError
from bot.formats.sizes import MOST_CELLS
from bot.formats.words import FOOTERS, word_key

MOST_WORKSHEETS = 250
MOST_MERGES = 20_000
MOST_FORMATS = 1000
CELL_LENGTH = 32_767

_FORMAT_LENGTH = 255
"""Excel's own limit on a number format."""
_YES = ("1", "true")
_ESCAPED = re.compile("_x(000[9AD]|005F)_")
_PERCENT = re.compile(r'(?:"[^"]*"|\\.|[^"\\%])*%')

_Cells = dict[int, dict[int, str]]
"""The texts by row, counted from 1, and column, counted from 0."""


class Worksheet(NamedTuple):
    title: str
    hidden: bool
    rows: list[WorksheetRow]
    """Those that hold anything of their own."""
    uncalculated: str
    """The first cell whose formula has no saved result, such as "C2"; else empty."""


def read_workbook(data: bytes) -> list[Worksheet]:
    try:
        return list(_Workbook(Archive(data)).worksheets())
    except SheetError:
        raise
    except Exception as error:  # a damaged archive or part fails in a dozen ways
        raise SheetError(
            "This file is damaged: it begins like a spreadsheet, a document or a zip archive, "
            "but cannot be opened. Save it again, as .xlsx or CSV."
        ) from error


class _Workbook:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._cells_left, self._text_left = MOST_CELLS, limits.IMPORT_BYTES
        self._merges_left = MOST_MERGES
        main = dict(archive.links("").values())["officeDocument"]
        self._links = archive.links(main)
        self._listed: list[dict[str, str]] = []
        self._epoch, self._never_calculated = WINDOWS_EPOCH, False
        for tag in archive.tags(main):
            if tag.name == "sheet":
                self._listed.append(tag.attributes)
                if len(self._listed) > MOST_WORKSHEETS:
                    raise too_big(f"{MOST_WORKSHEETS} worksheets")
            elif tag.attributes.get("date1904") in _YES:
                self._epoch = MAC_EPOCH
            elif tag.attributes.get("fullCalcOnLoad") in _YES:
                self._never_calculated = True
        self._strings = list(_shared_strings(self._tags_of("sharedStrings")))
        self._formats = _number_formats(self._tags_of("styles"))

    def worksheets(self) -> Iterator[Worksheet]:
        for listed in self._listed:
            link = next(value for name, value in listed.items() if name.endswith(":id"))
            kind, part = self._links[link]
            if kind != "worksheet":
                continue
            hidden = listed.get("state", "visible") != "visible"
            rows, uncalculated = ([], "") if hidden else self._read(part)
            yield Worksheet(listed["name"], hidden, rows, uncalculated)

    def _tags_of(self, kind: str) -> Iterator[Tag]:
        part = dict(self._links.values()).get(kind)
        return self._archive.tags(part) if part else iter(())

    def _read(self, part: str) -> tuple[list[WorksheetRow], str]:
        cells: _Cells = {}
        merges, uncalculated = [], dict[int, int]()
        number, column, value, formula = 0, 0, "", False
        row, lacking = dict[int, str](), list[int]()
        for tag in self._archive.tags(part):
            if tag.name == "c":
                letters = tag.attributes.get("r", "").rstrip("0123456789")
                column = column_index_from_string(letters) if letters else column + 1
                if value and (text := self._text(value, tag.attributes)):
                    self._take(0, len(text))
                    row[column - 1] = text
                if formula and self._is_no_result(value, tag.attributes):
                    lacking.append(column)
                value, formula = "", False
            elif tag.name == "row" and tag.within == "sheetData":
                number = int(float(tag.attributes.get("r", number + 1)))
                if row:
                    self._take(max(row) + 1, 0)
                    cells.setdefault(number, {}).update(row)
                if lacking:
                    uncalculated[number] = lacking[0]
                column, row, lacking = 0, {}, []
            elif tag.name == "mergeCell":
                merges.append(tag.attributes["ref"])
            elif tag.within in ("c", "is", "r"):
                value, formula = value + tag.text, formula or tag.name == "f"
                _check_cell(value)
        rows = self._rows(cells, merges)
        if rows and word_key(rows[-1].cells[0]) in FOOTERS:
            uncalculated.pop(rows[-1].number, None)
        return rows, next((f"{get_column_letter(c)}{n}" for n, c in uncalculated.items()), "")

    def _is_no_result(self, value: str, cell: dict[str, str]) -> bool:
        """A program that cannot calculate, such as XlsxWriter, saves 0 as each formula's result."""
        unworked = self._never_calculated and value in ("0", "0.0")
        return cell.get("t") != "str" and (not value or unworked)

    def _text(self, value: str, cell: dict[str, str]) -> str:
        match cell.get("t", "n"):
            case "n":
                return self._number(float(value), self._formats.get(int(cell.get("s") or 0), ""))
            case "b":
                return "yes" if value in _YES else "no"
            case "s":
                value = self._strings[int(value)]
            case "d":
                value = value.replace("T", " ")[:16].removesuffix(" 00:00")
        _check_cell(value)
        return _ESCAPED.sub(lambda found: chr(int(found[1], 16)), value)

    def _number(self, number: float, kind: str) -> str:
        if kind != "date":
            return f"{number * 100:.12g}%" if kind == "percent" else f"{number:.15g}"
        try:
            when = from_excel(number, self._epoch)
        except (OverflowError, ValueError):
            return "#VALUE!"
        if isinstance(when, datetime):
            return when.isoformat(" ", "minutes").removesuffix(" 00:00")
        return str(when)

    def _rows(self, cells: _Cells, merges: list[str]) -> list[WorksheetRow]:
        """Only rows and columns that hold something are visited, so a vast merge costs little."""
        self._merges_left -= len(merges)
        if self._merges_left < 0:
            raise too_big(f"{MOST_MERGES:,} merged ranges")
        numbers = sorted(cells)
        columns = sorted({column for row in cells.values() for column in row})
        covered: dict[int, dict[int, Merged]] = {number: {} for number in numbers}
        for merge in merges:
            left, top, right, bottom = range_boundaries(merge)
            left, top = (left or 1) - 1, top or 1
            text = cells.get(top, {}).get(left, "")
            across = columns[bisect_left(columns, left) : bisect_left(columns, right or 2**31)]
            down = numbers[bisect_left(numbers, top) : bisect_right(numbers, bottom or 2**31)]
            self._take(len(down) * max(len(across) - 1, 1), 0)
            for number, column in ((n, c) for n in down for c in across if (n, c) != (top, left)):
                cells[number].pop(column, None)  # LibreOffice keeps what a merge hides
                if text:
                    covered[number][column] = Merged(text, number > top, column > left)
        rows = []
        for number in filter(cells.get, numbers):
            own, merged = cells[number], covered[number]
            width = max([*own, *merged]) + 1
            copied = (each.text for each in merged.values() if len(own) > 1 or each.from_above)
            self._take(width - max(own) - 1, sum(map(len, copied)))
            rows.append(WorksheetRow(number, [own.get(n, "") for n in range(width)], merged))
        return rows

    def _take(self, cells: int, characters: int) -> None:
        """Count against the limits. Many cells can share one long text."""
        self._cells_left -= cells
        self._text_left -= characters
        if self._cells_left < 0:
            raise too_big(f"{MOST_CELLS:,} cells in its filled rows")
        if self._text_left < 0:
            raise too_big(f"{limits.IMPORT_BYTES // 1024} KiB of text")


def _check_cell(text: str) -> None:
    if len(text) > CELL_LENGTH:
        raise too_big(f"{CELL_LENGTH:,} characters in a cell")


def _shared_strings(tags: Iterator[Tag]) -> Iterator[str]:
    """A text may come in runs of different styles. Its pronunciation, in "rPh", is left out."""
    runs = []
    for tag in tags:
        if tag.name == "t" and tag.within != "rPh":
            runs.append(tag.text)
        elif tag.name == "si":
            yield "".join(runs)
            runs.clear()


def _number_formats(tags: Iterator[Tag]) -> dict[int, str]:
    """Whether each style, by its number, shows a "date" or a "percent"."""
    codes, styles = dict(BUILTIN_FORMATS), []
    for tag in tags:
        if (tag.name, tag.within) == ("numFmt", "numFmts"):
            codes[int(tag.attributes["numFmtId"])] = tag.attributes["formatCode"][:_FORMAT_LENGTH]
            if len(codes) > len(BUILTIN_FORMATS) + MOST_FORMATS:
                raise too_big(f"{MOST_FORMATS:,} number formats")
        elif (tag.name, tag.within) == ("xf", "cellXfs"):
            styles.append(int(tag.attributes.get("numFmtId", 0)))
    kinds = {number: "percent" for number, code in codes.items() if _PERCENT.match(code)}
    kinds |= {number: "date" for number, code in codes.items() if is_date_format(code)}
    return {style: kinds[number] for style, number in enumerate(styles) if number in kinds}
