"""`legends-bot doctor`, in a folder of its own and with the stand-in for its Discord."""

import os
import re
import shutil
import sqlite3
import time
from contextlib import closing
from types import SimpleNamespace

import pytest
from discord import Permissions
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.config import Settings
from bot.hosting import chores, doctor
from bot.hosting.doctor import machine
from bot.hosting.serving import PERMISSIONS
from bot.store.engines import parse_url
from bot.store.migrate import migrate
from bot.ui.emojis import FACES
from harness import postgres
from harness.standin import faults
from tests.hosting.databases import contents, load, run_sql, sqlite_url

LINE = re.compile(r"^(ok|warn|FAIL|skip) +(\w+) +(.+)$", re.MULTILINE)
AT_DISCORD = ["Token", "Endpoint", "Installation", "Commands", "Emojis", "Logins"]
READS = {"login", "application", "list_commands", "list_emojis", "gateway"}


def findings(said):
    found = {subject: f"{verdict} {text}" for verdict, subject, text in LINE.findall(said)}
    assert list(found) == ["Settings", "Database", "Disk", "Backup", *AT_DISCORD], said
    return found


def install(scopes=("bot", "applications.commands"), permissions=PERMISSIONS, contexts="0"):
    params = {"scopes": list(scopes), "permissions": str(permissions.value)}
    config = {n: {"oauth2_install_params": params} for n in contexts}
    return {"integration_types_config": config, "bot_public": False}


def files(folder):
    """Not SQLite's shared memory, which any reader writes to, nor the test's own log."""
    return {
        file: file.read_bytes()
        for file in folder.rglob("*")
        if file.is_file() and not file.name.endswith(("-shm", ".log"))
    }


@pytest.fixture
def examine(discord, tmp_path, monkeypatch, capsys):
    """Runs it in this process, on a roomy disk, and returns each subject's verdict and text."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Route, "BASE", discord.api_url)
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", DiscordWebSocket.DEFAULT_GATEWAY)
    monkeypatch.setattr(doctor, "start_logging", lambda _: None)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10**10))

    async def run(**env):
        with monkeypatch.context() as patch:
            for name in Settings.model_fields:
                patch.delenv(name.upper(), raising=False)
            usual = {"DISCORD_TOKEN": discord.token, "DISCORD_API_URL": discord.api_url}
            for name, value in (usual | env).items():
                patch.setenv(name, value)
            passed = await doctor.examine()
        said = capsys.readouterr().out
        assert passed == ("FAIL" not in said)
        assert discord.token not in said
        return findings(said)

    return run


@pytest.mark.postgres
async def test_a_host_is_led_from_nothing_to_a_clean_bill_and_nothing_is_changed(
    discord, process, legends, tmp_path, database_url
):
    discord.application = install()
    first = findings(await legends("doctor", DICE_EMOJIS="true"))
    assert "legends-bot run will" in first["Database"]
    assert first["Commands"].startswith("warn Discord has none yet")
    assert first["Emojis"].startswith("warn")
    assert (files(tmp_path), set(discord.calls), discord.gateway.identifies) == ({}, READS, 0)

    discord.emojis = {name: {"id": str(n + 1), "name": name} for n, name in enumerate(FACES)}
    async with process("run"):
        await chores.back_up(Settings(_env_file=None, database_url=database_url), tmp_path / "b")
        before = await contents(database_url)
        discord.calls.clear()
        last = findings(await legends("doctor", DICE_EMOJIS="true", BACKUP_FOLDER=str(tmp_path)))
    del last["Disk"]  # which is this machine's
    assert all(text.startswith("ok") for text in last.values()), last
    assert (set(discord.calls), discord.gateway.identifies) == (READS, 1)
    assert await contents(database_url) == before


async def test_with_no_token_it_checks_the_rest_contacts_nobody_and_exits_with_1(discord, process):
    command = process("doctor", DISCORD_TOKEN="")
    await command.launch()
    assert await command.wait(120) == 1
    found = findings(command.output)
    assert found["Database"].startswith("ok")
    assert found["Token"].startswith("FAIL DISCORD_TOKEN is not set")
    assert all(found[subject].startswith("skip") for subject in AT_DISCORD[1:])
    assert not discord.calls


async def test_every_bad_setting_is_named_and_the_other_checks_go_on(examine, tmp_path):
    (tmp_path / ".env").write_text("LOG_LEVL=debug\nPOSTGRES_PASSWORD=x\nMTIzSecret=\n")
    found = await examine(MAX_IN_FLIGHT="many", SHARD_COUNT="0", SHARD_IDS="3")
    assert re.findall(r"setting (\w+) is not valid", found["Settings"]) == [
        *("MAX_IN_FLIGHT", "SHARD_COUNT", "SHARD_IDS")
    ]
    assert re.findall(r"(\w+) in .env .*? mean (\w+)", found["Settings"]) == [
        ("LOG_LEVL", "LOG_LEVEL")
    ]
    assert found["Database"].startswith("ok")
    assert found["Token"].startswith("ok")


async def test_the_token_goes_nowhere_if_the_address_for_it_is_in_doubt(examine, discord, tmp_path):
    assert (await examine(DISCORD_API_URL="proxy"))["Token"].startswith("skip")
    (tmp_path / ".env").write_bytes(b"LOG_LEVEL=\xff")
    assert "Save it as UTF-8" in (await examine())["Settings"]
    assert not discord.calls


async def test_no_secret_is_printed(examine, discord):
    discord.application = {"interactions_endpoint_url": "https://example.com/hook?key=sesame"}
    found = await examine(DATABASE_URL="postgresql://u:swordfish@127.0.0.1/x?sslmode=swordfish")
    assert "sslmode must be one of" in found["Settings"]
    assert found["Database"].startswith("skip")
    assert found["Endpoint"].startswith("FAIL An Interactions Endpoint URL is set")
    wrong = await examine(DISCORD_TOKEN="open.sesame")
    assert wrong["Token"].startswith("FAIL Discord refused DISCORD_TOKEN. Reset")
    assert not re.search("swordfish|sesame", f"{found} {wrong}")


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda file: None, "ok .* at schema"),
        (lambda file: run_sql(file, "UPDATE alembic_version SET version_num = 'x'"), "FAIL.*newer"),
        (lambda file: file.write_bytes(b"notes\n" * 500), "FAIL.*not a database.*restore"),
        (lambda file: run_sql(file, "DROP TABLE facts"), "FAIL Cannot write"),
        (lambda file: (file.unlink(), file.mkdir()), "FAIL.*is a folder"),
    ],
)
async def test_a_sqlite_file_is_judged_and_left_as_it_was(examine, tmp_path, spoil, said):
    await migrate(parse_url(sqlite_url(tmp_path / "legends.db")))
    spoil(tmp_path / "legends.db")
    before = files(tmp_path)
    assert re.match(said, (await examine(DISCORD_TOKEN=""))["Database"])
    assert files(tmp_path) == before


async def test_the_log_that_a_kill_left_is_left_too(examine, tmp_path):
    await migrate(parse_url(sqlite_url(tmp_path / "live.db")))
    with closing(sqlite3.connect(tmp_path / "live.db")) as db:
        db.executescript("DELETE FROM facts")
        for suffix in ("", "-wal"):
            shutil.copy(tmp_path / f"live.db{suffix}", tmp_path / f"legends.db{suffix}")
    before = files(tmp_path)
    assert (await examine(DISCORD_TOKEN=""))["Database"].startswith("ok")
    assert files(tmp_path) == before


async def test_an_old_or_locked_or_unplaceable_database_fails(examine, tmp_path, monkeypatch):
    file = load(tmp_path / "legends.db")
    monkeypatch.setattr(machine, "known_revisions", lambda: ["9999"])
    assert re.match("FAIL.*needs 9999.*legends-bot migrate", (await examine())["Database"])

    monkeypatch.setattr("bot.store.upkeep.BUSY_SECONDS", 0)
    with closing(sqlite3.connect(file)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert re.match("FAIL.*locked.*other program", (await examine())["Database"])

    found = await examine(DATABASE_URL=sqlite_url(file / "inside.db"))
    assert re.match("FAIL Cannot create.*not a folder", found["Database"])
    assert re.match("FAIL Cannot save backups", found["Disk"])
    assert "all play is lost" in (await examine(DATABASE_URL="sqlite://"))["Database"]


async def test_postgres_is_tried_and_left_as_it_was(examine, postgres_url):
    assert "is empty and can be written" in (await examine(DATABASE_URL=postgres_url))["Database"]
    assert await contents(postgres_url) == {}

    await migrate(parse_url(postgres_url))
    assert re.match("ok.*at schema", (await examine(DATABASE_URL=postgres_url))["Database"])
    assert await postgres.column(postgres_url, "SELECT name FROM facts") == ["schema"]

    read_only = parse_url(postgres_url).update_query_dict({"default_transaction_read_only": "on"})
    found = await examine(DATABASE_URL=read_only.render_as_string(hide_password=False))
    assert re.match("FAIL.*read-only.*may write", found["Database"])
    assert parse_url(postgres_url).password not in str(found)


@pytest.mark.parametrize(("megabytes", "verdict"), [(10, "FAIL"), (200, "warn"), (900, "ok")])
async def test_the_disk_must_have_room(examine, monkeypatch, megabytes, verdict):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=megabytes * 10**6))
    assert re.match(f"{verdict} .*{megabytes} MB", (await examine(DISCORD_TOKEN=""))["Disk"])


async def test_the_last_backup_has_an_age(examine, tmp_path):
    file = load(tmp_path / "legends.db")
    (tmp_path / "notes.db").write_text("not a backup")
    found = await examine(DISCORD_TOKEN="", BACKUP_FOLDER=str(tmp_path))
    assert re.match("warn None.*saves one a day, and keeps 7.*its log says why", found["Backup"])

    await chores.back_up(Settings(_env_file=None, database_url=sqlite_url(file)), None)
    [backup] = (tmp_path / "backups").iterdir()
    for hours, kept, said in [
        (5, "3", "ok.* 5 hours old.*keeps 3"),
        (3 * 24, "7", "warn.* 3 days old.*its log"),
        (3 * 24, "0", "ok.* 3 days old.*saves none"),
        (9 * 24, "0", "warn.* 9 days old.*run legends-bot backup"),
    ]:
        os.utime(backup, (time.time() - hours * 3600 - 60,) * 2)
        assert re.match(said, (await examine(DISCORD_TOKEN="", BACKUPS_KEPT=kept))["Backup"])


@pytest.mark.parametrize(
    ("portal", "said"),
    [
        ({}, "ok It has no link"),
        ({"integration_types_config": {"0": {}}}, "ok It has no link"),
        (install(["bot"]), "ok Its link adds the bot"),
        (install(["applications.commands"], Permissions()), "FAIL.*scope bot.*View Channels"),
        (
            install(permissions=PERMISSIONS & ~Permissions(attach_files=True)),
            r"FAIL Under Guild Install, add the permissions Attach Files\. .*/installation$",
        ),
        ({"install_params": {"scopes": ["bot"], "permissions": "0"}}, "FAIL.*Embed Links"),
        (install(permissions=Permissions(administrator=True)), "warn.*Administrator"),
        (install() | {"bot_public": True}, r"warn Public Bot is on.*Link to None.*/bot$"),
        (install(contexts="1"), "FAIL.*tick Guild Install"),
        (install(contexts="01"), "warn.*untick User Install"),
        ({"custom_install_url": "https://example.com"}, "warn A custom install link"),
        (install() | {"bot_require_code_grant": True}, "FAIL.*Code Grant"),
    ],
)
async def test_the_installation_page(examine, discord, portal, said):
    discord.application = {"bot_public": False} | portal
    assert re.match(said, (await examine())["Installation"])


async def test_commands_are_compared_with_what_discord_has(examine, discord, legends, database_url):
    await legends("sync")
    assert (await examine())["Commands"].startswith("ok")

    discord.commands["old"] = discord.commands.pop("help") | {"name": "old"}
    discord.commands["table"]["options"][0]["description"] = "Altered"
    assert (await examine())["Commands"].endswith(
        "Missing: /help. Changed: /table. Left over: /old. Run legends-bot sync."
    )
    discord.commands.clear()
    assert (await examine(DATABASE_URL=database_url))["Commands"].startswith("FAIL")


@pytest.mark.parametrize(
    ("remaining", "servers", "said"),
    [
        (990, 3, "ok 990 of 1,000"),
        (410, 3, "warn 410 of 1,000 .* waits 10 s"),
        (20, 3, "FAIL 20 of 1,000 .* in 60 minutes"),
        (990, 5100, "FAIL.*SHARD_COUNT to 3"),
    ],
)
async def test_the_logins_left_today(examine, discord, remaining, servers, said):
    discord.logins = {"remaining": remaining, "reset_after": 3_600_000}
    discord.application = {"approximate_guild_count": servers}
    assert re.match(said, (await examine())["Logins"])


async def test_one_refusal_by_discord_spoils_only_its_own_check(examine, discord):
    discord.fail("list_commands", faults.UNAVAILABLE)
    found = await examine()
    assert re.match("FAIL.*503.*Try again", found["Commands"])
    assert found["Logins"].startswith("ok")
