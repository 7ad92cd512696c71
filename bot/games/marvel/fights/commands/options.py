"""The options of /fight."""

from functools import partial

from discord.app_commands import Range, Transform

from bot.core.suggestions import numbered
from bot.games.marvel.fights.model import Fight
from bot.games.marvel.fights.play import suggestions
from bot.ui.cogs import command_with
from bot.ui.options import Suggested

Offense = Range[int, 0, 20]
Health = Range[int, 1, 99]
HealthLeft = Range[int, 0, 99]
HealthChange = Range[int, -99, 99]
Mob = Range[int, 1, 20]
Tactic = Transform[str, Suggested(suggestions.tactics)]
Weapon = Transform[str, Suggested(suggestions.weapons)]
Combatant = Transform[str, Suggested(suggestions.combatants)]
Target = Transform[str, Suggested(suggestions.targets_or_nobody)]
Patient = Transform[str, Suggested(suggestions.patients)]
Side = Transform[str, Suggested(suggestions.sides)]
WhichFight = Transform[str, Suggested(partial(numbered, kind=Fight))]

command = command_with({"fight": "Which fight, if several are open here"})
