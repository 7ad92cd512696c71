"""The adventures in a campaign's file: which ones travel, and storing them at the new table."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from bot.cogs.transfer.files import writing
from bot.cogs.transfer.model import Script
from bot.core import adventures
from bot.core.context import Context
from bot.domain.adventures import Adventure, Outline, Part, Place
from bot.domain.names import name_key
from bot.formats.adventures.writing import write_adventure
from bot.store import adventures as stored


def gather(ctx: Context) -> tuple[list[Script], list[str]]:
    """Those that this table plays, and the judge's that no table does; then any left behind."""
    found = adventures.readable(ctx)
    elsewhere = stored.played_elsewhere(ctx.db, ctx.table.id, [each.id for each in found])
    found = [each for each in found if each.term is not None or each.id not in elsewhere]
    scripts: list[Script] = []
    left = []
    for listed in sorted(found, key=lambda each: each.term is None):
        adventure = stored.get(ctx.db, ctx.caller.scope_id, listed.id)
        assert adventure
        script = _script(ctx, adventure, played=listed.term is not None)
        if writing.has_room_for(script, scripts):
            scripts.append(script)
        else:
            left.append(f"The adventure {listed.name}, which /adventure exports")
    return scripts, left


def check_room(ctx: Context, texts: Sequence[Sequence[Part]]) -> None:
    """Refuse if the caller cannot keep all of these, of which they may have some already."""
    adventures.check_room(ctx, _copies(ctx, texts).count(None))


def bring(ctx: Context, scripts: Sequence[Script], texts: Sequence[Sequence[Part]]) -> None:
    """They become the caller's. One that differs from a namesake of theirs gets a number."""
    for script, parts, copy in zip(scripts, texts, _copies(ctx, texts), strict=True):
        taken = (name_key(each.name) for each in adventures.mine(ctx))
        first = replace(parts[0], title=adventures.free_name(parts[0].title, taken))
        adventure = copy or adventures.add(ctx, [first, *parts[1:]])
        if script.played:
            place = _place(script, adventure.outline)
            stored.set_place(
                ctx.db, ctx.table.id, adventure.id, place, ctx.caller.at, ctx.table.term
            )


def _script(ctx: Context, adventure: Adventure, *, played: bool) -> Script:
    place, _ = stored.place(ctx.db, ctx.table.id, adventure.id)
    parts = {heading.key: at for at, heading in enumerate(adventure.outline.headings)}
    steps = {key: at for at, key in enumerate(_steps(adventure.outline))}
    return Script(
        markdown=write_adventure(stored.parts(ctx.db, adventure)),
        played=played,
        part=parts.get(place.part, 0),
        done=_looked_up(place.done, steps),
        skipped=_looked_up(place.skipped, steps),
    )


def _place(script: Script, outline: Outline) -> Place:
    parts = {at: heading.key for at, heading in enumerate(outline.headings)}
    steps = dict(enumerate(_steps(outline)))
    done, skipped = (_looked_up(some, steps) for some in (script.done, script.skipped))
    return Place(parts.get(script.part, 0), done, skipped)


def _steps(outline: Outline) -> Iterator[int]:
    return (key for heading in outline.headings for key in heading.steps)


def _looked_up(steps: Iterable[int], table: dict[int, int]) -> tuple[int, ...]:
    return tuple(table[step] for step in dict.fromkeys(steps) if step in table)


def _copies(ctx: Context, texts: Sequence[Sequence[Part]]) -> list[Adventure | None]:
    """For each text, the caller's adventure that has exactly that text."""
    mine = {each.name: each.id for each in adventures.mine(ctx)} if texts else {}

    def copy(parts: Sequence[Part]) -> Adventure | None:
        held = stored.get(ctx.db, ctx.caller.scope_id, mine.get(parts[0].title, 0))
        sizes = [heading.size for heading in held.outline.headings] if held else None
        if not held or sizes != [part.heading.size for part in parts]:
            return None
        return held if ctx.prepared(_same, stored.part_texts(ctx.db, held), tuple(parts)) else None

    return [copy(parts) for parts in texts]


def _same(stored_texts: tuple[str, ...], parts: tuple[Part, ...]) -> bool:
    return write_adventure(stored.parts_from(stored_texts)) == write_adventure(parts)
