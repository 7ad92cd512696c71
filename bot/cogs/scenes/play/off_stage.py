"""NPCs who wait off stage. Neither the card nor the table's log tells of them."""

from dataclasses import replace

from bot.cogs.scenes import events
from bot.cogs.scenes.model import MOST_OFF_STAGE, OffStage, Participant, Scene
from bot.core import records, undo
from bot.core.context import Context
from bot.domain.audience import Secrecy, Viewer
from bot.domain.log import Topic
from bot.domain.records import Record
from bot.domain.refusals import Refusal
from bot.domain.undo import UndoStep


def known(scene: Scene, viewer: Viewer) -> list[OffStage]:
    return [each for each in scene.off_stage if viewer.keeps(each.first.actor)]


def find(ctx: Context, record: Record[Scene], key: int) -> OffStage:
    for waiting in known(record.state, ctx.viewer):
        if waiting.key == key:
            return waiting
    raise Refusal("They no longer wait off stage, so nothing changed.")


def add(ctx: Context, record: Record[Scene], first: Participant, count: int) -> str:
    scene = record.state
    if len(known(scene, ctx.viewer)) >= MOST_OFF_STAGE:
        raise Refusal(f"At most {MOST_OFF_STAGE} can wait off stage. Bring one in, or drop one.")
    waiting = OffStage(key=scene.last_key + 1, first=replace(first, conditions=()), count=count)
    _change(
        ctx, record, replace(scene, off_stage=(*scene.off_stage, waiting), last_key=waiting.key)
    )
    return f"{waiting.label} waits off stage, until you bring them in from /judge."


def drop(ctx: Context, record: Record[Scene], key: int) -> str:
    waiting, scene = find(ctx, record, key), record.state
    _change(
        ctx, record, replace(scene, off_stage=tuple(o for o in scene.off_stage if o != waiting))
    )
    return f"{waiting.label} no longer waits."


def _change(ctx: Context, record: Record[Scene], after: Scene) -> None:
    """The card is left alone, since even "(edited)" would tell the table something."""
    before = record.state
    step = UndoStep(before.differing_from(after), after.differing_from(before))
    for_judges = replace(record, audience=ctx.audience(Secrecy.BLIND))
    undo.log_step(ctx, for_judges, Topic.SCENE, events.CHANGES_OFF_STAGE(), step)
    records.save(ctx, record, after)
