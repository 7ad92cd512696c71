import pytest

from bot.domain import limits
from bot.formats import SheetError, SheetFormat, read_sheets, write_sheets
from tests.formats.party import PAIR

HEAD = "Name: Ines\nThreshold: 14\n"


@pytest.mark.parametrize("kind", SheetFormat)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_the_encoding_and_the_line_ends_do_not_matter(kind, encoding, line_end):
    lines = write_sheets(PAIR, kind).decode("utf-8-sig").splitlines()
    assert read_sheets(line_end.join(lines).encode(encoding), "party").sheets == PAIR


@pytest.mark.parametrize(
    ("name", "skill", "encoding", "named"),
    [
        ("Noël", "Climb", "cp1252", "Windows-1252"),
        ("Łucja", "Pływanie", "cp1250", "Windows-1250"),
        ("Людмила", "Лазание", "cp1251", "Windows-1251"),
        ("さくら", "登山", "shift_jis", "cp932"),
    ],
)
def test_an_older_encoding_is_read_and_named(name, skill, encoding, named):
    reading = read_sheets(f"Name,Threshold,{skill}\r\n{name},14,4\r\n".encode(encoding), "a.csv")
    assert (reading.sheets[0].name, reading.sheets[0].skills[0].name) == (name, skill)
    assert named.lower() in reading.notices[0].lower()


@pytest.mark.parametrize("encoding", ["ascii", "utf-8-sig", "utf-16"])
def test_unicode_needs_no_notice(encoding):
    assert read_sheets(HEAD.encode(encoding), "a.txt").notices == ()


@pytest.mark.parametrize(
    ("text", "unsaid"),
    [
        (f"{HEAD}Age: 9", {"Moves", "Notes"}),
        (f"{HEAD}Note: Tall", {"Moves"}),
        (f"{HEAD}Move: Scale (Climb)", {"Notes"}),
        (f"{HEAD}Moves:\nNotes:", set()),
        (f"{HEAD}Moves: none\nNotes: ", set()),
        ("Name,Threshold,Move\nInes,14,4", {"Moves", "Notes"}),
        ("Name,Threshold,Moves,Notes\nInes,14,,", set()),
        ("Name,Threshold,Skill,Rank\nInes,14,Climb,4", {"Moves", "Notes"}),
        ("Name,Threshold,Skill,Rank,Move,Effect,Notes\nInes,14,Climb,4", set()),
        ("Name,Ines,Bo\nThreshold,14,9\nNotes,,Tall\nMoves", set()),
        ('{"name": "Ines", "threshold": 14}', {"Moves", "Notes"}),
        ('{"name": "Ines", "threshold": 14, "moves": [], "notes": null}', set()),
    ],
)
def test_an_empty_heading_says_that_there_are_none_and_no_heading_says_nothing(text, unsaid):
    always = {"NPC", "Hidden", "Items", "Counters", "Defends with"}
    of_ines = {part for name, part in read_sheets(text.encode(), "").unsaid if name == "Ines"}
    assert of_ines == unsaid | always


@pytest.mark.parametrize("kind", SheetFormat)
@pytest.mark.parametrize("filename", ["", "party.txt", "party.CSV", "party.json", "party.xlsx"])
def test_a_wrong_or_missing_extension_does_not_matter(kind, filename):
    assert read_sheets(write_sheets(PAIR, kind), filename).sheets == PAIR


UNREADABLE = {
    "empty": (b" \n", "no sheet here"),
    "oversized": (b"\n" * (limits.IMPORT_BYTES + 1), "at most 256 KiB"),
    "xlsx or docx": (b"PK\x03\x04\x14\x00", "a spreadsheet, a document"),
    "large photo": (b"\xff\xd8\xff" + bytes(limits.IMPORT_BYTES), "is a picture"),
    "pdf": (b"%PDF-1.7\n", "a PDF"),
    "rich text": (b"{\\rtf1 Name: Ines}", "rich text"),
    "binary": (bytes(range(256)), "binary data"),
    "cut utf-16": ("Name".encode("utf-16")[:-1], "damaged"),
    "deep json": (b"[" * 100_000, "nested too deeply: it can have at most 20 levels"),
    "long json": (b"[%s1]" % (b"1," * 50_000), "at most 50,000 values"),
    "campaign": (b'{"format":"legends-bot table","version":1,"characters":[]}', "/table import"),
    "wide table": (b"Name,Threshold" + b",x" * 499 + b"\nBo,9", "at most 500 columns"),
    "wide table in text": (f"{HEAD}Skill,Rank{',x' * 499}".encode(), "at most 500 columns"),
    "vast table": (b"Name,Threshold" + b",x" * 498 + b"\nBo" * 400, "at most 200,000 cells"),
    "vast table in text": (
        f"{HEAD}Skill,Rank{',x' * 498}".encode() + b"\n// a" * 400,
        "at most 200,000 cells",
    ),
    "lines in a cell": (b'Name,Skills\nBo,"%s"' % (b"-\n" * 20_001), "at most 20,000 lines"),
    "huge json number": (b'{"threshold": %s}' % (b"9" * 100_000), "small whole number"),
    "huge number": (f"Name: Bo\nThreshold: {'9' * 9000}".encode(), "Line 2: Threshold must be"),
    "huge line": (f"{HEAD}{'a ' * 100_000}".encode(), "Line 3: This is too long"),
    "huge entry": (f"{HEAD}Climb: 1{'(1)' * 5000}".encode(), "Line 3: .* too long for an entry"),
    "huge cell": (b"Name,Threshold\nBo," + b"9" * 200_000, "Row 2: .* far too long"),
    "endless lines": (b"x\n" * 100_000, "at most 20,000 lines"),
    "endless entries": (f"{HEAD}{'a 1,' * 4000}".encode(), "at most 60 entries"),
    "too many sheets": (
        b"Name,Threshold\n" + b"".join(b"Thug %d,9\n" % n for n in range(201)),
        "Row 202: A file can hold at most 200 sheets",
    ),
}


@pytest.mark.parametrize(("data", "message"), UNREADABLE.values(), ids=UNREADABLE)
def test_a_file_that_is_no_sheet_gets_a_short_refusal(data, message):
    with pytest.raises(SheetError, match=message) as refusal:
        read_sheets(data, "sheet.txt")
    assert len(str(refusal.value)) < 200
