"""/start: from an empty channel to a first roll, by taps."""

from bot.cogs.start.commands import Starting
from bot.cogs.start.model import Welcome
from bot.cogs.start.play import building, judging, seating, welcome
from bot.cogs.start.views import building as building_views
from bot.cogs.start.views import card
from bot.cogs.start.views import judging as judging_views
from bot.cogs.start.views import seating as seating_views
from bot.core.registry import Kind
from bot.ui.feature import Feature

FEATURE = Feature(
    cogs=(Starting,),
    kinds=((Kind(Welcome), card.card),),
    panels={
        judging.WhichGame: judging_views.which_game,
        judging.WhichAdventure: judging_views.which_adventure,
        judging.Waiting: judging_views.waiting,
        seating.WhichGame: seating_views.which_game,
        seating.Offer: seating_views.offer,
        seating.Belongings: seating_views.belongings,
        seating.Seated: seating_views.seated,
        building.Building: building_views.panel,
    },
    on_table_changed=(welcome.refresh,),
)
