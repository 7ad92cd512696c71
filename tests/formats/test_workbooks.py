import io
import subprocess
import sys
import zipfile
from datetime import date, time

import pytest
from openpyxl import Workbook

from bot.domain.sheets import SavedMove
from bot.formats import SheetError, read_sheets
from bot.formats.decoding import check_size
from tests.formats.party import INES, PAIR

HEADINGS = ["Name", "Threshold", "Climb", "Swim"]
PARTY = [HEADINGS, ["Ines", 14, 4, 1], ["Noël", 12.0, None, "3"]]
FIRST = "xl/worksheets/sheet1.xml"
STYLES = "xl/styles.xml"
LISTED = [["Ines", 14, "Climb 4_x000D_\nSwim 1"], ["Noël", 12, "Swim 3"]]
OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"


def workbook(hidden=(), **worksheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in worksheets.items():
        worksheet = book.create_sheet(title)
        worksheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            worksheet.append(row)
    book.save(out := io.BytesIO())
    return out.getvalue()


def zipped(parts):
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return out.getvalue()


def patched(data, old, new, part=FIRST):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert old in parts[part]
    return zipped(parts | {part: parts[part].replace(old, new)})


def strict(data):
    """In the namespaces of Excel's "Strict Open XML Spreadsheet"."""
    for part in (FIRST, "xl/workbook.xml"):
        usual = b"schemas.openxmlformats.org/spreadsheetml/2006"
        data = patched(data, usual, b"purl.oclc.org/ooxml/spreadsheetml", part)
    usual = b"schemas.openxmlformats.org/officeDocument/2006"
    return patched(data, usual, b"purl.oclc.org/ooxml/officeDocument", "xl/workbook.xml")


def read(data):
    return read_sheets(data, "party.xlsx")


@pytest.mark.parametrize(
    "data",
    [
        workbook(Party=PARTY, Spare=[]),
        workbook(Party=[[], *([None, None, *row] for row in PARTY)]),
        workbook(Party=list(zip(*PARTY, strict=True))),
        workbook(One=PARTY[:2], Two=[HEADINGS, PARTY[2]]),
        workbook(
            Party=[["Name", "Threshold"], ["Ines", 14], ["Noël", 12]],
            Skills=[["Name", "Skill", "Rank"], ["Ines", "Climb", 4], [None, "Swim", 1]],
            More=[["Name", "Noël"], ["Swim", 3]],
        ),
        workbook(
            A=[["Name: Ines"], ["Threshold: 14"], ["Climb 4, Swim 1"]],
            B=[["Name", None, "Noël"], ["Threshold", None, 12], ["Swim", None, 3]],
        ),
        patched(workbook(Party=PARTY), b'ref="A1:D3"', b'ref="A1"'),
        workbook(Party=[["Name", "Threshold", "Skills"], *LISTED]),
        patched(workbook(Party=PARTY), b"<fill><patternFill /></fill>", b"<fill/>", STYLES),
        strict(workbook(Party=PARTY)),
    ],
    ids=range(10),
)
def test_a_workbook_in_any_layout_reads_as_its_csv_would(data):
    reading = read(data)
    assert (reading.sheets, reading.notices) == (PAIR, ())


def test_other_worksheets_are_skipped_aloud():
    shop = [["Name", "Price", "Stock"], ["Rope", 30, 2]]
    data = workbook(["Old"], Help=[["Fill in the next tab."]], Shop=shop, Party=PARTY, Old=PARTY)
    assert read(data).sheets == PAIR
    assert read(data).notices == (
        "The worksheet “Help” has no “Name” heading, so it was skipped.",
        "The worksheet “Shop” gives nobody a Threshold or Health, so it was skipped.",
        "The worksheet “Old” is hidden, so it was skipped.",
    )


def test_a_tab_may_give_the_name_and_another_the_moves():
    skills = [["Skill", "Rank", "Threshold"], ["Climb", 4], ["Sleight of Hand", 2, 11]]
    moves = [["Name", "Move", "Skill", "Effect"], ["Ines", "Scale", "Climb", 1]]
    [sheet] = read(workbook(Ines=[["Threshold", 14], *skills], Moves=moves)).sheets
    assert (sheet.name, sheet.skills) == ("Ines", INES.skills)
    assert sheet.moves == (SavedMove("Scale", "Climb", effect="1"),)


def test_a_formula_counts_as_its_saved_result():
    data = workbook(Party=[HEADINGS, ["Ines", "=7*2", 4, 1], ["Noël", 12, '=""', 3]])
    with pytest.raises(SheetError, match="Cell B2: This formula was saved without its result"):
        read(data)
    data = patched(data, b"<f>7*2</f><v />", b"<f>7*2</f><v>14.000000000000002</v>")
    assert read(patched(data, b'<c r="C3">', b'<c r="C3" t="str">')).sheets == PAIR


def test_the_zero_of_a_program_that_cannot_calculate_is_no_result():
    def unworked(*rows):
        return patched(workbook(Party=rows), b"<v />", b"<v>0</v>")

    assert read(unworked(*PARTY, ["Total", None, "=SUM(C2:C3)"])).sheets == PAIR
    data = unworked(HEADINGS, ["Bo", 9, "=2*2"])
    with pytest.raises(SheetError, match="Cell C2: This formula was saved without its result"):
        read(data)
    calculated = patched(data, b'fullCalcOnLoad="1"', b"", "xl/workbook.xml")
    assert read(calculated).sheets[0].skills[0].rank == 0


def test_a_date_that_was_meant_is_a_note():
    rows = [["Name", "Threshold", "NPC", "Last played"], ["Bo", 9, True, date(2031, 3, 4)]]
    [sheet] = read(workbook(Party=rows)).sheets
    assert (sheet.npc, sheet.notes) == (True, ("Last played: 2031-03-04",))


def with_row(*row):
    return workbook(Party=[HEADINGS, row])


REFUSED = {
    "date as rank": (with_row("Bo", 9, date(2031, 3, 4)), "Row 2: “Climb” holds a date"),
    "date as Threshold": (with_row("Bo", date(2031, 3, 4)), "Row 2: “Threshold” holds a date"),
    "time": (with_row("Bo", 9, time(3, 4)), "Row 2: “Climb” holds a date or time"),
    "error": (with_row("Bo", 9, "#N/A"), "Row 2: “Climb” holds the error #N/A"),
    "fraction": (with_row("Bo", 9, 2.5), "Row 2: .* whole number"),
    "second worksheet": (workbook(A=PARTY, B=PARTY), "Worksheet “B”, row 2: There is already"),
    "empty": (workbook(Party=[]), "no sheet here"),
    "no headings": (workbook(Party=PARTY[1:]), "No visible worksheet has a “Name” heading"),
    "cut short": (workbook(Party=PARTY)[:2000], "damaged"),
    "broken part": (patched(workbook(Party=PARTY), b"</sheetData>", b"<"), "damaged"),
    "entities": (
        patched(workbook(Party=PARTY), b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet'),
        "damaged",
    ),
    "unpacks large": (zipped({FIRST: b" " * (9 << 20)}), "unpacked, it can be at most 8 MiB"),
    "much text": (workbook(Party=[["x" * 30_000]] * 9), "at most 256 KiB of text"),
    "xls": (OLD_OFFICE + "Workbook".encode("utf-16-le"), r"old Excel workbook \(.xls\), which"),
    "password": (OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "with a password"),
    "ods": (zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet"}), r"\(.ods\)"),
    "docx": (zipped({"word/document.xml": ""}), "a Word document"),
    "zip": (zipped({"party.csv": ""}), "a zip archive. Unpack it"),
}


@pytest.mark.parametrize(("data", "message"), REFUSED.values(), ids=REFUSED)
def test_a_refusal_names_the_true_cause(data, message):
    with pytest.raises(SheetError, match=message):
        read(data)


@pytest.mark.parametrize(
    ("filename", "content_type", "message"),
    [
        ("IMG_1.JPG", None, "is a picture"),
        ("scan", "image/heic", "is a picture"),
        ("party.xls", None, "old Excel workbook"),
        ("party.xlsx", None, "at most 2 MiB"),
        ("party.csv", "application/vnd.ms-excel", "256 KiB. Split it"),
        ("party.bin", None, "256 KiB. It must be text"),
    ],
)
def test_a_large_file_is_refused_for_what_it_is_before_the_download(
    filename, content_type, message
):
    check_size(1000, filename, content_type)
    with pytest.raises(SheetError, match=message):
        check_size(3 << 20, filename, content_type)


def test_the_library_is_not_loaded_until_a_workbook_comes():
    script = "import sys, bot.formats; sys.exit('openpyxl' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
