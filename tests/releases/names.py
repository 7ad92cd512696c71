"""Every name that stored data depends on, and what has become of those of a release.

Run `python -m tests.releases.names` for each release. Leave earlier releases' files be.

A type is kept as an example of its JSON, with every field filled in, so that its upgrades can be
run on it. An enum's example lists all of its values, parted by "|".
"""

import json
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from pathlib import Path
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

from bot.app import create_bot
from bot.config import Settings
from bot.core.registry import PROCEDURES
from bot.domain.arguments import parts_of
from bot.domain.audience import Secrecy
from bot.domain.events import DEEDS
from bot.domain.log import Topic
from bot.domain.records import Status
from bot.domain.sheets import Game
from bot.domain.stored import TYPES
from tests.releases import VERSION

FOLDER = Path(__file__).with_name("names")
COLUMNS = {"secrecy": Secrecy, "topic": Topic, "status": Status, "game": Game}
_EXAMPLES = {bool: True, int: 1, float: 0.5, str: "text"}


def current():
    handlers = create_bot(Settings.model_construct(database_url="sqlite:///unused")).router.handlers
    return {
        "types": {
            kind: {"version": len(stored.upgrades) + 1, "value": example(stored)}
            for kind, stored in sorted(TYPES.items())
        },
        "deeds": sorted(DEEDS),
        "columns": {name: example(values) for name, values in COLUMNS.items()},
        "controls": {name: _layout(handlers[name][0]) for name in sorted(handlers)},
        "answers": {kind: sorted(PROCEDURES[kind].answers) for kind in sorted(PROCEDURES)},
    }


def breaks(released, types=TYPES):
    """A line for each name of a release that is no longer read, with the conversion it needs."""
    now = current()
    for key in sorted(set(released.get("deeds", ())) - set(DEEDS)):
        yield f"The deed {key!r} is gone. Keep it, since lines of the log carry it."
    for kind, old in released["types"].items():
        if kind not in types:
            yield f"No stored type is of kind {kind!r}. Give the one that took its place that kind."
            continue
        value = old["value"]
        for upgrade in types[kind].upgrades[old["version"] - 1 :]:
            value = upgrade(value)
        for problem in _misread(value, types[kind], kind):
            yield f"{problem}. Add a function to {types[kind].__name__}.upgrades that converts it."
    for column, values in released["columns"].items():
        for problem in _misread(values, COLUMNS[column], f"The column {column}"):
            yield f"{problem}. Add a migration that converts it."
    yield from _control_breaks(released, now)


def _control_breaks(released, now):
    for kind, answers in released["answers"].items():
        for name in set(answers) - set(now["answers"].get(kind, ())):
            yield f"Old questions of a {kind} carry the answer {name!r}. Keep it in its procedure."
    for name, old in released["controls"].items():
        if name not in now["controls"]:
            yield f"Old messages carry the control {name!r}. Keep a handler of that name."
        elif not _reads(now["controls"][name], old):
            yield f"Old messages carry {name!r} as {old}, so add a control of a new name."


def _layout(layout):
    def parts(hints):
        every = (part for name, hint in hints.items() for part in parts_of(name, hint))
        return {name: sorted(_accepted(hint)) for name, hint in every}

    chosen = {"chosen": layout.chosen} if layout.chosen else {}
    return {
        "separator": layout.separator,
        "argument": parts(layout.arguments),
        "menu": parts(chosen),
    }


def _accepted(hint):
    if get_origin(hint) in (Union, UnionType):
        return {text for part in get_args(hint) for text in _accepted(part)}
    if get_origin(hint) is Literal:
        return set(get_args(hint))
    if get_origin(hint) is tuple:
        return {"", "<numbers>"}
    if issubclass(hint, Enum):
        return {member.value for member in hint}
    return {"" if hint is NoneType else f"<{hint.__name__}>"}


def _reads(new, old):
    """Whether each part is in its place and takes what it did. Any new ones may be left out."""
    for group in ("argument", "menu"):
        count, parts = len(old[group]), list(new[group].items())
        if [name for name, _ in parts[:count]] != list(old[group]):
            return False
        if not all(set(old[group].get(name, [""])) <= set(takes) for name, takes in parts):
            return not old[group] and group == "menu"
    return new["separator"] == old["separator"]


def example(hint):
    hint = _present(hint)
    if is_dataclass(hint) or hasattr(hint, "_fields"):
        parts = {name: example(part) for name, (part, _) in _fields(hint).items()}
        return parts if is_dataclass(hint) else list(parts.values())
    if get_origin(hint) is tuple:
        return [example(part) for part in get_args(hint) if part is not ...]
    if get_origin(hint) is dict:
        return {"key": example(get_args(hint)[1])}
    if issubclass(hint, Enum):
        return "|".join(str(member.value) for member in hint)
    return _EXAMPLES[hint]


def _misread(value, hint, path):
    """What would be lost or refused if this JSON were read as that type."""
    if value is None and NoneType in get_args(hint):
        return
    hint = _present(hint)
    if is_dataclass(hint) and isinstance(value, dict):
        known = _fields(hint)
        yield from (f"{path}.{name} is no longer read" for name in value if name not in known)
        for name, (part, required) in known.items():
            if name in value:
                yield from _misread(value[name], part, f"{path}.{name}")
            elif required:
                yield f"{path}.{name} is new, and has no default"
    elif isinstance(value, dict) and get_origin(hint) is dict:
        for item in value.values():
            yield from _misread(item, get_args(hint)[1], f"{path}[]")
    elif isinstance(value, list) and (parts := _items(hint, len(value))) is not None:
        for item, part in zip(value, parts, strict=True):
            yield from _misread(item, part, f"{path}[]")
    elif isinstance(hint, type) and issubclass(hint, Enum):
        lost = set(str(value).split("|")) - set(example(hint).split("|"))
        yield from (f"{path} no longer has the value {name!r}" for name in sorted(lost))
    elif type(value) is not hint:
        yield f"{path} has another type"


def _items(hint, count):
    """The types of a list's items, or None if such a list is not of that type."""
    if hasattr(hint, "_fields"):
        parts = [part for part, _ in _fields(hint).values()]
    elif get_origin(hint) is tuple:
        parts = get_args(hint)
        parts = [parts[0]] * count if parts[-1] is ... else parts
    else:
        return None
    return parts if len(parts) == count else None


def _fields(hint):
    """Each field's type, and whether it must be given."""
    hints = get_type_hints(hint)
    if not is_dataclass(hint):
        return {name: (hints[name], True) for name in hint._fields}
    return {
        field.name: (hints[field.name], field.default is field.default_factory is MISSING)
        for field in fields(hint)
    }


def _present(hint):
    """The type of an optional field when it has a value; of several, the first."""
    if get_origin(hint) in (Union, UnionType):
        hint = next(part for part in get_args(hint) if part is not NoneType)
    return hint


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with (FOLDER / f"{VERSION}.json").open("x", encoding="utf-8") as file:
        file.write(f"{json.dumps(current(), indent=1)}\n")
