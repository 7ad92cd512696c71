"""Answering which skills defend an NPC. The answer is kept with its numbers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.cogs.acting.model import mark
from bot.cogs.scenes.play import current
from bot.core import records, requests
from bot.core.context import Context
from bot.domain.records import Record
from bot.domain.refusals import Refusal
from bot.domain.sheets import LegendsSheet
from bot.domain.wording import listed
from bot.games.legends import stage
from bot.games.legends.rolls.model.defence import DefenceQuestion
from bot.games.legends.skills import UNTRAINED
from bot.games.legends.stage import Figure
from bot.store import characters as stored_characters


@dataclass(frozen=True)
class WhichDefence:
    record: Record[DefenceQuestion]
    figure: Figure


def which_defence(ctx: Context, question_id: int) -> WhichDefence:
    record = records.load_open(ctx, question_id, DefenceQuestion)
    records.acts_for(ctx, record, record.state.target)
    figure = stage.of_actor(ctx, record.state.target)
    if figure is None:
        raise Refusal(f"{record.state.target.label} is gone. The Judge button closes this.")
    return WhichDefence(record, stage.require_readable(ctx, figure))


def answer(ctx: Context, question_id: int, marks: Sequence[str]) -> str:
    """It also answers whoever else waits to roll against the same sheet."""
    figure = which_defence(ctx, question_id).figure
    names = [skill.name for skill in figure.sheet.skills if mark(skill.name) in marks]
    _keep(ctx, figure, tuple(names) or (UNTRAINED,))
    for record in records.open_here(ctx, DefenceQuestion):
        target = stage.of_actor(ctx, record.state.target)
        if target and target.sheet.defends_with and not record.state.answered:
            saved = records.save(ctx, record, replace(record.state, answered=True), next_step=True)
            records.post(ctx, saved, pings=records.others_awaited(ctx, saved), replaces=record)
    return f"From now on, {figure.name} defends with {listed(names) or 'no skill'}."


def go_on(ctx: Context, question_id: int, *, rolling: bool) -> object:
    """Make the roll that was asked about, or drop it."""
    record = records.load_open(ctx, question_id, DefenceQuestion)
    records.acts_for(ctx, record, record.state.roller)
    records.redraw(ctx, record)
    if not rolling:
        records.close(ctx, record)
        return None
    if not record.state.answered:
        raise records.stale(ctx, record, "The judge has yet to answer, so nothing was rolled.")
    records.save(ctx, record, replace(record.state, rolled=True), next_step=True)
    return requests.submit(ctx, record.state.request)


def _keep(ctx: Context, figure: Figure, names: tuple[str, ...]) -> None:
    """On a stored sheet it makes no new revision, since that would be flagged at the next roll."""
    typed = figure.participant.sheet if figure.participant else None
    if isinstance(typed, LegendsSheet) and (scene := current.home(ctx, figure.actor)):
        sheet = replace(typed, defends_with=names)
        after = scene.state.with_each(lambda p: replace(p, sheet=sheet) if p.sheet == typed else p)
        records.save(ctx, scene, after)
    elif character := figure.character:
        sheet = replace(character.sheet, defends_with=names)
        stored_characters.save_quietly(ctx.db, character.id, sheet)
