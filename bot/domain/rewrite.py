"""Rebuilding stored values with some of their parts changed."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar, cast

from bot.domain.people import Actor

T = TypeVar("T")


def map_actors(value: T, change: Callable[[Actor], Actor]) -> T:
    """A nest of frozen dataclasses and tuples, with each actor in it changed."""
    return map_leaves(value, lambda leaf: change(leaf) if isinstance(leaf, Actor) else leaf)


def actors_in(value: object) -> list[Actor]:
    found: list[Actor] = []

    def note(actor: Actor) -> Actor:
        found.append(actor)
        return actor

    map_actors(value, note)
    return found


def map_leaves(value: T, change: Callable[[Any], object]) -> T:
    """The same for each actor and each plain value. What is unchanged stays the same object."""
    if isinstance(value, tuple):
        items = [map_leaves(item, change) for item in value]
        same = all(new is old for new, old in zip(items, value, strict=True))
        return cast("T", value if same else getattr(value, "_make", tuple)(items))
    if isinstance(value, Actor) or not is_dataclass(value):
        return cast("T", change(value))
    parts = {field.name: getattr(value, field.name) for field in fields(value) if field.init}
    changed = {k: new for k, old in parts.items() if (new := map_leaves(old, change)) is not old}
    return cast("T", replace(cast("Any", value), **changed) if changed else value)
