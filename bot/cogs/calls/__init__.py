"""/call: a judge asks for rolls. Each game says how a call is answered."""

from bot.cogs.calls import views
from bot.cogs.calls.commands import Calls
from bot.cogs.calls.model import Call
from bot.cogs.calls.play import calling
from bot.core.registry import Kind
from bot.ui.feature import Feature

FEATURE = Feature(
    cogs=(Calls,),
    kinds=((Kind(Call, on_reveal=calling.on_reveal), views.card),),
    procedures=(calling.CALL,),
)
