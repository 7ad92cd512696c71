"""The database that each release left behind must open, and its games go on."""

import json
from functools import partial

import pytest

from bot.store import receipts, records
from bot.store.engines import parse_url
from bot.store.upkeep import inspect
from tests.hosting.databases import DUMPS, contents, fill
from tests.support.standin import User
from tests.support.standin.world import Message


def repost(discord, actor, button):
    """The old message, with the ids that its buttons had."""
    message = Message(
        actor.channel,
        viewer=actor.user if button["private"] else None,
        components=[{"type": 1, "components": [control]} for control in button["controls"]],
        id=button["message"],
    )
    discord.messages[message.id] = message
    actor.channel.messages.append(message)
    return message


async def test_the_latest_releases_database_holds_every_kind_of_record(played):
    rows = await contents(played)
    assert {record.kind for record in rows["records"]} == set(records.KINDS)
    assert [table for table in rows if not rows[table]] == []


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
async def test_play_goes_on_from_the_old_buttons(dump, discord, process, database_url, tmp_path):
    world = json.loads(dump.with_suffix(".json").read_text(encoding="utf-8"))
    await fill(database_url, tmp_path, dump)
    discord.guilds.append(world["guild"])
    channel = discord.add_channel(world["guild"], id=world["channel"])
    people = {n: discord.actor(User(n, id=user), channel) for n, user in world["users"].items()}
    old = (await contents(database_url))["records"]

    async with process("run") as bot:
        for button in world["buttons"]:
            actor = people[button["user"]]
            tapped = await actor.click(repost(discord, actor, button), button["label"])
            counted = partial(receipts.exists, interaction_id=tapped.id)
            assert tapped.modal or await inspect(parse_url(database_url), counted), button["name"]
        for record in old:
            shown = await people["Judge"].slash("table card", number=str(record.number))
            assert f"#{record.number}" in shown.message.text
        ayla = people["Ayla"]
        assert "Ranged" in (await ayla.slash("sheet show")).message.text
        assert "Cross the moat" in (await ayla.slash("locks show")).message.text
        assert "Thug" in (await ayla.slash("log show")).message.text
    assert "ERROR" not in bot.output
