"""Marvel action rolls, through /action."""

import pytest

from tests.support.marvel import ROOK, SHADE, log_of, seat_heroes
from tests.support.sheets import bring, public_text


@pytest.fixture
async def table(empty_table):
    return await seat_heroes(empty_table)


async def test_a_first_action_needs_no_sheet(empty_table):
    empty_table.dice.will_roll(6)
    rolled = await empty_table.ayla.slash("action", action="Climb", score=4, modifier=-1)
    assert rolled.card.title == "Total 9"
    assert "Alex uses Climb" in rolled.card.text
    assert "[6] +3 = **9**" in rolled.card.text
    assert "d10 6 + Climb 4 − typed modifier 1 = 9" in rolled.text
    assert "no sheet" in rolled.text
    assert "Give the action's score" in (await empty_table.ayla.slash("action")).refusal


@pytest.mark.parametrize(
    ("options", "addends"),
    [
        ({"action": "burglary"}, "Burglary 2 + Lockpicks 1 = 8"),
        ({"action": "Strength"}, "Strength 3 = 8"),
        ({"action": "Close Combat · 4"}, "Close Combat 4 = 9"),
        ({"weapon": "Pistol"}, "Ranged Combat 7 + Targeting 2 + Pistol 3 = 17"),
    ],
)
async def test_each_addend_is_named(table, options, addends):
    table.dice.will_roll(5)
    assert f"d10 5 + {addends}" in (await table.ayla.slash("action", **options)).text


@pytest.mark.parametrize(
    ("face", "verdict"),
    [(6, "Failure: 9 is under 10"), (7, "Failure: 10 only ties 10"), (8, "Success: 11 beats 10")],
)
async def test_the_total_must_exceed_the_number_to_beat(table, face, verdict):
    table.dice.will_roll(face)
    rolled = await table.ayla.slash("action", action="Burglary", beat=10)
    assert rolled.card.title == verdict


@pytest.mark.parametrize(
    ("options", "remedy"),
    [
        ({"weapon": "Cannon"}, "Choose from Pistol, Knife"),
        ({"action": "Burglary", "weapon": "Knife"}, "Knife is used with Close Combat"),
        ({"action": "Close Combat", "character": "Rook"}, "Rook belongs to"),
    ],
)
async def test_what_is_not_on_your_sheet_is_refused(table, options, remedy):
    assert remedy in (await table.ayla.slash("action", **options)).refusal


async def test_the_card_flags_a_typed_score_a_changed_sheet_and_a_judge_standing_in(table):
    table.dice.will_roll(1, 1)
    typed = await table.ayla.slash("action", action="Burglary", score=9)
    assert "Typed score 9; Mae's sheet has 2 in Burglary." in typed.text
    await table.ayla.slash("sheet set", skill="Burglary", rank=3)
    later = await table.judge.slash("action", action="Burglary", character="Mae")
    assert "sheet has changed" in later.text
    assert "The judge acted for Mae." in later.text


async def test_with_the_d10s_off_nothing_is_rolled(table):
    await table.judge.slash("table settings", d10s=False)
    rolled = await table.ayla.slash("action", action="Burglary", beat=2)
    assert "· Burglary 2 + Lockpicks 1 = 3 · no d10s" in rolled.text
    assert "%" not in rolled.text
    assert rolled.card.title.startswith("Success")


async def test_a_secret_action_shows_only_to_its_roller_until_a_judge_reveals_it(table):
    table.dice.will_roll(9)
    rolled = await table.ayla.slash("action", action="Burglary", secret=True)
    assert "**12**" in rolled.panel.text
    assert "Burglary" not in public_text(rolled) + (await table.bram.tap(rolled.card, "View")).text
    assert "**12**" in (await table.judge.slash("table reveal")).card.text


async def test_a_hidden_npc_shows_its_outcome_and_no_numbers(table):
    await bring(table.judge, SHADE)
    table.dice.will_roll(7)
    rolled = await table.judge.slash("action", weapon="Scythe", beat=5, character="Shade")
    assert rolled.card.title == "Success"
    told = rolled.card.text + (await table.ayla.tap(rolled.card, "Why?")).privately
    assert not [secret for secret in ("33", "%", "Scythe", "[7]") if secret in told]
    assert "Scythe: **+17**" in (await table.judge.tap(rolled.card, "Why?")).privately
    assert "**33**" in rolled.panel.text
    assert "**33**" not in rolled.card.text
    assert "Scythe" not in rolled.card.text + await log_of(table.ayla)
    assert "Scythe 17 = 33" in await log_of(table.judge)


async def test_a_judge_can_void_an_action(table):
    table.dice.will_roll(9)
    await table.ayla.slash("action", action="Burglary")
    assert (await table.judge.slash("table void")).card.title == "Void · Mae uses Burglary"


async def test_a_command_of_one_game_says_so_to_a_sheet_of_the_other(table):
    refused = await table.ayla.slash("roll", skill="Burglary", opposition=2)
    assert "Mae is a Marvel character" in refused.refusal
    cleo = table.join("Cleo")
    await cleo.slash("sheet create", name="Ayla", threshold=15, skills="Climb 3")
    await table.judge.slash("fight start")
    for refused in (
        await cleo.slash("action", action="Climb"),
        await cleo.slash("fight join", character="Ayla"),
        await cleo.slash("fight health", change=-1),
        await table.judge.slash("fight add", name="Ayla"),
    ):
        assert "Ayla is a Stuff of Legends character, and this is for Marvel" in refused.refusal


async def test_an_unknown_action_gets_buttons_and_keeps_the_other_options(table):
    assert "What does Mae use?" in (await table.ayla.slash("action")).privately
    asked = await table.ayla.slash("action", action="Burglery", beat=10, modifier=1, weapon="none")
    assert asked.panel.buttons[:2] == ["Burglary 2", "Ranged Combat 7"]
    await bring(table.ayla, ROOK.replace("Rook", "Wren"))
    await table.restart()
    table.dice.will_roll(7)
    rolled = await table.ayla.tap(asked, "Burglary")
    assert "Burglary 2 + Lockpicks 1 + typed modifier 1" in rolled.card.text
    assert rolled.card.title.startswith("Success")


async def test_actions_and_their_weapons_are_suggested(table):
    actions = await table.ayla.suggestions("action", "action", "comb")
    assert [choice["name"] for choice in actions] == ["Ranged Combat · 7", "Close Combat · 4"]
    weapons = await table.ayla.suggestions("action", "weapon", action="Close Combat")
    assert [choice["name"] for choice in weapons] == ["Knife · +2"]


async def test_the_card_gives_the_chance_and_why_gives_this_rolls_own_numbers(table):
    table.dice.will_roll(4, 4)
    rolled = await table.bram.slash("action", action="Close Combat", beat=10)
    assert "Needed more than 10 · 60% chance" in rolled.card.text
    why = (await table.ayla.tap(rolled.card, "Why?")).privately
    assert "The die: **4**\nClose Combat: **+6**\nTotal: **10**" in why
    assert "That took 5 or more on the die: 60%." in why
    await table.judge.slash("table settings", odds=False)
    rolled = await table.bram.slash("action", action="Close Combat", beat=10)
    assert "%" not in rolled.text + (await table.ayla.tap(rolled.card, "Why?")).privately


async def test_a_hero_stays_active_beside_a_character_of_the_other_game(table):
    await table.ayla.slash("sheet create", name="Ayla", threshold=15, skills="Climb 3")
    table.dice.will_roll(4)
    assert "Mae uses Burglary" in (await table.ayla.slash("action", action="Burglary")).text
    assert (await table.ayla.suggestions("action", "action", "burg"))[0]["value"] == "Burglary"
    assert "Mae has 4 of 4" in (await table.ayla.slash("fight health")).privately
    await table.judge.slash("fight start")
    assert "**Mae**" in (await table.ayla.slash("fight join")).card.text
