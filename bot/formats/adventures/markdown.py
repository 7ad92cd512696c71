"""Cutting Markdown into headings, quotes, runs of commands, sheets and notes."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from bot.domain.adventures import BlockKind
from bot.domain.names import printable, tidy
from bot.formats.adventures.commands import unescaped

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_FRONT_MATTER = re.compile(r"\A---\n(?=[\w -]++:)((?:.++\n){1,100}?)---(?=\n|\Z)")
_MARKS = r"^ {0,3}(?:>|```)"
_ESCAPED_MARKS = r"^ {0,3}(?:\\>|\\`\\`\\`|\\#(?:\\?#)* )"
_COMMAND = re.compile(r"\s*+(?:\\?(/(?![/*]).*+)|`(/[^`]++)`\\?$)")
_QUOTE_MARK = re.compile(r"^ {0,3}> ?")
_CALLOUT = re.compile(r"\s*+> ?\\?\[\\?!(?!quote)", re.IGNORECASE)
_ASIDE = re.compile(
    r"%%.*?(?:%%|\Z)|<!--.*?(?:-->|\Z)|\A\[!quote\].*?\n", re.DOTALL | re.IGNORECASE
)
_ANCHOR = re.compile(r" \{#[^{}]*+\}$")
_TITLE_SCANNED = 1000
_WRAPPED = 60
"""A line of a quote that is at least this long was broken by its editor, not by its author."""
_LIST_ITEM = re.compile(r"\s*(?:[-*+>#|]|\d+[.)]) ")


class Piece(NamedTuple):
    kind: BlockKind | None
    """None for a heading."""
    line: int
    text: str
    level: int = 0
    unclosed: bool = False
    """It is a code block that runs on to the end of the file."""


def pieces(text: str) -> Iterator[Piece]:
    lines = _as_markdown(text).split("\n")
    end = 0
    tokens = _parser().parse("\n".join(lines) + "\n")
    for at, token in enumerate(tokens):
        if token.level or not token.map:
            continue
        # The definition of a link has no token.
        yield from _notes_and_commands(lines[end : token.map[0]], end + 1)
        start, end = token.map
        # Commands right above a rule are no underlined heading.
        if token.type == "heading_open" and not any(map(_command, lines[start:end])):
            yield Piece(None, start + 1, _title(tokens[at + 1].content), int(token.tag[1]))
        else:
            yield from _block(token, lines[start:end], start + 1)
    yield from _notes_and_commands(lines[end:], end + 1)


def spoken(quote: str) -> str:
    """What a quote reads aloud, which leaves out its comments."""
    return unwrapped(_ASIDE.sub("", quote).strip())


def unwrapped(text: str) -> str:
    """A paragraph without the line breaks that only keep the file narrow."""
    if "```" in text:
        return text
    said: list[str] = []
    wrapped = False
    for line in text.split("\n"):
        words = line.removesuffix("\\")
        if wrapped and words and not _LIST_ITEM.match(words):
            said[-1] += f" {words.lstrip()}"
        else:
            said.append(words)
        wrapped = len(line) >= _WRAPPED and words == line
    return "\n".join(said)


def _as_markdown(text: str) -> str:
    """Front matter becomes a note. Google Docs escapes all Markdown that was typed into it."""
    lines = (line.rstrip() for line in printable(text).replace("\xa0", " ").split("\n"))
    text = _FRONT_MATTER.sub(r"```yaml\n\1```", "\n".join(lines))
    escaped = re.search(_ESCAPED_MARKS, text, re.MULTILINE)
    return unescaped(text) if escaped and not re.search(_MARKS, text, re.MULTILINE) else text


def _block(token: "Token", lines: Sequence[str], first: int) -> Iterator[Piece]:
    if token.type == "fence":
        yield from _fenced(token, lines, first)
    elif token.type == "blockquote_open":
        # Markdown counts a command that stands right under a quote as part of that quote.
        until = next((at for at, line in enumerate(lines) if _COMMAND.match(line)), len(lines))
        yield from _quote(lines[:until], first)
        yield from _after_quote(lines[until:], first + until)
    elif token.type == "html_block" and lines[0].lstrip().startswith("<!--"):
        yield Piece(BlockKind.NOTES, first, "\n".join(lines).strip())
    else:
        yield from _notes_and_commands(lines, first)


def _after_quote(lines: Sequence[str], first: int) -> Iterator[Piece]:
    for quoted, run in groupby(enumerate(lines, first), lambda p: bool(_QUOTE_MARK.match(p[1]))):
        numbers, texts = zip(*run, strict=True)
        if not quoted:
            yield from _notes_and_commands(texts, numbers[0])
        else:
            yield from _quote(texts, numbers[0])


def _quote(lines: Sequence[str], first: int) -> Iterator[Piece]:
    """Obsidian's callouts are the judge's notes."""
    quote = "\n".join(_QUOTE_MARK.sub("", line) for line in lines).strip()
    if _CALLOUT.match(lines[0]) or (quote and not spoken(quote)):
        yield Piece(BlockKind.NOTES, first, "\n".join(lines))
    elif quote:
        yield Piece(BlockKind.QUOTE, first, quote)


def _fenced(token: "Token", lines: Sequence[str], first: int) -> Iterator[Piece]:
    inner = token.content.split("\n")[:-1]
    if len(inner) == len(lines) - 1:
        yield Piece(BlockKind.NOTES, first, "", unclosed=True)
    elif token.info.strip().casefold() in ("sheet", "sheets"):
        yield Piece(BlockKind.SHEETS, first + 1, "\n".join(inner))
    elif not any(map(_COMMAND.match, inner)):
        yield Piece(BlockKind.NOTES, first, "\n".join(lines))
    else:
        # One block is one step, so any other lines in it come first, as a note.
        if rest := [line for line in inner if line.strip() and not _COMMAND.match(line)]:
            yield Piece(BlockKind.NOTES, first, "\n".join((lines[0], *rest, lines[-1])))
        yield Piece(BlockKind.COMMANDS, first + 1, "\n".join(map(_command, inner)))


def _notes_and_commands(lines: Sequence[str], first: int) -> Iterator[Piece]:
    for are_commands, run in groupby(enumerate(lines, first), lambda pair: bool(_command(pair[1]))):
        numbers, texts = zip(*run, strict=True)
        if are_commands:
            yield Piece(BlockKind.COMMANDS, numbers[0], "\n".join(map(_command, texts)))
        elif text := "\n".join(texts).strip("\n"):
            yield Piece(BlockKind.NOTES, numbers[0], text)


def _command(line: str) -> str:
    """The command on a line, or nothing. One backslash at its end is Markdown's line break."""
    found = _COMMAND.match(line)
    return re.sub(r"(?<!\\)\\$", "", found[1] or found[2]) if found else ""


def _title(source: str) -> str:
    [inline] = _parser(inline=True).parseInline(_ANCHOR.sub("", source[:_TITLE_SCANNED]))
    return tidy("".join(t.content or " " * (t.type == "softbreak") for t in inline.children or ()))


@cache
def _parser(*, inline: bool = False) -> "MarkdownIt":
    from markdown_it import MarkdownIt  # on first use, for the memory that it takes

    parser = MarkdownIt("commonmark")
    return parser if inline else parser.disable("inline")
