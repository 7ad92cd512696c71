"""A workbook's zip archive, whose XML is read as a stream and within limits.

A library that loads a whole workbook builds an object for every empty cell and unused style, so
a small file could take it many seconds.
"""

import io
import posixpath
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from typing import IO
from urllib.parse import unquote
from xml.parsers import expat

from bot.domain import limits
from bot.formats.decoding import CAMPAIGN, SAVE_AS, check_workbook_size, refusal_of_kind
from bot.formats.reading import SheetError

UNPACKED_BYTES = 8 * 1024 * 1024
MOST_PARTS = 2000
MOST_TAGS = 400_000
"""Each cell that is formatted is one, even if it is empty. A filled one is two or three."""
DEEPEST = 32

_CHUNK = 32 * 1024
_PACKINGS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_OTHER_ARCHIVES = {
    "word/document.xml": "a Word document",
    "ppt/presentation.xml": "a PowerPoint presentation",
    "xl/workbook.bin": "a binary Excel workbook (.xlsb)",
    "index/document.iwa": "a Numbers or Pages file",
}


@dataclass(slots=True)
class Tag:
    """An XML element, named without its namespace."""

    name: str
    attributes: dict[str, str]
    within: str
    """The name of its parent."""
    text: str = ""


def too_big(most: str) -> SheetError:
    return SheetError(
        f"This workbook is too big: it can have at most {most}. "
        "Copy the characters into a new workbook, or save them as CSV."
    )


class Archive:
    def __init__(self, data: bytes) -> None:
        if data.count(b"PK\x01\x02") > MOST_PARTS:  # begins each entry of the directory
            raise too_big(f"{MOST_PARTS:,} parts")
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        self._parts = {p.filename.replace("\\", "/").lower(): p for p in self._zip.infolist()}
        self._bytes_left, self._tags_left = UNPACKED_BYTES, MOST_TAGS
        self._check_kind()
        check_workbook_size(len(data))

    def links(self, part: str) -> dict[str, tuple[str, str]]:
        """The kind and name of each part that this one refers to, by the id of the link."""
        folder, name = posixpath.split(part)
        return {
            tag.attributes["Id"]: (
                posixpath.basename(tag.attributes["Type"]),
                posixpath.normpath(posixpath.join("/", folder, tag.attributes["Target"]))[1:],
            )
            for tag in self.tags(posixpath.join(folder, "_rels", f"{name}.rels"))
            if tag.name == "Relationship"
        }

    def tags(self, name: str) -> Iterator[Tag]:
        """The elements of a part, each once it has ended. So a child comes before its parent."""
        part = self._parts.get(name.lower()) or self._parts[unquote(name).lower()]
        self._bytes_left -= part.file_size
        if self._bytes_left < 0:
            raise too_big(f"{UNPACKED_BYTES // 1024**2} MiB when unpacked, pictures aside")
        parser, unfinished = _Parser(), 0
        with self._open(part) as file:
            while chunk := file.read(_CHUNK):
                ended = parser.feed(chunk)
                self._tags_left -= len(ended)
                unfinished = 0 if ended else unfinished + len(chunk)
                if self._tags_left < 0:
                    raise too_big(f"{MOST_TAGS:,} XML tags, and a formatted empty cell is one")
                if unfinished > limits.IMPORT_BYTES:
                    raise too_big(f"{limits.IMPORT_BYTES // 1024} KiB of text")
                yield from ended
        yield from parser.feed(b"")

    def _open(self, part: zipfile.ZipInfo) -> IO[bytes]:
        if part.compress_type not in _PACKINGS:
            raise zipfile.BadZipFile("no spreadsheet packs a part in this way")
        return self._zip.open(part)

    def _check_kind(self) -> None:
        if any(part.flag_bits & 1 for part in self._parts.values()):
            raise SheetError(f"This file is a zip archive with a password. {SAVE_AS}")
        if "mimetype" in self._parts:
            with self._open(self._parts["mimetype"]) as file:
                media = file.read(100)
            if b"opendocument" in media:
                kind = "spreadsheet (.ods)" if b"spreadsheet" in media else "file"
                raise refusal_of_kind(f"an OpenDocument {kind}")
        for name, kind in _OTHER_ARCHIVES.items():
            if name in self._parts:
                raise refusal_of_kind(kind)
        if list(self._parts) == ["table.json"]:
            raise SheetError(CAMPAIGN)
        if "_rels/.rels" not in self._parts:
            raise SheetError(
                "This file is a zip archive. Unpack it, and import a file from inside."
            )


class _Parser:
    def __init__(self) -> None:
        self._open, self._ended = [Tag("", {}, "")], list[Tag]()
        self._expat = expat.ParserCreate(intern=None)
        self._expat.buffer_text = True
        self._expat.StartDoctypeDeclHandler = self._refuse_entities
        self._expat.StartElementHandler = self._start
        self._expat.CharacterDataHandler = self._add_text
        self._expat.EndElementHandler = self._end

    def feed(self, chunk: bytes) -> list[Tag]:
        """The elements that end in this chunk. An empty chunk is the last."""
        self._ended = []
        self._expat.Parse(chunk, not chunk)
        return self._ended

    def _refuse_entities(self, *_: object) -> None:
        raise ValueError("no spreadsheet declares a document type")

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        if len(self._open) > DEEPEST:
            raise too_big(f"{DEEPEST} levels of XML")
        self._open.append(Tag(name.rpartition(":")[2], attributes, self._open[-1].name))

    def _add_text(self, text: str) -> None:
        if (tag := self._open[-1]).name in ("t", "v"):  # no other holds what a cell shows
            tag.text += text

    def _end(self, _: str) -> None:
        self._ended.append(self._open.pop())
