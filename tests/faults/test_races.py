"""Several things happen at once, or one thing arrives twice."""

import asyncio

import pytest

from harness.standin import faults
from tests.faults.locks import locked

pytestmark = pytest.mark.postgres


async def test_twenty_simultaneous_clicks_roll_once(table):
    card = (await table.roll(opposition=2)).reply
    clicks = await asyncio.gather(*(table.ayla.click(card, "3 dice") for _ in range(20)))
    assert len(await table.throws()) == 1
    assert table.cards() == [card]
    assert "= **" in card.text
    refusals = [each for each in table.channel.messages if "nothing changed" in each.text]
    assert [each.viewer for each in refusals] == [table.ayla.user] * (len(clicks) - 1)


async def test_both_sides_tapping_at_once_play_each_exchange_once(venue, table):
    await table.contest()
    for played in range(1, 6):
        card = table.cards()[-1]
        await asyncio.gather(*(side.click(card, "Roll") for side in [table.ayla, table.bram] * 5))
        await venue.discord.until(lambda card=card: not card.controls)
        assert len(await table.throws()) == played
        assert f"Exchange {played}" in table.cards()[-1].text
    assert len(table.cards()) == 6


async def test_every_card_of_a_busy_table_is_remembered(venue, table):
    for _ in range(10):
        await asyncio.gather(*(table.roll() for _ in range(3)))
    await venue.bot.stop()
    stored = {record.message_id for record in await table.records()}
    assert len(stored) == 30
    assert stored == {card.id for card in table.cards()}


async def test_a_busy_tables_cards_are_remembered_though_the_next_command_is_refused(venue, table):
    for _ in range(15):
        await table.roll()
        await table.ayla.slash("roll", skill="Climb", opposition=3, effect="Loud")
    await venue.bot.stop()
    cards = {each.id for each in table.channel.messages if not each.viewer and "Climb" in each.text}
    assert len(cards) >= 15
    assert {record.message_id for record in await table.records()} <= cards


async def test_a_replay_counts_once_whether_it_comes_at_once_or_later(venue, table):
    roll = await table.roll().replay().replay()
    await table.remembered(roll.message)
    await venue.discord.until(lambda: roll.replay().followups)
    assert "already counted" in roll.followups[0].text
    assert len(table.cards()) == len(await table.throws()) == 1


@pytest.mark.parametrize("limits", [{"MAX_IN_FLIGHT": "5"}])
async def test_past_the_limit_in_flight_a_roll_is_turned_away_in_private(venue, table):
    async with locked(venue.database):
        rolls = [table.roll() for _ in range(12)]
        await asyncio.gather(*(roll.acknowledged() for roll in rolls))
    await asyncio.gather(*rolls)
    refusals = [each for each in table.channel.messages if "too busy" in each.text]
    assert all(each.viewer == table.ayla.user for each in refusals)
    assert len(table.cards()) == len(await table.throws()) == len(rolls) - len(refusals) <= 5


@pytest.mark.parametrize("limits", [{"MAX_IN_FLIGHT": "5"}])
async def test_those_turned_away_too_late_for_an_answer_are_told_in_the_channel(venue, table):
    async with locked(venue.database):
        admitted = [table.roll() for _ in range(5)]
        await asyncio.gather(*(roll.acknowledged() for roll in admitted))
        venue.discord.fail("callback", faults.UNKNOWN_INTERACTION, times=10)
        late = [table.roll() for _ in range(10)]
        await venue.discord.until(lambda: all(roll.calls for roll in late))
    await venue.bot.stop()
    (notice,) = [each for each in table.channel.messages if "did not count" in each.text]
    assert notice.viewer is None
