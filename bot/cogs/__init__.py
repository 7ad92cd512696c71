"""Slash commands and controls: read the options or the click, call a use case, return a reply."""

from bot.cogs.base import Cog
from bot.cogs.contests import Contests
from bot.cogs.judging import Locks, Rulings
from bot.cogs.log import Log
from bot.cogs.rolls import Rolls
from bot.cogs.sheets import Sheets
from bot.cogs.sheets_controls import SheetControls
from bot.cogs.tables import Tables
from bot.cogs.throws import Throws

COGS: list[type[Cog]] = [
    Contests,
    Locks,
    Log,
    Rolls,
    Rulings,
    SheetControls,
    Sheets,
    Tables,
    Throws,
]
