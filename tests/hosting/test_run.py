"""Starting the bot, as a host does."""

import re
import socket
from functools import partial
from importlib.metadata import version

import pytest
from discord import Permissions

from bot.config import Settings
from bot.hosting import HostError, health
from harness.standin import User, faults
from tests.hosting.databases import sqlite_url


async def is_healthy(database_url):
    try:
        await health.check(Settings(_env_file=None, database_url=database_url))
    except HostError:
        return False
    return True


@pytest.mark.postgres
@pytest.mark.wheel
async def test_a_first_start_needs_only_a_token(discord, process, legends, database_url):
    async with process() as bot:
        ayla = discord.actor(User("Ayla"), discord.add_channel(discord.add_guild()))
        rolled = await ayla.slash("roll", skill="Climb", opposition=2, rank=2, threshold=15)
        assert "Success" in rolled.message.text
        await discord.until(partial(is_healthy, database_url))
        assert "Healthy" in await legends("health")
        assert await bot.stop() == 0
    asked = Permissions(int(re.search(r"permissions=(\d+)", bot.output)[1]))
    assert {name for name, granted in asked if granted} == {
        "read_messages",
        "send_messages",
        "send_messages_in_threads",
        "embed_links",
        "attach_files",
    }
    assert "Unhealthy" in await legends("health", exits=1)


@pytest.mark.wheel
async def test_the_sync_command_sends_the_commands_and_does_not_connect(discord, legends):
    said = await legends("sync")
    assert f"has all {len(discord.commands)} commands" in said
    discord.commands["roll"]["description"] = "Altered"
    await legends("sync")
    assert discord.commands["roll"]["description"] != "Altered"
    assert discord.gateway.identifies == 0


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"DISCORD_TOKEN": ""}, "DISCORD_TOKEN is not set"),
        ({"DISCORD_TOKEN": "not-the-token"}, "Discord refused DISCORD_TOKEN"),
        ({"SHARD_COUNT": "2", "SHARD_IDS": "2"}, "SHARD_IDS is not valid"),
        ({"DATABASE_URL": "legends.db"}, "DATABASE_URL must look like"),
        ({"DATABASE_URL": "sqlite:///bot-0.log/legends.db"}, "Cannot write to the database"),
    ],
)
async def test_a_bad_setting_gets_one_line_that_names_it(discord, legends, settings, cause):
    assert cause in await legends("run", exits=1, **settings)
    assert discord.gateway.identifies == 0


async def test_a_file_that_is_no_database_is_left_alone(legends, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("The vault's code is 1234.\n" * 50)
    assert "not a database" in await legends("run", exits=1, DATABASE_URL=sqlite_url(notes))
    assert notes.read_text() == "The vault's code is 1234.\n" * 50


@pytest.mark.wheel
async def test_a_database_that_is_down_is_named_without_its_password(legends):
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        url = f"postgresql://legends:swordfish@127.0.0.1:{unanswered.getsockname()[1]}/legends"
        said = await legends("run", exits=1, DATABASE_URL=url)
    assert "swordfish" not in said
    assert "Cannot write to the database" in said or "the postgres extra" in said


async def test_an_outage_at_discord_gets_one_line(discord, legends):
    discord.fail("login", faults.UNAVAILABLE)
    assert "503" in await legends("run", exits=1)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
async def test_an_env_file_saved_on_windows_is_read(legends, tmp_path, encoding):
    (tmp_path / ".env").write_bytes("MAX_IN_FLIGHT=many\r\n".encode(encoding))
    assert "MAX_IN_FLIGHT is not valid" in await legends("migrate", exits=1)


@pytest.mark.wheel
async def test_it_knows_its_version(legends):
    assert await legends("--version") == f"legends-bot {version('legends-bot')}"
