"""Keeping a contest's conditions as the channel's scene has them."""

from dataclasses import replace
from functools import partial

from bot.cogs.scenes.model import Scene
from bot.cogs.scenes.play import current
from bot.core import records
from bot.core.context import Context
from bot.domain.audience import Viewer
from bot.domain.records import Record, State, of_kind
from bot.games.legends.contests.model import Contest
from bot.store import records as stored_records


def from_scene(ctx: Context, contest: Contest) -> Contest:
    return _under(current.scene(ctx), contest)


def _under(record: Record[Scene] | None, contest: Contest) -> Contest:
    scene = record.state if record else Scene()
    present = [scene.participant(actor) for actor in contest.actors]
    for side, (party, participant) in enumerate(zip(contest.parties, present, strict=True)):
        held = participant.conditions if participant else ()
        with_dice = (
            c for c in held if c.applies_to(party.skill) and (c.advantage or c.disadvantage)
        )
        contest = contest.with_party(side, replace(party, conditions=tuple(with_dice)))
    return replace(contest, in_scene=any(present))


def follow_scene(ctx: Context, written: Record[State], new: bool) -> None:
    """A scene may be changed from another channel, as when a sheet is deleted there."""
    if not isinstance(written.state, Scene):
        return
    there = Viewer(channels=frozenset({written.audience.room}))
    open_there = partial(
        stored_records.in_progress, ctx.db, written.table_id, there, channel_id=written.channel_id
    )
    for found in of_kind(open_there(kinds=[Contest.kind]), Contest):
        scene = next(iter(of_kind(open_there(kinds=[Scene.kind]), Scene)), None)
        if (contest := _under(scene, found.state)) != found.state:
            records.redraw(ctx, records.save(ctx, found, contest))
