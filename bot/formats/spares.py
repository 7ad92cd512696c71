"""The rows and columns of a template that nobody has filled in."""

from collections.abc import Collection

from bot.formats.details import is_spare
from bot.formats.grid import Row, Table
from bot.formats.words import word_key

_NUMBERING = {"", "no", "nr", "id", "row"}
"""The keys of headings over row numbers. That of "#" is empty."""


def without_spares(table: Table) -> Table:
    headings = table.header.cells
    if not table.upright:
        numbering = {n for n, label in enumerate(headings) if word_key(label) in _NUMBERING}
        return table._replace(body=[row for row in table.body if is_used(row, numbering)])
    rows = [table.header, *filter(is_used, table.body)]
    used = {n for row in rows for n, cell in enumerate(row.cells) if not is_spare(cell)}
    header, *body = (_only(row, used) for row in rows)
    return table._replace(header=header, body=body)


def is_used(row: Row, numbering: Collection[int] = ()) -> bool:
    return not all(
        is_spare(cell) or (n in numbering and cell.isdigit()) for n, cell in enumerate(row.cells)
    )


def _only(row: Row, columns: set[int]) -> Row:
    cells = [cell if n in columns else "" for n, cell in enumerate(row.cells)]
    while cells and not cells[-1]:
        cells.pop()
    return row._replace(cells=cells)
