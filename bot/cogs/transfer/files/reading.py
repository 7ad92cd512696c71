"""Reading a campaign's file: all of it is counted before any of it is checked."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter, ValidationError

from bot.cogs.transfer.files import checks, limits
from bot.cogs.transfer.files.limits import AGAIN, Limit, TooMuch
from bot.cogs.transfer.files.mentions import Mentions
from bot.cogs.transfer.files.parts import LISTS, Damaged, parts
from bot.cogs.transfer.model import Campaign, Happening, Member, Script
from bot.domain.adventures import Part
from bot.domain.limits import NAME_LENGTH
from bot.domain.names import printable
from bot.domain.refusals import Refusal
from bot.domain.sheets import Sheet

T = TypeVar("T")

_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


@dataclass(frozen=True)
class Reading:
    """A campaign whose settings and characters are fit to store. `lines` reads its log."""

    campaign: Campaign
    sheets: tuple[Sheet, ...]
    """One for each of its characters."""
    lines: int
    texts: tuple[tuple[Part, ...], ...]
    """One for each of its adventures."""


def check_size(size: int) -> None:
    with _explained():
        limits.FILE.check(size)


def read(data: bytes) -> Reading:
    with _explained():
        top, totals = _counted(data)
    if top.get("format") != limits.FORMAT:
        raise Refusal("That is not a table's export. For sheets, use /sheet import.")
    if top.get("version") != limits.VERSION:
        newer = type(top.get("version")) is int and top["version"] > limits.VERSION
        cause = "is from a newer release: ask the host to upgrade" if newer else "is damaged"
        raise Refusal(f"That file {cause}. Nothing was imported.")
    with _explained():
        members = _each(data, "characters", Member)
        campaign, sheets = checks.campaign(_typed(Campaign, top), members)
        scripts = tuple(_each(data, "adventures", Script) if totals[limits.ADVENTURES] else ())
        texts = tuple(map(checks.parts_of, scripts))
    return Reading(replace(campaign, adventures=scripts), sheets, totals[limits.LINES], texts)


def lines(data: bytes, mentions: Mentions) -> Iterator[tuple[Happening, set[int]]]:
    """The log of a file that `read` has passed: each line, and the users whom it names."""
    with _explained():
        for line in map(checks.line, _each(data, "log", Happening)):
            yield line, mentions.in_line(line)


def _counted(data: bytes) -> tuple[dict[str, Any], Counter[Limit]]:
    """The fields besides the lists, and how much of each limit the file uses."""
    top: dict[str, Any] = {}
    totals: Counter[Limit] = Counter()
    for name, part in parts(data):
        for limit, count in _counts(name, part).items():
            totals[limit] += count
            limit.check(totals[limit])
        if name in ("format", "version", "settings", "left_behind"):
            top[name] = part
    return top, totals


def _counts(name: str, part: object) -> dict[Limit, int]:
    def length(field: str) -> int:
        value = part.get(field) if isinstance(part, dict) else None
        return len(value) if isinstance(value, str | list) else 0

    counts = {limits.VALUES: _values_in(part, depth=2 if name in LISTS else 1)}
    if name == "log":
        limits.LINE_DICE.check(length("faces"))
        limits.LINE_LENGTH.check(max(map(length, ("user", "text", "subject", "full_text"))))
        counts[limits.LINES] = 1
    elif name == "characters":
        limits.SHEET_LOCKS.check(length("locks"))
        counts |= {limits.SHEETS: 1, limits.LOCKS: length("locks")}
        counts |= {limits.SHEET_TEXT: length("sheet"), limits.PORTRAITS: length("portrait")}
    elif name == "adventures":
        text = part.get("markdown") if isinstance(part, dict) else None
        counts |= {limits.ADVENTURES: 1, limits.ADVENTURE_TEXT: length("markdown")}
        counts[limits.ADVENTURE_LINES] = text.count("\n") if isinstance(text, str) else 0
    return counts


def _values_in(part: object, depth: int) -> int:
    """`depth` is how many lists and objects lie around the part."""
    count, level = 1, [part]
    while level := [each for each in level if type(each) in (dict, list)]:
        limits.DEPTH.check(depth := depth + 1)
        nests = cast("list[Any]", level)
        level = [v for each in nests for v in (each.values() if type(each) is dict else each)]
        count += len(level)
        limits.PART_VALUES.check(count)
    return count


def _each(data: bytes, field: str, kind: type[T]) -> Iterator[T]:
    found = (part for name, part in parts(data) if name == field)
    return (_typed(kind, part, field, at) for at, part in enumerate(found))


def _typed(kind: type[T], part: object, *place: object) -> T:
    try:
        return cast("T", _adapter(kind).validate_python(part))
    except ValidationError as error:
        path = ".".join(map(str, (*place, *error.errors()[0]["loc"])))
        raise Refusal(f"The fault is at {printable(path)[:NAME_LENGTH]}.") from None


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except Damaged:
        raise Refusal(f"That file is damaged, or is not a table's export. {AGAIN}") from None
    except TooMuch as refusal:
        raise Refusal(f"{refusal} {AGAIN}") from None
    except Refusal as refusal:
        raise Refusal(f"That file is damaged. {refusal} {AGAIN}") from None
