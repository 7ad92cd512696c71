"""A scene at a Marvel table."""

import pytest

from tests.support.marvel import seat_heroes
from tests.support.scenes import live, panel, reads


@pytest.fixture
async def table(empty_table):
    await seat_heroes(empty_table)
    await empty_table.judge.slash("scene start", title="The vault")
    return empty_table


async def test_a_scene_takes_the_heroes_and_act_makes_an_action_roll(table):
    assert "○ Mae\n○ Rook" in reads(live(table))
    await table.judge.slash("scene condition", name="Alarm", modifier=-2, skill="burglary")
    assert "Alarm −2 on Burglary · everyone" in reads(live(table))
    opened = await table.ayla.choose(await table.ayla.tap(live(table), "Act"), "Burglary")
    opened = await table.ayla.choose(opened, "Beat 5")
    assert "Roll · 60%" in opened.panel.buttons
    assert "60%" in (await table.ayla.slash("odds action", action="Burglary", beat=5)).privately
    table.dice.will_roll(5)
    assert "Lockpicks 1 − Alarm 2 = 6" in (await table.ayla.tap(opened, "Roll")).text
    assert "✓ Mae" in reads(live(table))
    await table.judge.slash("table void")
    assert "○ Mae" in reads(live(table))
    table.dice.will_roll(5)
    assert (
        "Total 12" in (await table.ayla.slash("action", action="Ranged Combat", modifier=-2)).text
    )


@pytest.mark.postgres
async def test_one_offs_act_one_after_another_and_keep_their_numbers_from_the_players(table):
    await table.judge.slash("scene add", name="Guard", count=2, score=5, skills="Search 3")
    await table.restart()
    opened = await table.judge.choose(await table.judge.tap(live(table), "Act"), "Search")
    table.dice.will_roll(4)
    assert "Guard 1 uses Search" in (await table.judge.tap(opened, "Roll")).text
    assert "Guard 2** rolls next" in (await table.judge.tap(live(table), "Act")).privately
    question = {"character": "Guard 2", "action": "Search", "beat": 5}
    assert "80%" in (await table.judge.slash("odds action", **question)).privately
    assert (await table.ayla.slash("odds action", **question)).refusal


async def test_each_game_refuses_the_numbers_of_the_other(table):
    assert "score" in (await table.judge.slash("scene add", name="Rat", threshold=9)).refusal
    assert "modifier" in (await table.judge.slash("scene condition", name="X", advantage=1)).refusal
    await table.judge.slash("scene end")
    await table.judge.slash("scene start", game="legends")
    assert "Threshold" in (await table.judge.slash("scene add", name="Rat", score=3)).refusal
    assert (
        "no modifier" in (await table.judge.slash("scene condition", name="X", modifier=1)).refusal
    )


async def test_join_makes_a_first_hero(table):
    newcomer = table.join("Noor")
    await newcomer.submit(
        await newcomer.tap(await newcomer.tap(live(table), "Join"), "Type the numbers"),
        name="Nix",
        score="4",
        health="3",
    )
    assert "○ Nix" in reads(live(table))


async def test_a_condition_lasts_through_its_bearers_next_turn(table):
    table.dice.will_roll(5, 5, 5)
    await table.ayla.slash("action", action="Burglary")
    await table.judge.slash("scene condition", name="Dazed", modifier=-3, next_turn=True)
    await table.judge.tap(await panel(table), "Next round")
    assert "Dazed −3 (through next turn) · everyone" in reads(live(table))
    assert "Total 5" in (await table.ayla.slash("action", action="Burglary")).text
    assert "(through next turn) · Rook" in reads(live(table))
    await table.judge.slash("table void")
    assert "(through next turn) · everyone" in reads(live(table))
    await table.ayla.slash("action", action="Burglary")
    await table.judge.tap(await panel(table, "Rook"), "Has acted")
    assert "Dazed" not in reads(live(table))
    await table.judge.slash("scene undo")
    assert "(through next turn) · Rook" in reads(live(table))
