"""A table: its judges, its settings, and what can be done to any record at it."""

from bot.cogs.tables.commands.places import Places
from bot.cogs.tables.commands.questions import Questions
from bot.cogs.tables.commands.rulings import Rulings
from bot.cogs.tables.commands.slash import Tables
from bot.cogs.tables.play import showing
from bot.cogs.tables.views import judge_menu
from bot.core.rulings import JudgeMenu, WhichClose, WhichReveal, WhichVoid
from bot.core.undo import WhichUndo
from bot.domain.questions import Question
from bot.ui import questions
from bot.ui.feature import Feature

FEATURE = Feature(
    cogs=(Tables, Rulings, Questions, Places),
    procedures=(showing.SHOW,),
    panels={
        Question: questions.panel,
        JudgeMenu: judge_menu.menu,
        WhichClose: judge_menu.which_close,
        WhichReveal: judge_menu.which_reveal,
        WhichUndo: judge_menu.which_undo,
        WhichVoid: judge_menu.which_void,
    },
)
