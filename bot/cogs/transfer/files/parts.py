"""A campaign's JSON, one sheet or line at a time, so that it is never in memory whole."""

import json
import re
import zipfile
import zlib
from collections.abc import Iterator
from io import BytesIO, TextIOWrapper
from typing import IO, Any

from bot.cogs.transfer.files import limits

LISTS = ("characters", "adventures", "log")

_READ = 2**18
_FILE_MARK = b"PK\x01\x02"
_CHANCE_MARKS = 100
_SPACE = re.compile(r"[ \t\r\n]*")
_DECODER = json.JSONDecoder()


class Damaged(Exception):
    """The bytes are neither a JSON object nor a zip of one."""


def parts(data: bytes) -> Iterator[tuple[str, Any]]:
    """Each field's name and value. For one of `LISTS`, each item comes by itself."""
    try:
        with TextIOWrapper(_unpacked(data), encoding="utf-8-sig", newline="") as text:
            yield from _Reader(text).fields()
    except (ValueError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise Damaged from error


def _unpacked(data: bytes) -> IO[bytes]:
    if not data.startswith(b"PK"):
        return BytesIO(data)
    # Opening a zip lists all of its files. A few such marks may stand in packed data by chance.
    if data.count(_FILE_MARK) > _CHANCE_MARKS:
        raise Damaged
    archive = zipfile.ZipFile(BytesIO(data))
    [inner] = archive.infolist()
    if inner.compress_type > zipfile.ZIP_DEFLATED:
        raise Damaged
    if inner.file_size > limits.most_unpacked(len(data)):
        raise limits.TooMuch(
            f"That file unpacks to more than a table's export can be: {limits.UNPACKED.most} MiB "
            f"at most, and past {limits.FILE.most} MiB at most {limits.SWELLING} times its size."
        )
    return archive.open(inner)


class _Reader:
    def __init__(self, stream: IO[str]) -> None:
        self._stream = stream
        self._text = ""
        self._at = 0
        self._ended = False

    def fields(self) -> Iterator[tuple[str, Any]]:
        for count in self._items("{", "}"):
            limits.FIELDS.check(count)
            name = self._value()
            if not (isinstance(name, str) and self._takes(":")):
                raise Damaged
            for _ in self._items("[", "]") if name in LISTS else [1]:
                yield name, self._value()
        if self._next_mark():
            raise Damaged

    def _items(self, opening: str, closing: str) -> Iterator[int]:
        """Counts from 1, stopping before each item so that the caller can read it."""
        if not self._takes(opening):
            raise Damaged
        count = 0
        while not self._takes(closing):
            if count and not self._takes(","):
                raise Damaged
            yield (count := count + 1)

    def _value(self) -> Any:
        self._next_mark()
        self._hold(limits.PART_LENGTH.size + 1)
        start = self._at
        try:
            value, self._at = _DECODER.raw_decode(self._text, start)
        except RecursionError:
            limits.DEPTH.check(limits.DEPTH.size + 1)
        except json.JSONDecodeError as error:
            cut_off = error.msg.startswith("Unterminated") and not self._ended
            limits.PART_LENGTH.check((len(self._text) if cut_off else error.pos) - start)
            raise
        limits.PART_LENGTH.check(self._at - start)
        return value

    def _takes(self, mark: str) -> bool:
        found = self._next_mark() == mark
        self._at += found
        return found

    def _next_mark(self) -> str:
        """Skip white space, and return the character after it, which is empty at the end."""
        while True:
            self._hold(1)
            space = _SPACE.match(self._text, self._at)
            self._at = space.end() if space else self._at
            if self._at < len(self._text) or self._ended:
                return self._text[self._at : self._at + 1]

    def _hold(self, length: int) -> None:
        """Read on until this many characters lie ahead, or the file ends."""
        missing = length - (len(self._text) - self._at)
        if missing > 0 and not self._ended:
            more = self._stream.read(missing + _READ)
            self._text, self._at = self._text[self._at :] + more, 0
            self._ended = len(more) < missing + _READ
