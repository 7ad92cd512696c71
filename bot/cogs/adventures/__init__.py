"""Adventures: what a judge prepares before the evening, and runs with one button."""

from bot.cogs.adventures.commands.editing import AdventureEditing
from bot.cogs.adventures.commands.playing import Adventures
from bot.cogs.adventures.model import StepDone
from bot.cogs.adventures.play import editing, importing, library, progress, running, saving
from bot.cogs.adventures.views import editor, panel, shelf
from bot.ui.feature import Feature

FEATURE = Feature(
    cogs=(Adventures, AdventureEditing),
    panels={
        library.Shelf: shelf.shelf,
        library.Opened: panel.panel,
        importing.Preview: shelf.preview,
        running.Asking: panel.question,
        editing.Editor: editor.editor,
        editing.Picked: editor.picked,
        editing.Mistaken: editor.mistaken,
        saving.WhereToSave: shelf.where_to_save,
    },
    reversals={StepDone: progress.reverse},
    save_for_later=saving.save_for_later,
)
