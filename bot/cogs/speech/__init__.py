"""Narration, speech, whispers and handouts."""

from bot.cogs.speech import views
from bot.cogs.speech.commands import Saying
from bot.cogs.speech.model import Speech
from bot.cogs.speech.play import revising, saying
from bot.core.registry import Kind
from bot.ui.feature import Feature

FEATURE = Feature(
    cogs=(Saying,),
    kinds=((Kind(Speech, on_void=revising.erase, on_reveal=revising.on_reveal), views.card),),
    procedures=(saying.PROCEDURE,),
    panels={saying.Composing: views.composing},
)
