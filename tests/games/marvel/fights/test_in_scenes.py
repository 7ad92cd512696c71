"""A fight within a scene."""

import pytest

from tests.support.judging import flow
from tests.support.marvel import seat_heroes
from tests.support.scenes import live


@pytest.fixture
async def fight(empty_table):
    await seat_heroes(empty_table)
    await empty_table.judge.slash("scene add", name="Thug", score=1, health=50)
    empty_table.dice.seed()
    return (await flow(empty_table, "Start a fight")).new[0]


async def play_round(table):
    await table.ayla.slash("fight declare", offense=3)
    return await table.bram.slash("fight declare", offense=3)


async def test_a_condition_counts_in_a_declaration_made_before_it(empty_table, fight):
    table = empty_table
    assert "Offense **+8**" in (await table.ayla.slash("fight declare", offense=3)).text
    before = await table.ayla.slash("odds attack", target="Thug")
    await table.judge.slash(
        "scene condition", name="Smoke", who="Mae", modifier=-5, skill="offense"
    )
    assert "Smoke -5" in (await table.ayla.tap(fight, "Declare")).text
    assert (await table.ayla.slash("odds attack", target="Thug")).text != before.text
    played = await table.bram.slash("fight declare", offense=3)
    told = (await table.ayla.tap(played.card, "Arithmetic")).text
    assert "] +3 = " in told.partition("**Mae**")[2].partition("·  Defense")[0].split("\n")[2]


@pytest.mark.parametrize("length", [{"rounds": 1}, {"next_turn": True}])
async def test_a_fights_round_runs_a_condition_down_and_its_undo_restores_it(
    empty_table, fight, length
):
    table = empty_table
    await table.judge.slash("scene condition", name="Dazed", who="Mae", modifier=-2, **length)
    played = await play_round(table)
    assert "Dazed" not in live(table).text + (await table.ayla.tap(played.card, "Declare")).text
    assert "Round 2" in live(table).title
    undone = await table.judge.slash("fight undo")
    assert "Round 1" in live(table).title
    assert "Dazed" in live(table).text
    assert "Dazed -2" in (await table.ayla.tap(undone.new[-1], "Declare")).text


async def test_the_whole_team_heals_in_one_step(empty_table, fight):
    table = empty_table
    await table.judge.slash("fight health", character="all", change=-1)
    healed = await table.judge.slash("fight health", character="all")
    assert "▱" not in healed.new[-1].text
    assert (await table.judge.slash("fight undo")).new[-1].text.count("▱") == 2


async def test_a_hero_who_is_down_is_left_out_with_the_reason(empty_table):
    await seat_heroes(empty_table)
    await empty_table.ayla.slash("fight health", to=0)
    started = await flow(empty_table, "Start a fight")
    assert "begun without Mae. Mae is down" in started.panel.text
    assert "Rook" in started.new[0].text


async def screen(table):
    return (await table.judge.slash("judge")).panel


async def test_an_npc_from_off_stage_comes_into_the_fight(empty_table, fight):
    table = empty_table
    await table.judge.slash("scene add", name="Sniper", score=3, count=2, off_stage=True)
    assert "Sniper" not in fight.text
    panel = await screen(table)
    [waiting] = (each["label"] for each in panel.options if "Sniper" in each["label"])
    assert "in Fight #2 too" in (await table.judge.choose(panel, waiting)).panel.text
    assert "Sniper 1–2" in fight.text


@pytest.mark.parametrize("label", ["Mark out", "Remove"])
async def test_whoever_is_out_of_the_scene_leaves_the_fight(empty_table, fight, label):
    table = empty_table
    picked = await table.judge.choose(await screen(table), "Thug")
    assert "left Fight #2" in (await table.judge.tap(picked, label)).panel.text
    assert "Thug" not in (await table.judge.slash("fight status")).new[-1].text
    assert "**Thug**" in (await table.judge.slash("fight undo")).new[-1].text


async def test_a_scenes_one_offs_take_their_wounds_into_its_next_fight(empty_table):
    table = empty_table
    await seat_heroes(table)
    await table.judge.slash("scene add", name="Thug", score=1, health=3, count=2)
    await flow(table, "Start a fight")
    await table.judge.slash("fight health", character="Thug 1", to=0)
    await table.judge.slash("fight health", character="Thug 2", to=1)
    await table.judge.slash("fight end")
    again = await flow(table, "Start a fight")
    assert "without Thug 1. They went down" in again.panel.text
    assert "**Thug 2** · ▰▱▱ 1/3" in again.new[0].text


async def test_resolve_leaves_the_judges_screen_open(empty_table, fight):
    resolved = await empty_table.judge.tap(await screen(empty_table), "Resolve")
    assert "Round 2" in resolved.panel.title
    assert "Resolve" in resolved.panel.buttons


async def test_an_npc_who_falls_is_out_in_the_scene_until_that_is_undone(empty_table):
    table = empty_table
    await seat_heroes(table)
    await table.judge.slash("scene add", name="Thug", score=1, health=1)
    await table.judge.slash("table settings", d10s=False)
    table.dice.seed()
    await flow(table, "Start a fight")
    await play_round(table)
    assert "~~Thug~~ out" in live(table).text
    await table.judge.slash("fight undo")
    assert "~~Thug~~" not in live(table).text


async def test_the_team_heals_beside_a_players_solo_fight(empty_table):
    table = empty_table
    await seat_heroes(table)
    await table.judge.slash("table judge")
    await table.bram.slash("fight health", change=-2)
    await table.ayla.slash("fight start", solo=True)
    assert "Health 3 → 5" in (await table.judge.slash("fight health", character="all")).text
