"""The things that characters carry: gaining, using, dropping and handing them over."""

from bot.cogs.items import views
from bot.cogs.items.commands import Items
from bot.cogs.items.model import CountChange, ItemChange
from bot.cogs.items.play import carrying, ledger, loot
from bot.core.registry import Kind
from bot.ui.feature import Feature

FEATURE = Feature(
    cogs=(Items,),
    kinds=((Kind(ItemChange, on_void=ledger.on_void), views.card),),
    procedures=(loot.PROCEDURE, carrying.PROCEDURE),
    panels={loot.WhatLoot: views.loot_form, carrying.HowMany: views.parting_form},
    reversals={CountChange: ledger.reverse},
    sheet_buttons=(views.sheet_buttons,),
)
