"""The cells of an Excel workbook (.xlsx), as its user saw them."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import datetime
from typing import Any, NamedTuple

from bot.domain import limits
from bot.formats.decoding import SAVE_AS, check_workbook_size, refusal_of_kind
from bot.formats.markup import excerpt
from bot.formats.reading import SheetError
from bot.formats.words import FOOTERS, word_key

UNPACKED_BYTES = 8 * 1024 * 1024
_MOST_PARTS = 2000
_MOST_CELLS = 2_000_000
"""Empty ones count, since each takes time to pass."""
_PACKINGS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_OTHER_ARCHIVES = {
    "word/document.xml": "a Word document",
    "ppt/presentation.xml": "a PowerPoint presentation",
    "xl/workbook.bin": "a binary Excel workbook (.xlsb)",
    "Index/Document.iwa": "a Numbers or Pages file",
}
_RESPELLINGS = {
    b"purl.oclc.org/ooxml/spreadsheetml/": b"schemas.openxmlformats.org/spreadsheetml/2006/",
    b"purl.oclc.org/ooxml/officeDocument/": b"schemas.openxmlformats.org/officeDocument/2006/",
    b"<fill/>": b"<fill><patternFill/></fill>",
}
"""What openpyxl cannot read: the namespaces of Strict Open XML, and an empty fill."""
_NEVER_CALCULATED = re.compile(rb'fullCalcOnLoad="(?:1|true)"')
_ESCAPED_SPACE = re.compile("_x000([9AD])_")
_PERCENT = re.compile(r'(?:"[^"]*"|\\.|[^"\\%])*%')
_COPY = "Copy the characters into a new workbook, or save them as CSV."


class Worksheet(NamedTuple):
    title: str
    hidden: bool
    rows: list[tuple[int, list[str]]]
    """Those that hold anything, each after its number."""
    uncalculated: str
    """The first cell whose formula has no saved result, such as "C2"; else empty."""


def read_workbook(data: bytes) -> list[Worksheet]:
    try:
        package = _unpacked(data)
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", module="openpyxl")
            return list(_worksheets(package))
    except (SheetError, ImportError):
        raise
    except Exception as error:  # zipfile and openpyxl raise a dozen kinds on a damaged file
        raise SheetError(
            "This file is damaged: it begins like a spreadsheet, a document or a zip archive, "
            "but cannot be opened. Save it again, as .xlsx or CSV."
        ) from error


def _unpacked(data: bytes) -> bytes:
    """The archive stored without compression, so that no part is larger than it claims to be."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if any(part.flag_bits & 1 for part in parts):
            raise SheetError(f"This file is a zip archive with a password. {SAVE_AS}")
        _check_kind(archive)
        check_workbook_size(len(data))
        if len(parts) > _MOST_PARTS or sum(part.file_size for part in parts) > UNPACKED_BYTES:
            most = f"{UNPACKED_BYTES // 1024**2} MiB in {_MOST_PARTS:,} parts"
            raise SheetError(
                f"This workbook is too big: unpacked, it can be at most {most}. {_COPY}"
            )
        stored = io.BytesIO()
        with zipfile.ZipFile(stored, "w") as copy:
            for part in parts:
                content = _start_of(archive, part, part.file_size)
                for written, usual in _RESPELLINGS.items():
                    content = content.replace(written, usual)
                copy.writestr(part.filename, content)
    return stored.getvalue()


def _start_of(archive: zipfile.ZipFile, part: zipfile.ZipInfo, size: int) -> bytes:
    if part.compress_type not in _PACKINGS:
        raise zipfile.BadZipFile("no spreadsheet packs a part in this way")
    with archive.open(part) as file:
        return file.read(size)


def _check_kind(archive: zipfile.ZipFile) -> None:
    names = set(archive.namelist())
    if "mimetype" in names and b"opendocument" in (
        media := _start_of(archive, archive.getinfo("mimetype"), 100)
    ):
        kind = "spreadsheet (.ods)" if b"spreadsheet" in media else "file"
        raise refusal_of_kind(f"an OpenDocument {kind}")
    for name, kind in _OTHER_ARCHIVES.items():
        if name in names:
            raise refusal_of_kind(kind)
    if not any(name.startswith("xl/") for name in names):
        raise SheetError("This file is a zip archive. Unpack it, and import a file from inside.")


def _worksheets(package: bytes) -> Iterator[Worksheet]:
    from openpyxl.reader.excel import ExcelReader  # takes a fifth of a second, so on first use

    books = []
    for results in (True, False):
        reader = ExcelReader(io.BytesIO(package), True, data_only=results, keep_links=False)
        reader.read_manifest()
        reader.read_workbook()
        targets = [relation.target for _, relation in reader.parser.find_sheets()]
        if len(set(targets)) < len(targets) or not set(targets) <= set(reader.valid_files):
            raise zipfile.BadZipFile("a worksheet is missing, or is listed twice")
        reader.read()
        books.append(reader.wb.worksheets)
    # A program that cannot calculate, such as XlsxWriter, saves 0 as each formula's result.
    stale = _NEVER_CALCULATED.search(reader.archive.read(reader.parser.workbook_part_name))
    room, no_results = _Room(), (None, 0) if stale else (None,)
    for shown, typed in zip(*books, strict=True):
        hidden = shown.sheet_state != "visible"
        rows, uncalculated = ([], "") if hidden else _rows(shown, typed, room, no_results)
        yield Worksheet(shown.title, hidden, rows, uncalculated)


class _Room:
    """What is left of a workbook's limits. Many cells can share one long text."""

    def __init__(self) -> None:
        self.cells, self.characters = _MOST_CELLS, limits.IMPORT_BYTES

    def take(self, title: str, cells: int, characters: int) -> None:
        self.cells -= cells
        self.characters -= characters
        if self.cells < 0 or self.characters < 0:
            most = f"{limits.IMPORT_BYTES // 1024} KiB of text in {_MOST_CELLS:,} cells"
            raise SheetError(
                f"Worksheet {excerpt(title)}: A workbook can hold at most {most}. {_COPY}"
            )


def _rows(
    shown: Any, typed: Any, room: _Room, no_results: tuple[int | None, ...]
) -> tuple[list[tuple[int, list[str]]], str]:
    """A worksheet's rows, and a cell that is a formula as typed but has no result."""
    rows, uncalculated = [], dict[int, str]()
    for worksheet in (shown, typed):
        worksheet.reset_dimensions()  # some programs state a wrong size
    for number, (cells, sources) in enumerate(zip(shown.rows, typed.rows, strict=True), 1):
        texts = [_text(cell) for cell in cells]
        room.take(shown.title, len(cells) + 1, sum(map(len, texts)))
        for cell, source in zip(cells, sources, strict=True):
            if source.data_type == "f" and cell.value in no_results and cell.data_type != "str":
                uncalculated.setdefault(number, source.coordinate)
        if any(texts):
            rows.append((number, texts))
    if rows and word_key(rows[-1][1][0]) in FOOTERS:
        uncalculated.pop(rows[-1][0], None)
    return rows, next(iter(uncalculated.values()), "")


def _text(cell: Any) -> str:
    match value := cell.value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case int() | float():
            percent = _PERCENT.match(cell.number_format)
            return f"{value * 100:.12g}%" if percent else f"{value:.15g}"
        case datetime():
            return value.isoformat(" ", "minutes").removesuffix(" 00:00")
    return _ESCAPED_SPACE.sub(lambda found: chr(int(found[1], 16)), str(value))
