"""From a file's bytes to its text."""

import codecs
import re

from bot.domain import limits
from bot.formats.reading import SheetError

_SAVE_AS = "Save it as plain text, CSV or JSON and import that."
_SIGNATURES = {
    b"PK\x03\x04": "a spreadsheet, a document or a zip archive",
    b"\xd0\xcf\x11\xe0": "an Excel or Word file",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"GIF8": "a picture",
    b"\x1f\x8b": "a compressed archive",
}
# UTF-32 comes first, since its mark begins with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")
_FENCE = re.compile(r"^ *+```\w*+ *+$", re.MULTILINE)
_LINE_END = re.compile("\r{0,2}\n|[\r\v\f\x85\u2028\u2029]")


def check_size(size: int) -> None:
    if size > limits.IMPORT_BYTES:
        raise SheetError(
            f"That is too big: an import can be at most {limits.IMPORT_BYTES // 1024} KiB. "
            "Split it into smaller files."
        )


def decode(data: bytes) -> tuple[str, list[str]]:
    """The text, with plain line ends, and a notice if its encoding had to be guessed."""
    check_size(len(data))
    for signature, kind in _SIGNATURES.items():
        if data.startswith(signature):
            raise SheetError(f"This file is {kind}, which cannot be read as a sheet. {_SAVE_AS}")
    notices = []
    encoding = _encoding(data)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding:
            raise SheetError(f"This file is damaged, or is not text. {_SAVE_AS}") from None
        text = data.decode("cp1252", errors="replace")
        notices.append(
            "The file is not UTF-8, so it was read as Western European (Windows-1252). "
            "If a name looks wrong, save the file as UTF-8 and import it again."
        )
    text = text.rstrip("\x00\x1a")
    if _CONTROL.search(text):
        raise SheetError(f"This file holds binary data, not text. {_SAVE_AS}")
    return plain_line_ends(text), notices


def plain_line_ends(text: str) -> str:
    """The text with one kind of line end, and empty lines in place of Markdown's code fences."""
    return _FENCE.sub("", _LINE_END.sub("\n", text))


def _encoding(data: bytes) -> str | None:
    """What a byte order mark says, or the zero bytes of UTF-16 that has none."""
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    even, odd = data[::2].count(0), data[1::2].count(0)
    if abs(even - odd) > len(data) / 8:
        return "utf-16-le" if odd > even else "utf-16-be"
    return None
