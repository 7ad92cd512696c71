"""Sheets and logs to and from text, JSON and CSV; sheets from Excel too."""

from bot.formats.reading import Incomplete, Reading, SheetError
from bot.formats.sheets import (
    SheetFormat,
    read_sheets,
    read_text,
    read_typed,
    template,
    write_files,
    write_sheets,
)
from bot.formats.text_writer import counter_terms, move_terms, sheet_text

__all__ = [
    "Incomplete",
    "Reading",
    "SheetError",
    "SheetFormat",
    "counter_terms",
    "move_terms",
    "read_sheets",
    "read_text",
    "read_typed",
    "sheet_text",
    "template",
    "write_files",
    "write_sheets",
]
