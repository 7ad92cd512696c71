"""CSV whose text stays text in a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable

# Leading apostrophes count as part of a formula, so that guarding can always be undone.
_FORMULA = re.compile(r"'*(?:[\t\r\n]|\s*[-=+@－＝＋＠])")


def write_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """UTF-8 with the mark that Excel needs. Text that could run as a formula gets an apostrophe.

    Numbers are written as they are, and None as an empty cell.
    """
    out = io.StringIO()
    csv.writer(out).writerows(map(_guarded, row) for row in rows)
    return out.getvalue().encode("utf-8-sig", errors="replace")


def unguarded(cell: str) -> str:
    """A cell without the apostrophe that `write_csv` gave it."""
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell


def _guarded(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell
