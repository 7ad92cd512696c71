"""What Stuff of Legends puts on the judge's screen."""

from bot.cogs.judge.play.part import JudgePart
from bot.games.legends.judging import calls, contests, rests

JUDGING = JudgePart(flows=(calls.FLOW, contests.FLOW), rest=rests.FLOW)
