"""The test table is as strict as Discord, and its own checks can fail."""

import io
from types import SimpleNamespace

import discord
import pytest

from bot.domain.refusals import Refusal
from bot.store import tables
from tests.support import limits, simulator


def channel_of(table, channel=None):
    return table.env.bot.get_partial_messageable((channel or table.channel).id)


async def error_of(call):
    with pytest.raises(discord.HTTPException) as caught:
        await call
    return caught.value.status, caught.value.code


async def answered(table, answer):
    """What comes of a tap on a button that only this test's `answer` handles."""
    bot, backend = table.env.bot, table.env.backend
    bot.extra_events["on_interaction"] = [answer]
    button = {"type": 2, "style": 1, "label": "Go", "custom_id": "go"}
    rows = [{"type": 1, "components": [button]}]
    backend.create_message(table.channel.id, backend.bot_user.id, "·", components=rows)
    return await table.ayla.tap(table.messages()[-1], "Go")


async def test_what_discord_finds_malformed_is_refused_and_fails_the_test(empty_table):
    table, send = empty_table, channel_of(empty_table).send
    twice = discord.AllowedMentions(users=[discord.Object(table.ayla.id)] * 2)
    assert await error_of(send("Hi", allowed_mentions=twice)) == (400, 50035)
    most = await send(file=discord.File(io.BytesIO(bytes(simulator.UPLOAD_LIMIT)), "most"))
    over = discord.File(io.BytesIO(bytes(simulator.UPLOAD_LIMIT + 1)), "over")
    assert await error_of(send(file=over)) == (413, 40005)
    linked = discord.Embed().set_thumbnail(url=most.attachments[0].url)
    assert await error_of(send(embed=linked)) == (400, 50035)
    with pytest.raises(AssertionError, match="Discord refused"):
        await table.ayla.slash("help")
    table.env.malformed.clear()


async def test_an_attachments_link_expires(empty_table):
    sent = await channel_of(empty_table).send(file=discord.File(io.BytesIO(b"map"), "map.txt"))
    assert await sent.attachments[0].read() == b"map"
    empty_table.env.backend.advance_clock(simulator.LINK_HOURS * 3600 + 1)
    assert await error_of(sent.attachments[0].read()) == (404, 0)


async def test_embeds_and_files_need_their_permissions(empty_table):
    denied = discord.PermissionOverwrite(embed_links=False, attach_files=False)
    guild = empty_table.guild
    bare = guild.create_text_channel("bare", overwrites={guild.default_role: denied})
    send = channel_of(empty_table, bare).send
    await send("Words")
    assert await error_of(send(embed=discord.Embed(title="Card"))) == (403, 50013)
    assert await error_of(send(file=discord.File(io.BytesIO(b"x"), "x"))) == (403, 50013)


async def test_a_private_thread_is_closed_to_the_bot_until_it_is_mentioned(empty_table):
    table = empty_table
    thread = await table.thread("whispers", private=True, with_bot=False)
    table.dice.will_roll(4)
    card = (await table.ayla.at(thread).slash("dice", expression="d6")).card
    await table.restart()
    channel = channel_of(table, thread)
    assert table.env.bot.get_channel(thread.id) is None
    assert await error_of(channel.send("Hi")) == (403, 50001)
    assert await error_of(channel.get_partial_message(card.id).edit(content="Hi")) == (403, 50001)
    await table.mention_bot(thread)
    await channel.get_partial_message(card.id).edit(content="Hi")
    assert card.stored.content == "Hi"


async def test_an_archived_thread_takes_no_edit_until_a_message_is_sent(empty_table):
    table = empty_table
    thread = await table.thread("last week")
    old = await channel_of(table, thread).send("Old")
    table.archive(thread)
    await table.restart()
    channel = channel_of(table, thread)
    assert table.env.bot.get_channel(thread.id) is None
    assert await error_of(channel.get_partial_message(old.id).edit(content="New")) == (400, 50083)
    await channel.send("Awake")
    assert (await channel.get_partial_message(old.id).edit(content="New")).content == "New"


async def test_a_server_without_the_bot_is_known_only_by_its_interactions(empty_table):
    table, heard = empty_table.server_without_bot(), []
    role = table.guild.create_role("Judges")
    table.ayla = table.join("Ida", roles=[role])
    await table.restart()

    async def answer(interaction):
        heard.append(interaction.user)
        await interaction.response.send_message("Here")

    assert (await answered(table, answer)).text == "Here"
    assert table.env.bot.get_guild(table.guild.id) is None
    assert role.id not in [each.id for each in heard[0].roles if each]
    assert role.id in heard[0]._roles
    assert await error_of(channel_of(table).send("Hi")) == (403, 50001)


async def test_blocking_work_misses_the_deadline(empty_table, monkeypatch):
    async def answer(interaction):
        late = simulator.time.thread_time() + simulator.SECONDS_TO_ANSWER + 1
        monkeypatch.setattr(simulator, "time", SimpleNamespace(thread_time=lambda: late))
        assert await error_of(interaction.response.send_message("Late")) == (404, 10062)

    with pytest.raises(AssertionError, match="never answered"):
        await answered(empty_table, answer)


async def test_a_label_comes_back_in_the_text_when_typing_goes_on(table):
    [ayla] = await table.judge.suggestions("call", "who", "Ayl")
    assert await table.judge.typing_on("call", "who", "Ayl", ", Bram") == f"{ayla['name']}, Bram"
    assert await table.judge.typing_on("call", "who", "Ayl", "") == ayla["value"]


async def test_a_private_answer_is_no_refusal(table):
    answer = await table.ayla.slash("sheet show")
    assert "Ayla" in answer.privately
    with pytest.raises(AssertionError, match="no refusal"):
        _ = answer.refusal
    assert "Only a judge" in (await table.ayla.slash("call", skill="Wit", opposition=1)).refusal


async def test_a_refusal_that_changed_something_is_none(table):
    async def answer(interaction):
        database = table.env.bot.database
        await database.write(table.guild.id, lambda db: tables.next_number(db, table.channel.id))
        await interaction.response.send_message(str(Refusal("Not now.")), ephemeral=True)

    with pytest.raises(AssertionError, match=r"a refusal changed \['tables'\]"):
        _ = (await answered(table, answer)).refusal


async def test_a_ping_that_no_game_waits_for_must_be_declared(empty_table):
    table = empty_table

    async def answer(interaction):
        allowed = discord.AllowedMentions.none()
        allowed.users = [discord.Object(table.bram.id)]
        await interaction.response.send_message(table.bram.mention, allowed_mentions=allowed)

    with table.also_pinging(table.bram):
        assert (await answered(table, answer)).pings == {table.bram.id}
    with pytest.raises(AssertionError, match="no game waits"):
        await answered(table, answer)


async def test_a_menu_in_a_form_is_filled_by_its_labels(empty_table):
    sent = []

    async def answer(interaction):
        if "components" in interaction.data:
            boxes = [label["component"] for label in interaction.data["components"]]
            sent.append([box.get("values", box.get("value")) for box in boxes])
            await interaction.response.send_message("Thanks", ephemeral=True)
            return
        form, menu = discord.ui.Modal(title="Move"), discord.ui.Select(custom_id="skill")
        menu.add_option(label="Climb 3", value="1", default=True)
        menu.add_option(label="Swim 2", value="2")
        form.add_item(discord.ui.Label(text="Skill", component=menu))
        task = discord.ui.TextInput(custom_id="task", default="the wall")
        form.add_item(discord.ui.Label(text="Task", component=task))
        form.stop()
        await interaction.response.send_modal(form)

    for answers in ({}, {"skill": "Swim 2", "task": "the moat"}):
        opened = await answered(empty_table, answer)
        assert opened.form == {"skill": "Climb 3", "task": "the wall"}
        await empty_table.ayla.submit(opened, **answers)
    assert sent == [[["1"], "the wall"], [["2"], "the moat"]]


async def test_an_embeds_author_and_fields_are_read_and_counted(empty_table):
    embed = discord.Embed(title="Title").set_author(name="Author")
    await channel_of(empty_table).send(embed=embed.add_field(name="Name", value="Value"))
    seen = empty_table.messages()[-1]
    assert seen.text == "Author\nTitle\nName\nValue"
    limits.check_message(seen.stored)
    seen.stored.embeds[0]["fields"] = [{"name": "Name", "value": "x" * 1000}] * 6
    with pytest.raises(AssertionError, match="6000"):
        limits.check_message(seen.stored)


def test_a_button_takes_only_an_emoji_as_its_emoji():
    def check(name):
        button = {"type": 2, "custom_id": "go", "emoji": {"name": name}}
        limits.check_controls([{"components": [button]}])

    for name in ("🎲", "⚔️", "1️⃣", "👩‍⚖️"):
        check(name)
    for name in ("✓", "1", ":die:", "🎲🎲"):
        with pytest.raises(AssertionError, match="is no emoji"):
            check(name)
