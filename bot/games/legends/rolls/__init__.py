"""Skill rolls, reactions, answers to calls, and locks."""

from bot.cogs.scenes.model import EffectChange
from bot.core.registry import Kind
from bot.games.legends.rolls.commands.controls import RollControls
from bot.games.legends.rolls.commands.locks import Locks
from bot.games.legends.rolls.commands.rolls import Rolls
from bot.games.legends.rolls.model import Group, Roll
from bot.games.legends.rolls.model.defence import DefenceQuestion
from bot.games.legends.rolls.model.locks import LockChange
from bot.games.legends.rolls.model.rolls import MarkedOut
from bot.games.legends.rolls.play import answers, effects, hits, locks, rolls
from bot.games.legends.rolls.play.attacks import WhichThreat
from bot.games.legends.rolls.play.reactions import ReactionChoices
from bot.games.legends.rolls.views import defence, group_card, prompts, roll_card
from bot.ui.feature import Feature

FEATURE = Feature(
    cogs=(Rolls, RollControls, Locks),
    kinds=(
        (Kind(Roll, rolls.on_void, rolls.on_close, rolls.on_reveal), roll_card.card),
        (Kind(Group), group_card.card),
        (Kind(DefenceQuestion), defence.card),
    ),
    procedures=(answers.ROLL,),
    panels={ReactionChoices: prompts.reaction, WhichThreat: prompts.which_threat},
    reversals={EffectChange: effects.reverse, LockChange: locks.reverse, MarkedOut: hits.reverse},
    on_sheets_saved=(locks.open_outgrown,),
)
