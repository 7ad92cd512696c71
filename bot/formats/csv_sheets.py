"""Sheets as tables: a character to a row, a skill to a row, or a character to a column."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from string import digits

from bot.domain.names import name_key, tidy
from bot.domain.sheets import LegendsSheet, Sheet
from bot.formats.cells import write_csv
from bot.formats.draft import Draft, another_draft
from bot.formats.grid import Row, Table
from bot.formats.markup import excerpt
from bot.formats.reading import SheetError, located
from bot.formats.records import DETAILS, Detail, is_blank, take_entry, take_value
from bot.formats.text_reader import read_lines
from bot.formats.text_writer import sections
from bot.formats.words import FIELDS, SECTIONS, Field, Section, word_key

_ENTRY_COLUMNS = {"skill", "skills", "skillname", "action", "entry"}
_KIND_COLUMNS = {"type", "kind", "section"}
_FOOTERS = {"total", "totals", "sum", "average"}


@dataclass(slots=True)
class _Listed:
    """An entry that is spread over several cells of a row."""

    name: str = ""
    details: dict[Detail, str] = field(default_factory=dict)


def write_table(sheets: Sequence[Sheet]) -> bytes:
    """A character to a row. A cell lists its entries as text does, which keeps their order."""
    records = [_record(sheet) for sheet in sheets]
    labels = [*Field, *Section]
    used = [label for label in labels if any(record.get(label) for record in records)]
    return write_csv([used, *([record.get(label) for label in used] for record in records)])


def read_table(table: Table) -> tuple[list[Draft], list[str]]:
    """The table's drafts, and notices of the rows that were skipped."""
    titles = [row for row in table.titles if not row.cells[0].startswith("sep=")]
    header = table.header
    labels = [word_key(cell) for cell in header.cells if cell]
    if table.upright and len(labels) == 2 and FIELDS.get(labels[0]) is Field.NAME:
        return read_lines(list(_as_lines([*titles, header, *table.body]))), []
    notices = [_skipped(row, "a title") for row in titles]
    if table.upright:
        return _read_columns(header, table.body), notices
    keys = [word_key(label) for label in header.cells]
    rows = []
    for row in table.body:
        if _is_remark(row, last=row is table.body[-1] and "game" not in keys):
            notices.append(_skipped(row, "a remark or a total"))
        elif [word_key(cell) for cell in row.cells] != keys:
            rows.append(row)
    if not rows:
        raise SheetError(located(header.place, "No character stands below these headings."))
    stems = {key.rstrip(digits) for key in keys}
    by_skill = stems & _ENTRY_COLUMNS and Detail.NUMBER in map(DETAILS.get, stems - {"level"})
    return (_read_skill_rows if by_skill else _read_character_rows)(header, rows), notices


def _record(sheet: Sheet) -> dict[Field | Section, object]:
    record: dict[Field | Section, object] = {
        Field.NAME: sheet.name,
        Field.GAME: sheet.game.full_name,
        Field.NPC: "yes" if sheet.npc else None,
        Field.HIDDEN: "yes" if sheet.hidden else None,
        Section.NOTES: "\n".join(sheet.notes),
    }
    if isinstance(sheet, LegendsSheet):
        record[Field.THRESHOLD] = sheet.threshold
    else:
        record[Field.HEALTH] = sheet.health
    for section, entries in sections(sheet).items():
        record[section] = "\n".join(entries)
    return record


def _is_remark(row: Row, *, last: bool) -> bool:
    """Whether a row is a comment or a footer, and so no character."""
    first = row.cells[0]
    if last and word_key(first) in _FOOTERS:
        return True
    return len(row.cells) == 1 and (first.startswith(("#", "//")) or len(first.split()) > 3)


def _skipped(row: Row, kind: str) -> str:
    return located(row.place, f"{excerpt(' '.join(row.cells))} was skipped as {kind}.")


def _labelled_cells(draft: Draft, header: Row, row: Row) -> Iterator[tuple[str, str]]:
    if len(row.cells) > len(header.cells):
        cause = (
            f"{excerpt(row.cells[-1])} is in a column with no heading. Give the column one, "
            "or put double quotes around a cell that has a comma in it."
        )
        raise SheetError(located(row.place, cause))
    for label, cell in zip(header.cells, row.cells, strict=False):
        if cell and label.strip("#"):
            yield label, cell
        elif cell:
            draft.tell(row.place, f"{excerpt(cell)} was skipped: its column has no heading.")


def _read_character_rows(header: Row, rows: list[Row]) -> list[Draft]:
    """A column such as "Lockpicking Threshold" goes with the column of that skill."""
    drafts: list[Draft] = []
    for row in rows:
        draft = another_draft(drafts, row.place)
        cells = list(_labelled_cells(draft, header, row))
        given = {word_key(label): cell for label, cell in cells if not is_blank(cell)}
        for label, cell in cells:
            key = word_key(label)
            if key in given and (own := given.get(f"{key}threshold")):
                details = {Detail.NUMBER: cell, Detail.THRESHOLD: own}
                take_entry(draft, row.place, None, label, details)
            elif not (key.endswith("threshold") and key.removesuffix("threshold") in given):
                take_value(draft, row.place, label, cell)
    return drafts


def _read_skill_rows(header: Row, rows: list[Row]) -> list[Draft]:
    """A row with no name goes on with the character above it."""
    column = [FIELDS.get(word_key(label)) for label in header.cells].index(Field.NAME)
    drafts: list[Draft] = []
    named: dict[str, Draft] = {}
    key = ""
    for row in rows:
        name = "".join(row.cells[column : column + 1])
        key = name_key(name) or key
        if key not in named:
            named[key] = another_draft(drafts, row.place)
            named[key].state(row.place, Field.NAME, name)
        cells = ["" if n == column else cell for n, cell in enumerate(row.cells)]
        _read_skill_row(named[key], header, Row(row.place, cells))
    return drafts


def _read_skill_row(draft: Draft, header: Row, row: Row) -> None:
    """A row may hold several entries, under headings such as "Skill 2" and "Rank 2"."""
    listed, section = [_Listed()], None
    for label, cell in _labelled_cells(draft, header, row):
        key = word_key(label).rstrip(digits)
        if key in _ENTRY_COLUMNS:
            if listed[-1].name:
                listed.append(_Listed())
            listed[-1].name = cell
        elif detail := DETAILS.get(key):
            if detail in listed[-1].details:
                listed.append(_Listed())
            listed[-1].details[detail] = cell
        elif key in _KIND_COLUMNS and word_key(cell) in SECTIONS:
            section = SECTIONS[word_key(cell)]
        else:
            take_value(draft, row.place, label, cell)
    for entry in listed:
        _take_listed(draft, row.place, section, entry)


def _take_listed(draft: Draft, place: str, section: Section | None, entry: _Listed) -> None:
    number = entry.details.get(Detail.NUMBER, "")
    if word_key(entry.name) in FIELDS:
        take_value(draft, place, entry.name, number)
    elif entry.name and is_blank(number):
        draft.tell(place, f"{excerpt(entry.name)} has no rank, so it was skipped.")
    elif entry.name or entry.details:
        take_entry(draft, place, section, entry.name, entry.details)


def _read_columns(header: Row, body: list[Row]) -> list[Draft]:
    """Labels down the first column, and a character in each of the others."""
    start = min(next(n for n, cell in enumerate(row.cells) if cell) for row in (header, *body))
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


def _as_lines(rows: list[Row]) -> Iterator[tuple[str, str]]:
    """One character's rows as text would put them. A third cell is a detail of the entry."""
    third = ""
    for row in rows:
        label, *cells = [tidy(cell) for cell in row.cells if cell] or [""]
        if cells and word_key(label) in SECTIONS and word_key(cells[0]) in DETAILS:
            third = "Threshold " if "threshold" in "".join(cells[1:2]).lower() else ""
            cells = []
        details = "".join(f" ({third}{cell})" for cell in cells[1:])
        yield row.place, f"{label.rstrip(':')}: {cells[0]}{details}" if cells else label
