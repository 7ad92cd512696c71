"""The games that were open in a database of 1.0.0 are in the inboxes after the upgrade."""

import json

import pytest

import bot.features  # noqa: F401
from bot.store import records
from bot.store.engines import parse_url
from bot.store.migrate import migrate
from bot.store.upkeep import inspect
from tests.hosting.databases import contents, fill, load, run_sql, sqlite_url
from tests.releases.make_games import RELEASES

DUMP = RELEASES / "1.0.0.sql"
USERS = json.loads(DUMP.with_suffix(".json").read_text(encoding="utf-8"))["users"]
AYLA, BRAM, JUDGE = (USERS[name] for name in ("Ayla", "Bram", "Judge"))


async def upgraded(address, folder):
    """The waits that the migration made, which must be those that the games themselves name."""
    await migrate(parse_url(address), folder)
    rows = await contents(address)
    games = await inspect(
        parse_url(address), lambda db: [records.get(db, row.id) for row in rows["records"]]
    )
    named = {(game.id, actor.user_id) for game in games for actor in game.to_ping}
    assert {(wait.record_id, wait.user_id) for wait in rows["awaited"]} == named
    return rows


@pytest.mark.postgres
async def test_every_open_game_is_awaited_since_it_was_last_played(database_url, tmp_path):
    await fill(database_url, tmp_path, DUMP)
    rows = await upgraded(database_url, tmp_path)
    waits = [(wait.record_id, wait.user_id, wait.round) for wait in rows["awaited"]]
    rolls = [(4, AYLA, 0), (5, AYLA, 0), (6, BRAM, 0), (7, BRAM, 0)]
    assert waits == [*rolls, (9, BRAM, 2), (10, JUDGE, 2)]
    times = [entry.at for entry in rows["log"]]
    assert all(min(times) <= wait.since <= max(times) for wait in rows["awaited"])
    assert {wait.due_at for wait in rows["awaited"]} == {None}


@pytest.mark.parametrize(
    ("answer", "status", "awaited"),
    [(4, "open", True), (4, "closed", True), (1, "void", True), (1, "done", False)],
)
async def test_a_call_waits_for_those_with_no_answer_that_counts(tmp_path, answer, status, awaited):
    file = run_sql(
        load(tmp_path / "old.db", DUMP),
        f"""
        UPDATE records SET state = json_insert(state, '$.value.invited[#]',
            json((SELECT json_extract(state, '$.value.actor') FROM records WHERE id = {answer}))
        ) WHERE id = 7;
        INSERT INTO records SELECT 11, table_id, 11, channel_id, user_id, secrecy, room, reader_id,
            kind, '{status}', step, state, NULL, 7 FROM records WHERE id = {answer};
        UPDATE records SET state = replace(state, '{BRAM}', '0') WHERE id = 6;
        """,
    )
    rows = await upgraded(sqlite_url(file), tmp_path)
    called = {wait.user_id for wait in rows["awaited"] if wait.record_id == 7}
    assert called == ({AYLA, BRAM} if awaited else {BRAM})
