"""/sheet import and export."""

import pytest
import sqlalchemy as sa

from bot.cogs.sheets.views import files as sheet_files
from bot.core import registry
from bot.domain import limits
from bot.formats import read_sheets
from tests.support.sheets import (
    VESPER,
    ayla_fails,
    bring,
    fullest,
    many,
    public_text,
    shown,
    stored,
    without_files,
    wyrm,
)

PARTY = "Name,Threshold,Climb\nAyla,15,4\nInes,13,2"


@pytest.mark.parametrize("kind", ["text", "json", "csv"])
async def test_an_export_of_both_games_imports_back_whole(table, kind):
    await bring(table.ayla, f"{VESPER}\nName: Wyrm\nHidden: yes\nThreshold: 37")
    exported = await table.ayla.slash("sheet export", format=kind)
    assert exported.private
    [(filename, data)] = exported.files.items()
    noor = table.join("Noor")
    imported = await bring(noor, data, filename)
    assert imported.panel.title == "Imported 3 sheets"
    assert "Vesper" in public_text(imported)
    assert "Wyrm" not in public_text(imported)
    assert await stored(noor) == await stored(table.ayla)
    assert "Nothing changed" in (await bring(noor, data, filename)).privately


async def test_overwriting_asks_first_and_counts_once(table):
    await ayla_fails(table, "the wall")
    asked = await bring(table.ayla, PARTY)
    assert "Overwrites Ayla: Climb 3 → 4, removes Ranged 3" in asked.privately
    assert set(await stored(table.ayla)) == {"Ayla"}
    before = table.snapshot(asked)
    await table.restart()
    assert "“the wall” may be tried again" in public_text(await table.ayla.tap(asked, "Overwrite"))
    assert set(await stored(table.ayla)) == {"Ayla", "Ines"}
    assert "nothing changed" in (await table.ayla.tap_late(before, "Overwrite")).refusal


@pytest.mark.parametrize(("button", "names"), [("Cancel", {"Ayla"}), ("Add", {"Ayla", "Ines"})])
async def test_overwriting_can_be_declined(table, button, names):
    await table.ayla.tap(await bring(table.ayla, PARTY), button)
    assert set(await stored(table.ayla)) == names
    assert "Ranged 3" in await shown(table.ayla, "Ayla")


async def test_a_change_since_the_question_makes_it_ask_again(table):
    asked = await bring(table.ayla, PARTY)
    await table.ayla.slash("sheet create", name="Ines", threshold=9)
    again = await table.ayla.tap(asked, "Overwrite")
    assert "Overwrites Ines: Threshold 9 → 13" in again.privately


EQUIPPED = "Name: Ines\nThreshold: 13\nClimb 2\nMove: Scale (Climb)\nNote: Tall\nAge: 9"


@pytest.mark.parametrize(
    "text",
    [
        "Name,Threshold,Climb\nInes,13,3",
        "Name: Ines\nThreshold: 13\nClimb 3",
        '{"name": "Ines", "threshold": 13, "skills": {"Climb": 3}}',
    ],
)
async def test_a_file_that_says_nothing_of_moves_or_notes_keeps_them(table, text):
    await bring(table.ayla, EQUIPPED)
    asked = await bring(table.ayla, text)
    assert "Overwrites Ines: Climb 2 → 3." in asked.privately
    await table.restart()
    await table.ayla.tap(asked, "Overwrite")
    ines = (await stored(table.ayla))["Ines"]
    assert (ines.skills[0].rank, ines.moves[0].name, ines.notes) == (3, "Scale", ("Tall", "Age: 9"))
    assert "Ines is unchanged" in (await bring(table.ayla, text)).privately


async def test_empty_columns_remove_the_moves_and_notes(table):
    await bring(table.ayla, EQUIPPED)
    asked = await bring(table.ayla, "Name,Threshold,Moves,Notes\nInes,13,,")
    await table.ayla.tap(asked, "Overwrite")
    ines = (await stored(table.ayla))["Ines"]
    assert (ines.moves, ines.notes) == ((), ())


async def test_a_column_of_words_replaces_only_its_own_note(table):
    await bring(table.ayla, EQUIPPED)
    await table.ayla.tap(await bring(table.ayla, "Name,Threshold,Age\nInes,13,10"), "Overwrite")
    assert (await stored(table.ayla))["Ines"].notes == ("Tall", "Age: 10")


async def test_what_is_kept_counts_toward_the_entries_of_a_sheet(table):
    await bring(table.ayla, fullest("Ines"))
    refused = await bring(table.ayla, "Name,Threshold,Climb\nInes,13,3")
    assert "at most 60 entries" in refused.refusal
    assert "the file says nothing of them" in refused.refusal


async def test_an_npc_is_overwritten_in_private(table):
    await wyrm(table)
    asked = await bring(table.judge, "Name: Wyrm\nNPC: yes\nThreshold: 38")
    assert "37 → 38" in (await table.judge.tap(asked, "Overwrite")).privately


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"Name: Ines\nThreshold: 13\nName: Pip\nThreshold: 9\nClimb 3.5", "Line 5"),
        (b"\x89PNG\r\n", "a picture"),
        (b"", "no sheet"),
        (many(200).encode(), "at most 200 sheets in a server"),
    ],
    ids=["a faulty line", "a picture", "an empty file", "one sheet too many"],
)
async def test_an_import_is_all_or_nothing(table, data, cause):
    assert cause in (await bring(table.ayla, data)).refusal
    assert set(await stored(table.ayla)) == {"Ayla"}


async def test_an_oversized_file_is_refused_without_being_fetched(table, monkeypatch):
    monkeypatch.delattr("discord.Attachment.read")
    assert "256 KiB" in (await bring(table.ayla, b"x" * (limits.IMPORT_BYTES + 1))).refusal
    photo = await bring(table.ayla, bytes(limits.IMPORT_BYTES + 1), "photo.jpg")
    assert "is a picture" in photo.refusal


async def test_the_two_hundredth_sheet_is_the_last(table):
    assert "194 more sheets" in public_text(await bring(table.ayla, many(199)))
    assert "at most 200" in (await table.ayla.slash("sheet create", name="X", threshold=9)).refusal
    refused = await table.bram.slash("sheet give", character="Bram", to=table.ayla.actor)
    assert "at most 200" in refused.refusal


async def test_notices_are_paged_and_stay_text(table):
    comments = "".join(f"// @everyone ||aside {n}||\n" for n in range(20))
    first = await bring(table.ayla, f"Name: Ines\nThreshold: 13\n{comments}")
    assert "20 notices" in first.panel.text
    await table.restart()
    last = await table.ayla.tap(first, "Next")
    assert "Line 22" in last.privately
    assert "@everyone" not in last.text


@pytest.mark.parametrize("kind", ["text", "json", "csv"])
async def test_a_large_export_is_split_so_that_every_file_imports(table, kind, monkeypatch):
    monkeypatch.setattr(sheet_files, "_FILES", 2)
    for batch in "ABC":
        await bring(table.judge, "\n".join(fullest(f"{batch}{n}", "🐉") for n in range(4)))
    first = await table.judge.slash("sheet export", format=kind)
    files = first.files | (await table.judge.tap(first, "More files")).files
    assert len(files) == 3
    assert len({s.name for n, data in files.items() for s in read_sheets(data, n).sheets}) == 12


async def test_without_attach_files_one_sheet_comes_as_text(table):
    await bring(table.ayla, VESPER)
    ayla = table.ayla.at(await without_files(table))
    assert "Attach Files" in (await ayla.slash("sheet export")).refusal
    exported = await ayla.slash("sheet export", character="Vesper")
    text = exported.panel.stored.embeds[0]["description"]
    assert read_sheets(text.encode(), "") == read_sheets(VESPER.encode(), "")


async def test_overwriting_many_sheets_takes_few_statements(table, monkeypatch):
    monkeypatch.setattr(registry, "ON_SHEETS_SAVED", [])
    await bring(table.ayla, many(150))
    asked = await bring(table.ayla, many(150).replace(",12,2", ",12,3"))
    statements = []

    def count(connection, cursor, statement, *rest):
        statements.extend([statement] * statement.startswith(("INSERT", "UPDATE", "DELETE")))

    sa.event.listen(sa.Engine, "before_cursor_execute", count)
    try:
        assert "Imported 150 sheets" in (await table.ayla.tap(asked, "Overwrite")).text
    finally:
        sa.event.remove(sa.Engine, "before_cursor_execute", count)
    assert len(statements) < 15
    assert (await stored(table.ayla))["Extra 149"].skills[0].rank == 3


@pytest.mark.parametrize(
    ("said", "role"),
    [
        ("", "hidden NPC"),
        ("NPC: yes", "hidden NPC"),
        ("Hidden: no", "NPC"),
        ("NPC: no", "player character"),
    ],
)
async def test_a_file_opens_an_npc_only_if_it_says_so(table, said, role):
    await table.judge.slash("sheet create", name="Lich", threshold=37, hidden=True)
    file = ("lich.txt", f"Name: Lich\nThreshold: 41\n{said}".encode())
    stored = await table.judge.tap(await table.judge.slash("sheet import", file=file), "Overwrite")
    assert stored.private is (said != "NPC: no")
    assert f"Legends · {role}" in (await table.judge.slash("sheet show", character="Lich")).text
