"""A table's log as its caller may see it: in pages, as a file, and as a count of faces."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from bot.cogs.log import store
from bot.cogs.log.model.dice import Tally
from bot.cogs.log.model.narrowing import Narrowing, Someone
from bot.cogs.log.play import finding
from bot.cogs.log.store import Search
from bot.core import characters
from bot.core.context import Context
from bot.domain.log import GAME_DICE, Entry
from bot.domain.people import MENTION
from bot.domain.refusals import Refusal
from bot.domain.rewrite import map_leaves
from bot.store import history

PAGE_ENTRIES = 10
PAGE_CHARACTERS = 2000
FILE_ENTRIES = 20_000
FILE_CHARACTERS = 3_000_000
COUNTED_ROLLS = 10_000


@dataclass(frozen=True)
class Stretch:
    """Entries, newest first, each with the text that the caller may read."""

    entries: list[Entry]
    older: int | None = None
    """The id below which there may be more."""
    newer: int | None = None
    """The id above which there may be more."""
    narrowing: Narrowing = field(default_factory=Narrowing)
    before_link: frozenset[int] = frozenset()
    """The ids of those that are of the table which this channel was."""


@dataclass(frozen=True)
class DiceCount:
    tallies: list[Tally]
    partial: bool
    """Only the latest rolls were counted."""


def page(ctx: Context, narrowing: Narrowing, before: int | None = None) -> Stretch:
    search = Search(ctx.db, finding.for_caller(ctx), narrowing.after, before)
    entries, before_link, more = _page(ctx, search, narrowing, backwards=True)
    if before and not entries and narrowing == Narrowing():
        return page(ctx, narrowing)
    return Stretch(entries, more, before and before - 1, narrowing, before_link)


def page_after(ctx: Context, narrowing: Narrowing, after: int) -> Stretch:
    search = Search(ctx.db, finding.for_caller(ctx), max(after, narrowing.after))
    entries, before_link, more = _page(ctx, search, narrowing, backwards=False)
    if more is None:
        return page(ctx, narrowing)
    return Stretch(entries[::-1], after + 1, more, narrowing, before_link)


def carried(ctx: Context, character_id: int | None, name: str | None) -> Someone | None:
    """Whom a button's page is about."""
    if character_id is None:
        return Someone(name) if name else None
    if character := characters.by_id(ctx, character_id):
        return Someone(character.name, character.id)
    raise Refusal("That character has been deleted. /log show still finds it by its name.")


def export(ctx: Context, before: int | None = None) -> Stretch:
    """As much as one file may hold, with names in place of mentions."""
    sources = finding.for_caller(ctx)
    found = (entry for entry, _ in _readable(Search(ctx.db, sources, 0, before), Narrowing()))
    entries, more = _take(found, FILE_ENTRIES, FILE_CHARACTERS)
    if not entries:
        raise Refusal("This table's log has nothing to export yet. /roll makes a start.")
    readable = ctx.naming([source.table_id for source in sources], unknown="@{}")
    named = [
        map_leaves(entry, readable) if MENTION.search(entry.who + entry.text) else entry
        for entry in entries
    ]
    return Stretch(named, older=entries[-1].id if more else None)


def count_dice(ctx: Context) -> DiceCount:
    """Only what all may see is counted: two counts would otherwise give away a roll between."""
    counted = 0
    faces: Counter[tuple[int, int]] = Counter()
    for source in finding.for_onlookers(ctx):
        rolls, more = history.faces(ctx.db, source.table_id, source.viewer, COUNTED_ROLLS - counted)
        counted, faces = counted + rolls, faces + more
    tallies = [Tally(tuple(faces[n, face] for face in range(1, n + 1))) for n in GAME_DICE]
    return DiceCount([tally for tally in tallies if tally.rolled], counted == COUNTED_ROLLS)


def _page(
    ctx: Context, search: Search, narrowing: Narrowing, *, backwards: bool
) -> tuple[list[Entry], frozenset[int], int | None]:
    """A page's entries, those of them from before a link, and where the next page begins."""
    selective = narrowing.someone or narrowing.topic
    edge = search.edge(backwards=backwards) if selective else None
    if edge:
        search = replace(search, after=edge) if backwards else replace(search, before=edge)
    before_link = set()

    def found() -> Iterator[Entry]:
        for entry, table_id in _readable(search, narrowing, backwards=backwards):
            if table_id != ctx.table.id:
                before_link.add(entry.id)
            yield entry

    entries, more = _take(found(), PAGE_ENTRIES, PAGE_CHARACTERS)
    beyond = edge and (edge + 1 if backwards else edge - 1)
    return entries, frozenset(before_link), entries[-1].id if more else beyond


def _readable(
    search: Search, narrowing: Narrowing, *, backwards: bool = True
) -> Iterator[tuple[Entry, int]]:
    """Each with its table's id. A name is sought only in the text that the caller may read."""
    for entry, source in search.lines(*store.likely(narrowing), backwards=backwards):
        if narrowing.someone is None or narrowing.someone.is_in(entry):
            yield entry, source.table_id


def _take(found: Iterable[Entry], most: int, room: int) -> tuple[list[Entry], bool]:
    """The first entries that fit, but at least one; and whether any were left."""
    taken: list[Entry] = []
    for entry in found:
        room -= len(entry.text)
        if len(taken) == most or (taken and room < 0):
            return taken, True
        taken.append(entry)
    return taken, False
