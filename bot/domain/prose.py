"""Narration and speech, which keep their author's Markdown."""

import re
from collections.abc import Callable

from bot.domain.names import printable
from bot.domain.refusals import Refusal

LENGTH = 4000
"""What one box of a form holds."""

_EMPTY_LINES = re.compile(r"\n{3,}")
_CUSTOM_EMOJI = re.compile(r"<a?(:\w+:)\d+>")
_FORGERY = re.compile(r"(?<=<)(?=a?:)|(?<=\])(?=\()|(?<=-)(?=# )|(?<=@)(?=everyone|here)")
_CUT_MENTION = re.compile("\x02[^\x03]*$")
_SPOILER = re.compile(r"\|\|(.+?)\|\|")
_EMPHASIS = re.compile(r"(\*{1,3}|~~|(?<!\w)_{1,3})(?=[^\s*_])(.{1,500}?)(?<=\S)\1")


def checked_prose(text: str) -> str:
    """The text without unprintable marks or runs of empty lines. It may be empty."""
    if len(text) > LENGTH:
        raise Refusal(f"A post can have at most {LENGTH:,} characters; this one has {len(text):,}.")
    lines = (line.rstrip() for line in printable(text).splitlines())
    return _EMPTY_LINES.sub("\n\n", "\n".join(lines)).strip()


def for_discord(text: str) -> str:
    """Its styles stay. The bot's dice, its small print and a link under other words cannot show."""
    text = _FORGERY.sub("\u200b", _CUSTOM_EMOJI.sub(r"\1", text))
    return text + "\n```" * (text.count("```") % 2)


def on_one_line(text: str, escape: Callable[[str], str], most: int = LENGTH) -> str:
    """The start of the text with no style but its spoilers, which stay covered if they are cut."""
    pieces = []
    for at, piece in enumerate(_SPOILER.split(" ".join(text.split()))):
        words = _EMPHASIS.sub(r"\2", _CUSTOM_EMOJI.sub(r"\1", piece))
        cut = len(words) > most
        shown = escape(_CUT_MENTION.sub("", words[:most]).rstrip() + "…" if cut else words)
        pieces.append(f"||{shown}||" if at % 2 else shown)
        if cut:
            break
        most -= len(words)
    return "".join(pieces)
