"""Keeping a contest's conditions as the channel's scene has them."""

from dataclasses import replace

from bot.core import records
from bot.core.context import Context
from bot.domain.records import Record, State
from bot.games.legends.contests.model import Contest
from bot.games.legends.scenes.model import Scene
from bot.games.legends.scenes.play import stage


def current(ctx: Context, contest: Contest) -> Contest:
    record = stage.scene(ctx)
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
    if not isinstance(written.state, Scene) or written.channel_id != ctx.caller.channel_id:
        return
    for found in records.open_here(ctx, Contest):
        if (contest := current(ctx, found.state)) != found.state:
            records.redraw(ctx, records.save(ctx, found, contest))
