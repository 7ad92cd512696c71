"""Sheets as tables: a character to a row, a skill to a row, or a character to a column."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, pairwise, product, repeat, zip_longest

from bot.domain.names import name_key, tidy
from bot.domain.sheets import LegendsSheet, Sheet
from bot.formats.cells import write_csv
from bot.formats.columns import is_entry_column, lists_by_row, sections_under, take_row
from bot.formats.details import Detail, is_blank, take_entry
from bot.formats.draft import Draft, another_draft
from bot.formats.grid import Row, Table
from bot.formats.lines import Written
from bot.formats.markup import excerpt
from bot.formats.reading import SheetError, at, located
from bot.formats.records import take_value
from bot.formats.spares import is_used, without_spares
from bot.formats.text_reader import read_lines
from bot.formats.text_writer import sections
from bot.formats.words import (
    FIELDS,
    FOOTERS,
    SECTIONS,
    Field,
    Section,
    check_value,
    is_failed_formula,
    word_key,
)


def write_table(sheets: Sequence[Sheet]) -> bytes:
    """A character to a row. A cell lists its entries as text does, which keeps their order."""
    records = [_record(sheet) for sheet in sheets]
    labels = [*Field, *Section]
    used = [label for label in labels if any(record.get(label) for record in records)]
    return write_csv([used, *([record.get(label) for label in used] for record in records)])


def read_table(table: Table) -> tuple[list[Draft], list[str]]:
    """The table's drafts, and notices of the rows that were skipped."""
    table = without_spares(table)
    titles = [row for row in table.titles if not row.cells[0].startswith("sep=")]
    header = table.header
    if table.is_form:
        return read_rows([*titles, header, *table.body]), []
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
    if "game" not in keys:  # an export, which has this column, may hold any name
        _check_names(header, rows)
    by_row = lists_by_row(header.cells) or _ranks_by_level(keys, rows)
    return (_read_skill_rows if by_row else _read_character_rows)(header, rows), notices


def read_rows(rows: list[Row]) -> list[Draft]:
    """The drafts in rows that each say what a line of text would."""
    used = sorted({n for row in rows for n, cell in enumerate(row.cells) if cell})
    lines: list[Written] = []
    for row in filter(is_used, rows):
        cells = [row.cells[n] for n in used if n < len(row.cells)]
        lines += _as_lines(row._replace(cells=cells))
    return read_lines(lines)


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
    if last and word_key(first) in FOOTERS:
        return True
    return len(row.cells) == 1 and (first.startswith(("#", "//")) or len(first.split()) > 3)


def _name_columns(header: Row) -> set[int]:
    return {n for n, label in enumerate(header.cells) if FIELDS.get(word_key(label)) is Field.NAME}


def _check_names(header: Row, rows: list[Row]) -> None:
    for column, row in product(_name_columns(header), rows):
        if is_failed_formula(name := "".join(row.cells[column : column + 1])):
            with at(row.place):
                check_value(header.cells[column], name)


def _ranks_by_level(keys: list[str], rows: list[Row]) -> bool:
    """A Level is the character's, unless it follows a Skill column that has no ranks in it."""
    if ("skill", "level") not in pairwise(keys):
        return False
    skills = "".join("".join(row.cells[keys.index("skill") :][:1]) for row in rows)
    return bool(skills) and not any(map(str.isdigit, skills))


def _skipped(row: Row, kind: str) -> str:
    return located(row.place, f"{excerpt(' '.join(row.cells))} was skipped as {kind}.")


def _labelled_cells(draft: Draft, header: Row, row: Row) -> Iterator[tuple[str, str]]:
    if len(row.cells) > len(header.cells):
        cause = (
            f"{excerpt(row.cells[-1])} is in a column with no heading. Give the column one, "
            "or put double quotes around a cell that has a comma in it."
        )
        draft.fault(row.place, cause)
        row = row._replace(cells=row.cells[: len(header.cells)])
    for label, cell in zip_longest(header.cells, row.cells, fillvalue=""):
        if label.strip("#"):
            yield label, cell
        elif cell:
            draft.tell(row.place, f"{excerpt(cell)} was skipped: its column has no heading.")


def _read_character_rows(header: Row, rows: list[Row]) -> list[Draft]:
    """A column such as "Lockpicking Threshold" goes with the column of that skill."""
    drafts: list[Draft] = []
    names = _name_columns(header)
    for row in rows:
        goes_on = drafts and names & row.continued
        draft = drafts[-1] if goes_on else another_draft(drafts, row.place)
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
    column = min(_name_columns(header))
    names = ["".join(row.cells[column : column + 1]) for row in rows]
    keys = list(accumulate([name_key(name) for name in names], _or_above))
    last = _skills_thresholds(header, rows, keys)
    drafts: list[Draft] = []
    named: dict[str, Draft] = {}
    headed = sections_under(header.cells)
    for row, name, key in zip(rows, names, keys, strict=True):
        if key not in named:
            named[key] = another_draft(drafts, row.place)
            named[key].state(row.place, Field.NAME, name)
            named[key].sections |= headed
        cells = ["" if n == column else cell for n, cell in enumerate(row.cells)]
        labelled = list(_labelled_cells(named[key], header, Row(row.place, cells)))
        labelled.sort(key=lambda pair: pair[0] == last)
        for label, cell in take_row(named[key], row.place, None, labelled):
            take_value(named[key], row.place, label, cell)
    return drafts


def _or_above(above: str, key: str) -> str:
    return key or above


def _skills_thresholds(header: Row, rows: list[Row], keys: list[str]) -> str | None:
    """The heading of a lone Threshold column that varies within a character, so is its skills'."""
    columns = [n for n, label in enumerate(header.cells) if "threshold" in word_key(label)]
    if len(columns) != 1 or sum(map(is_entry_column, header.cells)) != 1:
        return None
    cells = ("".join(row.cells[columns[0] :][:1]) for row in rows)
    given = {(key, cell) for key, cell in zip(keys, cells, strict=True) if not is_blank(cell)}
    return header.cells[columns[0]] if len(given) > len(dict(given)) else None


def _read_columns(header: Row, body: list[Row]) -> list[Draft]:
    """Labels down the first column, and a character in each of the others."""
    start = min(next(n for n, cell in enumerate(row.cells) if cell) for row in (header, *body))
    while start + 1 in header.widened:  # the labels are merged over several columns
        start += 1
    drafts: list[Draft] = []
    columns: list[Draft] = []
    for n, name in enumerate(header.cells[start + 1 :], start + 1):
        unused = not name and not any("".join(row.cells[n : n + 1]) for row in body)
        if not (drafts and (unused or n in header.widened)):
            another_draft(drafts, header.place).state(header.place, Field.NAME, name)
        columns.append(drafts[-1])
    for row in body:
        cells = row.cells[start + 1 :]
        label = next(filter(None, reversed(row.cells[: start + 1])), "")
        if len(cells) > len(columns) or not label:
            cause = "Each number needs a label on its left and a character's name above it."
            raise SheetError(located(row.place, cause))
        for draft, cell in zip(columns, chain(cells, repeat("")), strict=False):
            take_value(draft, row.place, label, cell)
    return drafts


def _as_lines(row: Row) -> Iterator[Written]:
    """A row as text would put it. A third cell is a detail, and an empty first one a bullet."""
    label, *cells = [cell for cell in row.cells if not is_blank(cell)] or [""]
    if len(cells) == 1 and word_key(label) in SECTIONS and "\n" in cells[0]:
        yield from (Written(row.place, f"{label}: {line}") for line in cells[0].split("\n"))
        return
    details = "".join(f" ({cell})" for cell in cells[1:])
    text = f"{label.rstrip(':')}: {cells[0]}{details}" if cells else label
    bullet = "" if row.cells[0] or cells else "- "
    yield Written(row.place, bullet + tidy(text), row.gap, tuple(map(tidy, row.cells)))
