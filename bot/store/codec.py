"""Frozen values to and from stored JSON."""

import json
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter

T = TypeVar("T")

VERSION = 1
_PREFIX = f'{{"version":{VERSION},"value":'


def encode(value: object) -> str:
    """Every field is written, so that changing a default never changes what is stored."""
    return f"{_PREFIX}{_adapter(type(value)).dump_json(value).decode()}}}"


def decode(kind: type[T], text: str) -> T:
    stored = json.loads(text)
    if stored["version"] != VERSION:
        raise ValueError(f"a stored {kind.__name__} has the unknown version {stored['version']}")
    value: T = _adapter(kind).validate_python(stored["value"])
    return value


_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)
