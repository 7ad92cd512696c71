"""From what a user typed to the members that it stands for."""

import re

from bot.core import characters
from bot.core.context import Context
from bot.core.roster.members import Member, Roster, T
from bot.domain import limits
from bot.domain.names import LABEL_MARK, did_you_mean, name_key, named, readings, tidy
from bot.domain.refusals import Refusal

_TAG = re.compile(f"{LABEL_MARK}#([0-9]{{1,18}})$")
_RUN = re.compile(r"(.*?) ?([0-9]{1,4})(?: ?[-–—] ?([0-9]{1,4}))?")
"""As cards write part of a mob: "Goblin 1–3", or just "5" after that."""


def namesakes(roster: Roster[T], text: str) -> list[T]:
    """The members with this name or autocomplete label, or the mentioned player's characters."""
    if user_id := characters.mentioned(text):
        return [m for m in roster.members if m.actor.user_id == user_id and not m.actor.npc]
    names = roster.names
    found = named(text, roster.members, lambda member: names[member.key])
    found = found or named(text, roster.members, lambda member: member.actor.name)
    if (tag := _TAG.search(text)) and not any(m.actor.name == tidy(text) for m in found):
        return [member for member in roster.members if member.actor.character_id == int(tag[1])]
    return found


def one(ctx: Context, roster: Roster[T], text: str) -> T | None:
    """Of namesakes it is the caller's own, and of a mentioned player's it is their active one."""
    found = namesakes(roster, text)
    if len(found) > 1 and (user_id := characters.mentioned(text)):
        active = characters.active(ctx, user_id, roster.game)
        return next((m for m in found if active and m.actor.character_id == active.id), found[0])
    found = [member for member in found if member.actor.user_id == ctx.caller.user_id] or found
    if len(found) > 1:
        raise Refusal(f"Say which you mean: {' or '.join(roster.names[m.key] for m in found)}.")
    return next(iter(found), None)


def mob(roster: Roster[T], text: str) -> list[T]:
    """The mob with this name, which may be a plural, or a run of it such as "Goblin 1–3"."""
    mobs = roster.mobs
    for ending in ("", "s", "es"):
        if found := named(text, mobs, f"{{}}{ending}".format):
            return mobs[found[0]]
    if (run := _RUN.fullmatch(tidy(text))) and run[3]:
        first, last = sorted((int(run[2]), int(run[3])))
        return [member for member in mob(roster, run[1]) if first <= member.number <= last]
    return []


def group(roster: Roster[T], text: str) -> list[T]:
    """Everyone, or the side or the mob with this name, or else nobody."""
    if is_everyone(text):
        return list(roster.members)
    sides = named(text, roster.sides, str)
    return roster.sides[sides[0]] if sides else mob(roster, text)


def one_or_group(ctx: Context, roster: Roster[T], text: str) -> list[T]:
    return [single] if (single := one(ctx, roster, text)) else group(roster, text)


def several(ctx: Context, roster: Roster[T], text: str) -> list[T]:
    """All whom a typed list of names, mobs and sides stands for, in its order."""
    found: dict[int, T] = {}
    for item in split(ctx, roster, text):
        if not (members := one_or_group(ctx, roster, item)):
            raise absent(roster, item)
        found |= {member.key: member for member in members}
    if not found:
        raise Refusal("Say who: names, a mob, a side, or all.")
    return list(found.values())


def split(ctx: Context, roster: Roster[Member], text: str) -> list[str]:
    """The items of a typed list. A bare number belongs to the mob before it."""
    known = set(map(name_key, _names(roster)))
    items, mob_name = [], ""
    for item in characters.split_list(ctx, text, lambda name: name_key(name) in known):
        run = _RUN.fullmatch(item)
        bare = run and not run[1] and name_key(item) not in known
        items.append(f"{mob_name} {item}".strip() if bare else item)
        if not bare:
            mob_name = run[1] if run and mob(roster, run[1]) else ""
    return items


def is_everyone(text: str) -> bool:
    return readings(text)[-1] in ("all", "everyone")


def absent(
    roster: Roster[Member], text: str, where: str = "the scene", hint: str = "/scene show lists"
) -> Refusal:
    who = "That player" if characters.mentioned(text) else tidy(text)[: limits.NAME_LENGTH]
    hint = did_you_mean(text, _names(roster)) or f" {hint} who is."
    return Refusal(f"{who} is not in {where}.{hint}")


def _names(roster: Roster[Member]) -> list[str]:
    return [*roster.names.values(), *roster.mobs, *roster.sides]
