"""Stored values to and from JSON, each with the version of its own type."""

import json
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter

from bot.domain.events import DEEDS, Done, Event
from bot.domain.stored import TYPES, Fields, Stored
from bot.domain.undo import UndoStep

T = TypeVar("T", bound=Stored)

_SHORT = 4000
_LONG = 100_000


def encode(value: Stored) -> str:
    """Every field is written, so that changing a default never changes what is stored."""
    fields = _adapter(type(value)).dump_json(value).decode()
    return f'{{"version":{len(value.upgrades) + 1},"value":{fields}}}'


def decode(stored_type: type[T], text: str) -> T:
    value: T = _adapter(stored_type).validate_python(fields_of(stored_type, text))
    return value


def decode_often(stored_type: type[T], text: str) -> T:
    """As `decode`, for the settings and sheets that most commands read again unchanged."""
    return (
        cast("T", _remembered(stored_type, text))
        if len(text) <= _SHORT
        else decode(stored_type, text)
    )


def decode_lately(stored_type: type[T], text: str) -> T:
    """As `decode`, for a state that one command reads several times, as it does a scene."""
    return cast("T", (_latest if len(text) <= _LONG else decode)(stored_type, text))


def decode_event(key: str, text: str) -> Event:
    return decode(Done if key in DEEDS else cast("type[Event]", TYPES[key]), text)


def encode_step(step: UndoStep[Any]) -> str:
    """A list of its two states and its changes, each with its kind."""
    parts = (step.before, step.after, *step.changes)
    return json.dumps([part and (part.kind, encode(part)) for part in parts], ensure_ascii=False)


def decode_step(kind: str, text: str) -> UndoStep[Any]:
    """Releases up to 1.1.0 kept only the state before, which is of its record's `kind`."""
    parts = json.loads(text) if text.startswith("[") else [(kind, text), None]
    values: list[Any] = [part and decode(TYPES[part[0]], part[1]) for part in parts]
    return UndoStep(values[0], values[1], tuple(values[2:]))


def fields_of(stored_type: type[Stored], text: str) -> Fields:
    """A stored value's fields, as this release names them."""
    stored = json.loads(text)
    version, fields = stored["version"], stored["value"]
    if version > len(stored_type.upgrades) + 1:
        raise ValueError(f"a stored {stored_type.kind} has the unknown version {version}")
    for upgrade in stored_type.upgrades[version - 1 :]:
        fields = upgrade(fields)
    return dict(fields)


_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)
_remembered: Callable[[type, str], Stored] = lru_cache(maxsize=256)(decode)
_latest: Callable[[type, str], Stored] = lru_cache(maxsize=16)(decode)
