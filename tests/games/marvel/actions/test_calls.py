"""A judge's calls for Marvel action rolls."""

import pytest

from tests.support.marvel import SHADE, log_of, seat_heroes
from tests.support.sheets import bring

BURGLARY = {"skill": "burglary", "beat": 10}


@pytest.fixture
async def table(empty_table):
    return await seat_heroes(empty_table)


@pytest.mark.postgres
async def test_one_card_gathers_the_heroes_and_one_who_lacks_the_action_picks_another(table):
    call = await table.judge.slash("call", **BURGLARY, who="all", modifier=-1, task="the safe")
    assert call.pings == {table.ayla.id, table.bram.id}
    assert "Needs more than 10 · modifier −1" in call.text
    table.dice.will_roll(9)
    assert not (await table.ayla.tap(call, "Roll")).new
    assert "**Mae** · **Success**" in call.card.text
    assert "Burglary 2 + Lockpicks 1 − the judge's modifier 1 = **11**" in call.card.text
    assert "does not wait for you" in (await table.ayla.tap(call, "Roll")).refusal
    asked = await table.bram.tap(call, "Roll")
    assert "Rook has no Burglary" in asked.privately
    await table.restart()
    table.dice.will_roll(5)
    await table.bram.tap(asked, "Close Combat")
    assert "**Rook** (with Close Combat instead) · **Failure**" in call.card.text
    assert call.card.title == "1 of 2 succeeded"


async def test_a_voided_answer_is_rolled_again_and_a_judge_can_stand_in(table):
    call = await table.judge.slash("call", **BURGLARY, who="Mae")
    table.dice.will_roll(1)
    await table.ayla.tap(call, "Roll")
    assert (await table.judge.slash("table void", number="2")).pings == {table.ayla.id}
    table.dice.will_roll(10)
    await table.judge.tap(await table.judge.tap(call.card, "Roll"), "Mae")
    assert call.card.title == "Success"
    assert "The judge acted for Mae" in call.card.text


async def test_a_secret_answer_shows_only_to_its_player_and_the_judge(table):
    call = await table.judge.slash("call", **BURGLARY, who="Mae", secret=True)
    table.dice.will_roll(9)
    assert "12" in (await table.ayla.tap(call.card, "Roll")).panel.text
    assert "**Mae** · rolled in secret" in call.card.text
    assert (await table.bram.tap(call.card, "View")).refused
    assert "= 12" not in await log_of(table.bram)
    await table.judge.slash("table reveal")
    assert "= 12" in await log_of(table.bram)


async def test_a_blind_call_rolls_for_those_who_have_the_action(table):
    asked = await table.judge.slash("call", skill="Burglery", beat=10, blind=True)
    table.dice.will_roll(9)
    rolled = (await table.judge.tap(asked, "Burglary")).privately
    assert "**Mae** · **Success**" in rolled
    assert "Rook has no Burglary, and did not roll" in rolled
    assert "Burglary against 10" not in await log_of(table.ayla)
    assert "= 12" not in await log_of(table.ayla)


async def test_a_hidden_npc_answers_without_its_numbers(table):
    await bring(table.judge, SHADE)
    call = await table.judge.slash("call", skill="Haunting", beat=3, who="Shade")
    table.dice.will_roll(8)
    assert "17" in (await table.judge.tap(call.card, "Roll")).panel.text
    assert "**Shade** · **Success**" in call.card.text
    assert "Haunting 9" not in call.card.text


async def test_someone_with_no_sheet_makes_a_hero_to_answer(table):
    call, newcomer = await table.judge.slash("call", **BURGLARY), table.join("Noor")
    form = await newcomer.tap(await newcomer.tap(call, "Roll"), "Type the numbers")
    table.dice.will_roll(7)
    await newcomer.submit(form, name="Nix", score="4", health="3")
    assert "**Nix** · **Success**" in call.card.text


async def test_a_call_with_no_number_asks_for_that_of_the_game_played(table):
    asked = await table.judge.slash("call", skill="Burglary", who="Mae")
    assert "What is the number to beat?" in asked.privately
    assert "Needs more than 12" in (await table.judge.choose(asked, "12")).card.text
    assert [s["value"] for s in await table.judge.suggestions("call", "skill", "bu")] == [
        "Burglary"
    ]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"beat": 10, "opposition": 2}, "not both"),
        ({"beat": 10, "advantage": 1}, "no green or red dice"),
        ({"opposition": 2}, "play Marvel, so give beat instead"),
    ],
)
async def test_the_other_games_options_are_refused(table, options, reason):
    call = await table.judge.slash("call", skill="Burglary", who="all", **options)
    assert reason in call.refusal
