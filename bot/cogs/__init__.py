"""Slash commands and controls: read the options or the click, call a use case, return a reply."""

from bot.cogs.actions import Actions
from bot.cogs.base import Cog
from bot.cogs.contests import Contests
from bot.cogs.fights import Fights
from bot.cogs.fights_controls import FightControls
from bot.cogs.help import Help
from bot.cogs.judging import Locks, Rulings
from bot.cogs.log import Log
from bot.cogs.odds import Odds
from bot.cogs.privacy import Privacy
from bot.cogs.rolls import Rolls
from bot.cogs.sheets import Sheets
from bot.cogs.sheets_controls import SheetControls
from bot.cogs.tables import Tables
from bot.cogs.throws import Throws

COGS: list[type[Cog]] = [
    Actions,
    Contests,
    FightControls,
    Fights,
    Help,
    Locks,
    Log,
    Odds,
    Privacy,
    Rolls,
    Rulings,
    SheetControls,
    Sheets,
    Tables,
    Throws,
]
