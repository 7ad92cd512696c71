"""What Stuff of Legends offers the shared features, and the features that are its own."""

from importlib.resources import files

from bot.cogs.adventures.play.starters import Starter
from bot.core.game import GameDeclaration
from bot.domain.sheets import Game
from bot.games.legends import contests, rolls
from bot.games.legends.acting.commands.moves import Moves
from bot.games.legends.acting.commands.panel import PanelControls
from bot.games.legends.acting.play.answers import ACTING
from bot.games.legends.acting.play.moves import SAVE
from bot.games.legends.acting.play.setup import Panel
from bot.games.legends.acting.views.panel import panel
from bot.games.legends.forecast import FORECAST
from bot.games.legends.judging import JUDGING
from bot.games.legends.odds.commands import LegendsOdds
from bot.games.legends.rolls.play.calls import CALLS
from bot.games.legends.rolls.views.called import WORDING
from bot.games.legends.scenes import SCENE
from bot.games.legends.starting import START
from bot.ui.feature import Feature

STARTER = Starter(files(__package__) / "starter.md")
GAME = GameDeclaration(
    Game.LEGENDS, parts=(ACTING, SCENE, CALLS, WORDING, JUDGING, START, STARTER, FORECAST)
)
FEATURES = (
    rolls.FEATURE,
    contests.FEATURE,
    Feature(cogs=(PanelControls, Moves, LegendsOdds), procedures=(SAVE,), panels={Panel: panel}),
)
