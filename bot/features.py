"""Every game and every feature of the bot. Importing this registers them all."""

from bot.cogs import (
    acting,
    adventures,
    calls,
    dice,
    forecasts,
    inbox,
    items,
    judge,
    log,
    odds,
    privacy,
    scenes,
    sheets,
    speech,
    start,
    tables,
    transfer,
)
from bot.cogs import help as guide
from bot.core.game import GAMES
from bot.games.legends import game as legends
from bot.games.marvel import game as marvel

_GAMES = (legends, marvel)

# A feature comes after the one whose group of commands it extends.
FEATURES = [
    *(shared.FEATURE for shared in (sheets, tables, dice, speech, items)),
    *(shared.FEATURE for shared in (scenes, calls, acting, odds)),
    *(feature for game in _GAMES for feature in game.FEATURES),
    *(shared.FEATURE for shared in (adventures, forecasts)),
    *(shared.FEATURE for shared in (inbox, log, judge, start, transfer, privacy, guide)),
]
COGS = [cog for feature in FEATURES for cog in feature.cogs]

for _game in _GAMES:
    GAMES[_game.GAME.game] = _game.GAME
for _feature in FEATURES:
    _feature.register()
