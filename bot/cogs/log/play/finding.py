"""Where a channel's log lies, and from what was typed to a place in it."""

from dataclasses import replace

from bot.cogs.log import store
from bot.cogs.log.model.narrowing import Moment, Narrowing, Since, Someone, read_since
from bot.cogs.log.store import Search, Source
from bot.cogs.scenes.play import suggestions as in_scene
from bot.core import characters, suggestions
from bot.core.context import Context
from bot.core.suggestions import Options, Suggestions
from bot.domain.audience import NO_ROOM, Viewer
from bot.domain.highlights import Mark
from bot.domain.log import Entry, Topic
from bot.domain.names import LABEL_MARK, checked_text, completions
from bot.domain.refusals import Refusal
from bot.store import tables

_MOMENTS = ("I last acted", "the last scene began")
_SPANS = ("1 hour", "4 hours", "1 day", "3 days", "1 week", "30 days")


def for_caller(ctx: Context) -> list[Source]:
    """The table's log, and what this channel logged as a table of its own, under its own judges."""
    sources = [Source(ctx.table.id, ctx.viewer)]
    if ctx.table.former_id and (former := tables.get(ctx.db, ctx.table.former_id)):
        caller = ctx.caller
        rooms = frozenset({NO_ROOM, *filter(caller.reads, former.links)})
        viewer = replace(former.viewer(caller.user_id), room=caller.room, channels=rooms)
        sources.append(Source(former.id, viewer))
    return sources


def for_onlookers(ctx: Context) -> list[Source]:
    former_id = ctx.table.former_id
    earlier = [Source(former_id, Viewer(room=ctx.caller.room))] if former_id else []
    return [Source(ctx.table.id, ctx.onlooker), *earlier]


def narrowing(
    ctx: Context, character: str | None, topic: Topic | None, since: str | None
) -> Narrowing:
    asked = Narrowing(_someone(ctx, character) if character else None, topic)
    if not since:
        return asked
    start = read_since(since, ctx.caller.at)
    return replace(asked, since=start, after=last_before(ctx, for_caller(ctx), start))


def last_before(ctx: Context, sources: list[Source], since: Since) -> int:
    """The id of the line after which something began; 0 if the whole log comes after it."""
    if since is Moment.ACTED:
        return max(store.last_act(ctx.db, source, ctx.caller.user_id) for source in sources)
    if since is Moment.SCENE:
        if opening := last_scene(ctx, sources):
            return opening.id - 1
        raise Refusal("No scene has been played here lately. Give a span, such as “3 hours”.")
    last = Search(ctx.db, sources).newest(store.earlier_than(since))
    return last.id if last else 0


def last_scene(ctx: Context, sources: list[Source]) -> Entry | None:
    """The line that opens this channel's latest scene, or else the latest anywhere in sight."""
    whole = Search(ctx.db, sources)
    recent, opens = replace(whole, after=whole.edge() or 0), store.marking(Mark.SCENE_START)
    here = recent.newest(opens, store.standing(ctx.caller.channel_id))
    return here or recent.newest(opens, store.standing())


def anyone(ctx: Context, text: str, options: Options) -> Suggestions:
    found = (
        *in_scene.figures(ctx, text, options),
        *suggestions.known_characters(ctx, text, options),
    )
    labels: dict[str, str] = {}
    for label, value in found:
        labels.setdefault(value, label)
    return [(label, value) for value, label in labels.items()]


def moments(ctx: Context, text: str, options: Options) -> Suggestions:
    if text.strip().isdecimal():
        spans = [f"{text.strip()} {unit}" for unit in ("hours", "days", "weeks", "minutes")]
    else:
        spans = completions(text, (*_MOMENTS, *_SPANS), str)
    return [(span, span) for span in spans]


def _someone(ctx: Context, text: str) -> Someone:
    """A secret NPC's name is just a name, like any other that the caller has no sheet for."""
    resolve = characters.find if characters.mentioned(text) else characters.lookup
    if character := resolve(ctx, text):
        return Someone(character.name, character.id)
    return Someone.called(checked_text("A character's name", text.partition(LABEL_MARK)[0]))
