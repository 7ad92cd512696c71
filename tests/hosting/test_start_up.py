"""Settings, the choice of command, syncing and the pace of logins."""

import re
import sys
from pathlib import Path

import pytest
import simcord

from bot import cli
from bot.app import create_bot
from bot.config import Settings
from bot.hosting.serving import login_delay

DAY = 24 * 60 * 60


@pytest.fixture
def demos(monkeypatch, tmp_path):
    """The arguments of each demo that is started, in a folder with no settings."""
    started = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.setattr("bot.demo.run_demo", lambda **arguments: started.append(arguments))
    return started


def test_with_no_token_it_starts_the_demo_and_says_how_to_get_one(demos, capsys):
    assert cli.main([]) == 0
    assert demos == [{"port": None, "open_browser": True}]
    assert "Reset Token" in capsys.readouterr().out


def test_the_demo_takes_a_port_and_can_leave_the_browser_shut(demos):
    assert cli.main(["demo", "--port", "8123", "--no-browser"]) == 0
    assert demos == [{"port": 8123, "open_browser": False}]


def test_the_demo_names_the_extra_that_it_lacks(demos, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "simcord", None)
    assert cli.main(["demo"]) == 1
    assert '".[demo]"' in capsys.readouterr().err


def test_the_example_file_explains_every_setting_with_its_default(tmp_path, monkeypatch):
    example = (Path(__file__).parents[2] / ".env.example").read_text(encoding="utf-8")
    lines = re.findall(r"^#?([A-Z_0-9]+=.*)$", example, re.MULTILINE)
    assert {line.split("=")[0].lower() for line in lines} >= set(Settings.model_fields)
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
    (tmp_path / "env").write_text("\n".join(line for line in lines if "DISCORD_" not in line))
    assert Settings(_env_file=tmp_path / "env") == Settings(_env_file=None)


@pytest.mark.parametrize("pasted", ["a.b.c", " a.b.c\n", '"a.b.c"', "Bot a.b.c"])
def test_a_token_is_read_however_it_was_pasted(pasted):
    token = Settings(_env_file=None, discord_token=pasted).discord_token
    assert token.get_secret_value() == "a.b.c"


@pytest.mark.parametrize(("ids", "shards"), [("", [0, 1, 2]), ("2, 0", [0, 2]), ("[1]", [1])])
def test_shard_ids_are_a_plain_list(monkeypatch, ids, shards):
    monkeypatch.setenv("SHARD_IDS", ids)
    assert Settings(_env_file=None, shard_count=3).shards == shards


@pytest.fixture
def quick_sync():
    """Syncing is under test here, so it is done in full."""


def syncs(env):
    return sum(r.method == "PUT" and r.path.endswith("/commands") for r in env.http_requests)


async def test_commands_are_synced_only_when_they_have_changed(empty_table):
    table = empty_table
    await table.restart()
    assert syncs(table.env) == 1
    old, changed = table.env.bot, create_bot(table.settings)
    changed.tree.command(name="new", description="From the next release")(_new_command)
    await table.env.restart_bot(changed)
    await old.database.close()
    assert syncs(table.env) == 2


async def _new_command(interaction):
    await interaction.response.send_message("New")


async def test_a_discord_that_lacks_the_commands_gets_them_from_an_old_database(settings):
    for _ in range(2):
        bot = create_bot(settings)
        async with simcord.run(bot) as env:
            assert syncs(env) == 1
        await bot.database.close()


def test_an_ordinary_restart_does_not_wait():
    assert login_delay(total=1000, remaining=950, reset_seconds=DAY, shards=1) == 0


@pytest.mark.parametrize("shards", [1, 2, 16])
def test_a_day_of_crashing_never_spends_the_last_login(shards):
    remaining, seconds_left, waits = 1000, DAY, []
    while True:
        waits.append(login_delay(1000, remaining, seconds_left, shards))
        seconds_left -= waits[-1] + 1
        if seconds_left <= 0:
            break
        remaining -= shards
        assert remaining > 0
    assert max(waits) < 120 * shards
