"""Finding an adventure that the caller may read, and opening it where the table left off."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.cogs.adventures.play import starters
from bot.core import adventures
from bot.core.context import Context
from bot.core.suggestions import Options, Suggestions
from bot.domain.adventures import TITLE_LENGTH, Adventure, Listed, Part, Place
from bot.domain.names import completions, did_you_mean, named, tidy
from bot.domain.records import Shown
from bot.domain.refusals import Refusal
from bot.domain.sheets import Game
from bot.formats.adventures.writing import write_adventure
from bot.store import adventures as stored

_GONE = "That adventure was deleted, or is another judge's secret. /adventure lists yours."


@dataclass(frozen=True)
class Shelf:
    adventures: Sequence[Listed]
    starters: dict[Game, str]
    """The names of those of which the caller has no copy."""
    page: int = 0
    remark: str = ""


@dataclass(frozen=True)
class Opened:
    """One part of an adventure, with this table's place in it."""

    adventure: Adventure
    part: Part
    place: Place
    mine: bool
    remark: str = ""
    page: int | None = None
    """Of the part's text. By default it is where the judge has come to."""
    menu_page: int = 0
    shown: tuple[Shown, ...] = ()
    """What a step has just made for the judge's eyes alone."""


def shelf(ctx: Context, page: int = 0, remark: str = "") -> Shelf:
    found = adventures.readable(ctx)
    names = {game: starter.name for game, starter in starters.by_game().items()}
    untaken = {game: name for game, name in names.items() if not adventures.own(ctx, name)}
    return Shelf(found, untaken, page, remark)


def load(ctx: Context, adventure_id: int, part: int | None = None) -> Opened:
    """By default, or if the part has been removed, it is the part that is open at this table."""
    adventure = stored.get(ctx.db, ctx.caller.scope_id, adventure_id)
    place, term = stored.place(ctx.db, ctx.table.id, adventure_id)
    if adventure is None or not adventures.may_read(ctx, adventure.owner_id, term):
        raise Refusal(_GONE)
    outline = adventure.outline
    heading = outline.heading(part or 0) or outline.heading(place.part) or outline.headings[0]
    mine = adventure.owner_id == ctx.caller.user_id
    return Opened(adventure, stored.part(ctx.db, adventure.id, heading.key), place, mine)


def load_own(ctx: Context, adventure_id: int, part: int | None = None) -> Opened:
    opened = load(ctx, adventure_id, part)
    if not opened.mine:
        raise Refusal("Only an adventure's owner can change it. Export it to have your own copy.")
    if part not in (None, opened.part.key):
        raise Refusal("That part has been removed, so nothing changed.")
    return opened


def open_part(ctx: Context, adventure_id: int, part: int | None = None) -> Opened:
    """For a judge, the table's place moves there."""
    opened = load(ctx, adventure_id, part)
    if ctx.is_judge or not ctx.table.judges:
        return move_place(ctx, opened, opened.place, playing=False)
    return opened


def move_place(ctx: Context, opened: Opened, place: Place, *, playing: bool = True) -> Opened:
    """By playing it, its owner entrusts the adventure to the table's present judges."""
    place = replace(place, part=opened.part.key)
    term = ctx.table.term if playing and opened.mine else None
    stored.set_place(ctx.db, ctx.table.id, opened.adventure.id, place, ctx.caller.at, term)
    return replace(opened, place=place)


def open_named(ctx: Context, name: str) -> Opened:
    found = shelf(ctx)
    if matches := named(name, found.adventures, lambda each: each.name):
        own = (each for each in matches if each.owner_id == ctx.caller.user_id)
        return open_part(ctx, next(own, matches[0]).id)
    if games := named(name, found.starters, lambda game: found.starters[game]):
        return open_starter(ctx, games[0])
    hint = did_you_mean(name, _names(found)) or " /adventure alone lists them."
    raise Refusal(f"You have no adventure called {tidy(name)[:TITLE_LENGTH]}.{hint}")


def open_starter(ctx: Context, game: Game) -> Opened:
    """The caller's own copy of a game's starter, which is made if they have none."""
    starter = starters.by_game()[game]
    copy = adventures.own(ctx, starter.name)
    if copy is None:
        return open_part(ctx, adventures.add(ctx, ctx.prepared(_parts_of, starter)).id)
    return open_part(ctx, copy.id)


def suggest(ctx: Context, text: str, options: Options) -> Suggestions:
    return [(name, name) for name in completions(text, dict.fromkeys(_names(shelf(ctx))), str)]


def export(ctx: Context, adventure_id: int) -> tuple[str, str]:
    """Its name and its Markdown."""
    adventure = load(ctx, adventure_id).adventure
    return adventure.name, write_adventure(stored.parts(ctx.db, adventure))


def _names(found: Shelf) -> list[str]:
    return [*(each.name for each in found.adventures), *found.starters.values()]


def _parts_of(starter: starters.Starter) -> list[Part]:
    return starter.reading.parts
