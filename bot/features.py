"""Every feature of the bot. Importing this registers them all."""

from importlib import import_module

from bot.ui.feature import Feature

_PACKAGES = (
    *("cogs.sheets", "cogs.tables", "cogs.dice"),
    *("games.legends.scenes", "games.legends.rolls", "games.legends.contests"),
    *("games.marvel.actions", "games.marvel.fights"),
    *("cogs.acting", "cogs.odds", "cogs.inbox", "cogs.log"),
    *("cogs.transfer", "cogs.privacy", "cogs.help"),
)
FEATURES: list[Feature] = [import_module(f"bot.{name}").FEATURE for name in _PACKAGES]
COGS = [cog for feature in FEATURES for cog in feature.cogs]

for _feature in FEATURES:
    _feature.register()
