"""Linked channels, servers without the bot user, and threads that the bot is not in."""

import discord
import pytest

DAY = 24 * 3600
WOLF = {"second": "Wolf", "second_rank": 3, "second_threshold": 12, "length": 9, "margin": 1}


@pytest.fixture
async def cellar(table):
    channel = table.guild.create_text_channel("cellar")
    await table.env.settle()
    return channel


async def fails(person, task="the vault", **options):
    person.table.dice.will_roll(6, 6, 6)
    return await person.slash("roll", skill="Climb", opposition=3, task=task, **options)


async def retry(person, task):
    return await person.slash("roll", skill="Climb", opposition=3, task=task)


async def test_a_linked_channel_plays_at_the_table_and_keeps_what_it_played(table, cellar):
    ayla, judge = table.ayla.at(cellar), table.judge.at(cellar)
    await fails(table.ayla)
    await fails(ayla, "the well")
    await table.judge.slash("table link", channel=cellar)

    assert "locked" in (await retry(ayla, "the vault")).refusal
    assert "locked" in (await retry(table.ayla, "the well")).refusal
    call = await judge.slash("call", skill="Climb", opposition=3, who="all")
    assert call.pings == {table.ayla.id, table.bram.id}
    assert "the vault" in (await ayla.slash("log show")).text

    assert "Call #2" in (await judge.slash("table unlink")).refusal
    await judge.slash("table close")
    await judge.slash("table unlink")
    assert "the well" in (await ayla.slash("log show")).text
    assert "the vault" not in (await ayla.slash("locks show")).text
    assert "the well" not in (await table.ayla.slash("locks show")).text
    assert "calls for" in (await table.ayla.slash("log show")).text


async def test_a_link_waits_for_the_open_games_and_one_tap_ends_them(table, cellar):
    ayla, judge = table.ayla.at(cellar), table.judge.at(cellar)
    scene = (await judge.slash("scene start", title="The Crypt")).card
    await ayla.slash("roll", skill="Ranged", opposition=2, task="the rope")
    await ayla.slash("roll", skill="Reflexes", opposition=1, secret=True)
    aside = await table.thread("aside", private=True, parent=cellar)
    await table.judge.at(aside).slash("scene start", title="The Plot")
    await judge.slash("table judge", change="remove")

    refused = await table.judge.slash("table link", channel=cellar)
    said = refused.refusal
    assert all(words in said for words in ("Scene #1", "The Crypt", "Roll #2", "2 private games"))
    assert not any(words in said for words in ("#3", "Reflexes", "Plot"))
    ended = await table.judge.tap(refused, "End what is open there")
    assert "Ended 4 games" in ended.text
    assert "Reflexes" not in ended.panel.text
    assert "Ended" in scene.title
    assert "now shares" in (await table.judge.slash("table link", channel=cellar)).text


async def test_an_unlink_waits_for_a_game_in_a_private_thread_of_that_channel_alone(table, cellar):
    await table.judge.slash("table link", channel=cellar)
    ours = await table.thread("ours", private=True)
    theirs = await table.thread("theirs", private=True, parent=cellar)
    kept = (await table.judge.at(ours).slash("scene start")).card
    await table.judge.at(theirs).slash("scene start")
    refused = await table.judge.slash("table unlink")
    assert "1 private game" in refused.refusal
    await table.judge.tap(refused, "End what is open there")
    assert "a table of its own" in (await table.judge.slash("table unlink")).text
    assert "Round 1" in kept.title


async def test_a_thread_becomes_a_table_only_between_games(table):
    aside = await table.thread("aside")
    await table.judge.slash("scene start")
    waiting = await table.ayla.at(aside).slash("roll", skill="Ranged", opposition=2)
    judge = table.judge.at(aside)
    assert "Roll #2" in (await judge.slash("table settings", own_table=True)).refusal
    table.dice.will_roll(1, 2)
    await table.ayla.at(aside).tap(waiting, "2 dice")
    assert "a table of its own" in (await judge.slash("table settings", own_table=True)).text


async def test_a_thread_with_links_does_not_drop_them_by_returning_to_its_channel(table, cellar):
    aside = table.judge.at(await table.thread("aside"))
    await aside.slash("table settings", own_table=True)
    await aside.slash("table link", channel=cellar)
    assert "/table unlink" in (await aside.slash("table settings", own_table=False)).refusal


async def test_a_deleted_channel_holds_on_to_no_fighter_and_no_link(table, cellar):
    await table.judge.slash("table link", channel=cellar)
    await table.ayla.slash("sheet create", name="Mae", skills="Health 4, Close Combat 4")
    await table.judge.at(cellar).slash("fight start")
    await table.ayla.at(cellar).slash("fight join")
    table.env.backend.delete_channel(cellar.id)
    await table.env.settle()
    assert "4 → 3" in (await table.ayla.slash("fight health", change=-1)).text
    assert "No channel is linked" in (await table.judge.slash("table unlink")).refusal


async def test_a_link_shows_no_channels_play_to_those_who_cannot_read_it(table):
    shut = discord.PermissionOverwrite(view_channel=False)
    den = table.guild.create_text_channel("den", overwrites={table.bram.actor: shut})
    await table.env.settle()
    await table.judge.slash("table link", channel=den)
    await fails(table.ayla.at(den), "the heist")
    for command in ("log show", "locks show", "table show"):
        assert "heist" not in (await table.bram.slash(command)).text
    assert "heist" in (await table.ayla.slash("log show")).text
    assert "not on record" in (await table.bram.slash("table card", number="1")).refusal
    assert "heist" not in (await fails(table.ayla, "the wall")).card.text


async def test_linking_takes_a_judge_of_both(table, cellar):
    await table.bram.at(cellar).slash("table judge")
    assert "judge of both" in (await table.judge.slash("table link", channel=cellar)).refusal
    assert "Only a judge" in (await table.bram.slash("table link", channel=cellar)).refusal
    await table.bram.at(cellar).slash("table judge", member=table.judge.actor)
    await table.judge.slash("table link", channel=cellar)
    assert "already" in (await table.judge.slash("table link", channel=cellar)).refusal
    assert "Only a judge" in (await table.bram.at(cellar).slash("table unlink")).refusal


async def test_a_server_without_the_bot_user_plays_on_and_is_kept(table):
    there = table.server_without_bot()
    role = there.guild.create_role("Judges")
    judge, manager = there.join("Joy", roles=[role]), there.join("Max", manage_server=True)
    await manager.slash("table settings", judge_role=role)
    await there.ayla.slash("sheet create", name="Ayla", threshold=15, skills="Climb 3")
    card = await judge.slash("contest start", first="Ayla", skill="Climb", **WOLF)
    assert "not its bot user" in card.panel.text
    table.dice.seed()
    first = card.card
    assert (await there.ayla.tap(first, "Roll")).card.buttons
    assert not first.buttons
    for _ in range(3):
        await table.env.advance_time(20 * DAY)
        assert "Climb" in (await there.ayla.slash("sheet show")).text
    assert "bot user" not in (await judge.slash("contest end")).text
    assert "not its bot user" in (await there.bram.slash("table check")).text


async def test_a_private_thread_without_the_bot_is_told_once_how_to_bring_it_in(table):
    thread = await table.thread("whispers", private=True, with_bot=False)
    judge = table.judge.at(thread)
    await judge.slash("contest start", first="Ayla", skill="Climb", **WOLF)
    assert "bring it in" in (await judge.slash("contest status")).text
    assert "bring it in" not in (await judge.slash("contest status")).text
    assert "bring it in" in (await judge.slash("table check")).privately
    await table.mention_bot(thread)
    assert "all that it needs" in (await judge.slash("table check")).privately


async def test_check_names_what_is_lacking_its_cost_and_who_can_mend_it(table):
    denied = discord.PermissionOverwrite(attach_files=False)
    bare = table.guild.create_text_channel("bare", overwrites={table.guild.default_role: denied})
    await table.env.settle()
    said = (await table.bram.at(bare).slash("table check")).privately
    assert all(words in said for words in ("Attach Files", "no charts", "Manage Roles"))
    assert "Embed Links" not in said
    for person, command in ((table.judge, "table export"), (table.bram, "privacy export")):
        assert "lacks Attach Files" in (await person.at(bare).slash(command)).refusal


@pytest.mark.parametrize("linked_first", [True, False])
async def test_an_npc_of_a_linked_channel_is_known_only_to_its_readers(table, linked_first):
    shut = discord.PermissionOverwrite(view_channel=False)
    den = table.guild.create_text_channel("den", overwrites={table.bram.actor: shut})
    await table.env.settle()
    judge = table.judge.at(den)
    if linked_first:
        await table.judge.slash("table link", channel=den)
    await judge.slash("sheet create", name="Spy", threshold=9, skills="Sneak 2", npc=True)
    table.dice.will_roll(1, 2)
    await judge.slash("roll", skill="Sneak", opposition=2, character="Spy")
    if not linked_first:
        await table.judge.slash("table link", channel=den)
    for reader in (table.ayla, table.ayla.at(den)):
        assert "Spy" in (await reader.slash("sheet list")).privately
    assert "Spy" not in (await table.bram.slash("sheet list")).privately
    await judge.slash("sheet give", character="all", to=table.ayla.actor, judge=True)
    assert "in place of" in (await table.bram.slash("log show")).privately
    assert "Spy" not in (await table.bram.slash("log show")).privately


async def test_all_and_a_scene_take_only_those_who_can_read_a_linked_channel(table):
    role = table.guild.create_role("Thieves")
    cy = table.join("Cy", roles=[role])
    await cy.slash("sheet create", name="Cato", threshold=9, skills="Climb 1")
    shut = discord.PermissionOverwrite(view_channel=False)
    den = table.guild.create_text_channel("den", overwrites={role: shut, table.bram.actor: shut})
    await table.env.settle()
    await table.judge.slash("table link", channel=den)
    judge = table.judge.at(den)
    call = {"skill": "Climb", "opposition": 3, "who": "all"}
    for command, options in (("call", call), ("sheet award", {"who": "all"}), ("scene start", {})):
        made = await judge.slash(command, **options)
        assert made.pings <= {table.ayla.id}
        assert [name for name in ("Ayla", "Bram", "Cato") if name in made.text] == ["Ayla"]
    assert len((await table.judge.slash("call", **call)).pings) == 3


async def test_a_link_says_whose_counters_differ_between_the_two_tables(table):
    other = table.guild.create_text_channel("other")
    await table.env.settle()
    await table.ayla.at(other).slash("sheet use", character="Ayla")
    for judge, wounds in ((table.judge, 0), (table.judge.at(other), 4)):
        await judge.slash("scene start")
        await judge.slash("scene counter", name="Wounds", who="Ayla", to=wounds)
        await judge.slash("scene end")
    linked = await table.judge.slash("table link", channel=other)
    assert "counters at this table differ for Ayla," in linked.text
