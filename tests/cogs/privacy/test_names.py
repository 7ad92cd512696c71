"""Deleting changes who a person is, and never a name in the game that happens to be theirs too."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from harness import postgres
from tests.cogs.privacy.test_coverage import moved
from tests.cogs.privacy.test_privacy import climb, delete, dump, exchange, traces_of
from tests.support.worded import store_as_words

on_sqlite = pytest.mark.skipif(bool(postgres.SERVER), reason="reads SQLite's files")


@pytest.fixture(autouse=True, params=["events", "words"])
def log_form(request, monkeypatch):
    """Each test runs on today's log, and on one that an earlier release stored as words."""
    at_once = delete

    async def as_words(person):
        await store_as_words(person.table)
        return await at_once(person)

    if request.param == "words":
        monkeypatch.setitem(globals(), "delete", as_words)


async def log_of(person):
    return (await person.slash("log show")).text


@pytest.fixture
async def will(table):
    """A user called Will, at a table where Kit, of Bram's player, has the skill Will."""
    await table.bram.slash("sheet create", name="Kit", threshold=14, skills="Will 2, Iron Will 3")
    return table.join("Will")


async def test_a_skill_counter_and_task_in_open_games_keep_their_names(table, will):
    judge, kit = table.judge, table.bram
    await will.slash("sheet create", name="Wren", threshold=12, skills="Will 3")
    scene = (await judge.slash("scene start", title="Last Will")).card
    await judge.slash("scene counter", name="Will", who="all", to=4)
    call = await judge.slash("call", skill="Will", opposition=2, who="Wren, Kit", task="Will")
    contest = await judge.slash(
        "contest start", first="Wren", second="Kit", skill="Will", length=3, margin=1
    )
    await delete(will)

    assert "Last Will" in (shown := (await judge.slash("scene show")).text)
    assert "Will 4" in shown
    assert "Will" in contest.card.text
    assert "former player" not in call.card.text + scene.text
    table.dice.will_roll(1, 2)
    answer = await kit.tap(call, "Roll")
    assert "untrained" not in answer.text
    log = await log_of(judge)
    assert "calls for Will against 2 from Wren and Kit, for “Will”" in log
    assert "starts Wren vs Kit, Will," in log
    assert "rolls Will (rank 2)" in log
    assert str(will.id) not in await dump(table)


@pytest.mark.parametrize("name", ["Will", "Will the Bold"])
async def test_their_character_keeps_its_name_though_it_is_theirs_too(table, will, name):
    await will.slash("sheet create", name=name, threshold=12, skills="Climb 3")
    await climb(will, 6, 6, 6, task="Will's wall")
    await table.judge.slash(
        "contest start", first=name, second="Ayla", skill="Climb", length=3, margin=1
    )
    await delete(will)
    log = await log_of(table.judge)
    assert f"**{name}** rolls Climb (rank 3) against 3 for “Will's wall”" in log
    assert f"starts {name} vs Ayla" in log
    assert "by a former player" in log


async def test_an_npc_of_their_name_keeps_it(table, will):
    await will.slash("sheet create", name="Wren", threshold=12, skills="Climb 3")
    await table.judge.slash("scene add", name="Will", threshold=9, skills="Climb 3")
    await delete(will)
    assert "Will" in (await table.judge.slash("scene show")).text
    assert "a former player" not in (await table.judge.slash("scene show")).text


@pytest.mark.parametrize(("skill", "rank"), [("Will", 2), ("Iron Will", 3)])
async def test_one_who_played_with_no_sheet_is_told_from_the_skill(table, will, skill, rank):
    table.dice.seed()
    sides = {"first": will.mention, "first_rank": rank, "first_threshold": 12, "second": "Kit"}
    card = await table.judge.slash("contest start", **sides, skill=skill, length=9, margin=1)
    await exchange(table, card, will, table.bram)
    await will.slash("contest concede")
    table.dice.will_roll(6, 6, 6)
    await will.slash("roll", skill=skill, rank=3, threshold=9, opposition=3, task="Will it hold")
    await table.judge.slash("locks lift")
    await table.judge.slash("table void", number="2")
    await delete(will)
    log = await log_of(table.judge)
    assert f"starts a former player vs Kit, {skill}, length 9" in log
    assert "exchange 1: a former player " in log
    assert "**a former player** concedes" in log
    assert f"rolls {skill} (rank 3) against 3 for “Will it hold”" in log
    assert f"Roll #2: a former player rolls {skill}" in log


async def test_a_name_that_only_a_contest_holds_goes_from_its_lines(table):
    nova = table.join("Nova")
    sides = {"first": nova.mention, "first_rank": 3, "first_threshold": 12, "second": "Bram"}
    card = await table.judge.slash("contest start", **sides, skill="Climb", length=9, margin=1)
    await exchange(table, card, nova, table.bram)
    assert "exchange 1: Nova" in await log_of(table.judge)
    await delete(nova)
    assert await traces_of(table, nova, "Nova") == []


async def test_an_imported_log_loses_the_person_and_keeps_the_skill(table):
    alex = table.ayla
    await alex.slash("sheet create", name="Kit", threshold=12, skills="Alex 3")
    await table.judge.slash("table judge", member=alex.actor)
    table.dice.will_roll(1, 2, 3)
    await alex.slash("roll", skill="Alex", opposition=3)
    _, judge_abroad, *_ = await moved(table, "Abroad")
    await delete(alex)
    log = await log_of(judge_abroad)
    assert "**Kit** rolls Alex (rank 3)" in log
    assert "makes a former player a judge" in log
    assert "by a former player · imported" in log


def files_naming(table, person):
    file = Path(table.env.bot.database.url.database)
    traces = (b"Alex", str(person.id).encode(), person.id.to_bytes(8))
    return {
        each.name
        for each in file.parent.glob(f"{file.name}*")
        if any(trace in each.read_bytes() for trace in traces)
    }


@on_sqlite
async def test_nothing_of_them_stays_in_the_database_or_its_write_ahead_log(table):
    await climb(table.ayla, 1, 2, 3)
    assert "legends.db-wal" in files_naming(table, table.ayla)
    await delete(table.ayla)
    assert files_naming(table, table.ayla) == set()


@on_sqlite
async def test_a_log_that_a_backup_is_reading_is_emptied_by_the_next_write(table):
    await climb(table.ayla, 1, 2, 3)
    with closing(sqlite3.connect(table.env.bot.database.url.database)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT count(*) FROM log")
        assert "has been deleted" in (await delete(table.ayla)).text
        await climb(table.bram, 1, 2, 3)
        assert files_naming(table, table.ayla)
    await climb(table.bram, 1, 2, 3)
    assert files_naming(table, table.ayla) == set()
