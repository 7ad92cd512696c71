"""What menus and buttons carry: short codes for members, groups and labels."""

import zlib
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.core.roster.members import Member, Roster, T
from bot.domain.names import name_key
from bot.domain.refusals import Refusal

Picks = tuple[str, ...]
"""Each is `ALL`, or a member's key after a letter: for them, their side or their mob."""
ALL = "a"
MOST_PICKS = 8
"""So many fit into a control."""


class Pickable(NamedTuple):
    code: str
    label: str
    members: Sequence[Member]


def groups(roster: Roster[Member]) -> list[Pickable]:
    sides = roster.sides if len(roster.sides) > 1 else {}
    found = [
        Pickable(ALL, "Everyone", list(roster.members)),
        *(Pickable(f"s{members[0].key}", side, members) for side, members in sides.items()),
        *(Pickable(f"m{each[0].key}", f"Every {mob}", each) for mob, each in roster.mobs.items()),
    ]
    return [group for group in found if len(group.members) > 1]


def singles(roster: Roster[Member]) -> list[Pickable]:
    names = roster.names
    return [Pickable(code_of(p), names[p.key], [p]) for p in roster.members]


def code_of(member: Member) -> str:
    return f"p{member.key}"


def picked(roster: Roster[T], picks: Picks) -> list[T]:
    """Those of them who are still here."""
    by_key = {str(p.key): p for p in (*roster.former_members, *roster.members)}
    found: dict[int, T] = {}
    for pick in picks:
        one = by_key.get(pick[1:])
        for p in roster.members:
            alike = {"p": p is one, "s": one and p.side == one.side, "m": one and p.mob == one.mob}
            if pick == ALL or alike.get(pick[:1]):
                found[p.key] = p
    if not found:
        raise Refusal(f"They are no longer in the {roster.kind}, so nothing changed.")
    return list(found.values())


def label_code(name: str) -> int:
    """For a counter or a condition, whose name may be too long for a control."""
    return zlib.crc32(name_key(name).encode())


def label_with(code: int | None, names: Iterable[str]) -> str | None:
    return next((name for name in names if label_code(name) == code), None)
