"""The database that each release left behind must open, and its games go on."""

import json
from contextlib import suppress
from functools import partial

import pytest

import bot.features  # noqa: F401
from bot.core import registry
from bot.store import receipts
from bot.store.engines import parse_url
from bot.store.upkeep import inspect
from harness.standin import User
from harness.standin.world import Message
from tests.hosting.databases import DUMPS, contents, fill
from tests.releases.make_games import RELEASES

pytestmark = pytest.mark.postgres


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


async def old_table(dump, discord, database_url, folder):
    """The people of a release's fixture, by name, and the buttons that wait for them."""
    world = json.loads(dump.with_suffix(".json").read_text(encoding="utf-8"))
    await fill(database_url, folder, dump)
    discord.guilds.append(world["guild"])
    channel = discord.add_channel(world["guild"], id=world["channel"])
    people = {n: discord.actor(User(n, id=user), channel) for n, user in world["users"].items()}
    return people, world["buttons"]


async def test_the_latest_releases_database_holds_every_kind_of_record(played):
    rows = await contents(played)
    assert {record.kind for record in rows["records"]} == set(registry.KINDS)
    assert [table for table in rows if not rows[table]] == []


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
async def test_play_goes_on_from_the_old_buttons(dump, discord, process, database_url, tmp_path):
    people, buttons = await old_table(dump, discord, database_url, tmp_path)
    old = (await contents(database_url))["records"]

    async with process("run") as bot:
        for button in buttons:
            actor = people[button["user"]]
            tapped = await actor.click(repost(discord, actor, button), button["label"])
            counted = partial(receipts.exists, interaction_id=tapped.id)
            assert tapped.modal or await inspect(parse_url(database_url), counted), button["name"]
        for record in (each for each in old if each.channel_id == people["Judge"].channel.id):
            shown = await people["Judge"].slash("table card", number=str(record.number))
            assert f"#{record.number}" in shown.message.text
        ayla = people["Ayla"]
        assert "Ranged" in (await ayla.slash("sheet show")).message.text
        assert "Cross the moat" in (await ayla.slash("locks show")).message.text
        assert "Thug" in (await ayla.slash("log show", kind="fight")).message.text
    assert "ERROR" not in bot.output


# What each draft must still know once it is taken up again.
REMEMBERED = {
    "RollRequest: a roll": ["Climb", "the north wall", "green"],
    "RollRequest: within a roll": ["Ayla", "Climb"],
    "RollRequest: a reaction": ["Bram reacts", "1 green die"],
    "RollRequest: an answer": ["Bram", "Ranged"],
    "RollRequest: a first sheet": ["Nadia", "Swim", "many"],
    "CallRequest": ["Climb", "a ledge", "blind"],
    "ContestRequest": ["The summit", "Reflexes 2", "margin 3"],
    "Newcomer": ["Kestrel", "lots"],
    "SheetDraft": ["Ines", "Swim 40"],
    "UnknownSkill": ["Reflexes 2 → 3"],
    "Selection": ["Deleted Wyrm"],
    "Import": ["Imported 2 sheets", "Ogre"],
    "ActionRequest": ["Mae", "77"],
    "Addition": ["Thugg"],
    "AwardRequest": ["Ayla", "Ranged"],
    "TakeRequest": ["Climb 3 → 4"],
    "scene addition": ["Bramm"],
    "scene form": ["Arrows", "plenty"],
    "Naming": ["Scramble", "much"],
    "PlayRequest": ["Ayla"],
    "judge's flow": ["calls for Ranged"],
    "an adventure's upload": ["The water is high"],
    "ItemRequest": ["Ayla", "Silver"],
    "SayRequest": ["Who goes there?"],
}


@pytest.mark.parametrize("dump", sorted(RELEASES.glob("drafts/*.sql")), ids=lambda dump: dump.stem)
async def test_every_draft_reopens(dump, discord, process, database_url, tmp_path):
    people, buttons = await old_table(dump, discord, database_url, tmp_path)
    assert [button["name"] for button in buttons] == list(REMEMBERED)[: len(buttons)]
    async with process("run") as bot:
        for button in buttons:
            actor = people[button["user"]]
            earlier = {message.id for message in actor.channel.messages}
            tapped = await actor.click(repost(discord, actor, button), button["label"])

            def missing(tapped=tapped, actor=actor, earlier=earlier, name=button["name"]):
                said = [m.text for m in actor.channel.messages if m.id not in earlier]
                said.append(json.dumps(tapped.modal))
                return [words for words in REMEMBERED[name] if words not in "\n".join(said)]

            with suppress(TimeoutError):
                await discord.until(lambda: not missing(), 10)
            assert not missing(), f"{button['name']}: {actor.channel.messages[-1].text}"
    assert "ERROR" not in bot.output
