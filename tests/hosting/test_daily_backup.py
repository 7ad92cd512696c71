"""The backup that `run` saves by itself."""

import asyncio
import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from types import SimpleNamespace

import pytest

from bot.config import Settings
from bot.hosting import chores, daily_backup
from bot.hosting.daily_backup import DAY_SECONDS, SPARE_BYTES, keep_saving, save_if_due
from bot.store import backups
from bot.store.database import Database
from bot.store.engines import StoreError, parse_url
from bot.store.migrate import migrate
from bot.store.upkeep import size_of
from harness.standin import User
from tests.hosting.databases import contents, load, sqlite_url


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "backups").mkdir()
    return tmp_path / "backups"


@pytest.fixture
def host(tmp_path, monkeypatch):
    """Makes the settings of a host whose SQLite file has been played on."""
    monkeypatch.chdir(tmp_path)
    address = sqlite_url(load(tmp_path / "legends.db"))
    return lambda **more: Settings(_env_file=None, database_url=address, **more)


def earlier(folder, name, days):
    """A backup from some days ago."""
    file = shutil.copy(folder.parent / "legends.db", folder / name)
    os.utime(file, (time.time() - days * DAY_SECONDS,) * 2)
    return name


def week(folder):
    return [earlier(folder, f"automatic-2020010{n}-040000.db", 9 - n) for n in range(1, 8)]


def names(folder):
    return {file.name for file in folder.iterdir()}


def free(monkeypatch, room):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=room))


@pytest.mark.postgres
async def test_run_saves_one_by_default_while_play_goes_on(discord, process, legends, tmp_path):
    ayla = discord.actor(User("Ayla"), discord.add_channel(discord.add_guild()))
    async with process("run", BACKUPS_KEPT="") as bot, asyncio.timeout(120):
        while "Saved the daily backup" not in bot.output:
            assert "d6" in (await ayla.slash("dice", expression="d6")).message.text
            await asyncio.sleep(0.5)
    [backup] = (tmp_path / "backups").iterdir()
    restored = sqlite_url(tmp_path / "elsewhere" / "legends.db")
    await legends("restore", backup, DATABASE_URL=restored)
    assert (await contents(restored))["records"]


async def test_the_oldest_goes_and_none_that_a_person_made(host, folder):
    oldest, *rest = week(folder)
    made = ["legends-20190101-040000.db", "schema-0001.db", "automatic-20190101-040000-mine.db"]
    for name in made:
        earlier(folder, name, 400)
    assert await save_if_due(host()) == DAY_SECONDS
    [new] = names(folder) - {*rest, *made}
    assert new != oldest
    assert len(names(folder)) == 7 + len(made)
    assert await contents(sqlite_url(folder / new)) == await contents(host().database_url)


async def test_one_that_is_kept_alone_is_the_new_one(host, folder):
    old = [*week(folder), earlier(folder, "automatic-29990101-040000.db", -400)]
    await save_if_due(host(backups_kept=1))
    [kept] = names(folder)
    assert kept not in old


async def test_a_person_cannot_save_one_under_a_name_that_would_be_deleted(host, folder):
    with pytest.raises(StoreError, match="Choose another name"):
        await chores.back_up(host(), folder / backups.automatic_name())


@pytest.mark.parametrize("name", ["automatic-20200101-040000.db", "mine.db"])
async def test_the_next_is_due_a_day_after_the_last(host, folder, name):
    earlier(folder, name, 0.75)
    assert await save_if_due(host()) == pytest.approx(DAY_SECONDS / 4, abs=600)
    assert names(folder) == {name}


async def test_a_hosts_own_daily_backup_does_not_keep_old_automatic_ones_for_ever(host, folder):
    oldest, *_ = week(folder)
    earlier(folder, "mine.db", 0)
    await save_if_due(host())
    assert oldest not in names(folder)


async def test_another_programs_database_is_no_backup(host, folder):
    with closing(sqlite3.connect(folder / "other.db")) as db:
        db.execute("CREATE TABLE notes (text)")
    await save_if_due(host())
    assert len(backups.automatic(folder)) == 1


async def test_looking_beside_the_database_leaves_the_bots_locks_alone(host, tmp_path):
    """Another process could otherwise write while this one does."""
    other = "import sqlite3; sqlite3.connect('legends.db', timeout=0).execute('BEGIN IMMEDIATE')"
    database = Database(host().database_url)

    def look(db):
        backups.latest(tmp_path, database.url)
        return subprocess.run([sys.executable, "-c", other], capture_output=True, check=False)

    assert b"locked" in (await database.write(0, look)).stderr
    await database.close()


async def test_zero_saves_none_and_deletes_none(host, folder):
    old = week(folder)
    await save_if_due(host(backups_kept=0))
    assert names(folder) == set(old)


@pytest.mark.parametrize(
    "given", [{"shard_count": 2, "shard_ids": [1]}, {"database_url": "sqlite://"}]
)
async def test_other_shards_and_a_throwaway_database_save_none(given):
    async with asyncio.timeout(daily_backup.FIRST_CHECK_SECONDS):
        await keep_saving(Settings(_env_file=None, **given))


async def test_a_full_disk_gets_no_backup_and_loses_none(host, folder, monkeypatch):
    old = week(folder)
    free(monkeypatch, SPARE_BYTES // 2)
    with pytest.raises(StoreError, match=r"too full.*Free 5\d MB"):
        await save_if_due(host())
    assert names(folder) == set(old)


async def test_a_nearly_full_disk_keeps_fewer(host, folder, monkeypatch):
    old = week(folder)
    free(monkeypatch, SPARE_BYTES + await size_of(parse_url(host().database_url)) // 2)
    await save_if_due(host())
    assert names(folder) & set(old) == set(old[2:])
    assert len(names(folder)) == 6


async def test_a_damaged_database_pushes_out_no_good_backup(host, folder, tmp_path):
    old = week(folder)
    with (tmp_path / "legends.db").open("r+b") as file:
        file.seek(-4096, os.SEEK_END)
        file.write(b"\xff" * 4096)
    with pytest.raises(StoreError, match=r"damaged|malformed"):
        await save_if_due(host())
    assert names(folder) == set(old)


async def test_what_a_kill_left_is_cleared_but_not_a_backup_under_way(host, folder):
    mine = earlier(folder, "mine.db", 0)
    (folder / ".unfinished-killed").mkdir()
    (folder / ".unfinished-killed" / "backup.db").write_bytes(b"half")
    with backups.workshop(folder) as in_use:
        await save_if_due(host())
        assert names(folder) == {mine, in_use.name}


async def test_a_failure_is_logged_and_tried_again(tmp_path, folder, monkeypatch, caplog):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(daily_backup, "FIRST_CHECK_SECONDS", 0)
    monkeypatch.setattr(daily_backup, "CHECK_SECONDS", 0.05)
    settings = Settings(_env_file=None, database_url=sqlite_url(tmp_path / "legends.db"))
    await migrate(parse_url(settings.database_url))
    free(monkeypatch, 0)
    saving = asyncio.create_task(keep_saving(settings))
    async with asyncio.timeout(120):
        while "too full" not in caplog.text:  # noqa: ASYNC110 (there is no event to wait for)
            await asyncio.sleep(0.01)
        free(monkeypatch, 10**10)
        while not backups.automatic(folder):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    saving.cancel()
    await asyncio.wait([saving])


async def test_a_stop_midway_leaves_nothing_behind(host, folder):
    saving = asyncio.create_task(save_if_due(host()))
    while not names(folder):  # noqa: ASYNC110 (there is no event to wait for)
        await asyncio.sleep(0.01)
    saving.cancel()
    await asyncio.wait([saving])
    assert names(folder) == set()
