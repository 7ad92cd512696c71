"""Options that Marvel commands share: their ranges and autocomplete."""

from discord.app_commands import Range, Transform

from bot.cogs.scenes.play import suggestions as in_scene
from bot.games.marvel import suggestions
from bot.ui.options import Suggested

Score = Range[int, 1, 10]
Pool = Range[int, 1, 20]
Bonus = Range[int, -20, 20]
Beat = Range[int, 0, 99]

SheetAction = Transform[str, Suggested(suggestions.sheet_actions)]
SheetWeapon = Transform[str, Suggested(suggestions.sheet_weapons)]


PlayableFigure = Transform[str, Suggested(in_scene.playable_figures)]
Figure = Transform[str, Suggested(in_scene.figures)]
