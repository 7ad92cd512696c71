"""Marvel action rolls."""

from bot.core.registry import Kind
from bot.games.marvel.actions.commands import Actions
from bot.games.marvel.actions.model import Attempt
from bot.games.marvel.actions.play import ACT
from bot.games.marvel.actions.views import card
from bot.ui.feature import Feature

FEATURE = Feature(cogs=(Actions,), kinds=((Kind(Attempt), card),), procedures=(ACT,))
