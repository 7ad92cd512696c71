"""Reminders, on the simulated clock."""

import asyncio

import pytest

from bot.cogs.inbox.model import Channel
from bot.cogs.inbox.play import reminders
from bot.store.database import Database
from tests.cogs.inbox.by_post import (
    DAY,
    HOUR,
    MINUTE,
    attack,
    call,
    contest,
    downtime,
    inbox,
    link_to,
    passing,
    pinged,
    shut,
)


async def remind_after(table, hours):
    return await table.judge.slash("table settings", remind_after=hours)


def channel_of(table):
    return Channel(table.guild.id, table.channel.id, table.channel.id)


async def test_a_week_by_post(table):
    ayla, bram, judge = table.ayla, table.bram, table.judge
    await remind_after(table, 24)
    called = await call(judge, "all")
    assert not await passing(table, 20 * HOUR)
    table.dice.will_roll(1, 2, 3)
    await ayla.tap(called, "Roll")

    [reminder] = await passing(table, 5 * HOUR)
    assert pinged(reminder) == {bram.id}
    assert "“Climb against 3” has waited 24 hours for you" in reminder.text
    assert link_to(table, called.card) in reminder.text

    await table.restart()
    assert not await passing(table, 22 * HOUR)
    [word] = await passing(table, 2 * HOUR)
    assert pinged(word) == {judge.id}
    assert f"has waited 2 days for {bram.mention}" in word.text
    assert not await passing(table, 2 * DAY)

    assert "4 days" in await inbox(bram)
    table.dice.will_roll(1, 2, 3)
    with table.also_pinging(judge):
        assert (await bram.tap(called, "Roll")).pings == {judge.id}

    card = await contest(judge, length=5)
    [reminder] = await passing(table, 25 * HOUR)
    assert pinged(reminder) == {ayla.id, bram.id}
    table.dice.will_roll(4, 4, 4, 6, 6, 6)
    await ayla.tap(card, "Roll")
    await bram.tap(card, "Roll")
    assert not await passing(table, 23.5 * HOUR)
    [reminder] = await passing(table, HOUR)
    assert pinged(reminder) == {ayla.id, bram.id}
    await judge.slash("contest end")
    assert not await passing(table, DAY)


async def test_they_are_off_by_default_and_follow_the_setting(table):
    await call(table.judge)
    assert not await passing(table, 3 * HOUR)
    await remind_after(table, 4)
    await remind_after(table, 0)
    assert not await passing(table, 2.5 * HOUR)
    await remind_after(table, 6)
    [reminder] = await passing(table, 31 * MINUTE)
    assert pinged(reminder) == {table.bram.id}
    await remind_after(table, 1)
    [word] = await passing(table, 61 * MINUTE)
    assert pinged(word) == {table.judge.id}
    await remind_after(table, 2)
    assert not await passing(table, 5 * HOUR)


async def test_a_user_can_turn_their_own_off(table):
    await remind_after(table, 1)
    off = await table.bram.tap(await table.bram.slash("inbox"), "Turn my reminders off")
    assert "your reminders are off" in off.privately
    await call(table.judge, "all")
    reminder, word = await passing(table, 3 * HOUR)
    assert pinged(reminder) == {table.ayla.id}
    assert pinged(word) == {table.judge.id}
    assert table.bram.mention in word.text

    await table.bram.tap(off, "Turn my reminders on")
    await table.judge.tap(await table.judge.slash("inbox"), "Turn my reminders off")
    await call(table.judge)
    [reminder] = await passing(table, 3 * HOUR)
    assert pinged(reminder) == {table.bram.id}


async def test_after_downtime_a_channel_gets_one_message(table):
    await remind_after(table, 2)
    for who in ["Bram"] * 7 + ["Ayla"]:
        await call(table.judge, who)
    before = len(table.messages())
    downtime(table, 9 * DAY)
    await table.restart()
    await table.env.advance_time(HOUR)
    [reminder] = table.messages()[before:]
    assert pinged(reminder) == {table.ayla.id, table.bram.id}
    assert "8 steps are waiting" in reminder.text
    assert "/inbox lists 3 more steps" in reminder.text
    [word] = await passing(table, 4 * HOUR)
    assert pinged(word) == {table.judge.id}


@pytest.mark.postgres
async def test_of_two_processes_only_one_claims_a_reminder(table):
    await remind_after(table, 1)
    await call(table.judge)
    later = int(table.env.now().timestamp()) + HOUR
    both = [Database(table.settings.database_url) for _ in range(2)]
    try:
        here = channel_of(table)
        assert [await reminders.due_channels(each, later) for each in both] == [[here], [here]]
        claims = await asyncio.gather(*(reminders.claim(each, here, later) for each in both))
    finally:
        for each in both:
            await each.close()
    assert sorted(map(len, claims)) == [0, 1]
    assert not await passing(table, 1.5 * HOUR)


@pytest.mark.parametrize(("seconds_down", "sent"), [(30, 1), (5 * MINUTE, 0)])
async def test_one_that_a_crash_cut_off_is_resent_only_while_its_nonce_holds(
    table, seconds_down, sent
):
    await remind_after(table, 1)
    await call(table.judge)
    downtime(table, HOUR + 1)
    now, database = int(table.env.now().timestamp()), table.env.bot.database
    [claimed] = await reminders.claim(database, channel_of(table), now)
    assert len(claimed.nonce) <= 25
    downtime(table, seconds_down)
    before = len(table.env.http_requests)
    await table.restart()
    await table.restart()
    posts = [each.json for each in table.env.http_requests[before:] if each.method == "POST"]
    assert [(post["nonce"], post["enforce_nonce"]) for post in posts] == [
        (claimed.nonce, True)
    ] * sent


async def test_no_secret_is_reminded_of_and_nothing_goes_to_a_dm(table):
    await remind_after(table, 1)
    await attack(table, secret=True)
    alone = table.ayla.in_dm()
    await alone.slash("table settings", remind_after=1)
    await alone.slash("roll", skill="Whistle", opposition=2, rank=3, threshold=12)
    assert not await passing(table, 3 * HOUR)
    assert await reminders.next_due(table.env.bot.database) is None


async def test_no_judge_is_brought_into_a_private_thread(table):
    await remind_after(table, 1)
    thread = await table.thread("plot", private=True)
    await table.ayla.at(thread).slash("roll", skill="Ranged", opposition=2)
    [reminder] = await passing(table, 3 * HOUR)
    assert (reminder.channel_id, pinged(reminder)) == (thread.id, {table.ayla.id})


async def test_a_channel_that_is_shut_is_tried_once_and_a_deleted_one_never(table):
    await remind_after(table, 1)
    gone = await table.thread("gone")
    await call(table.judge.at(gone))
    await call(table.judge)
    await table.env.advance_time(30 * MINUTE)
    await call(table.judge)
    table.env.backend.delete_channel(gone.id)
    await shut(table, table.channel, table.env.backend.bot_user.id)
    before = len(table.env.http_requests)
    assert not await passing(table, 5 * HOUR)
    tried = [request.path for request in table.env.http_requests[before:]]
    assert tried == [f"/channels/{table.channel.id}/messages"]


async def test_a_step_after_a_quiet_spell_is_reminded_of_on_time(table):
    await remind_after(table, 1)
    assert not await passing(table, 5 * HOUR)
    await call(table.judge)
    assert not await passing(table, 59 * MINUTE)
    [reminder] = await passing(table, 2 * MINUTE)
    assert pinged(reminder) == {table.bram.id}


async def test_one_former_players_answer_does_not_stand_for_anothers(table):
    card = await table.judge.slash("call", skill="Climb", opposition=3, who="all")
    table.dice.will_roll(1, 2, 3)
    await table.ayla.tap(card, "Roll")
    for player in (table.ayla, table.bram):
        await player.tap(await player.slash("privacy delete"), "Delete")
    assert "for a former player" in await inbox(table.judge)


async def test_the_judge_hears_of_a_step_whose_player_has_deleted_their_data(table):
    await remind_after(table, 1)
    await call(table.judge)
    await table.bram.tap(await table.bram.slash("privacy delete"), "Delete")
    assert "for a former player" in await inbox(table.judge)
    assert "Nobody else is awaited" in (await table.judge.slash("table nudge")).refusal
    [word] = await passing(table, 3 * HOUR)
    assert pinged(word) == {table.judge.id}
