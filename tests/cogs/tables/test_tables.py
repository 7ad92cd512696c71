"""/table judge, settings and show."""

import pytest

from bot.domain import limits


def judging(shown):
    return next(line for line in shown.text.splitlines() if line.startswith("**Judge"))


async def judges_are(asker, *people):
    line = judging(await asker.slash("table show"))
    return line.count("<@") == len(people) and all(person.mention in line for person in people)


async def secret_roll(table, person):
    table.dice.will_roll(1, 2, 3)
    return (await person.slash("roll", skill="Climb", opposition=3, secret=True)).card


async def test_the_first_to_ask_becomes_judge_and_the_second_is_told_whom_to_ask(empty_table):
    table = empty_table
    claimed = await table.judge.slash("table judge")
    assert not claimed.private
    assert f"{table.judge.mention} is now the judge" in claimed.text
    assert f"Ask {table.judge.mention}" in (await table.ayla.slash("table judge")).refusal
    assert await judges_are(table.ayla, table.judge)


async def test_a_co_judge_sees_secrets_until_removed(table):
    stub = await secret_roll(table, table.ayla)
    added = await table.judge.slash("table judge", member=table.bram.actor)
    assert f"makes {table.bram.mention} a judge" in added.text
    assert not added.pings
    assert "Success" in (await table.bram.tap(stub, "View")).text
    await table.judge.slash("table judge", member=table.bram.actor, change="remove")
    assert "Success" not in (await table.bram.tap(stub, "View")).text


@pytest.mark.parametrize("change", ["add", "remove", "replace"])
async def test_a_player_cannot_change_the_judges(table, change):
    member = table.judge if change == "remove" else table.ayla
    assert (await table.ayla.slash("table judge", member=member.actor, change=change)).refusal
    assert await judges_are(table.ayla, table.judge)


async def test_a_judge_steps_down_by_a_button_which_counts_once(table):
    panel = await table.judge.slash("table judge")
    assert "add the next judge before you step down" in panel.privately
    before = table.snapshot(panel)
    await table.restart()
    assert "which now has none" in (await table.judge.tap(panel, "Step down")).text
    assert "is not a judge here" in (await table.judge.tap_late(before, "Step down")).refusal
    assert await judges_are(table.ayla)


async def test_manage_server_replaces_the_judges_in_the_open_and_sees_no_secret(table):
    stub = await secret_roll(table, table.ayla)
    manager = table.join("Mo", manage_server=True)
    replaced = await manager.slash("table judge", member=table.bram.actor)
    assert not replaced.private
    assert f"in place of {table.judge.mention}" in replaced.text
    assert await judges_are(table.ayla, table.bram)
    assert "Success" not in (await manager.tap(stub, "View")).text
    assert "Only a judge" in (await manager.slash("table settings", odds=False)).refusal


async def test_a_table_has_a_limit_of_judges(table, monkeypatch):
    monkeypatch.setattr(limits, "JUDGES", 2)
    await table.judge.slash("table judge", member=table.ayla.actor)
    refused = await table.judge.slash("table judge", member=table.bram.actor)
    assert "at most 2 judges" in refused.refusal


async def test_the_judge_role_guards_every_vacant_table_of_one_server_until_cleared(empty_table):
    table = empty_table
    role = table.guild.create_role("GMs")
    manager, gm = table.join("Mo", manage_server=True), table.join("Gem", roles=[role])
    assert "Manage Server" in (await gm.slash("table settings", judge_role=role)).refusal
    assert "only the role “GMs”" in (await manager.slash("table settings", judge_role=role)).text
    other = table.guild.create_text_channel("other")
    assert "reserves judging" in (await table.ayla.at(other).slash("table judge")).refusal
    post = table.ayla.at(await table.thread("mine"))
    assert "reserves judging" in (await post.slash("table settings", own_table=True)).refusal
    assert "is now the judge" in (await gm.slash("table judge")).text

    abroad = table.env.create_guild("Abroad")
    stranger = table.join("Sam", guild=abroad, channel=abroad.create_text_channel("far"))
    assert "is now the judge" in (await stranger.slash("table judge")).text
    await manager.slash("table settings", clear_judge_role=True)
    assert "is now the judge" in (await table.ayla.at(other).slash("table judge")).text


async def test_settings_are_announced_kept_and_obeyed(table):
    assert "Only a judge" in (await table.ayla.slash("table settings", odds=False)).refusal
    changed = await table.judge.slash("table settings", odds=False, d10s=True, damage_per_health=1)
    assert "changes the settings: odds hidden and 1 damage per Health" in changed.text
    assert not changed.private
    assert "already so" in (await table.judge.slash("table settings", odds=False)).refusal
    await table.restart()
    assert "odds hidden" in (await table.ayla.slash("table settings")).privately
    asked = await table.ayla.slash("roll", skill="Ranged", opposition=2)
    assert asked.card.buttons[:2] == ["2 dice", "3 dice"]


async def test_a_judge_has_no_say_at_another_table(table):
    other = table.guild.create_text_channel("other")
    await table.bram.at(other).slash("table judge")
    assert (await table.judge.at(other).slash("table settings", fudging=True)).refusal
    await table.bram.at(other).slash("table settings", fudging=True)
    assert "fudging on" not in (await table.ayla.slash("table show")).text


async def test_in_a_dm_the_user_is_the_only_judge(table):
    alone = table.ayla.in_dm()
    assert "always the judge" in (await alone.slash("table judge")).text
    assert "d10s off" in (await alone.slash("table settings", d10s=False)).text
    assert await judges_are(alone, table.ayla)
    assert "no judge role" in (await alone.slash("table settings", clear_judge_role=True)).text
    assert "d10s off" not in (await table.ayla.slash("table show")).text


async def test_a_thread_shares_its_table_until_a_judge_parts_them(table):
    thread = await table.thread("side quest")
    judge, ayla = table.judge.at(thread), table.ayla.at(thread)
    await judge.slash("table settings", fudging=True)
    assert "fudging on" in (await table.ayla.slash("table show")).text
    assert "Only a judge" in (await ayla.slash("table settings", own_table=True)).refusal
    await judge.slash("table settings", own_table=True, odds=False)
    shown = (await ayla.slash("table show")).text
    assert "odds hidden, d10s on, fudging on" in shown
    assert "Ayla · Alex" in shown
    assert await judges_are(ayla, judge)
    assert "odds shown" in (await table.ayla.slash("table show")).text


async def test_a_threads_new_judge_gets_none_of_the_channels_secrets(table):
    thread = await table.thread("side quest")
    stub = await secret_roll(table, table.ayla.at(thread))
    await table.judge.at(thread).slash("table settings", own_table=True)
    await table.judge.at(thread).slash("table judge", member=table.bram.actor)
    bram = table.bram.at(thread)
    assert not await bram.suggestions("table card", "number")
    assert "Success" not in (await bram.tap(stub, "View")).text
    assert "Success" in (await table.judge.at(thread).tap(stub, "View")).text


async def test_a_thread_returns_to_its_channel_only_before_it_has_been_played_in(table):
    judge = table.judge.at(await table.thread("side quest"))
    await judge.slash("table settings", own_table=True)
    await judge.slash("table settings", own_table=False)
    assert "part of the table in" in (await judge.slash("table show")).text
    await judge.slash("table settings", own_table=True)
    await secret_roll(table, table.ayla.at(judge.channel))
    assert "stays a table" in (await judge.slash("table settings", own_table=False)).refusal
    refused = await table.judge.slash("table settings", own_table=True)
    assert "thread or a forum post" in refused.refusal


async def test_each_post_of_a_forum_with_no_judge_can_be_its_authors_table(empty_table):
    table = empty_table
    forum = table.guild.create_forum_channel("games")
    first, second, third = [await table.thread(name, parent=forum) for name in "abc"]
    await table.ayla.at(first).slash("table settings", own_table=True)
    await table.bram.at(second).slash("table settings", own_table=True)
    assert await judges_are(table.judge.at(first), table.ayla)
    assert await judges_are(table.judge.at(second), table.bram)
    assert await judges_are(table.judge.at(third))


async def test_show_says_who_is_awaited_and_reopens_a_card(table):
    await table.ayla.slash("roll", skill="Ranged", opposition=2)
    await table.judge.slash("call", skill="Climb", opposition=2, who="Bram", secret=True)
    shown = await table.bram.slash("table show")
    assert shown.private
    assert "**Roll #1** · Ayla rolls Ranged\n➜ Waiting for Ayla" in shown.text
    assert "**Call #2** (secret) · Climb against 2\n➜ Waiting for Bram" in shown.text
    reopened = await table.bram.choose(shown, "Roll #1 · Ayla rolls Ranged")
    table.dice.will_roll(1, 2)
    assert "Success" in (await table.ayla.tap(reopened.card, "2 dice")).text
    assert "Roll #1" not in (await table.bram.slash("table show")).text


async def test_show_keeps_secrets_and_private_threads_to_their_audience(table):
    room = await table.thread("whispers", private=True)
    await table.ayla.at(room).slash("roll", skill="Ranged", opposition=2)
    await table.ayla.slash("roll", skill="Climb", opposition=2, secret=True)
    await table.judge.slash("sheet create", name="Ogre", threshold=9, skills="Melee 2", npc=True)
    for_bram = (await table.bram.slash("table show")).text
    assert not any(word in for_bram for word in ("Ranged", "Climb", "Ogre"))
    for_judge = (await table.judge.slash("table show")).text
    assert "Climb" in for_judge
    assert "Ranged" not in for_judge
    assert "Ranged" in (await table.bram.at(room).slash("table show")).text


async def test_show_pages_a_long_list(table):
    for _ in range(9):
        await table.judge.slash("call", skill="Climb", opposition=2)
    shown = await table.ayla.slash("table show")
    assert "Call #1*" not in shown.text
    assert "Call #1*" in (await table.ayla.tap(shown, "Next")).text
