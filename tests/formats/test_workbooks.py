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
BOOK = "xl/workbook.xml"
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


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def patched(data, old, new, part=FIRST):
    parts = unzipped(data)
    assert old in parts[part]
    return zipped(parts | {part: parts[part].replace(old, new)})


def with_xml(rows):
    return patched(workbook(Party=PARTY), b"</sheetData>", rows + b"</sheetData>")


def merged(rows, *ranges):
    merges = "".join(f'<mergeCell ref="{each}"/>' for each in ranges)
    after = f"</sheetData><mergeCells>{merges}</mergeCells>"
    return patched(workbook(Party=rows), b"</sheetData>", after.encode())


def sharing(text, uses=1):
    """More characters, named by a text in the table of shared strings, as Excel saves one."""
    data = with_xml(b'<row><c t="s"><v>0</v></c><c><v>9</v></c></row>' * uses)
    link = b'<Relationship Id="s" Type="a/sharedStrings" Target="texts.xml"/></Relationships>'
    data = patched(data, b"</Relationships>", link, "xl/_rels/workbook.xml.rels")
    return zipped(unzipped(data) | {"xl/texts.xml": b"<sst><si>%s</si></sst>" % text})


def in_folder(data, folder):
    parts = unzipped(data).items()
    return zipped({n.replace("xl/", folder): d.replace(b"xl/", folder.encode()) for n, d in parts})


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
        in_folder(workbook(Party=PARTY), ""),
        in_folder(workbook(Party=PARTY), "book/"),
        with_xml(b"<row>%s</row>" % (b'<c s="0"/>' * 26) * 1000),
        zipped(unzipped(workbook(Party=PARTY)) | {"xl/media/map.bmp": bytes(9 << 20)}),
        merged(PARTY, "E1:XFD1048576"),
    ],
    ids=range(15),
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


def test_a_shared_text_is_joined_from_its_runs_without_its_pronunciation():
    data = sharing(b"<r><t>Sa</t></r><r><rPr><b/></rPr><t>kura</t></r><rPh><t>x</t></rPh>")
    assert read(data).sheets[2].name == "Sakura"


_ = None
VILLAINS = "Name,Threshold,Hidden,Bite,Claw,Notes\nImp,9,yes,2,2,Evil\nLich,9,yes,3,3,Evil"
TOP = ["Name", "Threshold", "Hidden", "Bite", "Claw", "Notes"]
IMP, LICH = ["Imp", 9, "yes", 2, 2, "Evil"], ["Lich", 9, "yes", 3, 3, "Evil"]
MERGES = {
    "down": ([TOP, IMP, ["Lich", _, _, 3, 3]], "B2:B3 C2:C3 F2:F1048576"),
    "over what it hides": ([TOP, IMP, ["Lich", 9, "no", 3, 3, "Evil"]], "C2:C3"),
    "across": ([TOP, IMP, ["Lich", 9, "yes", 3, _, "Evil"]], "D3:E3 F3:XFD3"),
    "a title": ([["The villains"], TOP, IMP, LICH], "A1:F1"),
    "tall rows": ([TOP, IMP, [], LICH], "A2:A3 B2:B3 C2:C3"),
    "two rows of headings": (
        [[*TOP[:3], "Skills", _, "Notes"], [_, _, _, "Bite", "Claw"], IMP, LICH],
        "A1:A2 B1:B2 C1:C2 D1:E1 F1:F2",
    ),
    "a character to a column": (
        list(zip(TOP, IMP, ["Lich", _, _, 3, 3, _], strict=True)),
        "B2:C2 B3:C3 B6:C6",
    ),
    "a skill to a row": (
        [
            [*TOP[:3], "Skill", "Rank", "Notes"],
            ["Imp", 9, "yes", "Bite", 2, "Evil"],
            [_, _, _, "Claw"],
            ["Lich", _, _, "Bite", 3],
            [_, _, _, "Claw"],
        ],
        "A2:A3 A4:A5 B2:B5 C2:C5 E2:E3 E4:E5 F2:F5",
    ),
    "a name over its rows": (
        [
            [*TOP[:3], "Skills", "Notes"],
            [*IMP[:3], "Bite 2", "Evil"],
            [_, _, _, "Claw 2"],
            [*LICH[:3], "Bite 3, Claw 3", "Evil"],
        ],
        "A2:A3 B2:B3 E2:E3",
    ),
    "boxes on a form": (
        [[label, _, value] for who in (IMP, LICH) for label, value in zip(TOP, who, strict=True)],
        " ".join(f"A{n}:B{n} C{n}:F{n}" for n in range(1, 13)),
    ),
}


@pytest.mark.parametrize(("rows", "ranges"), MERGES.values(), ids=MERGES)
def test_a_merged_cell_counts_for_every_cell_that_it_covers(rows, ranges):
    assert read(merged(rows, *ranges.split())).sheets == read(VILLAINS.encode()).sheets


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
    "unpacks large": (with_xml(b" " * (9 << 20)), "at most 8 MiB when unpacked"),
    "empty cells": (with_xml(b"<row>%s</row>" % (b"<c/>" * 400_000)), "at most 400,000 XML tags"),
    "deep": (with_xml(b"<a>" * 40 + b"</a>" * 40), "at most 32 levels"),
    "long tag": (with_xml(b'<row a="%s"/>' % (b"a" * 400_000)), "at most 256 KiB of text"),
    "long cell": (with_xml(b"<row><c><v>%s</v></c></row>" % (b"1" * 40_000)), "32,767 characters"),
    "far cells": (with_xml(b'<row><c r="XFD1"><v>1</v></c></row>' * 13), "200,000 cells"),
    "many merges": (merged(PARTY, *["F9:G9"] * 20_001), "at most 20,000 merged ranges"),
    "much merged text": (merged([["x" * 30_000, 1], *[[None, 1]] * 9], "A1:A10"), "256 KiB"),
    "much shared text": (sharing(b"<t>%s</t>" % (b"x" * 30_000), uses=9), "256 KiB of text"),
    "many parts": (zipped(dict.fromkeys(map(str, range(2001)), "")), "at most 2,000 parts"),
    "many worksheets": (
        patched(workbook(Party=PARTY), b"<sheets>", b"<sheets>" + b"<sheet/>" * 250, BOOK),
        "at most 250 worksheets",
    ),
    "campaign": (zipped({"table.json": "{}"}), "Bring it in with /table import"),
    "LibreOffice's error": (with_row("Bo", 9, "Err:502"), "“Climb” holds the error Err:502"),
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
        ("table.json", "application/json", "/table import"),
        ("table (1).zip", None, "/table import"),
        ("party.bin", None, "256 KiB. It must be text"),
    ],
)
def test_a_large_file_is_refused_for_what_it_is_before_the_download(
    filename, content_type, message
):
    check_size(1000, filename, content_type)
    with pytest.raises(SheetError, match=message):
        check_size(3 << 20, filename, content_type)


def test_the_libraries_are_not_loaded_until_a_file_comes():
    script = "import sys, bot.formats; sys.exit(len({'openpyxl', 'chardet'} & {*sys.modules}))"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
