"""From a file's bytes to its text."""

import re

from bot.domain import limits
from bot.formats.reading import SheetError

SAVE_AS = "Save it as .xlsx, CSV, JSON or plain text, and import that."
CAMPAIGN = "This file is a whole table, as /table export made it. Bring it in with /table import."
WORKBOOK_BYTES = 2 * 1024 * 1024
"""More than text may take, since a workbook carries its styles and pictures."""

_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_BINARY = "binary data"
_PICTURE = "a picture"
_OLD_WORKBOOK = "an old Excel workbook (.xls)"
_SIGNATURES = {
    rb"%PDF-": "a PDF",
    rb"\{\\rtf": "rich text",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|BM....\0{4}": _PICTURE,
    rb"\0...ftyp(?:hei|mif|avif)": _PICTURE,
    rb"\0...ftyp|\x1aE\xdf\xa3|OggS\0|ID3[\2-\4]|RIFF....(?:WAVE|AVI )": "a video or a recording",
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a": "a compressed archive",
}
_EXTENSIONS = {
    extension: kind
    for kind, extensions in {
        _PICTURE: "png jpg jpeg gif webp heic heif avif bmp tif tiff svg",
        "a video or a recording": "mp4 mov webm mkv avi mp3 m4a ogg wav",
        "a PDF": "pdf",
        "rich text": "rtf",
        "a Word document": "doc docx",
        _OLD_WORKBOOK: "xls",
        "a binary Excel workbook (.xlsb)": "xlsb",
        "an OpenDocument spreadsheet (.ods)": "ods",
        "an OpenDocument file": "odt",
        "a Numbers or Pages file": "numbers pages",
        "a compressed archive": "zip gz 7z rar",
    }.items()
    for extension in extensions.split()
}
_MEDIA = {"image": "png", "video": "mp4", "audio": "mp3", "application/pdf": "pdf"}
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")
_FENCE = re.compile(r"^ *+```\w*+ *+$", re.MULTILINE)
_LINE_END = re.compile("\r{0,2}\n|[\r\v\f\x85\u2028\u2029]")


class NotText(SheetError):
    """A file that holds something else. Its message is for one who brought it as a sheet."""

    def __init__(self, message: str, kind: str) -> None:
        super().__init__(message)
        self.kind = kind


def check_size(size: int, filename: str = "", content_type: str | None = None) -> None:
    """Refuse a file that is too big to download. If it is of no readable kind, say that instead."""
    if size <= limits.IMPORT_BYTES:
        return
    if re.fullmatch(r"table(?:[ _(]+\d+\)?)?\.(?:json|zip)", filename):
        raise SheetError(CAMPAIGN)
    extension = filename.lower().rpartition(".")[2]
    media = content_type or ""
    if extension in ("xlsx", "xlsm") or "spreadsheetml" in media:
        check_workbook_size(size)
        return
    by_media = next((like for start, like in _MEDIA.items() if media.startswith(start)), "")
    if kind := _EXTENSIONS.get(extension) or _EXTENSIONS.get(by_media):
        raise refusal_of_kind(kind)
    textual = extension in ("txt", "csv", "tsv", "json", "md") or media.startswith("text/")
    raise SheetError(
        f"That is too big: an import can be at most {limits.IMPORT_BYTES // 1024} KiB. "
        + ("Split it into smaller files." if textual else "It must be text, CSV, JSON or .xlsx.")
    )


def refusal_of_kind(kind: str) -> SheetError:
    advice = SAVE_AS
    if kind in (_PICTURE, _EXTENSIONS["mp4"]):
        advice = "Type the sheet into /sheet create, or import it as text, CSV, JSON or .xlsx."
    return NotText(f"This file is {kind}, which cannot be read as a sheet. {advice}", kind)


def is_archive(data: bytes) -> bool:
    """Whether this is a zip archive, as a workbook is."""
    return data.startswith(_ZIP)


def check_workbook_size(size: int) -> None:
    if size > WORKBOOK_BYTES:
        raise SheetError(
            f"That is too big: a workbook can be at most {WORKBOOK_BYTES // 1024**2} MiB. "
            "Remove its pictures and spare worksheets, or save the characters as CSV."
        )


def decode(data: bytes) -> tuple[str, list[str]]:
    """As `text_of`, for a file of sheets."""
    _refuse_other_kinds(data)
    check_size(len(data), content_type=None if b"\0\0\0\0" in data else "text/plain")
    text, notices = text_of(data)
    return plain_line_ends(text), notices


def text_of(data: bytes) -> tuple[str, list[str]]:
    """The text, with one kind of line end, and a notice if its encoding is not Unicode."""
    import chardet  # on first use, for the memory that it takes

    _refuse_other_kinds(data)
    encoding = chardet.detect(
        data,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        exclude_encodings=["cp1257"],  # it would make a Baltic “Noėl” of a Western “Noël”
        max_bytes=max(len(data), 1),
    )["encoding"]
    try:
        text = data.decode(encoding or "utf-8").rstrip("\x00\x1a")
    except UnicodeDecodeError:
        raise NotText(f"This file is damaged, or holds binary data. {SAVE_AS}", _BINARY) from None
    if _CONTROL.search(text):
        raise NotText(f"This file holds binary data, not text. {SAVE_AS}", _BINARY)
    guess = (
        f"The file is not Unicode, and was read as {encoding}. "
        "If a name looks wrong, save the file as UTF-8 and import it again."
    )
    certain = text.isascii() or (encoding or "utf-8").lower().startswith("utf")
    return _LINE_END.sub("\n", text), [] if certain else [guess]


def plain_line_ends(text: str) -> str:
    """The text with one kind of line end, and empty lines in place of Markdown's code fences."""
    text = _LINE_END.sub("\n", text)
    exported_table = text.startswith("Name,Game,")  # where a fence can only be a note
    return text if exported_table else _FENCE.sub("", text)


def _refuse_other_kinds(data: bytes) -> None:
    if data.startswith(_OLD_OFFICE):
        raise _old_office_refusal(data)
    for signature, kind in _SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            raise refusal_of_kind(kind)


def _old_office_refusal(data: bytes) -> SheetError:
    """This container holds the old formats, and any new one that has a password."""

    def holds(stream: str) -> bool:
        return stream.encode("utf-16-le") in data

    if holds("EncryptedPackage") or holds("EncryptionInfo"):
        return SheetError(
            "This file is encrypted with a password. Save a copy without one, and import that."
        )
    if holds("WordDocument"):
        return refusal_of_kind("a Word document")
    return refusal_of_kind(_OLD_WORKBOOK if holds("Workbook") else f"{_OLD_WORKBOOK} or Word file")
