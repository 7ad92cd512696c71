"""How many lines, columns and cells a file of sheets may have, in whichever format."""

from bot.domain import limits
from bot.formats.reading import SheetError, located

MOST_LINES = limits.SHEETS_PER_USER * (limits.SHEET_ENTRIES + 40)
MOST_COLUMNS = 500
MOST_CELLS = 200_000


def check_lines(count: int) -> None:
    if count > MOST_LINES:
        raise SheetError(f"A file can have at most {MOST_LINES:,} lines or rows. Split it.")


def check_columns(place: str, count: int) -> None:
    if count > MOST_COLUMNS:
        raise SheetError(located(place, f"A table can have at most {MOST_COLUMNS} columns."))


def check_cells(count: int) -> None:
    if count > MOST_CELLS:
        raise SheetError(
            f"A file can have at most {MOST_CELLS:,} cells, counted as its rows times its "
            "columns. Remove spare columns, or split it."
        )
