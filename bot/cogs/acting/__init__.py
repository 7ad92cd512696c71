"""/play: acting by taps. Each game supplies the choices and the roll for its own characters."""

from bot.cogs.acting import views
from bot.cogs.acting.commands import Playing
from bot.cogs.acting.play.answers import PLAY
from bot.cogs.acting.play.header import PanelHeader
from bot.ui.feature import Feature

FEATURE = Feature(cogs=(Playing,), procedures=(PLAY,), panels={PanelHeader: views.without_game})
