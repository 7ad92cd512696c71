"""The `legends-bot` command, run in an empty folder with the stand-in for its Discord."""

import os

import pytest

from harness import postgres
from harness.standin import BotProcess, StandIn
from tests.hosting import databases
from tests.support import forks

# TEST_COMMAND names an installed copy to test instead of the checkout.
COMMAND = [path] if (path := os.environ.get("TEST_COMMAND")) else forks.COMMAND


@pytest.fixture
async def discord():
    async with StandIn() as stand_in:
        stand_in.seconds_to_answer = 30
        yield stand_in


@pytest.fixture
def process(discord, tmp_path, database_url):
    def make(*arguments, shards=None, **env):
        env = {"DATABASE_URL": database_url, "DICE_EMOJIS": "false", "BACKUPS_KEPT": "0", **env}
        command = [*COMMAND, *map(str, arguments)]
        return BotProcess(discord, command, tmp_path, env=env, shards=shards)

    return make


@pytest.fixture
def legends(process):
    """Runs a command to its end, expects an exit code, and returns what it printed."""

    async def run(*arguments, exits=0, **env):
        command = process(*arguments, **env)
        await command.launch()
        earlier = len(command.output)
        code = await command.wait(120)
        said = command.output[earlier:].strip()
        assert code == exits, said
        assert not exits or len(said.splitlines()) == 1, said
        return said

    return run


@pytest.fixture
async def played(database_url, tmp_path):
    """The address of a database that has been played on."""
    await databases.fill(database_url, tmp_path)
    return database_url


@pytest.fixture
async def postgres_url():
    if not postgres.SERVER:
        pytest.skip("needs a PostgreSQL server: run it under .ci/with-postgres")
    async with postgres.new_database() as url:
        yield url
