"""What can go wrong with a database on another machine, and several processes on one."""

import asyncio
from functools import partial

import pytest
import sqlalchemy as sa

from bot.store import database as transactions
from bot.store import engines, facts
from bot.store.database import Database
from bot.store.engines import InDoubt, StoreError, parse_url
from bot.store.migrate import migrate
from harness import postgres
from harness.standin import User
from tests.hosting.databases import contents
from tests.hosting.relay import Relay

ROLL = {"skill": "Climb", "opposition": 2, "rank": 2, "threshold": 15}
SCOPE = 7
write_note = partial(facts.remember, name="note", value="written")
read_note = partial(facts.recall, name="note")


@pytest.fixture
async def relay(postgres_url):
    async with Relay(postgres_url) as relay:
        yield relay


@pytest.fixture
async def database(relay, monkeypatch):
    monkeypatch.setattr(transactions, "PROOF_PAUSES", (0, 0))
    database = Database(relay.url)
    await migrate(database.url)
    yield database
    await database.close()


async def test_a_commit_with_no_proof_is_in_doubt_when_its_reply_is_lost(relay, database):
    relay.cut = "after"
    with pytest.raises(InDoubt):
        await database.write(SCOPE, write_note)
    assert await database.read(read_note) == "written"


@pytest.mark.parametrize(
    ("cut", "stays_down", "told", "counted"),
    [
        ("after", False, "Success", 1),
        ("before", False, "did not count", 0),
        ("after", True, "may or may not have counted", 1),
    ],
)
async def test_a_player_is_told_the_truth_when_the_connection_dies_at_the_commit(
    discord, process, relay, postgres_url, cut, stays_down, told, counted
):
    async with process("run", DATABASE_URL=relay.url):
        ayla = discord.actor(User("Ayla"), discord.add_channel(discord.add_guild()))
        relay.cut, relay.stays_down = cut, stays_down
        relay.marker = b"Climb"
        await ayla.slash("roll", **ROLL)
        await discord.until(lambda: any(told in each.text for each in ayla.channel.messages))
    assert len((await contents(postgres_url))["records"]) == counted


async def test_a_connection_that_dies_in_mid_transaction_changes_nothing(database):
    def die(db):
        write_note(db)
        db.execute(sa.text("SELECT pg_terminate_backend(pg_backend_pid())"))

    with pytest.raises(StoreError) as raised:
        await database.write(SCOPE, die)
    assert not isinstance(raised.value, InDoubt)
    assert await database.read(read_note) is None
    await database.write(SCOPE, write_note)


async def test_a_lock_that_is_never_released_is_one_outage_of_one_server(
    postgres_url, database, monkeypatch
):
    monkeypatch.setattr(engines, "BUSY_SECONDS", 2)
    async with postgres.connected(postgres_url) as other:
        await other.execute(f"SELECT pg_advisory_lock({SCOPE})")
        stuck = [asyncio.create_task(database.write(SCOPE, write_note)) for _ in range(10)]
        await asyncio.sleep(0)
        await database.write(SCOPE + 1, write_note)
        assert not any(write.done() for write in stuck)
        for error in await asyncio.gather(*stuck, return_exceptions=True):
            assert isinstance(error, StoreError)
            assert "lock timeout" in str(error)


async def test_time_in_the_queue_counts_against_a_writes_wait_for_a_lock(database, monkeypatch):
    def patience(db):
        db.exec_driver_sql("SELECT pg_sleep(0.2)")
        return db.exec_driver_sql("SHOW lock_timeout").scalar()

    monkeypatch.setattr(engines, "BUSY_SECONDS", 0.2)
    *_, last = await asyncio.gather(*(database.write(SCOPE, patience) for _ in range(2)))
    assert last == "50ms"


async def test_writes_behind_a_server_that_never_answers_share_one_wait(monkeypatch):
    monkeypatch.setattr(engines, "BUSY_SECONDS", 2)
    callers = []
    async with await asyncio.start_server(
        lambda _, to: callers.append(to), "127.0.0.1", 0
    ) as silent:
        database = Database(f"postgresql://legends@127.0.0.1:{silent.sockets[0].getsockname()[1]}")
        for _ in range(2):
            writes = (database.write(SCOPE, write_note) for _ in range(20))
            outcomes = await asyncio.gather(*writes, return_exceptions=True)
            assert {(type(each), str(each)) for each in outcomes} == {
                (StoreError, "The database is unavailable: connection timeout expired.")
            }
        for caller in callers:
            caller.close()
    assert len(callers) == 2
    await database.close()


async def test_a_statement_that_is_never_answered_is_given_up(postgres_url, monkeypatch):
    monkeypatch.setattr(engines, "BUSY_SECONDS", 1)
    database = Database(postgres_url)
    with pytest.raises(StoreError, match="time"):
        await database.read(lambda db: db.exec_driver_sql("SELECT pg_sleep(60)"))
    assert await database.read(lambda db: db.exec_driver_sql("SELECT 1").scalar()) == 1
    await database.close()


async def test_a_full_disk_is_an_outage_and_a_wrong_statement_is_not(database):
    with pytest.raises(StoreError, match="disk_full"):
        await database.write(
            SCOPE, lambda db: db.exec_driver_sql("DO 'BEGIN RAISE disk_full; END'")
        )
    with pytest.raises(sa.exc.DBAPIError):
        await database.write(SCOPE, lambda db: db.exec_driver_sql("SELECT 1 / 0"))


@pytest.mark.parametrize(
    ("wrong", "cause"), [({"password": "wrong"}, "password"), ({"database": "typo"}, "not exist")]
)
async def test_a_wrong_address_is_named(postgres_url, wrong, cause):
    url = parse_url(postgres_url).set(**wrong)
    with pytest.raises(StoreError, match=cause):
        await migrate(url)
    database = Database(url.render_as_string(hide_password=False))
    with pytest.raises(StoreError, match=cause):
        await database.read(read_note)
    await database.close()


async def test_two_shard_processes_share_one_database(discord, process, postgres_url):
    discord.shards = 2
    settings = {"DATABASE_URL": postgres_url, "SHARD_COUNT": "2"}
    bots = [process("run", shards=[n], SHARD_IDS=str(n), **settings) for n in (0, 1)]
    channels = [discord.add_channel(discord.add_guild(shard)) for shard in (0, 1)]
    first, second = (discord.actor(User("Ayla"), channel) for channel in channels)
    try:
        await asyncio.gather(*(bot.start() for bot in bots))
        assert discord.calls["sync_commands"] == 1
        await asyncio.gather(*(p.slash("roll", **ROLL) for p in (first, second) for _ in range(10)))
        waiting = await second.slash("roll", **ROLL | {"rank": 3})
        await bots[1].kill()
        assert "Success" in (await first.slash("roll", **ROLL)).message.text

        # The other process takes over both shards, and with them the waiting roll.
        assert await bots[0].stop() == 0
        async with process("run", **settings):
            await second.click(waiting.message, "2 dice")
            assert "Success" in waiting.message.text
    finally:
        await asyncio.gather(*(bot.kill() for bot in bots))
    records = (await contents(postgres_url))["records"]
    for channel in channels:
        numbers = [record.number for record in records if record.channel_id == channel.id]
        assert numbers == list(range(1, 12))
