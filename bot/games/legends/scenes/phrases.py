"""Plain words for who and what is in a scene, which its cards, replies and log share."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from bot.domain.wording import GREEN_MARK, RED_MARK, listed, runs_of, summary
from bot.games.legends.scenes.model import Condition, Participant, Scene

_NAMES_IN_A_PHRASE = 4


def gathered(state: Scene, participants: Iterable[Participant]) -> list[str]:
    """Their names in this order, with neighbours of one mob as in "Goblin 1–3, 5"."""
    names = state.names
    return [
        name
        for mob, members in groupby(participants, lambda p: p.mob)
        for name in (
            [f"{mob} {runs_of([p.number or 0 for p in members])}"]
            if mob
            else [names.get(p.key, p.actor.name) for p in members]
        )
    ]


def who(state: Scene, participants: Sequence[Participant], most: int = _NAMES_IN_A_PHRASE) -> str:
    """As briefly as it can be said: "everyone but Ayla", "Players", or names."""
    keys = {p.key for p in participants}
    rest = [p for p in state.participants if p.key not in keys]
    if len(keys) > 1 and not rest:
        return "everyone"
    whole = [
        side
        for side, members in state.sides.items()
        if len(members) > 1 and all(p.key in keys for p in members)
        if len(gathered(state, members)) > 1
    ]
    parts = [*whole, *gathered(state, (p for p in participants if p.side not in whole))]
    others = gathered(state, rest)
    if others and len(others) < len(parts):
        return f"everyone but {_few(others, most)}"
    return _few(parts, most)


def dice(condition: Condition) -> str:
    """As in "▼1 on Ranged"; empty for a mere label."""
    counts = ((GREEN_MARK, condition.advantage), (RED_MARK, condition.disadvantage))
    marks = " ".join(f"{mark}{count}" for mark, count in counts if count)
    skills = f"on {listed(condition.skills)}" if condition.skills else ""
    return " ".join(filter(None, (marks, skills)))


def condition(state: Scene, held: Condition, *, with_dice: bool = True) -> str:
    """As in "Blessed ▲1 (2 rounds)"."""
    left = None if held.until is None else held.until - state.round + 1
    lasts = "" if left is None else "(this round)" if left == 1 else f"({left} rounds)"
    return " ".join(filter(None, (held.name, dice(held) if with_dice else "", lasts)))


def _few(names: Sequence[str], most: int) -> str:
    return listed(names) if len(names) <= most else summary(names, most)
