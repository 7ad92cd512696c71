"""/log show, export and dice."""

import csv
import io
import json
import re

import pytest

from bot.cogs.log.model.dice import Tally
from bot.cogs.log.play import reading


async def climb(person, *faces, **options):
    person.table.dice.will_roll(*faces)
    return await person.slash("roll", skill="Climb", opposition=len(faces), **options)


async def climb_often(table, times):
    for n in range(times):
        await climb(table.ayla, 1, 2, 3, task=f"wall {n}")


def walls(text):
    return [int(n) for n in re.findall(r"“wall (\d+)", text)]


def only_file(result):
    [data] = result.files.values()
    return data.decode("utf-8-sig")


async def all_of_the_log(person):
    files = [await person.slash("log export", format=form) for form in ("markdown", "csv", "json")]
    return [(await person.slash("log show")).text, *map(only_file, files)]


async def test_an_empty_log_says_how_to_start(empty_table):
    for command in ("log show", "log export", "log dice"):
        assert "/roll makes a start" in (await empty_table.ayla.slash(command)).privately


async def test_pages_run_from_the_newest_and_hold_still_while_play_goes_on(table):
    await climb_often(table, 22)
    first = await table.bram.slash("log show")
    assert first.private
    assert walls(first.text) == list(range(21, 11, -1))
    await climb(table.ayla, 1, 2, 3, task="wall 22")
    await table.restart()
    second = await table.bram.tap(first, "Older")
    assert walls(second.text) == list(range(11, 1, -1))
    last = await table.bram.tap(second, "Older")
    assert "is now the judge" in last.text
    assert last.panel.controls[1]["disabled"]
    assert walls((await table.bram.tap(last, "Newer")).text) == list(range(11, 1, -1))
    await table.bram.tap(last, "Newer")
    assert walls((await table.bram.tap(last, "Newer")).text)[0] == 22


async def test_the_log_keeps_what_the_judge_must_apply(table):
    await climb(table.ayla, 2, 5, 5, effect="HD+2")
    await climb(table.ayla, 6, 6, 6, effect="HD+2")
    for form in await all_of_the_log(table.bram):
        assert "Success, 2 Boosts, effect HD+2: 7." in form
        assert "Failure, 3 Drops." in form


async def test_a_voided_roll_is_struck_in_every_form(table):
    await climb(table.ayla, 1, 2, 3)
    await table.judge.slash("table void")
    shown, markdown, _, as_json = await all_of_the_log(table.bram)
    for text in (shown, markdown):
        assert re.search(r"~~\*\*Ayla\*\* rolls Climb.*~~ \(struck\)", text)
    exported = json.loads(as_json)
    roll, ruling = exported["entries"][-2:]
    assert exported["version"] == 1
    assert (roll["struck"], roll["dice"], roll["user"]) == (True, "d6:1 d6:2 d6:3", "Alex")
    assert (ruling["struck"], ruling["text"]) == (False, "voids Roll #1: Ayla rolls Climb")


async def test_each_entry_keeps_its_audience_in_every_form(table):
    room = await table.thread("whispers", private=True)
    await climb(table.ayla, 1, 2, 3, task="secretly", secret=True)
    await climb(table.ayla.at(room), 1, 2, 3, task="whispered")
    await climb(table.ayla.at(await table.thread("aside")), 1, 2, 3, task="threaded")
    await climb(table.ayla.in_dm(), 1, 2, 3, task="privately", rank=3, threshold=9)
    table.dice.will_roll(1, 2, 3)
    await table.judge.slash(
        "call", skill="Climb", opposition=3, who="Ayla", task="unawares", blind=True
    )
    abroad = table.env.create_guild("Abroad")
    stranger = table.join("Sam", guild=abroad, channel=abroad.create_text_channel("far"))
    await climb(stranger, 1, 2, 3, task="elsewhere", rank=3, threshold=9)
    tasks = {"secretly", "whispered", "threaded", "privately", "unawares", "elsewhere"}
    for reader, readable in [
        (table.bram, {"threaded"}),
        (table.join("Mo", manage_server=True), {"threaded"}),
        (table.bram.at(room), {"threaded", "whispered"}),
        (table.ayla, {"threaded", "secretly"}),
        (table.judge, {"threaded", "secretly", "unawares"}),
        (table.ayla.in_dm(), {"privately"}),
        (stranger, {"elsewhere"}),
    ]:
        for text in await all_of_the_log(reader):
            assert {task for task in tasks if task in text} == readable


async def test_only_the_judges_read_a_hidden_npcs_numbers(table):
    await table.judge.slash(
        "sheet create", name="Ogre", threshold=37, skills="Climb 3", npc=True, hidden=True
    )
    await climb(table.judge, 1, 2, 3, character="Ogre")
    assert all("37 or less" in text for text in await all_of_the_log(table.judge))
    for text in await all_of_the_log(table.ayla):
        assert "Ogre" in text
        assert "37 or less" not in text
        assert "d6:" not in text


async def test_a_thread_that_is_a_table_keeps_a_log_of_its_own(table):
    thread = await table.thread("side quest")
    await climb(table.ayla, 1, 2, 3, task="wall 1")
    await table.judge.at(thread).slash("table settings", own_table=True)
    await climb(table.ayla.at(thread), 1, 2, 3, task="wall 2")
    assert walls((await table.bram.slash("log show")).text) == [1]
    assert walls((await table.bram.at(thread).slash("log show")).text) == [2]


async def test_names_stay_text_and_mentions_become_names(table):
    await table.judge.slash("table judge", member=table.bram.actor)
    await table.ayla.slash("sheet create", name="=1+1", threshold=15, skills="Climb 3")
    await climb(table.ayla, 1, 2, 3, task="<b>*up*")
    shown, markdown, as_csv, _ = await all_of_the_log(table.bram)
    assert f"makes {table.bram.mention} a judge" in shown
    assert "makes @Bea a judge" in markdown
    assert r"\<b\>\*up\*" in markdown
    assert list(csv.DictReader(io.StringIO(as_csv)))[-1]["subject"] == "'=1+1"


@pytest.mark.parametrize("bound", ["entries", "upload"])
async def test_a_long_log_comes_in_files_that_miss_nothing(table, monkeypatch, bound):
    await climb_often(table, 12)
    if bound == "entries":
        monkeypatch.setattr(reading, "FILE_ENTRIES", 5)
    else:
        small = property(lambda _: 1500, lambda *_: None)
        monkeypatch.setattr("discord.Interaction.filesize_limit", small)
    part = await table.bram.slash("log export", format="json")
    assert "did not fit" in part.text
    found = []
    while True:
        assert len(only_file(part)) < 2000
        found = walls(only_file(part)) + found
        if not part.panel.buttons:
            break
        part = await table.bram.tap(part, "Export older")
        assert not part.edited
    assert found == list(range(12))


async def test_a_few_dice_get_a_chart_and_no_verdict(table):
    await climb(table.ayla, 6, 6, 6)
    counted = await table.bram.slash("log dice")
    assert "Too few to tell" in counted.card.text
    assert counted.files["d6.png"].startswith(b"\x89PNG")
    assert "5s: 0 · 6s: 3" in counted.card.stored.attachments[0]["description"]


@pytest.mark.parametrize(
    ("faces", "verdict"), [((1, 2, 3, 4, 5, 6), "Nothing unusual"), ((6,) * 6, "Unusually uneven")]
)
async def test_enough_dice_get_a_verdict(table, faces, verdict):
    for _ in range(5):
        await climb(table.ayla, *faces)
    assert verdict in (await table.bram.slash("log dice")).text


async def test_each_games_die_is_counted_apart(table):
    await climb(table.ayla, 1, 2, 3)
    table.dice.will_roll(10)
    await table.join("Nova").slash("action", score=3)
    counted = await table.bram.slash("log dice")
    assert set(counted.files) == {"d6.png", "d10.png"}
    assert "d10 · 1 die rolled" in counted.text
    assert "9s: 0 · 10s: 1" in counted.text


async def test_no_secret_moves_the_count_of_dice_even_for_a_judge(table):
    await climb(table.ayla, 1, 2, 3)
    before = (await table.judge.slash("log dice")).text
    await climb(table.ayla, 4, 4, 4, secret=True)
    await climb(table.ayla.at(await table.thread("whispers", private=True)), 5, 5, 5)
    await table.judge.slash(
        "sheet create", name="Ogre", threshold=20, skills="Climb 3", npc=True, hidden=True
    )
    await climb(table.judge, 6, 6, 6, character="Ogre")
    assert (await table.judge.slash("log dice")).text == before


@pytest.mark.parametrize(
    ("counts", "chance"),
    [
        # Chi-squared is 11.07 with 5 degrees of freedom, and 21.67 with 9: the tables' 5% and 1%.
        ((1071, 929, 1021, 979, 1007, 993), 0.05),
        ((1104, 896, 1004, 996, 1001, 999, 1000, 1000, 1000, 1000), 0.01),
        ((7, 7, 7, 7, 7, 7), 1),
    ],
)
def test_the_chance_of_so_uneven_a_count_is_that_of_the_printed_tables(counts, chance):
    assert Tally(counts).chance == pytest.approx(chance, rel=0.01)


async def test_a_recap_says_what_was_reversed_later(table):
    for task in ("the vault", "the wall"):
        table.dice.will_roll(6, 6, 6)
        await table.ayla.slash("roll", skill="Climb", opposition=3, task=task)
    await table.judge.slash("locks lift", task="vault")
    await table.bram.slash("sheet create", name="Mae", skills="Health 4, Close Combat 4")
    for health in (0, 2):
        await table.judge.slash("fight health", character="Mae", to=health)
    recap = (await table.bram.slash("log recap")).text.replace("\\", "")
    assert "Locked\n**Ayla**: the wall\nOpen again\n**Ayla**: the vault" in recap
    assert "**Mae** went out\n- **Mae** came back in" in recap


async def test_a_recap_names_both_sides_of_a_contest_with_no_sheets(table):
    one, other = table.join("Cy"), table.join("Di")
    numbers = {"first_rank": 1, "first_threshold": 9, "second_rank": 1, "second_threshold": 9}
    await table.judge.slash(
        "contest quick", first=one.mention, second=other.mention, skill="Run", **numbers
    )
    await one.slash("contest concede")
    assert f"won Cy vs {other.mention}" in (await one.slash("log recap")).text
