"""Contests between those who are in a scene, under its conditions."""

import pytest

from tests.games.legends.contests.test_contests import exchange, start


@pytest.fixture
async def judge(table):
    await table.judge.slash("scene start")
    await table.judge.slash("scene add", name="Goblin", count=2, threshold=12, skills="Climb 3")
    return table.judge


async def test_anyone_in_the_scene_can_be_a_side(table, judge):
    assert "Goblin 1, Goblin 2" in (await start(table, second="Goblin")).refusal
    assert (await judge.suggestions("contest start", "second", "gob"))[1]["value"] == "Goblin 2"
    started = await start(table, second="goblin 2", length=1)
    assert "Climb 3 · Threshold 12 · automatic" in started.card.text
    table.dice.will_roll(5, 4, 3, 6, 6, 1, 6, 6, 6, 1, 1, 2)
    assert (await table.ayla.tap(started, "Roll")).card.title == "Ayla wins the contest"
    mob = await start(table, first="Goblin 1", second="Goblin 2", length=1)
    assert mob.card.title == "Goblin 2 wins the contest"


async def test_a_hidden_one_keeps_its_numbers_and_a_manual_one_waits(table, judge):
    wight = {"name": "Wight", "threshold": 37, "skills": "Haunt 3", "hidden": True, "manual": True}
    await judge.slash("scene add", **wight)
    started = await start(table, second="Wight", second_skill="Haunt")
    assert started.card.title == "Ayla and Wight to roll"
    seen = started.card.text + (await table.ayla.tap(started.card, "Why?")).text
    for secret in ("Threshold 37", "37 (", "Haunt 3", "rank 3", "% to win"):
        assert secret not in seen


async def test_conditions_count_from_when_they_come_until_they_go(table, judge):
    card = (await start(table)).card
    plain = card.text
    await judge.slash("scene condition", name="Darkness", who="Ayla", disadvantage=1)
    await judge.slash("scene condition", name="Aim", who="Bram", advantage=1, skill="Ranged")
    assert "Darkness (1 red die)" in card.text
    assert "Aim" not in card.text
    table.dice.will_roll(1, 5, 4, 3)
    await table.ayla.tap(card, "Roll")
    await judge.slash("scene condition", name="Darkness", who="Ayla", clear=True)
    assert "Darkness" not in card.text
    assert card.text.count("% to win") == 2
    assert all(line in plain for line in card.text.splitlines() if "% to win" in line)

    table.dice.will_roll(6, 6, 6)
    card = (await table.bram.tap(card, "Roll")).card
    assert "~~[1]~~ [5] [4] [▼3] = **12**" in card.text
    assert "Darkness (1 red die)" in card.text
    await judge.slash("scene condition", name="Fog", who="all", disadvantage=2)
    await judge.slash("scene end")
    assert "Fog" not in card.text
    assert not card.options


async def test_one_pick_waives_a_condition_or_adds_a_die_and_is_flagged(table, judge):
    await judge.slash("scene condition", name="Darkness", who="all", disadvantage=1)
    card = (await start(table)).card
    assert "That step is for" in (await table.bram.choose(card, "Ayla: waive Darkness")).refusal
    await table.ayla.choose(card, "Ayla: waive Darkness")
    await table.bram.choose(card, "Bram: add a red die")
    undone = await judge.slash("contest undo")
    assert "undoes adding a red die for Bram" in undone.text
    card = undone.card
    await table.bram.choose(card, "Bram: add a green die")
    assert "⚑ Waived Darkness" in card.text
    assert "⚑ Added 1 green die" in card.text

    result = await exchange(table, card, (5, 4, 3), (2, 3, 4))
    assert "Darkness (1 red die), added 1 green die" in result.card.text
    assert "waived Darkness" in (await table.bram.slash("log show")).text
    before = table.snapshot(result.card)
    table.dice.will_roll(5, 4, 3)
    await table.ayla.tap(result.card, "Roll")
    assert "have fallen" in (await _pick_late(table, before, "Ayla: add a green die")).refusal


async def _pick_late(table, snapshot, label):
    live = table.env.backend.get_message(snapshot.channel_id, snapshot.id)
    live.components = snapshot.stored.components
    return await table.ayla.choose(type(snapshot)(live), label)


@pytest.mark.parametrize("in_thread", [False, True])
async def test_a_deleted_sheet_leaves_the_scenes_conditions_with_the_scene(table, in_thread):
    await table.judge.slash("scene start")
    await table.judge.slash("scene condition", name="Dazed", who="Bram", disadvantage=1)
    assert "Dazed" in (await start(table)).card.text
    owner = table.bram.at(await table.thread("aside")) if in_thread else table.bram
    await owner.tap(await owner.slash("sheet delete", character="Bram"), "Delete")
    assert "Dazed" not in (await table.judge.slash("contest status")).card.text
