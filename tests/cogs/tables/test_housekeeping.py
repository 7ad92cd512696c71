"""A server's data goes 30 days after the bot is removed from it, and for no other reason."""

import pytest
import sqlalchemy as sa
from simcord.backend import serializers

from bot.store import schema, scopes

DAY = 24 * 60 * 60


async def rows(table, *tables):
    def count(db):
        return sum(db.scalar(sa.select(sa.func.count()).select_from(each)) for each in tables)

    return await table.env.bot.database.read(count)


async def sheets(table):
    return await rows(table, schema.characters)


async def remove_bot(table):
    """Returns a function that invites it back."""
    backend = table.env.backend
    backend.emit("GUILD_DELETE", {"id": str(table.guild.id)})
    await table.env.settle()
    return lambda: backend.emit("GUILD_CREATE", guild_payload(table))


def guild_payload(table):
    backend = table.env.backend
    return serializers.guild_create_payload(backend, backend.guilds[table.guild.id])


async def test_all_of_a_server_goes_after_thirty_days(table):
    table.dice.will_roll(6, 6, 6)
    await table.ayla.slash("roll", skill="Climb", opposition=3, task="the wall")
    await table.bram.slash("roll", skill="Clmb")
    await remove_bot(table)
    await table.env.advance_time(29.9 * DAY)
    assert await sheets(table) == 2
    await table.env.advance_time(0.5 * DAY)
    kept = (schema.facts,)
    assert await table.env.bot.database.read(scopes.had_bot) == set()
    assert await rows(table, *(t for t in schema.metadata.sorted_tables if t not in kept)) == 0


async def test_other_servers_and_dms_are_left_alone(table):
    abroad = table.env.create_guild("Abroad")
    stranger = table.join("Sam", guild=abroad, channel=abroad.create_text_channel("far"))
    for person in (stranger, table.ayla.in_dm()):
        await person.slash("sheet create", name="Kit", threshold=9, skills="Climb 1")
    await remove_bot(table)
    await table.env.advance_time(31 * DAY)
    assert await sheets(table) == 2
    assert "Kit" in (await stranger.slash("table show")).text
    assert "Kit" in (await table.ayla.in_dm().slash("table show")).text


async def test_being_invited_back_cancels_it(table):
    invite = await remove_bot(table)
    await table.env.advance_time(29 * DAY)
    invite()
    await table.env.advance_time(3 * DAY)
    assert "Ayla" in (await table.bram.slash("table show")).text


async def test_a_removal_while_the_bot_was_off_counts_from_when_it_is_noticed(table):
    del table.env.backend.guilds[table.guild.id]
    await table.restart()
    await table.env.advance_time(29.9 * DAY)
    assert await sheets(table) == 2
    await table.env.advance_time(0.5 * DAY)
    assert await sheets(table) == 0


async def without_bot(table):
    """A server that has only the app, and one sheet."""
    other = table.server_without_bot()
    await other.ayla.slash("sheet create", name="Kit", threshold=9, skills="Climb 1")
    return other


async def as_1_1_0_left_it(table, guild, *topics):
    """Marked as left 29 days ago, with these notices told and no fact of where the bot has been."""

    def write(db):
        db.execute(schema.facts.delete())
        db.execute(schema.told.delete())
        for topic in topics:
            db.execute(schema.told.insert(), {"scope_id": guild.id, "topic": topic, "place": 1})
        left_at = int(table.env.now().timestamp()) - 29 * DAY
        db.execute(schema.scopes.update().filter_by(id=guild.id).values(left_at=left_at))

    await table.env.bot.database.write(guild.id, write)
    await table.restart()


async def test_a_server_that_never_had_the_bot_is_kept_however_long_its_break(table):
    other = await without_bot(table)
    await table.env.advance_time(35 * DAY)
    await table.restart()
    await table.env.advance_time(35 * DAY)
    assert "Kit" in (await other.bram.slash("table show")).text


async def test_a_server_that_plays_on_with_only_the_app_is_kept(table):
    other = await without_bot(table)
    removal = {"scope_id": other.guild.id, "at": table.env.now()}
    await table.env.bot.database.write(0, lambda db: scopes.set_removed(db, **removal))
    await other.bram.slash("table show")
    await table.env.advance_time(35 * DAY)
    assert await sheets(table) == 3


@pytest.mark.postgres
@pytest.mark.parametrize(
    ("told", "kept"), [((), True), (("greeting", "no bot user"), True), (("greeting",), False)]
)
async def test_an_earlier_releases_mark_counts_only_if_the_bot_had_joined(table, told, kept):
    other = await without_bot(table)
    await as_1_1_0_left_it(table, other.guild, *told)
    await table.env.advance_time(35 * DAY if kept else 2 * DAY)
    assert await sheets(table) == 2 + kept


async def test_a_start_is_enough_to_know_that_the_bot_was_in_a_server(table):
    await as_1_1_0_left_it(table, table.guild)
    del table.env.backend.guilds[table.guild.id]
    await table.restart()
    await table.env.advance_time(29.9 * DAY)
    assert await sheets(table) == 2
    await table.env.advance_time(0.5 * DAY)
    assert await sheets(table) == 0


async def test_a_server_in_an_outage_is_kept(table):
    table.env.backend.emit("GUILD_DELETE", {"id": str(table.guild.id), "unavailable": True})
    await table.env.advance_time(31 * DAY)
    assert await sheets(table) == 2


@pytest.mark.parametrize("event", ["shard_disconnect", "shard_connect"])
async def test_nothing_goes_while_its_shard_is_not_ready(table, event):
    await remove_bot(table)
    table.env.bot.dispatch(event, 0)
    await table.env.advance_time(31 * DAY)
    assert await sheets(table) == 2
    table.env.bot.dispatch("shard_ready", 0)
    await table.env.advance_time(DAY)
    assert await sheets(table) == 0


async def test_a_server_on_a_shard_run_elsewhere_is_not_taken_for_left(table):
    await table.env.bot.database.write(0, lambda db: scopes.set_present(db, [2 << 22, 3 << 22]))
    table.env.bot.shard_count = 2
    await table.env.advance_time(DAY)
    left = sa.select(schema.scopes.c.id).where(schema.scopes.c.left_at.is_not(None))
    assert await table.env.bot.database.read(lambda db: db.scalars(left).all()) == [2 << 22]


async def test_receipts_are_kept_for_a_day(table):
    await table.env.advance_time(0.9 * DAY)
    assert await rows(table, schema.receipts) == 3
    await table.env.advance_time(0.5 * DAY)
    assert await rows(table, schema.receipts) == 0


async def test_it_stops_when_the_bot_closes(table):
    sweep = table.env.bot.get_cog("Housekeeping").sweep
    assert sweep.is_running()
    await table.env.bot.close()
    await table.env.settle()
    assert not sweep.is_running()


async def test_a_new_server_is_told_once_how_to_begin(table):
    def greetings():
        return [message for message in table.messages() if "Be the judge" in message.buttons]

    backend = table.env.backend
    newer = table.env.create_guild("Newer")
    channel = newer.create_text_channel("general")
    await table.env.settle()
    for _ in range(2):
        backend.emit("GUILD_DELETE", {"id": str(newer.id)})
        joined = serializers.guild_create_payload(backend, backend.guilds[newer.id])
        joined.pop("unavailable", None)
        backend.emit("GUILD_CREATE", joined)
        await table.env.settle()
    assert [message.channel_id for message in greetings()].count(channel.id) == 1
