"""One line of a sheet, and what its form says about it."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bot.formats.entries import ability_bonuses, entry_or_none, starts_with_number
from bot.formats.markup import pieces, plain
from bot.formats.reading import at
from bot.formats.words import BIOGRAPHY, FIELDS, STANCES, Field, is_keyword, word_key
from rules.legends.skill import RANKS

_SENTENCE_WORDS = 5
_LABELLED = re.compile(r"([^:：=|(]{1,60}?) ?(?:[:：=|][ :=|]*+|[-–—] )(.*)")
_NAME_WITHOUT_COLON = re.compile(r"(name) ([^\d\udc00-\udcff]++)", re.IGNORECASE)
_NUMBERED = re.compile(r"([^\d:=(]{1,20}?)(?: is | of |[ ,;]*+)([(\[]?[-+]?\d.*)")
_HEADING = re.compile(r"\s*(?:#|//|\*\*[^*]+\*\*\s*$|\[b\][^\[]+\[/b\]\s*$)", re.IGNORECASE)
_COMMENT = re.compile(r"\s*(?://|# )")
_MARGIN = re.compile(r"\s*+(?:\*(?![^*]*+\*)|\* |[-–—+•◦▪▫■□●○‣⁃·►▶➤→~\uf0b7]|\[\*\]|<li>)?")


class Written(NamedTuple):
    """A line of text, or a row of a table as text would put it."""

    place: str
    text: str
    gap: bool = False
    """Whether an empty line stands above it."""
    cells: tuple[str, ...] = ()


class Line(NamedTuple):
    place: str
    written: str
    text: str
    """The plain form of what was written."""
    gap: bool
    cells: tuple[str, ...]

    @property
    def margin(self) -> str:
        """Its indent and bullet."""
        found = _MARGIN.match(self.written)
        return found[0].rstrip() or found[0] if found else ""

    @property
    def is_comment(self) -> bool:
        return _COMMENT.match(self.written) is not None

    @property
    def stands_out(self) -> bool:
        return _HEADING.match(self.written) is not None

    @property
    def is_heading(self) -> bool:
        if self.is_comment and not is_ranked(self.text):
            return True
        marked = self.stands_out or self.text.endswith(":")
        return marked and is_bare(self.text.rstrip(":")) and not continues(self.text)


def numbered(text: str) -> list[Written]:
    lines = text.split("\n")
    return [
        Written(f"line {n + 1}", line, gap=n > 0 and not lines[n - 1].strip())
        for n, line in enumerate(lines)
        if line.strip()
    ]


def plain_lines(written: Iterable[Written]) -> Iterator[Line]:
    """The lines that say something. A rule across the page counts as an empty line."""
    ruled = False
    for place, line, gap, cells in written:
        with at(place):
            text = plain(line)
        if said := text.strip("-–—_=~*:|.+ ─━═"):
            yield Line(place, line, text, gap or ruled, cells)
        ruled = not said


def labelled(text: str) -> tuple[str, str]:
    """What stands before and after a colon or its like. "Threshold 15" needs no colon."""
    if (found := _NUMBERED.fullmatch(text)) and (
        FIELDS.get(key := word_key(found[1])) in (Field.THRESHOLD, Field.HEALTH) or key in BIOGRAPHY
    ):
        return found[1], found[2]
    found = _LABELLED.fullmatch(text) or _NAME_WITHOUT_COLON.fullmatch(text)
    return (found[1], found[2]) if found else (text, "")


def field_of(text: str) -> Field | None:
    label, value = labelled(text)
    return FIELDS.get(word_key(label)) if value else None


def is_bare(text: str) -> bool:
    return not re.search(r"[\d:=(]", text) and not is_keyword(text)


def is_number(text: str) -> bool:
    return re.fullmatch(r"\d+(?: \(.*)?", text) is not None


def is_ranked(text: str) -> bool:
    entry = entry_or_none("".join(pieces(text)[:1]))
    return entry is not None and entry.number in RANKS


def is_group(value: str) -> bool:
    """Whether a label stands before a list of entries, as in "Combat: Ranged 3, Melee 2"."""
    parts = pieces(value)
    return len(parts) > 1 and not starts_with_number(value) and all(map(is_ranked, parts))


def is_prose(text: str) -> bool:
    """Whether a line is "Hair: Grey" or a sentence, and so no entry."""
    if continues(text):
        return False
    found = _LABELLED.fullmatch(text)
    if found and found[2] and not re.search(r"\d", found[1]):
        return not starts_with_number(found[2])
    return len(text.split()) >= _SENTENCE_WORDS and not any(
        re.search(r"\d[)\]]*$|\+\d", part) or entry_or_none(part) for part in pieces(text)
    )


def continues(text: str) -> bool:
    """Whether this is only more detail of the entry before it, such as "(Str Bonus)"."""
    bracketed = re.fullmatch(r"(?:\([^()]*+\) ?)+|(?:[x×]\d|\d[x×])(?: damage)?", text) is not None
    return bracketed or word_key(text) in STANCES or is_bonus(text)


def is_bonus(text: str) -> bool:
    return "bonus" in text.lower() and is_bare(text) and bool(ability_bonuses(text))
