"""The database is locked or full."""

import asyncio
import re
import sys
from pathlib import Path

import pytest

from bot.store.engines import is_sqlite
from tests.faults.locks import locked


@pytest.mark.postgres
async def test_while_the_database_is_locked_all_are_deferred_and_then_answered(venue, table):
    asked = (await table.roll(opposition=2)).reply
    async with locked(venue.database):
        sent = [table.roll(), table.roll(dice=9), table.contest()]
        sent += [table.ayla.click(asked, "3 dice"), table.bram.click(asked, "2 dice")]
        acknowledged = await asyncio.gather(
            *(each.acknowledged() for each in sent), asyncio.sleep(4)
        )
        assert all(acknowledged[:-1])
        assert not any(each.answered_after for each in sent)
    await venue.bot.stop()
    rolled, refused, contest, _, meddled = sent

    assert rolled.message in table.cards()
    assert "= **" in rolled.message.text
    assert "= **" in asked.text
    assert [each.viewer for each in refused.followups] == [table.ayla.user]
    assert "not 9" in refused.followups[0].text
    assert [each.viewer for each in meddled.followups] == [table.bram.user]
    # An edit pings nobody, so the summons must be a message of its own.
    summons = table.channel.last_post
    assert not contest.followups, "it would be drawn as a reply to the deleted placeholder"
    assert summons in table.cards()
    assert f"<@{table.bram.user.id}>" in summons.content
    assert not {refused.message, contest.message} & {*table.channel.messages}
    assert len(await table.throws()) == 2


@pytest.mark.skipif(sys.platform != "linux", reason="limits the size of another process's files")
async def test_a_roll_that_a_full_disk_cannot_hold_is_said_not_to_count(venue, table):
    import resource

    if not is_sqlite(venue.database.url):
        pytest.skip("only SQLite writes to the bot's own disk")
    await table.remembered((await table.roll()).reply)
    size = (await asyncio.to_thread(Path(f"{venue.database.url.database}-wal").stat)).st_size
    _, most = resource.prlimit(venue.bot.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(venue.bot.pid, resource.RLIMIT_FSIZE, (size, most))

    await table.roll()
    refusal = await venue.discord.until(
        lambda: next((each for each in table.channel.messages if "fault id" in each.text), None)
    )
    assert refusal.viewer == table.ayla.user
    assert "did not count" in refusal.text
    assert re.search(r"fault id: (\w+)", refusal.text)[1] in venue.bot.output
    assert len(await table.throws()) == 1

    resource.prlimit(venue.bot.pid, resource.RLIMIT_FSIZE, (most, most))
    await table.roll()
    assert len(table.cards()) == len(await table.throws()) == 2
