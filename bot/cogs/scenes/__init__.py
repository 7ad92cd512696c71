"""Scenes: who is here, their counters and conditions, and the round."""

from bot.cogs.scenes.commands.controls import SceneControls
from bot.cogs.scenes.commands.slash import Scenes
from bot.cogs.scenes.model import CounterChange, RoundPassed, Scene
from bot.cogs.scenes.play import (
    arrivals,
    counters,
    forms,
    ledger,
    opening,
    panels,
    rounds,
    set_up,
    swapping,
)
from bot.cogs.scenes.views import forms as form_views
from bot.cogs.scenes.views import panels as panel_views
from bot.cogs.scenes.views.card import card
from bot.core.registry import Kind
from bot.ui.feature import Feature

FEATURE = Feature(
    cogs=(Scenes, SceneControls),
    kinds=(
        (
            Kind(
                Scene,
                on_close=opening.on_close,
                on_undo=opening.on_undo,
                as_commands=set_up.as_commands,
            ),
            card,
        ),
    ),
    procedures=(arrivals.ADD, arrivals.JOIN, swapping.SWAP),
    panels={
        panels.PickedPanel: panel_views.picked,
        panels.CounterPanel: panel_views.counters,
        panels.AddPanel: panel_views.adding,
        panels.OrderPanel: panel_views.order,
        forms.Asking: form_views.form,
        forms.Mistakes: form_views.mistakes,
    },
    reversals={CounterChange: ledger.reverse, RoundPassed: rounds.reverse},
    on_sheets_saved=(opening.on_sheets_saved,),
    on_character_chosen=(swapping.offer,),
    on_table_changed=(opening.on_table_changed,),
    sheet_lines=(counters.sheet_lines,),
    sheet_buttons=(panel_views.sheet_buttons,),
)
