"""The heaviest portraits, workbooks and files of sheets, and one past each of their limits."""

import io
import json
import random
import zipfile
from collections.abc import AsyncIterator
from functools import partial
from math import isqrt

from openpyxl import Workbook
from PIL import Image

from benchmarks.neighbours.trial import Trials, answer
from benchmarks.report import Row
from bot.domain.limits import IMPORT_BYTES, SHEET_ENTRIES, SHEETS_PER_USER
from bot.formats import (
    archives,
    decoding,
    entries,
    json_sheets,
    markup,
    portraits,
    shrinking,
    sizes,
    workbooks,
)
from harness.standin import Upload
from harness.standin.interactions import Actor
from harness.standin.venue import Venue

_SKILLS = [f"Art {chr(97 + n // 26)}{chr(97 + n % 26)}" for n in range(SHEET_ENTRIES)]
_WORKSHEET = "xl/worksheets/sheet1.xml"


async def cases(trials: Trials) -> AsyncIterator[Row]:
    player = (await trials.venue.table()).ayla
    kinds = shrinking.MEGAPIXELS
    pictures = [_picture(kind, *[isqrt(most * 10**6)] * 2) for kind, most in kinds.items()]
    name = "`/sheet portrait` of the largest picture of each kind"
    yield await trials.run(name, partial(_portray, player, pictures))
    past = {
        f"{kind} portrait can have at most {most} mega": _picture(
            kind, *[isqrt(most * 10**6) + 1] * 2
        )
        for kind, most in kinds.items()
    }
    past[f"{shrinking.LONGEST_SIDE:,} pixels"] = _picture("PNG", shrinking.LONGEST_SIDE + 1, 1)
    past["10 MiB"] = Upload("a.png", bytes(portraits.UPLOAD_BYTES + 1))
    yield await trials.refusals(player, "sheet portrait", past)

    files = [[make(rank) for rank in (1, 2)] for make in (_text, _csv, _json, _full_workbook)]
    name = f"`/sheet import` and overwrite of {SHEETS_PER_USER} full sheets, in each format"
    yield await trials.run(name, partial(_import, trials.venue, files))
    empty = _workbook(extra="<c/>" * (archives.MOST_TAGS - 1000))
    name = "`/sheet import` of a workbook with the most empty cells"
    yield await trials.run(name, lambda: answer(player.slash("sheet import", file=empty), "Import"))
    yield await trials.refusals(player, "sheet import", _past_each_limit())


async def _portray(player: Actor, pictures: list[Upload]) -> None:
    for picture in pictures:
        reply = await answer(player.slash("sheet portrait", file=picture))
        assert reply.files, reply.text


async def _import(venue: Venue, files: list[list[Upload]]) -> None:
    for first, second in files:
        judge = (await venue.table()).judge
        await answer(judge.slash("sheet import", file=first), f"Imported {SHEETS_PER_USER}")
        question = await answer(judge.slash("sheet import", file=second), "Overwrite")
        await answer(judge.click(question, "Overwrite"), f"Imported {SHEETS_PER_USER}")


def _picture(kind: str, width: int, height: int) -> Upload:
    form = kind.split()[-1].upper()
    mode = {"JPEG": "RGB", "GIF": "P"}.get(form, "RGBA")
    options = {"progressive": kind.startswith("progressive"), "method": 0, "compress_level": 1}
    Image.new(mode, (width, height), "teal").save(file := io.BytesIO(), form, **options)
    return Upload(f"a.{form.lower()}", file.getvalue())


def _rows(rank: int, count: int = SHEETS_PER_USER) -> list[list[object]]:
    heroes = ([f"Hero {n}", 12, *[rank] * len(_SKILLS)] for n in range(count))
    return [["Name", "Threshold", *_SKILLS], *heroes]


def _text(rank: int, count: int = SHEETS_PER_USER) -> Upload:
    head, *rows = _rows(rank, count)
    lines = (f"{label}: {cell}" for row in rows for label, cell in zip(head, row, strict=True))
    return Upload("a.txt", "\n".join(lines).encode())


def _csv(rank: int) -> Upload:
    return Upload("a.csv", "\n".join(",".join(map(str, row)) for row in _rows(rank)).encode())


def _json(rank: int) -> Upload:
    skills = dict.fromkeys(_SKILLS, rank)
    heroes = [
        {"name": f"Hero {n}", "threshold": 12, "skills": skills} for n in range(SHEETS_PER_USER)
    ]
    return Upload("a.json", json.dumps(heroes).encode())


def _full_workbook(rank: int) -> Upload:
    return _workbook(_rows(rank))


def _workbook(
    rows: list[list[object]] | None = None,
    *,
    extra: str = "",
    worksheets: int = 1,
    formats: int = 0,
    parts: int = 0,
    part: bytes = b"",
) -> Upload:
    """`extra` is XML for one more row of the first worksheet."""
    book = Workbook()
    for row in rows or [["Name", "Threshold", "Climb"], ["Kit", 12, 3]]:
        book.active.append(row)
    for number in range(formats):
        book.active.cell(number + 3, 1).number_format = f'0 "{number}"'
    for _ in range(worksheets - 1):
        book.create_sheet()
    book.save(plain := io.BytesIO())
    out = io.BytesIO()
    with zipfile.ZipFile(plain) as old, zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            more = f"<row>{extra}</row></sheetData>".encode()
            data = old.read(name)
            new.writestr(name, data.replace(b"</sheetData>", more) if name == _WORKSHEET else data)
        for number in range(parts):
            new.writestr(str(number), part)
    return Upload("a.xlsx", out.getvalue())


def _past_each_limit() -> dict[str, Upload]:
    def text(content: str, name: str = "a.txt") -> Upload:
        return Upload(name, content.encode())

    def cell(length: int) -> str:
        return f'<c t="inlineStr"><is><t>{"x" * length}</t></is></c>'

    kit, levels, values = "Name: Kit\nThreshold: 12\n", json_sheets.DEEPEST, json_sheets.MOST_VALUES
    wide = [["Name", *["x"] * (sizes.MOST_COLUMNS - 1)]]
    wide += [["Kit", *[None] * (sizes.MOST_COLUMNS - 2), 1]] * (sizes.MOST_CELLS // len(wide[0]))
    nested = archives.DEEPEST
    return {
        f"at most {IMPORT_BYTES // 1024} KiB.": text("x" * (IMPORT_BYTES + 1)),
        f"{SHEETS_PER_USER}": _text(1, SHEETS_PER_USER + 1),
        f"{sizes.MOST_LINES:,} lines": text(kit + "x\n" * sizes.MOST_LINES),
        f"{markup.LINE_LENGTH:,} characters": text(kit + "x" * (markup.LINE_LENGTH + 1)),
        f"{entries.ENTRY_LENGTH:,}": text(f"{kit}{'x' * entries.ENTRY_LENGTH}: 3"),
        f"{sizes.MOST_COLUMNS} columns": text(
            "Name,Threshold" + ",x" * sizes.MOST_COLUMNS + "\nKit,12", "a.csv"
        ),
        f"{sizes.MOST_CELLS:,} cells": _workbook(wide),
        f"{values:,} values": text(json.dumps([0] * (values + 1)), "a.json"),
        f"{levels} levels.": text('{"a":' * (levels + 1) + "0" + "}" * (levels + 1), "a.json"),
        "2 MiB": _workbook(parts=1, part=random.randbytes(decoding.WORKBOOK_BYTES)),
        f"{workbooks.MOST_WORKSHEETS} worksheets": _workbook(
            worksheets=workbooks.MOST_WORKSHEETS + 1
        ),
        f"{workbooks.CELL_LENGTH:,} char": _workbook(extra=cell(workbooks.CELL_LENGTH + 1)),
        "KiB of text": _workbook(extra=cell(30_000) * (IMPORT_BYTES // 30_000 + 1)),
        f"{workbooks.MOST_MERGES:,} merged": _workbook(
            extra='<mergeCell ref="A9:B9"/>' * (workbooks.MOST_MERGES + 1)
        ),
        f"{workbooks.MOST_FORMATS:,} number": _workbook(formats=workbooks.MOST_FORMATS + 1),
        f"{archives.MOST_PARTS:,} parts": _workbook(parts=archives.MOST_PARTS),
        "MiB when unpacked": _workbook(extra=" " * archives.UNPACKED_BYTES),
        f"{archives.MOST_TAGS:,} XML tags": _workbook(extra="<c/>" * archives.MOST_TAGS),
        f"{nested} levels of XML": _workbook(extra="<a>" * nested + "</a>" * nested),
    }
