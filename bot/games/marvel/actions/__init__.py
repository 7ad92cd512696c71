"""Marvel action rolls."""

from bot.cogs.scenes.play import turns
from bot.core.registry import Kind
from bot.games.marvel.actions.commands import Actions
from bot.games.marvel.actions.model import Attempt
from bot.games.marvel.actions.play import calls, rolling
from bot.games.marvel.actions.views import card
from bot.ui.feature import Feature

FEATURE = Feature(
    cogs=(Actions,),
    kinds=((Kind(Attempt, on_void=turns.unacted, on_reveal=rolling.take_turn), card),),
    procedures=(calls.ACT,),
)
