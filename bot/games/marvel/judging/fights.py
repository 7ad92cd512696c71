"""The buttons that start a fight and run it."""

from collections.abc import Sequence

from bot.cogs.judge.model import Link
from bot.cogs.judge.play.part import Entries
from bot.core.context import Context
from bot.domain.records import Record, State, of_kind
from bot.games.marvel.fights.model import Fight
from bot.games.marvel.fights.views.card import FightControl


def entries(ctx: Context, in_play: Sequence[Record[State]]) -> Entries:
    """They are for the newest fight. The card of any other has the same buttons."""
    record = next(iter(of_kind(in_play, Fight)), None)
    if record is None:
        return Entries([Link("Start a fight", FightControl.START)])
    fight = record.state

    def link(label: str, control: FightControl) -> Link:
        return Link(label, control, record.id, record.step)

    if fight.pending:
        preview = link("Preview", FightControl.PREVIEW)
        return Entries([preview], preview, leading=True)
    add = link("Add", FightControl.ADD)
    if not fight.opposed:
        return Entries([add], add, leading=True)
    declare = link("Declare", FightControl.DECLARE)
    resolve = link("Resolve" if fight.waiting else "Continue", FightControl.RESOLVE_ON_SCREEN)
    theirs = any(combatant.actor.npc for combatant in fight.waiting)
    due = declare if theirs else None if fight.waiting else resolve
    return Entries([add, *[declare] * theirs, resolve], due, leading=True)
