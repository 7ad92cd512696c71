"""All that a feature adds to the bot, declared in one place."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from bot.core import records, registry
from bot.core.context import ON_TABLE_CHANGED, Context
from bot.core.prepared import PREPARABLE
from bot.core.registry import Kind, Procedure, SheetLine
from bot.domain.people import Character
from bot.domain.records import Record, State
from bot.domain.sheets import Sheet
from bot.domain.undo import Change
from bot.ui import cards, questions
from bot.ui.cogs import Cog
from bot.ui.messages import Button, Response
from bot.ui.preparing import preparable_in


@dataclass(frozen=True)
class Feature:
    cogs: Sequence[type[Cog]]
    kinds: Sequence[tuple[Kind[Any], cards.Drawer]] = ()
    """Its kinds of record, each with what draws its card."""
    procedures: Sequence[Procedure[Any]] = ()
    panels: Mapping[type, Callable[[Any], Response]] = field(default_factory=dict)
    """What draws each prompt and result of its procedures."""
    reversals: Mapping[type[Change], registry.Reversal] = field(default_factory=dict)
    """What takes back each type of change that it makes outside its records."""
    on_sheets_saved: Sequence[registry.SheetsHook] = ()
    on_character_chosen: Sequence[Callable[[Context, Character[Sheet]], object]] = ()
    """After /sheet use, each may return a question for the caller."""
    on_no_character: Sequence[Callable[[Context], None]] = ()
    """Before a first sheet is offered, each may refuse with a better way to get one."""
    sheet_lines: Sequence[Callable[[Context, Character[Sheet]], list[SheetLine]]] = ()

    sheet_buttons: Sequence[Callable[[Character[Sheet]], list[Button]]] = ()
    """For the private card of a sheet that its viewer owns."""
    on_record_written: Sequence[Callable[[Context, Record[State], bool], None]] = ()
    on_table_changed: Sequence[Callable[[Context], None]] = ()
    judge_panels: Mapping[type[State], cards.JudgePanel] = field(default_factory=dict)
    """What **Judge** opens for a kind of record, given it, its viewer and the usual menu."""
    judge_screen: Callable[[Context, str], object] | None = None
    """The screen to which a judge's panels lead back. Only one feature has it."""
    save_for_later: Callable[..., object] | None = None
    """Keeps some commands as a step of an adventure. Only one feature has it."""

    def register(self) -> None:
        for cog in self.cogs:
            for name, command in preparable_in(cog):
                PREPARABLE[name] = command
        for kind, drawer in self.kinds:
            registry.KINDS[kind.state.kind] = kind
            cards.DRAWERS[kind.state] = drawer
        for procedure in self.procedures:
            registry.PROCEDURES[procedure.request.kind] = procedure
        for drawn, panel in self.panels.items():
            questions.PANELS[drawn] = panel
        for change, reversal in self.reversals.items():
            registry.REVERSALS[change] = reversal
        registry.ON_SHEETS_SAVED.extend(self.on_sheets_saved)
        registry.ON_CHARACTER_CHOSEN.extend(self.on_character_chosen)
        registry.ON_NO_CHARACTER.extend(self.on_no_character)
        registry.SHEET_LINES.extend(self.sheet_lines)
        ON_TABLE_CHANGED.extend(self.on_table_changed)
        cards.SHEET_BUTTONS.extend(self.sheet_buttons)
        records.ON_WRITTEN.extend(self.on_record_written)
        registry.JUDGE_SCREEN.extend(filter(None, [self.judge_screen]))
        registry.SAVE_FOR_LATER.extend(filter(None, [self.save_for_later]))
        for state, judge_panel in self.judge_panels.items():
            cards.JUDGE_PANELS[state] = judge_panel
