"""Marvel fights, and the Health that outlasts them."""

from bot.core.registry import Kind
from bot.games.marvel.fights.commands.controls import FightControls
from bot.games.marvel.fights.commands.slash import Fights
from bot.games.marvel.fights.model import Fight, HealthChange, WoundChange
from bot.games.marvel.fights.play import (
    adding,
    changes,
    declaring,
    healing,
    health,
    in_scene,
    joining,
    roster,
    rounds,
    set_up,
    undoing,
)
from bot.games.marvel.fights.views import adding as add_views
from bot.games.marvel.fights.views import health_changes, panels, preview
from bot.games.marvel.fights.views.card import card
from bot.ui.feature import Feature

FEATURE = Feature(
    cogs=(Fights, FightControls),
    kinds=(
        (Kind(Fight, on_undo=changes.on_undo, as_commands=set_up.as_commands), card),
        (Kind(HealthChange, on_void=healing.on_void), health_changes.card),
    ),
    procedures=(
        joining.JOIN,
        adding.ADD,
        roster.REMOVE,
        declaring.DECLARE,
        rounds.RESOLVE,
        healing.TREAT,
    ),
    panels={
        adding.AddPanel: add_views.panel,
        declaring.WhichCombatant: panels.which_combatant,
        declaring.Choosing: panels.choosing,
        declaring.Declared: panels.declaration,
        rounds.Preview: preview.draw,
        undoing.HealthOrStep: health_changes.which_undo,
    },
    reversals={WoundChange: health.reverse},
    on_record_written=(in_scene.on_record_written,),
    on_table_changed=(changes.on_table_changed,),
    on_sheets_saved=(changes.on_sheets_saved,),
    sheet_lines=(health.sheet_lines,),
)
