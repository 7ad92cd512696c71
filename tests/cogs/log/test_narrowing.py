"""/log show for a character, a kind or a time, over new, old, imported and earlier lines."""

import csv
import io
from datetime import UTC, datetime

import pytest

from bot.cogs.log import store
from bot.cogs.log.model.narrowing import Moment, read_since
from tests.cogs.log.test_log import all_of_the_log, climb, climb_often, only_file, walls
from tests.support.worded import store_as_words

HOUR = 3600


async def shown(person, **options):
    return (await person.slash("log show", **options)).privately


async def as_in_release_1_0_0(table):
    await store_as_words(table, details=False)


async def imported(table):
    """The judge, at a table in another server that has imported this one."""
    guild = table.env.create_guild("Abroad")
    judge = table.join("Kim", guild=guild, channel=guild.create_text_channel("far"))
    file = (await table.judge.slash("table export")).files["table.json"]
    await judge.tap(await judge.slash("table import", file=("table.json", file)), "Import")
    return judge


@pytest.mark.postgres
@pytest.mark.parametrize("age", ["new", "old", "imported"])
async def test_pages_keep_their_character_and_kind(table, age):
    for n in range(24):
        await climb(table.bram if n % 2 else table.ayla, 1, 2, 3, task=f"wall {n}")
    if age == "old":
        await as_in_release_1_0_0(table)
    reader = await imported(table) if age == "imported" else table.judge
    first = await reader.slash("log show", character="bram", kind="roll", since="2 days")
    assert walls(first.text) == list(range(23, 3, -2))
    await table.restart()
    second = await reader.tap(first, "Older")
    assert walls(second.text) == [3, 1]
    assert second.text.count("\n- ") == 2
    assert second.panel.controls[1]["disabled"]
    assert walls((await reader.tap(second, "Newer")).text) == list(range(23, 3, -2))


async def test_a_character_is_found_as_a_target_and_apart_from_a_namesake(table):
    await climb(table.ayla, 6, 6, 6, task="wall 1", target="Bram")
    twin = table.join("Tom")
    await twin.slash("sheet create", name="Bram", threshold=9, skills="Climb 3")
    await climb(twin, 1, 2, 3, task="wall 2")
    assert walls(await shown(table.bram, character="Bram")) == [1]
    assert walls(await shown(table.ayla, character=twin.mention)) == [2]
    assert "Several" in (await table.ayla.slash("log show", character="Bram")).refusal


async def test_a_name_without_a_sheet_is_sought_as_a_whole_word_however_long(table):
    long = "😀 %_/ Grand Vizier of the Nine Hells and Beyond 😀"
    for n, name in enumerate(["Goblin 1", "Goblin 12", *[long] * 11]):
        await climb(table.ayla, 1, 2, 3, task=f"wall {n} of {name}")
    assert walls(await shown(table.bram, character="goblin 1")) == [0]
    first = await table.bram.slash("log show", character=long, kind="roll", since="1 week")
    assert walls((await table.bram.tap(first, "Older")).text) == [2]


async def test_a_secret_npcs_name_is_answered_like_any_other(table):
    before = await shown(table.ayla, character="Wyrm")
    await table.judge.slash(
        "sheet create", name="Wyrm", threshold=37, skills="Climb 3", hidden=True
    )
    await climb(table.judge, 1, 2, 3, character="Wyrm", secret=True)
    assert await shown(table.ayla, character="Wyrm") == before
    assert await table.ayla.suggestions("log show", "character", "Wy") == []
    await climb(table.judge, 1, 2, 3, character="Wyrm")
    assert "Wyrm" not in await shown(table.ayla, character="37 or less")


async def test_since_i_last_acted_holds_still_while_i_page(table):
    assert "not acted here yet" in await shown(table.bram, since="I last acted")
    await climb(table.ayla, 1, 2, 3, task="wall 99")
    await climb(table.bram, 1, 2, 3, task="wall 98")
    assert "Nothing has happened since" in await shown(table.bram, since="since I last acted")
    await climb_often(table, 12)
    [acted, *_] = await table.bram.suggestions("log show", "since")
    first = await table.bram.slash("log show", since=acted["value"])
    assert "since you last acted" in first.text
    await climb(table.bram, 1, 2, 3)
    assert walls((await table.bram.tap(first, "Older")).text) == [1, 0]


async def test_since_takes_a_span_or_a_scene_and_refuses_the_rest(table):
    assert "No scene" in (await table.bram.slash("log show", since="the last scene")).refusal
    await climb(table.ayla, 1, 2, 3, task="wall 1")
    await table.env.advance_time(5 * HOUR)
    await climb(table.ayla, 1, 2, 3, task="wall 2")
    await table.judge.slash("scene start")
    await climb(table.ayla, 1, 2, 3, task="wall 3")
    assert walls(await shown(table.bram, since="4h")) == [3, 2]
    assert walls(await shown(table.bram, since="the last scene began")) == [3]
    for text, words in (
        ("soon", "Since when?"),
        ("-3 days", "Since when?"),
        ("9999-01-01", "come"),
    ):
        assert words in (await table.bram.slash("log show", since=text)).refusal


@pytest.mark.parametrize(
    ("text", "hours"),
    [("90m", 1.5), ("an hour ago", 1), ("1.5 Days", 36), ("last week", 168), ("2030-01-02", 12)],
)
def test_a_span_is_read_as_people_write_it(text, hours):
    now = datetime(2030, 1, 2, 12, tzinfo=UTC)
    assert read_since(text, now) == now.timestamp() - hours * HOUR
    assert read_since("my last turn", now) is Moment.ACTED
    assert read_since("9999 months", now) == 0


async def test_a_search_reads_one_window_a_tap_and_misses_nothing(table, monkeypatch):
    monkeypatch.setattr(store, "WINDOW", 3)
    for n in range(10):
        await climb(table.bram if n in (0, 3, 4) else table.ayla, 1, 2, 3, task=f"wall {n}")
    page = await table.judge.slash("log show", character="Bram", kind="roll")
    assert "searches further back" in page.text
    for button, at, expected in (("Older", 1, [4, 3, 0]), ("Newer", 0, [0, 3, 4])):
        found = []
        while not page.panel.controls[at]["disabled"]:
            page = await table.judge.tap(page, button)
            found += walls(page.text)[:: 1 if at else -1]
        assert list(dict.fromkeys(found)) == expected


async def test_imported_lines_are_marked_in_every_form_and_new_columns_come_last(table):
    await table.judge.slash("call", skill="Climb", opposition=3, who="Ayla, Bram", task="the wall")
    page, markdown, as_csv, as_json = await all_of_the_log(await imported(table))
    assert "· imported" in page
    assert "(imported)" in markdown
    assert '"imported": true' in as_json
    head, *lines = csv.reader(io.StringIO(as_csv))
    assert head[-4:] == ["channel_id", "targets", "task", "imported"]
    assert ["Ayla; Bram", "the wall", "True"] in [line[-3:] for line in lines]
    assert lines[-1][-1] == "False"


async def test_a_linked_channel_still_reads_what_it_logged_as_a_table(table):
    cellar = table.guild.create_text_channel("cellar")
    ayla, bram = table.ayla.at(cellar), table.bram.at(cellar)
    await table.judge.at(cellar).slash("table judge")
    await climb(ayla, 1, 2, 3, task="wall 1")
    await climb(table.ayla, 1, 2, 3, task="wall 2")
    await climb(ayla, 1, 2, 3, task="wall 3", secret=True)
    await table.judge.slash("table link", channel=cellar)
    await table.judge.slash("table judge", member=table.bram.actor)
    await climb(ayla, 1, 2, 3, task="wall 4")
    page = await shown(bram, kind="roll")
    assert walls(page) == [4, 2, 1]
    assert page.count("before the link") == 1
    assert walls(only_file(await table.judge.at(cellar).slash("log export"))) == [1, 2, 3, 4]
    assert walls(await shown(table.bram)) == [4, 2]
    assert "6 dice rolled" in (await bram.slash("log dice")).text
    assert "3 dice rolled" in (await table.bram.slash("log dice")).text
