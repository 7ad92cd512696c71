"""The ban on retrying a failed task."""

import pytest

from bot.domain.tasks import task_key

DOOR = {"skill": "Lockpicking", "opposition": 3, "task": "The vault’s door"}


async def fail(table, person=None, **options):
    table.dice.will_roll(6, 6, 5)
    return await (person or table.ayla).slash("roll", **DOOR | options)


async def succeed(table, person=None, **options):
    table.dice.will_roll(1, 2, 3)
    rolled = await (person or table.ayla).slash("roll", **DOOR | options)
    assert "Success" in rolled.text
    return rolled


async def test_a_failed_task_is_locked_until_a_rank_is_gained(table):
    assert "may not try this again before rank 2" in (await fail(table)).text
    await table.restart()
    refused = await table.ayla.slash("roll", **DOOR | {"task": "vault's  DOOR."})
    assert "opens at rank 2" in refused.refusal
    assert "opens at rank 2" in (await table.bram.slash("locks show")).text
    advanced = await table.ayla.slash("sheet advance", skill="Lockpicking")
    assert "The vault’s door" in advanced.text
    assert "sheet has changed since its last roll" in (await succeed(table)).text
    assert "sheet has changed" not in (await succeed(table)).text


async def test_someone_else_another_task_and_another_table_are_free(table):
    await fail(table)
    await succeed(table, table.bram, skill="Climb")
    await succeed(table, table.ayla.at(table.guild.create_text_channel("elsewhere")))
    other = await succeed(table, task="the window")
    assert "Locked for Lockpicking: “The vault’s door”" in other.text


async def test_a_thread_shares_its_channels_locks(table):
    await fail(table)
    thread = await table.thread("side scene")
    assert "locked" in (await table.ayla.at(thread).slash("roll", **DOOR)).refusal


async def test_a_typed_rank_does_not_open_a_lock_on_a_sheets_skill(table):
    await fail(table)
    assert "locked" in (await table.ayla.slash("roll", **DOOR, rank=3)).refusal


async def test_with_no_sheet_the_typed_rank_decides(table):
    newcomer = table.join("Noor")
    await fail(table, newcomer, rank=1, threshold=12)
    assert "locked" in (await newcomer.slash("roll", **DOOR, rank=1, threshold=12)).refusal
    await succeed(table, newcomer, rank=2, threshold=12)


async def test_a_roll_that_waits_for_its_keep_blocks_the_task(table):
    table.dice.will_roll(6, 5, 1, 2)
    pool = await table.ayla.slash("roll", **DOOR, advantage=1)
    assert "waits for its keep" in (await table.ayla.slash("roll", **DOOR)).refusal
    await table.ayla.tap(pool, "Keep 12")
    await succeed(table)


async def test_a_second_card_opened_beforehand_is_barred_too(table):
    climb = {"skill": "Climb", "opposition": 2, "task": "the wall"}
    first, second = [await table.ayla.slash("roll", **climb) for _ in range(2)]
    table.dice.will_roll(6, 6, 6)
    await table.ayla.tap(first, "3 dice")
    assert "locked" in (await table.ayla.tap(second, "2 dice")).refusal


async def test_only_a_judge_lifts_a_lock(table):
    await fail(table)
    await fail(table, task="the chest")
    assert "Only a judge" in (await table.ayla.slash("locks lift", task="the chest")).refusal
    assert "Several" in (await table.judge.slash("locks lift")).refusal
    [choice] = await table.judge.suggestions("locks lift", "task", "vault")
    lifted = await table.judge.slash("locks lift", task=choice["name"])
    assert not lifted.private
    await succeed(table)
    assert "locked" in (await table.ayla.slash("roll", **DOOR | {"task": "the chest"})).refusal


async def test_many_locks_show_in_pages(table):
    for number in range(17):
        await fail(table, task=f"door {number:02} " + "*" * 190)
    page, seen = await table.ayla.slash("locks show"), ""
    while "door 16" not in (seen := seen + page.text):
        page = await table.ayla.tap(page, "Next")
    assert all(f"door {number:02}" in seen for number in range(17))


async def test_a_typed_rank_does_not_open_the_lock_of_an_untrained_failure(table):
    asked = await table.bram.slash("roll", **DOOR)
    table.dice.will_roll(6, 6, 5)
    await table.bram.tap(asked, "Roll untrained")
    assert "locked" in (await table.bram.slash("roll", **DOOR, rank=1)).refusal


async def test_a_private_threads_lock_binds_outside_it_without_telling_why(table):
    await fail(table, table.ayla.at(await table.thread("whispers", private=True)))
    refused = await table.judge.slash("roll", **DOOR, character="Ayla")
    assert "may not try" in refused.refusal
    assert "failed" not in refused.refusal


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("vault door", "The vault door?", True),
        ("vault door", "“vault-door”…", True),
        ("café door", "(a cafe door)", True),
        ("door A", "door", False),
        ("room 1-2", "room 12", False),
        ("🔴 door", "🔵 door", False),
        ("???", "!!!", False),
    ],
)
def test_what_makes_one_task(one, other, same):
    assert (task_key(one) == task_key(other)) is same


async def test_a_card_says_when_its_lock_is_lifted_or_opened(table):
    door, chest = await fail(table), await fail(table, task="chest")
    await table.judge.slash("locks lift", task="the chest?")
    assert "has lifted the lock" in chest.card.text
    await table.ayla.slash("sheet advance", skill="Lockpicking")
    assert "has opened the lock" in door.card.text
    assert "Locked:" not in door.card.text + chest.card.text


async def test_a_lock_follows_a_renamed_skill_and_character(table):
    await fail(table)
    form = await table.ayla.slash("sheet edit")
    renamed = {
        box: text.replace("Lockpicking", "Burglary").replace("Ayla", "Hex")
        for box, text in form.form.items()
    }
    await table.ayla.submit(form, **renamed)
    assert "locked" in (await table.ayla.slash("roll", **DOOR | {"skill": "Burglary"})).refusal
    shown = (await table.bram.slash("locks show")).text
    assert "**Hex**" in shown
    assert "Burglary: opens at rank 2" in shown
    await succeed(table, skill="Climb")


async def test_an_open_call_follows_the_locks(table):
    await fail(table)
    call = await table.judge.slash("call", **DOOR, who="all")
    assert "Ayla may not try" in call.text
    assert (await table.judge.slash("table void", number="1")).pings == {table.ayla.id}
    assert "may not try" not in call.card.text

    await fail(table)
    assert "Ayla may not try" in call.card.text
    await table.judge.slash("locks lift")
    table.dice.will_roll(1, 2, 3)
    await table.ayla.tap(call, "Roll")
    assert "**Ayla** (rank 1) · **Success**" in call.card.text


async def test_a_success_at_a_higher_rank_ends_a_lock_with_no_sheet_until_it_is_voided(table):
    newcomer = table.join("Noor")
    await fail(table, newcomer, rank=1, threshold=12)
    await succeed(table, newcomer, rank=2, threshold=12)
    assert "No task is locked" in (await newcomer.slash("locks show")).text
    await table.judge.slash("table void")
    assert "opens at rank 2" in (await newcomer.slash("locks show")).text


async def test_with_a_typed_rank_the_card_and_the_refusal_name_the_same_rank(table):
    assert "before rank 2 on the sheet" in (await fail(table, rank=3)).text
    refused = (await table.ayla.slash("roll", **DOOR, rank=3)).refusal
    assert "opens at rank 2, on the sheet" in refused
    assert "rank 1" not in refused


async def test_an_imported_lock_follows_a_renamed_skill(table):
    table.dice.will_roll(6, 6, 6)
    await table.ayla.slash("roll", skill="Climb", opposition=3, task="the vault")
    data = (await table.judge.slash("table export")).files["table.json"]
    channel = table.guild.create_text_channel("new")
    judge, ayla = table.judge.at(channel), table.ayla.at(channel)
    arrived = await judge.tap(await judge.slash("table import", file=("t.json", data)), "Import")
    await ayla.tap(arrived.card, "Claim")
    editor = await ayla.slash("sheet edit")
    await ayla.submit(editor, **{k: v.replace("Climb", "Scale") for k, v in editor.form.items()})
    again = await ayla.slash("roll", skill="Scale", opposition=3, task="the vault")
    assert "locked" in again.refusal


async def test_a_roll_like_a_locked_one_is_asked_about_before_its_dice(table):
    ayla = table.ayla
    await fail(table)
    asked = await ayla.slash("roll", skill="Lockpicking", opposition=3)
    assert "Is this “The vault’s door”?" in asked.privately
    assert "opens at rank 2" in (await ayla.tap(asked, "Yes")).refusal
    table.dice.will_roll(6, 6, 6)
    failed = await ayla.tap(asked, "It is another task")
    assert failed.card.title.startswith("Failure")
    assert "Again" not in failed.card.buttons


async def test_the_panel_shows_a_lock_in_place_of_the_dice(table):
    ayla = table.ayla
    call = await table.judge.slash("call", who="Ayla", **DOOR)
    table.dice.will_roll(6, 6, 5)
    await ayla.tap(call, "Roll")
    panel = await ayla.choose(await ayla.slash("play"), "Lockpicking")
    panel = await ayla.choose(panel, "Opposition 3")
    assert "**Locked** after a failure: “The vault’s door”" in panel.text
    assert not any("dice" in label for label in panel.panel.buttons)
    panel = await ayla.tap(panel, "It is another task")
    assert any("3 dice" in label for label in panel.panel.buttons)
    form = await ayla.tap(await ayla.tap(panel, "Options…"), "Type in…")
    panel = await ayla.submit(form, task="vault's door")
    assert "so the task is locked" in panel.text
    assert not any("dice" in label for label in panel.panel.buttons)
