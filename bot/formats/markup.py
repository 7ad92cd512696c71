"""Quotes, bullets, Markdown and forum tags: what surrounds the words of a line.

Whatever stands in double quotes is *masked* first: its bytes become lone surrogates, which no
pattern takes for a letter, digit or separator, and which no printable text can hold.
"""

import html
import re

from bot.domain.names import printable, tidy
from bot.domain.refusals import Refusal

LINE_LENGTH = 20_000
_EXCERPT_LENGTH = 40

_MASK = 0xDC00
_MASKED = re.compile("[\udc00-\udcff]+")
_WHOLLY_QUOTED = re.compile('["“]([\udc00-\udcff]*)["”]')
_QUOTED = re.compile(r'(?<![^\W_])(?<!")(")((?>(?:[^"]|""){0,400}))(")|(“)([^“”"]*+)(”)')

_TAG_NAMES = (
    "b|i|u|em|strong|p|br|hr|h[1-6]|ul|ol|li|list|div|span|font|size|colou?r|center|centre|left"
    "|right|indent|quote|code|pre|spoiler|url|table|tr|td|th"
)
_TAG = re.compile(rf"[\[<]/?(?:{_TAG_NAMES}|\*)(?:[= ][^\[\]<>]{{0,200}}+)?[\]>]", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w{1,8};")
_EMPHASIS = re.compile(r"\*\*+|__+|`+|(?<!\w)([*_])(?=\S)([^*_]++)(?<=\S)\1(?!\w)")
_BULLETS = re.compile(
    r"(?>(?:[-–—*+•◦▪▫■□●○‣⁃·►▶➤→>#=|\uf0b7\s](?<!\+(?=\d))|\d{1,2}[.)]\s|\[[ x]\])*)"
)
_NEXT_COLUMN = re.compile(r"(?<=[\d)])\t+(?=[^\W\d_])")
_SECOND_COLUMN = re.compile(r"^([^\t:=\d]++)\t")
_BRACKETS_OR_BREAK = re.compile(
    r"\([^()]*+\)|\[[^\[\]]*+\]"
    r"|((?:[,;|，、；]| [/·•] )(?!\s*+[-+]?\d++\s*+(?:$|[,;|(.])))"
)


def quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def plain(line: str) -> str:
    """A line with its quoted parts masked, and without its markup."""
    if len(line) > LINE_LENGTH:
        raise Refusal(f"This is too long: a line can have at most {LINE_LENGTH:,} characters.")
    line = _QUOTED.sub(_masked, printable(line))
    line = _ENTITY.sub(lambda entity: html.unescape(entity[0]), _TAG.sub("", line))
    line = _EMPHASIS.sub(r"\2", line)
    line = _BULLETS.sub("", line, count=1)
    line = _SECOND_COLUMN.sub(r"\1: ", _NEXT_COLUMN.sub(", ", line.rstrip()))
    return " ".join(line.split()).rstrip(" ,;|=")


def without_emphasis(cell: str) -> str:
    """A cell of a Markdown table. A dash at its start is a minus, and no bullet."""
    return unmasked(plain(cell)) if cell.startswith(("*", "_", "`")) else cell


def pieces(line: str) -> list[str]:
    """The entries of a plain line. A comma in brackets or before a lone number parts nothing."""
    parted = _BRACKETS_OR_BREAK.sub(lambda found: "\n" if found[1] else found[0], line)
    return [piece for part in parted.split("\n") if (piece := part.strip())]


def is_quoted(text: str) -> bool:
    return _WHOLLY_QUOTED.fullmatch(text) is not None


def literal(text: str) -> str:
    """What part of a plain line says. Quotes around the whole of it are not part of that."""
    if whole := _WHOLLY_QUOTED.fullmatch(text):
        return unmasked(whole[1]).replace('""', '"')
    return unmasked(text)


def unmasked(text: str) -> str:
    return _MASKED.sub(
        lambda run: bytes(ord(mask) - _MASK for mask in run[0]).decode(errors="replace"), text
    )


def excerpt(text: str) -> str:
    """Enough of a user's text to find it by, in quotes."""
    text = tidy(literal(text))
    return f"“{text[:_EXCERPT_LENGTH]}…”" if len(text) > _EXCERPT_LENGTH else f"“{text}”"


def _masked(found: re.Match[str]) -> str:
    opening, words, closing = (part for part in found.groups() if part is not None)
    return opening + "".join(chr(_MASK + byte) for byte in words.encode()) + closing
