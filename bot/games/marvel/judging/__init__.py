"""What the Marvel variant puts on the judge's screen."""

from bot.cogs.judge.play.part import JudgePart
from bot.games.marvel.judging import calls, fights, rests

JUDGING = JudgePart(flows=(calls.FLOW,), rest=rests.FLOW, entries=fights.entries)
