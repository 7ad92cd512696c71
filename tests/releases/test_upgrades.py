"""Each release's database upgrades whole, in place, on either database."""

import pytest
import sqlalchemy as sa

import bot.features  # noqa: F401 (the stored types)
from bot.domain.stored import TYPES
from bot.store import records, revisions, schema
from bot.store.codec import decode, decode_step
from bot.store.engines import parse_url
from bot.store.migrate import migrate
from bot.store.rows import copy_rows
from bot.store.upkeep import alter, inspect, reading
from tests.hosting.databases import contents, load
from tests.releases.make_games import RELEASES

pytestmark = pytest.mark.postgres

DUMPS = sorted(RELEASES.rglob("*.sql"))


async def as_released(url, dump, folder):
    """Fill a database at that release's own schema."""
    file = load(folder / "released.db", dump)

    def fill(db):
        with reading(file) as old:
            revisions.upgrade(db, revisions.revision_of(old))
            layout = sa.MetaData()
            layout.reflect(db, only=lambda name, _: name != "alembic_version")
            copy_rows(old, db, layout.sorted_tables)

    await alter(url, fill)


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: str(dump.relative_to(RELEASES)))
async def test_every_row_is_kept_and_every_stored_value_reads(dump, database_url, tmp_path):
    url = parse_url(database_url)
    await as_released(url, dump, tmp_path)
    before = await contents(database_url)
    await migrate(url, tmp_path / "backups")
    after = await contents(database_url)

    assert [row.version_num for row in after.pop("alembic_version")] == revisions.known_revisions()[
        -1:
    ]
    for table, rows in after.items():
        old = before.get(table, [])
        kept = [tuple(row._mapping[name] for name in old[0]._fields) for row in rows] if old else []
        assert kept == [tuple(row) for row in old], table

    def read_all(db):
        for row in after["records"]:
            assert records.get(db, row.id).state.headline
        steps = sa.select(schema.records.c.kind, schema.log.c.state_before).join(schema.log)
        decoded = (decode_step(*row) for row in db.execute(steps) if row.state_before)
        assert all(step.before or step.changes for step in decoded)
        stored = [(row.kind, row.value) for row in after["drafts"]]
        stored += [(row.game, row.sheet) for row in after["characters"]]
        return [decode(TYPES[kind], text) for kind, text in stored]

    assert await inspect(url, read_all)
    assert all(row.plain_key for row in after["characters"])
    games = {row.id: row.game for row in after["characters"]}
    assert all(seat.game == games[seat.character_id] for seat in after["seats"])
    assert after["records_mentions"]
