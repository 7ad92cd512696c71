"""The options of /action and /fight: their ranges and autocomplete."""

from functools import partial

from discord.app_commands import Range, Transform

from bot.cogs.options import Suggested
from bot.play.fights import suggestions
from bot.play.suggestions import numbered

Score = Range[int, 1, 10]
Pool = Range[int, 1, 20]
Offense = Range[int, 0, 20]
Bonus = Range[int, -20, 20]
Beat = Range[int, 0, 99]
Health = Range[int, 1, 99]
HealthLeft = Range[int, 0, 99]
HealthChange = Range[int, -99, 99]
Mob = Range[int, 1, 20]

SheetAction = Transform[str, Suggested(suggestions.sheet_actions)]
SheetWeapon = Transform[str, Suggested(suggestions.sheet_weapons)]
Tactic = Transform[str, Suggested(suggestions.tactics)]
Weapon = Transform[str, Suggested(suggestions.weapons)]
Combatant = Transform[str, Suggested(suggestions.combatants)]
Target = Transform[str, Suggested(suggestions.targets)]
Patient = Transform[str, Suggested(suggestions.patients)]
Side = Transform[str, Suggested(suggestions.sides)]
WhichFight = Transform[str, Suggested(partial(numbered, kinds=["fight"]))]
