"""Writing an adventure as Markdown that reads back the same."""

import re
from collections.abc import Iterable

from bot.domain.adventures import Block, BlockKind, Part

_MARKUP = re.compile(r"[\\`*_\[\]<&#{]")


def write_adventure(parts: Iterable[Part]) -> str:
    paragraphs = []
    for part in parts:
        title = _MARKUP.sub(r"\\\g<0>", part.title)
        paragraphs += [f"{'#' * part.level} {title}", *map(write_block, part.blocks)]
    return "\n\n".join(paragraphs) + "\n"


def write_block(block: Block) -> str:
    if block.kind is BlockKind.QUOTE:
        return "\n".join(f"> {line}".rstrip() for line in block.text.split("\n"))
    if block.kind is BlockKind.NOTES:
        return block.text
    longest = max(map(len, re.findall("`+", block.text)), default=0)
    fence = "`" * max(3, longest + 1)
    return f"{fence}{'sheet' if block.kind is BlockKind.SHEETS else ''}\n{block.text}\n{fence}"
