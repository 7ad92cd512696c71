"""What a scene's menus and buttons carry: short codes for participants, groups and labels."""

import zlib
from collections.abc import Iterable
from typing import NamedTuple

from bot.domain.names import name_key
from bot.domain.refusals import Refusal
from bot.games.legends.scenes.model import Participant, Scene

Picks = tuple[str, ...]
"""Each is `ALL`, or a participant's key after a letter: for them, their side or their mob."""
ALL = "a"
MOST_PICKS = 8
"""So many fit into a control."""


class Pickable(NamedTuple):
    code: str
    label: str
    members: list[Participant]


def groups(state: Scene) -> list[Pickable]:
    sides = state.sides if len(state.sides) > 1 else {}
    found = [
        Pickable(ALL, "Everyone", list(state.participants)),
        *(Pickable(f"s{members[0].key}", side, members) for side, members in sides.items()),
        *(Pickable(f"m{each[0].key}", f"Every {mob}", each) for mob, each in state.mobs.items()),
    ]
    return [group for group in found if len(group.members) > 1]


def singles(state: Scene) -> list[Pickable]:
    names = state.names
    return [Pickable(code_of(p), names[p.key], [p]) for p in state.participants]


def code_of(participant: Participant) -> str:
    return f"p{participant.key}"


def picked(state: Scene, picks: Picks) -> list[Participant]:
    """Those of them who are still here."""
    by_key = {str(p.key): p for p in (*state.departed, *state.participants)}
    found: dict[int, Participant] = {}
    for pick in picks:
        one = by_key.get(pick[1:])
        for p in state.participants:
            alike = {"p": p is one, "s": one and p.side == one.side, "m": one and p.mob == one.mob}
            if pick == ALL or alike.get(pick[:1]):
                found[p.key] = p
    if not found:
        raise Refusal("They are no longer in the scene, so nothing changed.")
    return list(found.values())


def label_code(name: str) -> int:
    """For a counter or a condition, whose name may be too long for a control."""
    return zlib.crc32(name_key(name).encode())


def label_with(code: int | None, names: Iterable[str]) -> str | None:
    return next((name for name in names if label_code(name) == code), None)
