"""Short ways to name several members, for cards and replies."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from bot.core.roster.members import Member, Roster
from bot.domain.wording import listed, runs_of, summary

_NAMES_IN_A_PHRASE = 4


def gathered(roster: Roster[Member], chosen: Iterable[Member]) -> list[str]:
    """Their names in this order, with neighbours of one mob as in "Goblin 1–3, 5"."""
    names = roster.names
    return [
        name
        for mob, members in groupby(chosen, lambda m: m.mob)
        for name in (
            [f"{mob} {runs_of([m.number for m in members])}"]
            if mob
            else [names.get(m.key, m.actor.name) for m in members]
        )
    ]


def who(roster: Roster[Member], chosen: Sequence[Member], most: int = _NAMES_IN_A_PHRASE) -> str:
    """As briefly as it can be said: "everyone but Ayla", "Players", or names."""
    keys = {m.key for m in chosen}
    rest = [m for m in roster.members if m.key not in keys]
    if len(keys) > 1 and not rest:
        return "everyone"
    whole = [
        side
        for side, members in roster.sides.items()
        if len(members) > 1 and all(m.key in keys for m in members)
        if len(gathered(roster, members)) > 1
    ]
    parts = [*whole, *gathered(roster, (m for m in chosen if m.side not in whole))]
    others = gathered(roster, rest)
    if others and len(others) < len(parts):
        return f"everyone but {_few(others, most)}"
    return _few(parts, most)


def _few(names: Sequence[str], most: int) -> str:
    return listed(names) if len(names) <= most else summary(names, most)
