"""/odds about those who are in a scene, and its agreement with the buttons of /roll."""

import re

import pytest

from tests.support.sheets import bring

SHOT = {"skill": "Ranged", "against": "Reflexes"}


@pytest.fixture
async def judge(table):
    await table.judge.slash("scene start")
    await table.judge.slash("scene add", name="Goblin", count=2, threshold=14, skills="Reflexes 2")
    return table.judge


def lands(answer):
    return re.findall(r"Gets past the reaction: \*\*(.+?)\*\*", answer.text)


async def test_a_scenes_npc_can_be_the_target_or_the_roller(table, judge):
    assert lands(await table.ayla.slash("odds roll", target="Goblin 2", **SHOT)) == ["31%", "59%"]
    answer = await judge.slash("odds roll", character="Goblin 1", skill="Reflexes", opposition=2)
    assert "**Goblin 1** · Reflexes 2, Threshold 14" in answer.text


async def test_several_targets_share_the_highest_opposition(table, judge):
    await judge.slash("scene add", name="Chief", threshold=16, skills="Reflexes 3")
    answer = await table.ayla.slash("odds roll", target="Goblin, Chief", **SHOT)
    assert "against opposition 3" in answer.text
    assert "Lands on Goblin 1, Goblin 2\n3 dice **59%**" in answer.text
    assert "Lands on Chief" in answer.text
    everyone = await table.ayla.slash("odds roll", target="all", **SHOT)
    assert "Bram" in everyone.text
    assert everyone.text.count("Ayla") == 1


async def test_a_hidden_npc_changes_nothing_that_a_player_reads(table, judge):
    answers = []
    for name, threshold, skills in (("Wight", 37, "Reflexes 4"), ("Shade", 9, "Haunt 1")):
        await judge.slash("scene add", name=name, threshold=threshold, skills=skills, hidden=True)
        answer = await table.ayla.slash("odds roll", target=name, **SHOT)
        answers.append(answer.text.replace(name, "it"))
    assert answers[0] == answers[1]
    assert "Only the judges know the chance to get past it." in answers[0]
    duel = {"second": "Wight", "skill": "Reflexes"}
    assert "for the judges" in (await table.ayla.slash("odds contest", **duel)).refusal
    assert "Threshold 37" in (await judge.slash("odds contest", first="Ayla", **duel)).text


async def test_conditions_count_on_both_sides_and_are_named(table, judge):
    options = {"target": "Goblin 1", **SHOT}
    typed = await table.ayla.slash("odds roll", disadvantage=1, **options)
    await judge.slash("scene condition", name="Darkness", who="Ayla", disadvantage=1)
    dark = await table.ayla.slash("odds roll", **options)
    assert "Counting Darkness (1 red die)" in dark.text
    assert lands(dark) == lands(typed)
    await judge.slash("scene condition", name="Cover", who="Goblin", advantage=2)
    covered = await table.ayla.slash("odds roll", **options)
    assert "Counting Cover (2 green dice)" in covered.text
    assert int(lands(covered)[1][:-1]) < int(lands(dark)[1][:-1])


async def test_a_saved_move_brings_its_skill_dice_and_opposing_skills(table, judge):
    sheet = "Name: Kay\nThreshold: 15\nRanged 3\nMoves:\n  Longbow: Ranged vs Reflexes, 1 green die"
    await bring(table.ayla, sheet)
    moved = await table.ayla.slash("odds roll", skill="longbow", target="Goblin 1")
    typed = await table.ayla.slash("odds roll", target="Goblin 1", advantage=1, **SHOT)
    assert moved.panel.title == "Odds of Longbow"
    assert len(lands(moved)) == 2
    assert lands(moved) == lands(typed)


@pytest.mark.parametrize(
    "terms",
    [
        {"target": "Goblin 1", "against": "Reflexes"},
        {"target": "Bram", "against": "Reflexes, Flight", "advantage": 2},
        {"target": "Bram", "opposition": 1},
    ],
)
async def test_the_odds_are_those_on_the_buttons_of_the_roll(table, judge, terms):
    await judge.slash("scene condition", name="Darkness", who="all", disadvantage=1)
    await judge.slash("scene condition", name="Cover", who="all", advantage=3, skill="Reflexes")
    told = lands(await table.ayla.slash("odds roll", skill="Ranged", **terms))
    asked = await table.ayla.slash("roll", skill="Ranged", **terms)
    assert len(told) > 1
    assert re.findall(r"\d (?:die|dice) · lands (\S+)", asked.text) == told
