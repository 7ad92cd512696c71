"""Writing a campaign's file, a sheet or a line at a time."""

import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from io import BytesIO
from itertools import islice
from typing import Any

from pydantic import TypeAdapter

from bot.cogs.transfer.files import limits
from bot.cogs.transfer.model import Campaign, Happening, Script
from bot.domain.adventures import FILE_BYTES, FILE_LINES
from bot.domain.refusals import Refusal

_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


def check_characters(campaign: Campaign) -> None:
    """Refuse to write what no import would take."""
    members = campaign.characters
    limits.SHEETS.check(len(members))
    limits.SHEET_TEXT.check(sum(len(member.sheet) for member in members))
    limits.PORTRAITS.check(sum(len(member.portrait or "") for member in members))


def has_room_for(script: Script, others: Sequence[Script]) -> bool:
    """Whether an import would take this adventure beside the others."""
    texts = [each.markdown for each in (*others, script)]
    return (
        len(texts) <= limits.ADVENTURES.size
        and sum(map(len, texts)) <= limits.ADVENTURE_TEXT.size
        and sum(text.count("\n") for text in texts) <= limits.ADVENTURE_LINES.size
        and len(script.markdown.encode()) <= FILE_BYTES
        and script.markdown.count("\n") <= FILE_LINES
        and len(_json(script)) <= limits.PART_LENGTH.size
    )


def newest_lines(newest_first: Iterable[Happening]) -> tuple[list[bytes], bool]:
    """As many lines as a file may hold, as JSON and oldest first; and whether there are older."""
    lines: list[bytes] = []
    room, found = limits.UNPACKED.size, iter(newest_first)
    for line in map(_json, islice(found, limits.LINES.size)):
        if (room := room - len(line) - 1) < 0:
            return lines[::-1], True
        lines.append(line)
    return lines[::-1], next(found, None) is not None


def to_upload(
    campaign: Campaign, lines: Sequence[bytes], most_bytes: int
) -> tuple[str, bytes, int]:
    """A file's name and bytes, and how many lines of the log it holds: the newest that fit."""
    most_bytes = min(most_bytes, limits.FILE.size)
    while True:
        size = sum(map(len, _pieces(campaign, lines)))
        if size <= most_bytes:
            return "table.json", b"".join(_pieces(campaign, lines)), len(lines)
        if size <= limits.UNPACKED.size:
            packed = _zipped(_pieces(campaign, lines))
            if len(packed) <= most_bytes and size <= limits.most_unpacked(len(packed)):
                return "table.zip", packed, len(lines)
        if not lines:
            raise Refusal("These sheets and portraits are too large for a file. Remove portraits.")
        lines = lines[len(lines) // 4 + 1 :]


def _pieces(campaign: Campaign, lines: Sequence[bytes]) -> Iterator[bytes]:
    yield f'{{"format":"{limits.FORMAT}","version":{limits.VERSION},"settings":'.encode()
    yield _json(campaign.settings)
    for name, items in (
        ("characters", map(_json, campaign.characters)),
        ("adventures", map(_json, campaign.adventures)),
        ("log", lines),
    ):
        yield f',"{name}":['.encode()
        yield from (b"," * bool(at) + item for at, item in enumerate(items))
        yield b"]"
    yield b',"left_behind":' + _json(campaign.left_behind[: limits.SHEETS.size]) + b"}"


def _zipped(pieces: Iterable[bytes]) -> bytes:
    packed = BytesIO()
    with (
        zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive,
        archive.open("table.json", "w") as inner,
    ):
        inner.writelines(pieces)
    return packed.getvalue()


def _json(value: object) -> bytes:
    return _adapter(type(value)).dump_json(value, exclude_none=True)
