"""Discord drops the connection, fails a call, or will not let a card be edited."""

import asyncio

import pytest
from discord import Permissions

from harness.standin import faults
from tests.faults.locks import locked


async def test_rolls_sent_while_the_gateway_is_down_count_once_when_it_resumes(venue, table):
    before = [table.roll() for _ in range(5)]
    await before[0]
    venue.discord.gateway.drop()
    await asyncio.gather(*before, *(table.roll() for _ in range(5)))
    assert venue.discord.gateway.resumes == 1
    assert len(table.cards()) == len(await table.throws()) == 10


async def test_old_buttons_work_after_the_gateway_has_lost_its_session(venue, table):
    card = (await table.roll(opposition=2)).reply
    venue.discord.gateway.drop(resumable=False)
    await venue.discord.until(lambda: venue.discord.gateway.sessions)
    await table.ayla.click(card, "3 dice")
    assert "= **" in card.text
    assert len(await table.throws()) == 1


@pytest.mark.parametrize(
    ("fault", "takes_effect"),
    [
        pytest.param(faults.RATE_LIMITED, False, id="429"),
        pytest.param(faults.SERVER_ERROR, False, id="500"),
        pytest.param(faults.UNAVAILABLE, True, id="503 after taking effect"),
        pytest.param(faults.HANG_UP, False, id="cut"),
        pytest.param(faults.HANG_UP, True, id="cut after taking effect"),
    ],
)
async def test_a_failed_reply_arrives_exactly_once(venue, table, fault, takes_effect):
    venue.discord.fail("callback", fault, takes_effect=takes_effect)
    card = await table.remembered((await table.roll(opposition=2)).reply)
    venue.discord.fail("callback", fault, takes_effect=takes_effect)
    await table.ayla.click(card, "3 dice")
    await venue.discord.until(lambda: "= **" in card.text)
    venue.discord.fail("callback", fault, takes_effect=takes_effect)
    refusal = (await table.roll(dice=9)).reply
    await venue.bot.stop()
    assert table.channel.messages == [card, refusal]
    assert refusal.viewer == table.ayla.user
    assert "not 9" in refusal.text
    assert len(await table.throws()) == 1


async def test_a_refusal_stays_private_when_the_reply_to_its_deferral_is_lost(venue, table):
    venue.discord.fail("callback", faults.UNAVAILABLE, takes_effect=True)
    async with locked(venue.database):
        refused = table.roll(dice=9)
        await refused.acknowledged()
    await venue.bot.stop()
    (refusal,) = [each for each in table.channel.messages if "not 9" in each.text]
    assert refusal.viewer == table.ayla.user


async def test_results_reach_the_channel_after_their_interactions_have_expired(venue, table):
    venue.discord.seconds_to_answer = 0
    table.roll(opposition=2)
    (card,) = await venue.discord.until(table.cards)
    table.ayla.click(await table.remembered(card), "3 dice")
    await venue.discord.until(table.throws)
    await venue.bot.stop()
    assert table.cards() == [card]
    assert "= **" in card.text


async def test_a_roller_whose_card_cannot_be_sent_learns_that_the_roll_counted(venue, table):
    venue.discord.fail("send_message", faults.MISSING_PERMISSIONS)
    async with locked(venue.database):
        roll = table.roll()
        await roll.acknowledged()
        venue.discord.fail("edit_response", faults.INVALID_FORM)
    await venue.bot.stop()
    assert "saved and counts" in table.channel.messages[-1].text
    assert len(await table.throws()) == 1


async def test_a_deleted_card_is_posted_afresh(venue, table):
    card = await table.remembered((await table.contest()).reply)
    venue.discord.delete(card)
    await table.ayla.slash("contest roll")
    (fresh,) = await venue.discord.until(table.cards)
    assert "Ayla's dice are in" in fresh.text
    await table.bram.click(fresh, "Roll")
    assert "Exchange 1" in table.cards()[-1].text
    assert len(await table.throws()) == 1


async def test_an_archived_thread_is_reopened_and_its_contest_keeps_its_card(venue, table):
    thread = table.elsewhere(parent=table.channel)
    card = await thread.remembered((await thread.contest()).reply)
    thread.channel.archived = True
    await thread.ayla.click(card, "Roll")
    await venue.discord.until(lambda: "Ayla's dice are in" in card.text)
    assert thread.cards() == [card]
    await thread.bram.click(card, "Roll")
    assert "Exchange 1" in thread.cards()[-1].text
    assert len(await thread.throws()) == 1


@pytest.mark.parametrize("held_up", ["contest status", "contest roll"])
async def test_an_edit_that_discord_holds_up_delays_no_result(venue, table, held_up):
    """The first command retires the old card, and the second redraws it."""
    await table.remembered((await table.contest()).reply)
    venue.discord.fail("edit_message", faults.TOO_MANY_OLD_EDITS)
    await table.ayla.slash(held_up)
    await venue.discord.until(lambda: venue.discord.calls["edit_message"])
    if held_up == "contest status":
        await table.ayla.click(table.cards()[-1], "Roll")
    await table.bram.click(table.cards()[-1], "Roll")
    await venue.discord.until(lambda: "Exchange 1" in table.cards()[-1].text)
    await venue.bot.kill()


async def test_a_contest_is_played_with_no_permission_in_the_channel(venue, table):
    table.channel.app_permissions = Permissions.none()
    card = await table.remembered((await table.contest()).reply)
    assert "Embed Links" in card.text
    await table.ayla.click(card, "Roll")
    await venue.discord.until(lambda: "Ayla's dice are in" in table.cards()[-1].text)
    await table.bram.click(table.cards()[-1], "Roll")
    assert "Exchange 1" in table.cards()[-1].text
    assert len(await table.throws()) == 1
