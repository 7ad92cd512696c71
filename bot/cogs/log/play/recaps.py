"""Gathering a recap. It is public, so it reads only what anyone who is here may."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import islice

from bot.cogs.log import store
from bot.cogs.log.model.narrowing import Moment, read_since
from bot.cogs.log.model.recap import Recap
from bot.cogs.log.play import finding
from bot.cogs.log.store import Search
from bot.core.context import Context
from bot.domain.highlights import Mark
from bot.domain.log import Entry, Topic
from bot.domain.refusals import Refusal

MOST_LINES = 2000
_SITTING = timedelta(hours=12)
"""How far back from the latest line a recap goes at a table without scenes."""


@dataclass(frozen=True)
class Account:
    recap: Recap
    start: datetime
    end: datetime
    entries: list[Entry]
    """Oldest first."""
    imported: int
    partial: bool
    """There were more lines than a recap reads."""
    opening: Entry | None
    """The line that opened its scene, if it is of one."""


def recap(ctx: Context, since: str | None) -> Account:
    """With no `since`, of the scene in which play last went on, or else of the last sitting."""
    sources = finding.for_onlookers(ctx)
    whole = Search(ctx.db, sources)
    start, after = read_since(since, ctx.caller.at) if since else None, 0
    if start in (None, Moment.SCENE) and (opening := finding.last_scene(ctx, sources)):
        there = store.standing(opening.channel_id)
        scene = replace(whole, after=opening.id - 1)
        end = scene.newest(there, store.marking(Mark.SCENE_END), store.numbered(opening.number))
        after = end.id if end else opening.id
        here = store.standing(ctx.caller.channel_id)
        # What is said within a sitting of a scene's end is its epilogue, and no new play.
        soon = store.earlier_than(_seconds(end or opening, _SITTING))
        epilogue = there & store.speech() & soon
        later = replace(whole, after=after).newest(here, store.playing(), ~epilogue)
        if start or later is None or (end is None and later.channel_id == opening.channel_id):
            scene = replace(scene, before=end.id + 1 if end else None)
            if start is None:
                scene = _with_speech_around(scene, opening, soon)
            return _account(ctx, scene, there, opening)
    if start is None:
        latest = whole.newest(store.standing())
        start = _seconds(latest, -_SITTING) if latest else 0
    span = replace(whole, after=max(after, finding.last_before(ctx, sources, start)))
    return _account(ctx, span, store.standing())


def _with_speech_around(scene: Search, opening: Entry, soon: store.Test) -> Search:
    """The scene with the speech that led up to it, and with the speech and loot that followed."""
    there = store.standing(opening.channel_id)
    earlier = replace(scene, after=0, before=opening.id)
    earlier = replace(earlier, after=earlier.edge() or 0)
    long_before = store.earlier_than(_seconds(opening, -_SITTING))
    played = earlier.newest((there & store.playing() & ~store.speech()) | long_before)
    lead = replace(earlier, after=played.id) if played else earlier
    first = next(lead.lines(there, store.speech(), backwards=False), None)
    scene = replace(scene, after=first[0].id - 1) if first else scene
    if scene.before is None:
        return scene
    later = replace(scene, after=scene.before - 1, before=None)
    last = later.newest(there, soon, store.speech() | store.loot())
    return replace(scene, before=last.id + 1) if last else scene


def _seconds(entry: Entry, shift: timedelta) -> int:
    return int((entry.at + shift).timestamp())


def _account(
    ctx: Context, search: Search, test: store.Test, opening: Entry | None = None
) -> Account:
    found = [entry for entry, _ in islice(search.lines(test), MOST_LINES + 1)]
    entries = found[:MOST_LINES][::-1]
    rolls = {entry.record_id for entry in entries if entry.record_id and entry.topic is Topic.ROLL}
    recap = Recap.of(entries, store.still_locked(ctx.db, ctx.table.id, rolls))
    if not (recap.highlights or any(e.topic not in (Topic.SHEET, Topic.RULING) for e in entries)):
        raise _nothing()
    times = [entry.at for entry in entries]
    imported = sum(entry.imported for entry in entries)
    partial = len(found) > MOST_LINES
    return Account(recap, min(times), max(times), entries, imported, partial, opening)


def _nothing() -> Refusal:
    return Refusal(
        "Nothing was played in the open in that time, so there is nothing to recap. "
        "The since option can go further back, as in “1 week”."
    )
