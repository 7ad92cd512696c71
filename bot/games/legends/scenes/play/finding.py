"""This channel's scene, and those in it whom a typed name stands for."""

from bot.core import characters, records
from bot.core.context import Context
from bot.domain import limits
from bot.domain.names import did_you_mean, name_key, named, readings, split_names, tidy
from bot.domain.people import TYPED_MENTION, Actor
from bot.domain.records import Record, of_kind
from bot.domain.refusals import Refusal
from bot.domain.sheets import Game
from bot.games.legends.scenes.model import Participant, Scene
from bot.store import records as stored_records

EVERYONE = ("all", "everyone")


def scene(ctx: Context) -> Record[Scene] | None:
    """A channel or thread has at most one open scene."""
    return next(iter(records.open_here(ctx, Scene)), None)


def home(ctx: Context, actor: Actor) -> Record[Scene] | None:
    """The scene to which a one-off or one of a mob belongs. For anyone else, this channel's."""
    if actor.place is None:
        return scene(ctx)
    record = stored_records.get(ctx.db, actor.place[0])
    return next(iter(of_kind([record] if record else [], Scene)), None)


def open_scene(ctx: Context) -> Record[Scene]:
    if record := scene(ctx):
        return record
    raise Refusal("No scene is open here. A judge opens one with /scene start.")


def one(ctx: Context, state: Scene, text: str) -> Participant | None:
    """The participant with this name, or that of the mentioned player."""
    if user_id := characters.mentioned(text):
        theirs = [p for p in state.participants if p.actor.user_id == user_id and not p.actor.npc]
        active = characters.active(ctx, user_id, Game.LEGENDS) if len(theirs) > 1 else None
        found = [p for p in theirs if active and p.actor.character_id == active.id] or theirs
        return next(iter(found), None)
    names = state.names
    found = named(text, state.participants, lambda p: names[p.key])
    found = found or named(text, state.participants, lambda p: p.actor.name)
    _, _, tag = tidy(text).rpartition(" #")
    if tag.isdecimal() and not any(p.actor.name == tidy(text) for p in found):
        found = [p for p in found if str(p.actor.character_id) == tag]
    if len(found) > 1:
        found = [p for p in found if p.actor.user_id == ctx.caller.user_id] or found
    if len(found) > 1:
        raise Refusal(f"Say which you mean: {' or '.join(names[p.key] for p in found)}.")
    return next(iter(found), None)


def mob(state: Scene, text: str) -> list[Participant]:
    """The mob with this name, which may be a plural."""
    mobs = state.mobs
    for ending in ("", "s", "es"):
        spelt = {name + ending: members for name, members in mobs.items()}
        if found := named(text, spelt, str):
            return spelt[found[0]]
    return []


def group(state: Scene, text: str) -> list[Participant]:
    """The side or the mob with this name, or everyone; else nobody."""
    if is_everyone(text):
        return list(state.participants)
    sides = named(text, state.sides, str)
    return state.sides[sides[0]] if sides else mob(state, text)


def is_everyone(text: str) -> bool:
    return readings(text)[-1] in EVERYONE


def is_known(state: Scene, text: str) -> bool:
    names = (*state.names.values(), *state.mobs, *state.sides)
    return name_key(text) in map(name_key, names)


def several(ctx: Context, state: Scene, text: str) -> list[Participant]:
    """All whom a typed list of names, mobs and sides stands for, in its order."""
    found: dict[int, Participant] = {}
    for item in split_names(TYPED_MENTION.sub(r",\g<0>,", text), lambda n: is_known(state, n)):
        single = one(ctx, state, item)
        members = [single] if single else group(state, item)
        if not members:
            raise absent(state, item)
        found |= {p.key: p for p in members}
    if not found:
        raise Refusal("Say who: names, a mob, a side, or all.")
    return list(found.values())


def absent(state: Scene, text: str) -> Refusal:
    who = "That player" if characters.mentioned(text) else tidy(text)[: limits.NAME_LENGTH]
    hint = did_you_mean(text, (*state.names.values(), *state.mobs, *state.sides))
    return Refusal(f"{who} is not in the scene.{hint or ' /scene show lists who is.'}")
