"""Moving a campaign: /table export and /table import."""

from bot.cogs.transfer import views
from bot.cogs.transfer.commands import Transfer
from bot.cogs.transfer.model import Arrival
from bot.cogs.transfer.play import importing
from bot.core.registry import Kind
from bot.ui.feature import Feature

FEATURE = Feature(
    cogs=(Transfer,),
    kinds=((Kind(Arrival, importing.on_void, importing.on_close), views.card),),
    on_no_character=(importing.point_to_claim,),
    judge_panels={Arrival: views.judge_panel},
)
