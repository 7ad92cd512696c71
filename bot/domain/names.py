"""Names as people type them."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TypeVar

from rapidfuzz import fuzz, process

from bot.domain import limits
from bot.domain.refusals import Refusal

T = TypeVar("T")

LABEL_MARK = " · "
"""Parts an autocomplete label's name from the detail after it."""

_STRAIGHT = str.maketrans("‘’‚‛ʼ“”„‟‐‑–—−", "'''''\"\"\"\"-----")
_ACCENTS = re.compile("[\u0300-\u036f]")
_BARE = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe"}
)
_BETWEEN_NAMES = re.compile(r"(\s*[,;，、]\s*(?:and\s+)?|\s+(?:and|&)\s+)", re.IGNORECASE)
_BETWEEN_WORDS = re.compile(r"[,;，、\n](?![^(]*\))")
_PIECES_IN_A_NAME = 6
# Control characters, lone surrogates, and marks that hide text or turn its direction.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\u200b\u202a-\u202e\u2066-\u2069\ufeff]"
)


def printable(text: str) -> str:
    return text if text.isprintable() else _UNPRINTABLE.sub("", text)


def tidy(text: str) -> str:
    """One printable line with single spaces."""
    return " ".join(printable(text).split())


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """What two names share when only letter case, spacing or the style of quotes differs."""
    folded = unicodedata.normalize("NFKC", printable(name)).casefold()
    return "".join(folded.translate(_STRAIGHT).split())


@lru_cache(maxsize=1024)
def plain_key(name: str) -> str:
    """`name_key` without accents. It finds a name, but does not make two names one."""
    letters = _ACCENTS.sub("", unicodedata.normalize("NFD", name_key(name)))
    return unicodedata.normalize("NFC", letters).translate(_BARE)


def checked_text(what: str, text: str, limit: int = limits.NAME_LENGTH) -> str:
    """`text` tidied, or a refusal if it is empty or too long."""
    text = tidy(text)
    if not text:
        raise Refusal(f"{what} cannot be empty.")
    if len(text) > limit:
        raise Refusal(f"{what} can have at most {limit} characters; this one has {len(text)}.")
    return text


def optional_text(what: str, text: str | None, limit: int = limits.TASK_LENGTH) -> str | None:
    return checked_text(what, text, limit) if text and text.strip() else None


def named(text: str, items: Iterable[T], name: Callable[[T], str]) -> list[T]:
    """The items that have this name, or the name in this autocomplete label.

    Accents are optional, where that leaves one name.
    """
    keyed = [(name_key(name(item)), item) for item in items]
    for reading in readings(text):
        if found := [item for key, item in keyed if key == reading]:
            return found
        plain = plain_key(reading)
        near = [
            pair
            for pair in keyed
            if (pair[0] if pair[0].isascii() else plain_key(pair[0])) == plain
        ]
        if len({key for key, _ in near}) == 1:
            return [item for _, item in near]
    return []


def label_of(name: str, *details: object) -> str:
    """An autocomplete label. Its details hold nothing that would part a list of names."""
    plain = (_BETWEEN_NAMES.sub(" ", str(detail)) for detail in details)
    return LABEL_MARK.join((name, *plain))


def split_names(text: str, known: Callable[[str], object]) -> list[str]:
    """The names or labels in a typed list. A `known` name may hold commas or "and"."""
    pieces = _BETWEEN_NAMES.split(tidy(text))
    items, at = [], 0
    while at < len(pieces):
        ends = range(min(len(pieces), at + 2 * _PIECES_IN_A_NAME - 1), at + 1, -2)
        whole = (end for end in ends if LABEL_MARK not in "".join(pieces[at : end - 1]))
        end = next((end for end in whole if known("".join(pieces[at:end]))), at + 1)
        items.append("".join(pieces[at:end]))
        at = end + 1
    return list(filter(None, items))


def split_list(text: str) -> list[str]:
    """New names, parted by commas or lines. Commas within brackets part nothing."""
    names = (tidy(name).removeprefix("and ") for name in _BETWEEN_WORDS.split(text))
    return list(filter(None, names))


@lru_cache(maxsize=256)
def readings(text: str) -> tuple[str, ...]:
    """The keys that typed text may stand for: itself, then itself less a label's details."""
    parts = tidy(text).split(LABEL_MARK)
    return tuple(name_key(LABEL_MARK.join(parts[:end])) for end in range(len(parts), 0, -1))


def close_names(text: str, names: Iterable[str], most: int = 3) -> list[str]:
    """The names that `text` may be a slip for, the likeliest first."""
    found = process.extract(
        text, sorted(set(names)), scorer=fuzz.WRatio, processor=plain_key, score_cutoff=70
    )
    return [name for name, _, _ in found[:most]]


def did_you_mean(text: str, names: Iterable[str]) -> str:
    """A sentence to append to a refusal, with its leading space; empty if nothing is close."""
    close = close_names(text, names)
    return f" Did you mean {' or '.join(close)}?" if close else ""


def completions(text: str, items: Iterable[T], name: Callable[[T], str]) -> list[T]:
    """The items whose names contain `text`: an exact one first, then those that begin with it."""
    typed = plain_key(text)
    keyed = [(key, item) for item in items if typed in (key := plain_key(name(item)))]
    keyed.sort(key=lambda pair: (pair[0] != typed, not pair[0].startswith(typed)))
    return [item for _, item in keyed]
