"""What the Marvel variant offers the shared features, and the features that are its own."""

from importlib.resources import files

from bot.cogs.adventures.play.starters import Starter
from bot.core.game import GameDeclaration
from bot.domain.sheets import Game
from bot.games.marvel import actions, fights
from bot.games.marvel.acting.play import ACTING, Panel
from bot.games.marvel.acting.views import panel
from bot.games.marvel.actions.play.calls import CALLS
from bot.games.marvel.actions.views import WORDING
from bot.games.marvel.fights.play.forecast import FORECAST
from bot.games.marvel.judging import JUDGING
from bot.games.marvel.odds.commands import MarvelOdds
from bot.games.marvel.scenes import SCENE
from bot.games.marvel.starting import START
from bot.ui.feature import Feature

STARTER = Starter(files(__package__) / "starter.md")
GAME = GameDeclaration(
    Game.MARVEL, parts=(ACTING, SCENE, CALLS, WORDING, JUDGING, START, STARTER, FORECAST)
)
FEATURES = (actions.FEATURE, fights.FEATURE, Feature(cogs=(MarvelOdds,), panels={Panel: panel}))
