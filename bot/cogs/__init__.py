"""Slash commands and controls: read the options or the click, call a use case, return a reply."""

from bot.cogs.base import Cog
from bot.cogs.contests import Contests
from bot.cogs.judging import Locks, Rulings
from bot.cogs.rolls import Rolls
from bot.cogs.sheets import Sheets
from bot.cogs.tables import Tables

COGS: list[type[Cog]] = [
    Contests,
    Locks,
    Rolls,
    Rulings,
    Sheets,
    Tables,
]
