"""The judge's screen, from which an evening of either game is run by taps."""

from bot.cogs.judge.commands import Judging
from bot.cogs.judge.play import flows, screen
from bot.cogs.judge.views import flows as flow_views
from bot.cogs.judge.views import screen as screen_views
from bot.ui.feature import Feature

FEATURE = Feature(
    cogs=(Judging,),
    panels={
        screen.Screen: screen_views.home,
        screen.More: screen_views.more,
        flows.Panel: flow_views.panel,
        flows.Result: flow_views.result,
    },
    judge_screen=screen.show,
)
