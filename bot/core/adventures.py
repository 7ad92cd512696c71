"""Who may read an adventure, and how one is stored or handed over."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count

from bot.core.context import Context
from bot.domain.adventures import MOST_ADVENTURES, TITLE_LENGTH, Adventure, Listed, Outline, Part
from bot.domain.names import name_key
from bot.domain.people import mention
from bot.domain.refusals import Refusal
from bot.store import adventures as stored


def may_read(ctx: Context, owner_id: int, term: int | None) -> bool:
    """As a hidden NPC, it is for its owner and for the judges under whom the owner has run it."""
    return owner_id == ctx.caller.user_id or (term is not None and ctx.viewer.holds(term))


def readable(ctx: Context) -> list[Listed]:
    """The one that was last open at this table comes first."""
    found = stored.listed(ctx.db, ctx.caller.scope_id, ctx.caller.user_id, ctx.table.id)
    allowed = (each for each in found if may_read(ctx, each.owner_id, each.term))
    return sorted(allowed, key=lambda each: (-(each.at or 0), name_key(each.name), each.id))


def mine(ctx: Context) -> list[Listed]:
    return [each for each in readable(ctx) if each.owner_id == ctx.caller.user_id]


def own(ctx: Context, name: str) -> Listed | None:
    return next((each for each in mine(ctx) if name_key(each.name) == name_key(name)), None)


def check_room(ctx: Context, more: int = 1) -> None:
    if len(mine(ctx)) + more > MOST_ADVENTURES:
        raise Refusal(
            f"You can keep at most {MOST_ADVENTURES} adventures in a server. Export one and "
            "delete it to make room."
        )


def check_name_is_free(ctx: Context, name: str, but: int | None = None) -> None:
    if (other := own(ctx, name)) and other.id != but:
        raise Refusal(f"You already have an adventure called {other.name}. Choose another name.")


def add(ctx: Context, parts: Sequence[Part]) -> Adventure:
    """Store a new adventure of the caller's."""
    check_name_is_free(ctx, parts[0].title)
    check_room(ctx)
    named = Outline((parts[0].heading,))
    adventure = stored.add(ctx.db, ctx.caller.scope_id, ctx.caller.user_id, named)
    return replace_parts(ctx, adventure, parts)


def replace_parts(ctx: Context, adventure: Adventure, parts: Sequence[Part]) -> Adventure:
    """Store these in place of all its parts. Whatever has no key gets one."""
    keys = count(adventure.outline.last_key + 1)
    keyed = [with_keys(part, keys) for part in parts]
    outline = Outline(tuple(part.heading for part in keyed), next(keys) - 1)
    adventure = replace(adventure, outline=outline)
    stored.save(ctx.db, adventure, keyed)
    return adventure


def save_parts(ctx: Context, adventure: Adventure, *parts: Part) -> Adventure:
    """Store some changed parts. One with no key is new, and goes last."""
    keys = count(adventure.outline.last_key + 1)
    keyed = [with_keys(part, keys) for part in parts]
    headings = {heading.key: heading for heading in adventure.outline.headings}
    headings |= {part.key: part.heading for part in keyed}
    adventure = replace(adventure, outline=Outline(tuple(headings.values()), next(keys) - 1))
    stored.save(ctx.db, adventure, keyed)
    return adventure


def with_keys(part: Part, keys: Iterator[int]) -> Part:
    key = part.key or next(keys)
    blocks = tuple(b if b.key else replace(b, key=next(keys)) for b in part.blocks)
    return replace(part, key=key, blocks=blocks)


def hand_over(ctx: Context, from_id: int, to_id: int) -> int:
    """Give all of a user's adventures to another, and return how many they were.

    One whose name the receiver has already gets a number.
    """
    scope_id = ctx.caller.scope_id
    given = stored.ids_of(ctx.db, scope_id, from_id)
    found = stored.listed(ctx.db, scope_id, to_id, ctx.table.id)
    taken = {name_key(each.name) for each in found if each.owner_id == to_id}
    if len(taken) + len(given) > MOST_ADVENTURES:
        raise Refusal(
            f"{mention(to_id)} can keep at most {MOST_ADVENTURES} adventures in a server. "
            "Ask them to make room with /adventure."
        )
    for adventure in filter(None, (stored.get(ctx.db, scope_id, each) for each in given)):
        first = stored.part(ctx.db, adventure.id, adventure.outline.headings[0].key)
        name = free_name(adventure.name, taken)
        taken.add(name_key(name))
        save_parts(ctx, replace(adventure, owner_id=to_id), replace(first, title=name))
    return len(given)


def free_name(name: str, taken_keys: Iterable[str]) -> str:
    taken = set(taken_keys)
    names = (f"{name[: TITLE_LENGTH - 5]} ({n})" if n > 1 else name for n in count(1))
    return next(each for each in names if name_key(each) not in taken)
