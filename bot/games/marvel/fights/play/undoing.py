"""/fight undo, which may mean a fight's last step or a change of Health between fights."""

from dataclasses import dataclass

from bot.core import encounters, records
from bot.core.context import Context
from bot.core.undo import WhichUndo, is_latest, last_steps, undo_meant
from bot.domain.records import Record
from bot.games.marvel.fights.model import Fight, HealthChange
from bot.games.marvel.fights.play import finding, healing, rounds
from bot.store import log


@dataclass(frozen=True)
class HealthOrStep:
    """What an undo could mean, when a change of Health is the latest."""

    change: Record[HealthChange]
    steps: WhichUndo


def undo(ctx: Context, which: str | None) -> HealthOrStep | WhichUndo | str | None:
    for record in finding.open_here(ctx):
        # Release 1.0.0 logged nothing when a round stopped at the preview.
        unlogged = record.state.pending and not rounds.preview_step(ctx, record)
        if unlogged and encounters.can_judge(ctx, record):
            rounds.log_preview(ctx, record, record.state)
    change = _latest_change(ctx) if which is None else None
    if change is None:
        return undo_meant(ctx, Fight, which)
    line_id = log.first_line(ctx.db, change.id)
    ruled = (
        fight for fight in encounters.games_here(ctx, Fight) if encounters.can_judge(ctx, fight)
    )
    steps = last_steps(ctx, ruled)
    rivals = tuple((record, step) for record, step in steps if record.open)
    fighting = any(record.state.holds(change.state.actor.character_id) for record, _ in rivals)
    if fighting or any(step.entry_id > line_id for _, step in steps):
        return undo_meant(ctx, Fight, None)
    if rivals or not is_latest(ctx, line_id):
        return HealthOrStep(change, WhichUndo(rivals))
    return healing.undo_change(ctx, change)


def _latest_change(ctx: Context) -> Record[HealthChange] | None:
    """Of those that stand, and that the caller may take back."""
    for record in records.recent_here(ctx, HealthChange):
        if record.stands and (ctx.is_judge or record.state.actor.user_id == ctx.caller.user_id):
            return record
    return None
