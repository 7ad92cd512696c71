"""Rebuilding stored values with some of their parts changed."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar, cast

from bot.domain.people import Actor

T = TypeVar("T")
Part = TypeVar("Part")


def map_actors(value: T, change: Callable[[Actor], Actor]) -> T:
    """A nest of frozen dataclasses and tuples, with each actor in it changed."""
    return map_parts(value, Actor, change)


def map_parts(value: T, kind: type[Part], change: Callable[[Part], Part]) -> T:
    """The same for parts of any kind, innermost first. What is unchanged stays the same object."""
    rebuilt: Any = value
    if isinstance(value, tuple):
        items = [map_parts(item, kind, change) for item in value]
        if any(new is not old for new, old in zip(items, value, strict=True)):
            rebuilt = getattr(value, "_make", tuple)(items)
    elif is_dataclass(value):
        parts = {field.name: getattr(value, field.name) for field in fields(value) if field.init}
        changed = {
            name: new
            for name, old in parts.items()
            if (new := map_parts(old, kind, change)) is not old
        }
        rebuilt = replace(rebuilt, **changed) if changed else value
    return cast("T", change(rebuilt) if isinstance(rebuilt, kind) else rebuilt)
