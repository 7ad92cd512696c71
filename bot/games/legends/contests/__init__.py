"""Contests between two sides."""

from bot.core.registry import Kind
from bot.games.legends.contests.commands import Contests
from bot.games.legends.contests.model import Contest
from bot.games.legends.contests.play import conditions, decisions, rolling, setup, sides
from bot.games.legends.contests.views import panels
from bot.games.legends.contests.views.card import card
from bot.ui.feature import Feature

FEATURE = Feature(
    cogs=(Contests,),
    kinds=((Kind(Contest, on_undo=decisions.on_undo), card),),
    procedures=(setup.START, rolling.ROLL, decisions.ADJUST),
    panels={
        sides.Seat: panels.at_seat,
        sides.WhichSide: panels.which_side,
        sides.Automating: panels.automating,
        sides.WhoConcedes: panels.who_concedes,
    },
    on_record_written=(conditions.follow_scene,),
)
