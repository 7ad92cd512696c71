"""What the Marvel variant offers the shared features, and the features that are its own."""

from bot.core.game import GameDeclaration
from bot.domain.sheets import Game
from bot.games.marvel import actions, fights
from bot.games.marvel.acting.play import ACTING, Panel
from bot.games.marvel.acting.views import panel
from bot.games.marvel.judging import JUDGING
from bot.games.marvel.odds.commands import MarvelOdds
from bot.ui.feature import Feature

GAME = GameDeclaration(Game.MARVEL, parts=(ACTING, JUDGING))
FEATURES = (actions.FEATURE, fights.FEATURE, Feature(cogs=(MarvelOdds,), panels={Panel: panel}))
