"""What is settled when someone comes in: who is meant, their side, and their number."""

import re
from dataclasses import replace
from itertools import count, islice

from rapidfuzz.distance import OSA

from bot.core import characters
from bot.core.context import Context
from bot.core.roster.finding import is_everyone
from bot.core.roster.members import NPCS, PLAYERS, Member, Roster, T
from bot.domain.names import checked_text, name_key, named, plain_key
from bot.domain.people import Listing
from bot.domain.questions import Choice, Question, Unsettled
from bot.domain.refusals import Refusal
from bot.domain.sheets import Game
from bot.domain.wording import listed

_SERIAL = re.compile(r"\s*[0-9]+$|\s+\w$")
_LONG_NAME = 8
"""From this many letters, a name that differs in two is still taken for a slip."""


def heroes(ctx: Context, game: Game) -> list[Listing]:
    """The caller's player characters of a game."""
    return [c for c in characters.mine(ctx) if c.game is game and not c.npc]


def usual_hero(ctx: Context, game: Game) -> int | None:
    """The id of the caller's active player character of a game, or else of their only one."""
    active = characters.active(ctx, game=game)
    if active and not active.sheet.npc:
        return active.id
    theirs = heroes(ctx, game)
    return theirs[0].id if len(theirs) == 1 else None


def hero_to_join(ctx: Context, roster: Roster[Member], answer: str) -> int | None:
    """Which of the caller's characters joins, or None if they have none. It asks if in doubt."""
    theirs, here = heroes(ctx, roster.game), {actor.character_id for actor in roster.actors}
    waiting = [hero for hero in theirs if hero.id not in here]
    if not waiting:
        return theirs[0].id if theirs else None
    if waiting == theirs and (usual := usual_hero(ctx, roster.game)):
        return usual
    text = "Who joins?" if waiting == theirs else "You are in already. Who else joins?"
    choices = tuple(Choice(hero.name, answer, str(hero.id)) for hero in waiting)
    raise Unsettled(Question(text, menu=choices, placeholder="Your characters"))


def near_misses(ctx: Context, roster: Roster[T], name: str) -> tuple[list[Listing], list[T]]:
    """The sheets and the one-offs for whose names a new one-off's name may be a slip."""
    one_offs = {m.base_name: m for m in roster.members if m.actor.character_id is None}
    if name_key(name) in map(name_key, one_offs):
        return [], []
    at_hand = (*characters.mine(ctx), *(characters.at_table(ctx) if ctx.is_judge else ()))
    return (
        [c for c in dict.fromkeys(at_hand) if c.game is roster.game and _is_slip(name, c.name)],
        [member for known, member in one_offs.items() if _is_slip(name, known)],
    )


def seated(roster: Roster[T], newcomer: T, how_many: int, side: str | None, key: int) -> list[T]:
    """Copies of a newcomer with their side, numbers and keys. The first gets this `key`."""
    if len(roster.members) + how_many > roster.most_members:
        raise Refusal(
            f"A {roster.kind} holds at most {roster.most_members} {roster.members_word}, and this "
            f"one has {len(roster.members)}. Make room with /{roster.kind} remove."
        )
    side = checked_side(roster, side or newcomer.side)
    numbered = newcomer.actor.npc or roster.numbers_players
    numbers = free_numbers(roster, newcomer, how_many) if numbered else [0]
    if numbers[0] and len(newcomer.base_name) > roster.mob_name_length:
        raise Refusal(f"A mob's name can have at most {roster.mob_name_length} characters.")
    return [
        replace(newcomer.numbered(number), key=each, side=side)
        for each, number in enumerate(numbers, key)
    ]


def free_numbers(roster: Roster[Member], member: Member, how_many: int = 1) -> list[int]:
    """The numbers that go on from those of its namesakes. One who is alone gets 0, for none."""
    name = name_key(member.base_name)
    others = [other for other in roster.members if other.key != member.key]
    taken = {name_key(other.label) for other in others}
    alike = [other for other in others if name_key(other.base_name) == name]
    if how_many == 1 and not alike and name not in taken:
        return [0]
    alike += [m for m in roster.former_members if alike and name_key(m.base_name) == name]
    last = max((other.number or 1 for other in alike), default=int(name in taken))
    return list(islice((n for n in count(last + 1) if f"{name}{n}" not in taken), how_many))


def checked_side(roster: Roster[Member], text: str) -> str:
    """A side's name, spelt as the roster spells it."""
    side, sides = checked_text("A side's name", text, roster.side_length), roster.sides
    side = next(iter(named(side, (*sides, PLAYERS, NPCS), str)), side)
    if is_everyone(side):
        raise Refusal(
            f"“{side}” stands for everyone in a {roster.kind}. Call the side something else."
        )
    if side not in sides and len(sides) >= roster.most_sides:
        raise Refusal(
            f"A {roster.kind} has at most {roster.most_sides} sides. Use {listed(sides)}."
        )
    return side


def _is_slip(typed: str, known: str) -> bool:
    """Names that differ only in a last word of one letter, or in a number, are a series."""
    if _SERIAL.sub("", typed) == _SERIAL.sub("", known) and typed != known:
        return False
    return OSA.distance(typed, known, processor=plain_key) <= 1 + (len(known) >= _LONG_NAME)
