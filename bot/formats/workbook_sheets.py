"""Sheets from a workbook, whose worksheets are each read as a table is."""

import re
from typing import TYPE_CHECKING

from bot.domain.names import name_key
from bot.domain.sheets import Game
from bot.formats.building import game_of
from bot.formats.csv_sheets import read_rows, read_table
from bot.formats.draft import Draft, another_draft
from bot.formats.grid import Row, Table, check_size_of, read_worksheet
from bot.formats.markup import excerpt
from bot.formats.reading import SheetError, located
from bot.formats.sizes import check_lines
from bot.formats.words import Field

if TYPE_CHECKING:
    from bot.formats.workbooks import Worksheet

_VITALS = {Field.THRESHOLD, Field.HEALTH}
_OPENING = re.compile(
    r"\W*(?:(?:character )?name\W*?[:=]|(?:threshold|health)\W*\d)", re.IGNORECASE
)
_UNNAMED = re.compile(r"(?:sheet|tabelle|feuil|hoja|foglio|blad|planilha) ?\d*", re.IGNORECASE)


def read_worksheets(data: bytes) -> tuple[list[Draft], list[str]]:
    """The drafts of every visible worksheet, and notices of those that hold none."""
    from bot.formats.workbooks import read_workbook  # openpyxl is slow to load, so on first use

    worksheets = [w for w in read_workbook(data) if w.rows or w.hidden or w.uncalculated]
    check_lines(sum(len(worksheet.rows) for worksheet in worksheets))
    drafts: list[Draft] = []
    notices = []
    titles = [f"worksheet {excerpt(worksheet.title)}" for worksheet in worksheets]
    prefixes = [f"{title}, " if titles[1:] else "" for title in titles]
    grids = [read_worksheet(w.rows, prefix) for w, prefix in zip(worksheets, prefixes, strict=True)]
    check_size_of([rows for rows, _ in grids])
    read = [_read(w, p, *grid) for w, p, grid in zip(worksheets, prefixes, grids, strict=True)]
    characters = {_key(draft) for found, _ in read for draft in found if _is_character(draft)}
    for worksheet, title, (found, told) in zip(worksheets, titles, read, strict=True):
        if found and characters and characters.isdisjoint(map(_key, found)):
            notices.append(f"The {title} gives nobody a Threshold or Health, so it was skipped.")
            continue
        notices += told
        if not found and not told:
            cause = "is hidden" if worksheet.hidden else "has no “Name” heading"
            notices.append(f"The {title} {cause}, so it was skipped.")
        earlier = {_key(draft): draft for draft in drafts if Field.NAME in draft.fields}
        for draft in found:
            _add(drafts, draft, earlier.get(_key(draft)))
    if worksheets and not drafts:
        raise SheetError(
            "No visible worksheet has a “Name” heading. Begin one with a row such as "
            "“Name, Threshold, Ranged”, a word to a cell."
        )
    return drafts, notices


def _key(draft: Draft) -> str:
    return name_key(draft.fields.get(Field.NAME, ""))


def _is_character(draft: Draft) -> bool:
    """Other worksheets have names too, such as a list of places or prices."""
    stated = draft.row_thresholds or {*_VITALS, Field.GAME} & set(draft.places)
    return bool(stated) or game_of(draft) is Game.MARVEL


def _read(
    worksheet: "Worksheet", prefix: str, rows: list[Row], table: Table | None
) -> tuple[list[Draft], list[str]]:
    if not table and not any(_OPENING.match(" ".join(row.cells)[:100]) for row in rows):
        return [], []
    if worksheet.uncalculated:
        cause = (
            "This formula was saved without its result. Open the file in a spreadsheet and "
            "save it again, or type the value."
        )
        raise SheetError(located(f"{prefix}cell {worksheet.uncalculated}", cause))
    if table and prefix and not table.body and not table.upright:
        return [], [located(table.header.place, "No character stands below these headings.")]
    return read_table(table) if table else (_read_lines(worksheet.title, rows), [])


def _read_lines(title: str, rows: list[Row]) -> list[Draft]:
    """A worksheet that gives no name is named by its tab."""
    drafts = read_rows(rows)
    if len(drafts) == 1 and Field.NAME not in drafts[0].places and not _UNNAMED.fullmatch(title):
        drafts[0].state(drafts[0].place, Field.NAME, title)
        drafts[0].tell("", f"The worksheet's title, {excerpt(title)}, was taken as the name.")
    return drafts


def _add(drafts: list[Draft], draft: Draft, namesake: Draft | None) -> None:
    """A worksheet of skills or moves may go on with the characters of another."""
    if namesake and not (_VITALS & set(namesake.places) and _VITALS & set(draft.places)):
        namesake.absorb(draft)
    else:
        another_draft(drafts, draft.place)
        drafts[-1] = draft
