"""Fixtures for tests that play."""

import asyncio
import gc
import logging
import os
import shutil
from contextlib import asynccontextmanager, closing

import pytest
from simcord.http import router

from bot.app import create_bot
from bot.domain.refusals import Refusal
from bot.store.engines import is_sqlite, parse_url
from bot.store.migrate import migrate

pytest.register_assert_rewrite("tests.support")

from harness import postgres  # noqa: E402
from harness.dice import TableDice  # noqa: E402
from tests.support import simulator  # noqa: E402
from tests.support.table import Table, settings_for  # noqa: E402

pytest_plugins = ["tests.support.shortcuts", "tests.support.statements"]


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """Two for each core, since tests of the real process spend much of their time waiting."""
    return 2 * (os.cpu_count() or 1)


def pytest_configure(config):
    """Keep a worker on one core. Its threads take turns anyway, and hand over sooner there."""
    if hasattr(config, "workerinput") and hasattr(os, "sched_setaffinity"):
        cores = sorted(os.sched_getaffinity(0))
        number = int(config.workerinput["workerid"].removeprefix("gw"))
        os.sched_setaffinity(0, {cores[number % len(cores)]})


def pytest_collection_finish():
    """Spare the garbage collector all that has been imported, and most of its rounds."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
async def database_url(tmp_path):
    """An empty database: a SQLite file, or one on the server that TEST_POSTGRES_URL names."""
    if postgres.SERVER:
        async with postgres.new_database() as url:
            yield url
    else:
        yield f"sqlite+aiosqlite:///{tmp_path / 'legends.db'}"


@pytest.fixture(scope="session")
def template(tmp_path_factory):
    """A migrated SQLite file, since a copy is much quicker than a migration."""
    file = tmp_path_factory.mktemp("template") / "legends.db"
    with closing(asyncio.new_event_loop()) as loop:
        loop.run_until_complete(migrate(parse_url(f"sqlite:///{file}")))
    return file


@pytest.fixture
def settings(database_url, template):
    if is_sqlite(url := parse_url(database_url)):
        shutil.copyfile(template, url.database)
    return settings_for(database_url)


@pytest.fixture
def faults(caplog):
    """The errors that the bot logs. A test that expects some must take them out of this list."""
    logged = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = logged.append
    logging.getLogger().addHandler(handler)
    yield logged
    logging.getLogger().removeHandler(handler)
    assert not logged, "\n".join(map(logging.Formatter().format, logged))


@pytest.fixture
def refusals(monkeypatch):
    """The refusals that the bot makes."""
    made = []

    def make(refusal, *arguments):
        Exception.__init__(refusal, *arguments)
        made.append(refusal)

    monkeypatch.setattr(Refusal, "__init__", make)
    return made


@pytest.fixture
def open_table(faults, refusals, monkeypatch, quick_sync):
    """Starts a bot with some settings, and a table at it."""
    monkeypatch.setattr(router, "dispatch", simulator.dispatch)

    @asynccontextmanager
    async def opened(settings):
        dice = TableDice()
        # `simcord.run` must be left in the context that entered it, which a fixture cannot promise.
        env = simulator.Simulator(create_bot(settings, dice))
        await env.start()
        try:
            table = Table(env, settings, dice, refusals)
            await env.settle()
            yield table
        finally:
            await env.shutdown()
            await env.bot.database.close()
        env.raise_errors()
        assert not env.malformed
        assert not dice.left, f"these faces were never rolled: {list(dice.left)}"

    return opened


@pytest.fixture
async def empty_table(settings, open_table):
    async with open_table(settings) as table:
        yield table


@pytest.fixture
async def table(empty_table):
    """A table with a judge, and with Ayla (Threshold 15) and Bram (Threshold 14) at it."""
    table = empty_table
    await table.judge.slash("table judge")
    skills = "Ranged 3, Reflexes 2, Climb 3, Lockpicking 1 (Threshold 12)"
    await table.ayla.slash("sheet create", name="Ayla", threshold=15, skills=skills)
    skills = "Reflexes 2, Climb 3, Melee 4"
    await table.bram.slash("sheet create", name="Bram", threshold=14, skills=skills)
    return table
