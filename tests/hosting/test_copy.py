"""Moving from SQLite to PostgreSQL."""

import pytest

from bot.config import Settings
from bot.hosting import chores
from bot.store import rows
from bot.store.engines import StoreError, parse_url
from bot.store.migrate import migrate
from harness import postgres
from tests.hosting.databases import contents, load, run_sql, sqlite_url

NEXT_RECORD = "SELECT nextval(pg_get_serial_sequence('records', 'id'))"


@pytest.fixture
async def source(tmp_path):
    """A database with ids past 32 bits, whose latest records are gone and show in no row."""
    aged = """
        UPDATE sqlite_sequence SET seq = 5000000000;
        UPDATE log SET id = id + 4000000000;
        UPDATE log_mentions SET row_id = row_id + 4000000000;
    """
    file = run_sql(load(tmp_path / "source.db"), aged)
    await migrate(parse_url(sqlite_url(file)))
    return file


@pytest.fixture
def target(postgres_url, tmp_path):
    return Settings(_env_file=None, database_url=postgres_url, backup_folder=tmp_path)


async def test_a_copy_has_every_row_and_gives_no_id_twice(source, postgres_url, legends):
    said = await legends("copy", source, postgres_url)
    expected = await contents(sqlite_url(source))
    assert await contents(postgres_url) == expected
    assert f"log: {len(expected['log'])} of {len(expected['log'])} rows" in said
    assert parse_url(postgres_url).password not in said
    assert await postgres.column(postgres_url, NEXT_RECORD) == [5_000_000_001]


async def test_a_backup_of_postgres_restores_into_postgres(source, target, tmp_path, monkeypatch):
    monkeypatch.setattr(rows, "BATCH", 2)
    await chores.copy(target, str(source), None)
    await chores.back_up(target, tmp_path / "backup.db")
    async with postgres.new_database() as empty:
        restored = target.model_copy(update={"database_url": empty})
        await chores.restore(restored, tmp_path / "backup.db")
        assert await contents(empty) == await contents(sqlite_url(source))
        assert (await postgres.column(empty, NEXT_RECORD))[0] > 5_000_000_000


async def test_a_target_that_holds_play_is_refused(source, target):
    await migrate(parse_url(target.database_url))
    await chores.copy(target, str(source), None)
    before = await contents(target.database_url)
    with pytest.raises(StoreError, match="already holds play"):
        await chores.copy(target, str(source), None)
    assert await contents(target.database_url) == before


async def test_a_copy_that_differs_is_not_kept(source, target):
    await migrate(parse_url(target.database_url))
    async with postgres.connected(target.database_url) as db:
        await db.execute("""
            CREATE FUNCTION shout() RETURNS trigger LANGUAGE plpgsql
            AS 'BEGIN NEW.text = upper(NEW.text); RETURN NEW; END';
            CREATE TRIGGER shout BEFORE INSERT ON log FOR EACH ROW EXECUTE FUNCTION shout();
        """)
    with pytest.raises(StoreError, match="copy of log differs"):
        await chores.copy(target, str(source), None)
    assert (await contents(target.database_url))["scopes"] == []


async def test_a_copy_needs_postgres_as_its_target(source, tmp_path):
    settings = Settings(_env_file=None, database_url=sqlite_url(tmp_path / "other.db"))
    with pytest.raises(StoreError, match="must be PostgreSQL"):
        await chores.copy(settings, str(source), None)
