"""Refuses the forms that dice bots read in different ways, and shows how to write each meaning.

Each check is given `rest`, the folded text that follows what has been read.
"""

import re
from itertools import groupby

from bot.cogs.dice.syntax import (
    CHOOSING,
    EXPLODING,
    HIGHEST,
    LOWEST,
    Action,
    Group,
    Pool,
    pools,
    unbracketed,
)
from bot.domain.refusals import Refusal


def check_explosion(pool: Pool, rest: str) -> None:
    """Roll20 explodes on 5 with "!=5", and has penetrating dice with "!p"."""
    dice = _plainly(pool)
    if (found := re.match(r"(!!?)=(\d+)", rest)) and int(found[2]) in pool.faces:
        marks, face = found.groups()
        raise _two_ways(
            f"{dice}{found[0]}",
            f"To explode on {face}, write {dice}{marks}{face}. "
            f"To count the dice other than {face}, write {dice}{marks[1:]} != {face}.",
        )
    if found := re.match(r" *(!!?)p *(=?([<>≤≥]?=? *\d+))", rest):
        marks, condition, face = found.groups()
        raise _two_ways(
            f"{dice}{found[0]}",
            f"To explode those dice, write {dice}{marks}{face.replace(' ', '')}; penetrating dice "
            f"are not supported. To explode and then drop them, write {dice}{marks} p{condition}.",
        )


def check_doubled_sign(pool: Pool, rest: str) -> None:
    """Some bots add 2 to each die with "++2", and take 2 from each with "--2"."""
    found = re.match(r" *(\+\+|--) *(\d*)", rest)
    if not found or (found[1] == "++" and pool.count == 1 and not pool.actions & EXPLODING):
        return
    dice, number, sign = _plainly(pool), int(found[2] or 1), found[1][0]
    raise _two_ways(
        f"{dice}{found[1]}{number}",
        f"To add {number} to the total, write {dice}+{number}. To "
        f"{'add it to' if sign == '+' else 'take it from'} each die, write "
        f"{dice}{sign}{number * pool.count}.",
    )


def check_braces(group: Group, typed: str, rest: str) -> None:
    """Roll20 counts what meets a comparison after braces. With one result, the two ways agree."""
    inner = unbracketed(group)
    several = sum(pool.count for pool in pools(group)) > 1 or len(group.members) > 1
    one_kept = isinstance(inner, Pool | Group) and _kept(inner) == 1 and inner.modifiers
    if several and not one_kept and re.match(r" *(?:[<>=≤≥≠]|!=)", rest):
        raise _two_ways(
            f"{typed.strip()}{rest.rstrip()}",
            "To test the total, use round brackets, as in (4d6+3d20)>40. To count the results "
            "that pass, test each, as in ((4d6)>40)+((3d20)>40). To count dice, write 4d6>4.",
        )


def check_some_are_kept(target: Pool | Group, typed: str) -> None:
    """Some bots apply "k1d1" both to all the dice. From left to right, it leaves none."""
    is_sum = isinstance(target, Group) and not target.is_list  # the parser refuses that itself
    if (
        not is_sum
        and _kept(target) == 0
        and any(each.action in CHOOSING for each in target.modifiers)
    ):
        raise Refusal(
            f"“{typed.strip()}” leaves no dice, since modifiers apply from left to right. To keep "
            "the highest, write it like 3d10k1. To drop the lowest, write it like 3d10d1."
        )


def _kept(target: Pool | Group) -> float:
    """The most dice or members that can be left."""
    count: float = target.count if isinstance(target, Pool) else len(target.members)
    for (action, _), run in groupby(target.modifiers, lambda each: (each.action, each.stage)):
        ends: dict[str, int] = {}
        for modifier in run:
            ends[modifier.which] = max(ends.get(modifier.which, 0), modifier.number)
        ranked = ends.get(HIGHEST, 0) + ends.get(LOWEST, 0)
        if action in EXPLODING - {Action.COMPOUND} and count:
            count = float("inf")
        elif action is Action.DROP:
            count = max(count - ranked, 0)
        elif action is Action.KEEP and set(ends) <= {HIGHEST, LOWEST}:
            count = min(count, ranked)
    return count


def _plainly(pool: Pool) -> str:
    return f"{pool.count}d{'F' if pool.fudge else pool.sides}"


def _two_ways(form: str, advice: str) -> Refusal:
    return Refusal(f"“{form}” can be read in two ways. {advice}")
