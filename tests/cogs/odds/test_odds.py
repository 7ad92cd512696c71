"""/odds, for both games."""

import re
from fractions import Fraction
from io import BytesIO
from itertools import product

import discord
import pytest
from PIL import Image

from bot.domain.wording import percent
from tests.support.sheets import bring

MAE = """Name: Mae
Game: Marvel
Health: 4
Abilities: Strength 2
Actions:
  Ranged Combat 7
  Close Combat 4 (Strength bonus)
Modifiers:
  Targeting +2 offense (Ranged Combat)
  Dodge +3 defense
Weapons:
  Pistol +3 (Ranged Combat)
  Knife +2 x2 (Close Combat)
"""
QUESTIONS = {
    "odds roll": {"rank": 3, "threshold": 15, "opposition": 2},
    "odds reaction": {"result": 12, "opposition": 3, "rank": 2, "threshold": 15},
    "odds contest": {
        "first_rank": 3,
        "first_threshold": 15,
        "second_rank": 3,
        "second_threshold": 12,
    },
    "odds action": {"score": 6, "beat": 10},
    "odds attack": {"score": 7, "offense_bonus": 5, "defense": 6},
}


def rows(answer):
    """A table's rows, each as its figures by their headings."""
    headings, *lines = answer.text.split("```")[1].strip("\n").splitlines()
    assert len(headings) <= 26, "too wide for a phone"
    names = re.findall(r"To beat|\S+", headings)
    return [dict(zip(names, line.split(), strict=True)) for line in lines]


def split(answer, name):
    [row] = (row for row in rows(answer) if row["Off"] == name.split("/")[0])
    return tuple(row.values())[1:]


def chance(count, window):
    rolls = list(product(range(1, 7), repeat=count))
    return Fraction(sum(sum(faces) in window for faces in rolls), len(rolls))


@pytest.mark.parametrize("name", QUESTIONS)
async def test_numbers_alone_get_a_private_answer_and_a_chart_with_alt_text(empty_table, name):
    answer = await empty_table.ayla.slash(name, **QUESTIONS[name])
    assert answer.private
    assert Image.open(BytesIO(answer.files["odds.png"])).format == "PNG"
    [chart] = answer.panel.stored.attachments
    assert chart["description"].startswith("Bar chart.")
    assert "%" in chart["description"]


async def test_the_archer_sees_each_choice_and_what_one_die_changes(table):
    answer = await table.ayla.slash("odds roll", skill="ranged", opposition=2)
    assert "**Ayla** · Ranged 3, Threshold 15" in answer.text
    assert "**2 dice · 100%** · ▲\xa0100% · ▼\xa0100%" in answer.text
    assert "**3 dice · 95%** (103/108) · ▲\xa099% · ▼\xa087%" in answer.text
    assert "4 dice" not in answer.text


async def test_one_more_die_is_counted_from_those_already_given(table):
    answer = await table.ayla.slash("odds roll", skill="Ranged", opposition=4, advantage=1)
    assert "**4 dice · 84%** (6523/7776)" in answer.text
    assert "▼\xa066%" in answer.text


async def test_with_no_opposition_every_count_shows_and_nothing_close_looks_certain(table):
    answer = await table.ayla.slash("odds roll", rank=1, threshold=10)
    assert "**1 die · 100%**" in answer.text
    assert "**10 dice · <1%** (1 in 60,466,176)" in answer.text
    answer = await table.ayla.slash("odds roll", rank=10, threshold=59, opposition=10)
    assert "**10 dice · >99%** (fails 1 in 60,466,176)" in answer.text


async def test_a_target_shows_the_trade_between_safety_and_getting_past(table):
    answer = await table.ayla.slash("odds roll", skill="Ranged", target="Bram", against="Reflexes")
    for count in (2, 3):
        past = sum(
            chance(count, [result]) * (1 - chance(3, range(result + 1, 15))) for result in range(16)
        )
        assert f"Gets past the reaction: **{percent(past)}**" in answer.text
    assert "Safest: **2 dice**. Best to get past Bram: **3 dice**." in answer.text


async def test_with_no_opposing_skill_the_target_reacts_with_their_best(table):
    answer = await table.bram.slash("odds roll", skill="Reflexes", opposition=1, target="Ayla")
    assert "Best reaction: **Ayla** · Ranged 3, Threshold 15" in answer.text


async def test_of_a_list_of_opposing_skills_the_highest_is_the_opposition(table):
    options = {"skill": "Ranged", "target": "Bram", "against": "Reflexes, Flight, Melee"}
    assert "against opposition 4" in (await table.ayla.slash("odds roll", **options)).text


async def test_a_reaction_needs_its_window(table):
    answer = await table.ayla.slash("odds reaction", result=12, opposition=3, skill="Reflexes")
    assert "Needs 13–15" in answer.text
    assert "**3 dice · 21%** (23/108) · ▲\xa047%" in answer.text
    short = await table.ayla.slash("odds reaction", result=12, opposition=2, skill="Reflexes")
    assert "No total that these dice can make would succeed" in short.text
    shut = await table.ayla.slash("odds reaction", result=15, skill="Reflexes")
    assert "15 leaves no window" in shut.refusal


async def test_a_contest_shows_both_sides_and_other_lengths_and_margins(table):
    answer = await table.judge.slash("odds contest", **QUESTIONS["odds contest"])
    assert "Wins **83%**" in answer.text
    assert "Wins **17%**" in answer.text
    assert [row["Wins"] for row in rows(answer)[:2]] == ["70%", "83%"]
    assert [row["Length"] + row["Margin"] for row in rows(answer)[-3:]] == ["30", "31", "32"]


async def test_expected_exchanges_count_those_that_are_rolled_again(table):
    """With one die each that cannot fail, at margin 0, only a tie of 1 in 6 goes on."""
    sides = {"first_rank": 1, "first_threshold": 6, "second_rank": 1, "second_threshold": 6}
    answer = await table.judge.slash("odds contest", margin=0, **sides)
    assert "Expected exchanges: **1.2**" in answer.text
    assert {"Length": "2", "Margin": "0", "Wins": "50%", "Exch.": "3.0"} in rows(answer)


async def test_the_side_with_a_choice_sees_each_first_roll(table):
    options = {"second": "Bram", "skill": "Reflexes", "second_skill": "Melee"}
    ayla, bram = (await table.ayla.slash("odds contest", **options)).text.split("**Bram**")
    assert "By first roll" not in ayla
    assert "By first roll: 2 dice" in bram


async def test_the_largest_questions_fit_one_message(table):
    roll = {"rank": 10, "threshold": 35, "opposition": 0, "advantage": 6}
    answers = [
        await table.ayla.slash("odds roll", target_rank=10, target_threshold=40, **roll),
        await table.ayla.slash("odds attack", score=20, defense=10),
        await table.ayla.slash(
            "odds contest",
            first_rank=10,
            first_threshold=10,
            second_rank=10,
            second_threshold=10,
            first_disadvantage=6,
            length=10,
            margin=5,
        ),
    ]
    assert [len(answer.new) for answer in answers] == [1, 1, 1]
    assert [int(row["Off"]) for row in rows(answers[1])] == list(range(21))


async def test_an_attack_uses_the_sheet_and_only_the_weapon_in_hand(table):
    await bring(table.ayla, MAE)
    answer = await table.ayla.slash("odds attack", character="Mae", defense=6)
    assert "Ranged Combat, Pistol, pool 7, offense +5, defense +3" in answer.text
    assert {"Off": "4", "Hits": "72%", "Dmg": "3.56", "Health": "1.44"} in rows(answer)
    knife = await table.ayla.slash("odds attack", character="Mae", defense=6, weapon="knife")
    assert "Close Combat, Knife, pool 6, offense +2, defense +3, damage x2" in knife.text
    assert split(knife, "4/2")[:2] == ("45%", "3.30")
    wrong = await table.ayla.slash(
        "odds attack", character="Mae", defense=6, weapon="Knife", action="Ranged Combat"
    )
    assert "Knife is used with Close Combat" in wrong.refusal


async def test_a_target_with_a_sheet_splits_evenly_and_strikes_back(table):
    await bring(table.ayla, MAE)
    answer = await table.bram.slash("odds attack", score=8, target="Mae")
    assert "offense +8, defense +7, if they split evenly" in answer.text
    assert split(answer, "0/8") == ("3%", "0.04", "0.03", "45%")


async def test_an_attack_follows_the_tables_settings(table):
    await table.judge.slash("table settings", d10s=False, damage_per_health=1)
    answer = await table.ayla.slash("odds attack", **QUESTIONS["odds attack"])
    assert split(answer, "1/6")[0] == "0%"
    assert split(answer, "4/3") == ("100%", "3.00", "3.00")


@pytest.mark.parametrize("name", QUESTIONS)
async def test_where_odds_are_off_only_a_judge_may_ask(table, name):
    await table.judge.slash("table settings", odds=False)
    assert "plays without odds" in (await table.ayla.slash(name, **QUESTIONS[name])).refusal
    assert (await table.judge.slash(name, **QUESTIONS[name])).files


@pytest.mark.parametrize("hidden", [False, True])
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("odds roll", {"character": "Ogre", "skill": "Brawl"}),
        ("odds reaction", {"character": "Ogre", "skill": "Brawl", "result": 12}),
        ("odds contest", {"first": "Ayla", "first_rank": 3, "second": "Ogre", "skill": "Brawl"}),
    ],
)
async def test_an_npcs_numbers_answer_only_a_judge(table, hidden, name, options):
    ogre = {"name": "Ogre", "threshold": 23, "skills": "Brawl 4", "npc": True, "hidden": hidden}
    await table.judge.slash("sheet create", **ogre)
    assert "no character called Ogre" in (await table.ayla.slash(name, **options)).refusal
    table.dice.seed()
    await table.judge.slash("roll", character="Ogre", skill="Brawl", opposition=4)
    refused = await table.ayla.slash(name, **options)
    assert "Ogre is an NPC" in refused.refusal
    assert not refused.files
    assert "Threshold 23" in (await table.judge.slash(name, **options)).panel.text


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("odds roll", {}, "Name one of Ayla's skills"),
        ("odds roll", {"skill": "Rnaged"}, "Did you mean Ranged?"),
        ("odds roll", {"skill": "Ranged", "target_rank": 2}, "both target"),
        ("odds roll", {"skill": "Ranged", "target": "Bram", "against": "Mele"}, "mean Melee?"),
        ("odds contest", {"skill": "Climb"}, "Name the second side"),
        (
            "odds contest",
            {"first_rank": 6, "first_threshold": 5, "second_rank": 6, "second_threshold": 5},
            "Nobody would ever win",
        ),
        ("odds attack", {"score": 5}, "Name a target"),
        ("odds attack", {"defense": 5}, "is a Stuff of Legends character"),
    ],
)
async def test_a_question_that_lacks_something_is_told_what(table, name, options, cause):
    assert cause in (await table.ayla.slash(name, **options)).refusal


@pytest.mark.parametrize(
    ("denied", "named"),
    [
        (["attach_files"], "Attach Files"),
        (["embed_links"], "Embed Links"),
        (["embed_links", "attach_files"], "Embed Links and Attach Files"),
    ],
)
async def test_without_a_permission_the_numbers_arrive_and_it_is_named(table, denied, named):
    overwrite = discord.PermissionOverwrite(**dict.fromkeys(denied, False))
    bare = table.guild.create_text_channel("bare", overwrites={table.guild.default_role: overwrite})
    await table.env.settle()
    answer = await table.ayla.at(bare).slash("odds roll", **QUESTIONS["odds roll"])
    assert "**3 dice · 95%** (103/108)" in answer.text
    assert f"the bot needs {named} in this channel" in answer.text
    assert bool(answer.files) == ("attach_files" not in denied)
    assert bool(answer.panel.stored.embeds) == ("embed_links" not in denied)


async def test_no_side_is_offered_a_seventh_die_of_a_colour(table):
    options = {"skill": "Ranged", "opposition": 3, "advantage": 1, "disadvantage": 6}
    answer = await table.ayla.slash("odds roll", **options)
    assert "+1 green" in answer.text
    assert "+1 red" not in answer.text


async def test_an_action_has_odds_for_its_number_and_for_every_other(table):
    await bring(table.ayla, MAE.replace("Close Combat 4", "Close Combat 6"))
    answer = await table.ayla.slash("odds action", action="close combat", beat=10)
    assert answer.panel.title == "Close Combat 6 beats 10 with 60%"
    answer = await table.ayla.slash("odds action", weapon="Pistol", modifier=-1)
    assert "d10 + Ranged Combat 7 + Targeting 2 + Pistol 3 − typed modifier 1" in answer.text
    assert rows(answer) == [
        {"To beat": str(11 + n), "Succeeds": f"{100 - 10 * n}%"} for n in range(11)
    ]
    assert "Close Combat" in (await table.ayla.slash("odds action", action="Clsoe Combat")).refusal
    await table.judge.slash("table settings", d10s=False)
    answer = await table.bram.slash("odds action", score=6, beat=6)
    assert answer.panel.title == "Score 6 beats 6 with 0%"
    assert [row["Succeeds"] for row in rows(answer)] == ["100%", "0%"]


async def test_each_game_asks_about_its_own_active_character(table):
    await bring(table.ayla, MAE)
    assert "**Ayla**" in (await table.ayla.slash("odds roll", skill="Ranged")).text
    unarmed = await table.ayla.slash("odds attack", defense=6, weapon="none")
    assert "**Mae** · Ranged Combat, pool 7, offense +2" in unarmed.text


async def test_an_attack_knows_the_open_fights_combatants(table):
    await bring(table.ayla, MAE)
    await table.judge.slash("fight start")
    await table.ayla.slash("fight join")
    await table.judge.slash("fight add", name="Thug", score=5, defense_bonus=2, health=3)
    assert (await table.ayla.suggestions("odds attack", "target", "th"))[0]["value"] == "Thug"
    answer = await table.ayla.slash("odds attack", target="thug")
    assert "**Thug** · defense +3 to +6" in answer.text
    assert "Risk" not in answer.text
    assert "Risk" in (await table.judge.slash("odds attack", character="Mae", target="Thug")).text
    as_thug = {"character": "Thug", "target": "Mae"}
    assert "pool 5" in (await table.judge.slash("odds attack", **as_thug)).text
    assert "for the judges" in (await table.ayla.slash("odds attack", **as_thug)).refusal


@pytest.mark.parametrize("hidden", [False, True])
async def test_a_player_gets_the_odds_against_an_npc_that_a_rolls_buttons_give(table, hidden):
    ogre = {"name": "Ogre", "threshold": 13, "skills": "Brawl 2", "npc": True, "hidden": hidden}
    shot = {"skill": "Ranged", "target": "Ogre", "against": "Brawl"}
    await table.judge.slash("sheet create", **ogre)
    assert "no character called Ogre" in (await table.ayla.slash("odds roll", **shot)).refusal
    table.dice.will_roll(1, 2)
    await table.judge.slash("roll", character="Ogre", skill="Brawl", opposition=2)
    assert "Threshold 13" in (await table.judge.slash("odds roll", character="Ayla", **shot)).text
    asked = await table.ayla.slash("odds roll", **shot)
    assert "Threshold 13" not in asked.text
    if hidden:
        assert "Ogre is an NPC" in asked.refusal
        assert not asked.files
    else:
        for button in (await table.ayla.slash("roll", **shot)).card.buttons[:2]:
            assert f"Gets past the reaction: **{button.split()[-1]}**" in asked.text
