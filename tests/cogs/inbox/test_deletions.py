"""Steps whose channel or card is deleted, or hidden from the bot."""

import pytest

from tests.cogs.inbox.by_post import HOUR, call, inbox, link_to, passing, shut

NOTHING = "Nothing waits for you"


def delete_unheard(table, channel):
    """Delete a channel as if the bot were off."""
    backend = table.env.backend
    listeners, backend.subscribers = backend.subscribers, []
    backend.delete_channel(channel.id)
    backend.subscribers = listeners


async def test_a_channel_hidden_from_the_bot_is_taken_as_unknown(table):
    den = table.guild.create_text_channel("den")
    card = (await call(table.judge.at(den))).card
    await shut(table, den, table.env.backend.bot_user.id)
    await table.restart()
    assert table.env.bot.get_channel(den.id).name == "___hidden___"
    for bram in (table.bram, table.bram.in_dm()):
        listed = (await bram.slash("inbox")).text
        assert link_to(table, card) in listed
        assert "Climb" not in listed
    assert "Climb against 3" in await inbox(table.bram.at(den))


async def test_a_channel_deleted_while_the_bot_was_off_lets_its_fighters_go(table):
    cellar = table.guild.create_text_channel("cellar")
    await call(table.judge.at(cellar))
    await table.ayla.slash("sheet create", name="Mae", skills="Health 4, Close Combat 4")
    await table.judge.at(cellar).slash("fight start")
    await table.ayla.at(cellar).slash("fight join")
    delete_unheard(table, cellar)
    await table.restart()
    assert "4 → 3" in (await table.ayla.slash("fight health", change=-1)).text
    assert NOTHING in await inbox(table.bram)


@pytest.mark.parametrize("private", [False, True])
async def test_a_deleted_thread_leaves_the_inbox_and_an_archived_one_stays(table, private):
    gone, resting = [await table.thread(name, private=private) for name in ("gone", "resting")]
    await call(table.judge.at(gone))
    kept = (await call(table.judge.at(resting))).card
    table.archive(resting)
    delete_unheard(table, gone)
    await table.restart()
    listed = await inbox(table.bram)
    assert "1 step waits" in listed
    assert link_to(table, kept) in listed


async def test_no_link_leads_to_a_deleted_card(table):
    await table.judge.slash("table settings", remind_after=1)
    card = (await call(table.judge)).card
    table.env.backend.delete_message(card.channel_id, card.id)
    listed = await inbox(table.bram)
    assert "`/table card number:1`" in listed
    nudge = await table.judge.slash("table nudge")
    [reminder] = await passing(table, HOUR + 100)
    for text in (listed, nudge.text, reminder.text):
        assert f"/{table.guild.id}/{card.channel_id}>" in text

    fresh = (await table.bram.slash("table card", number="1")).card
    listed = await inbox(table.bram)
    assert link_to(table, fresh) in listed
    assert "deleted" not in listed
