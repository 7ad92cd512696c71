"""/dice."""

import pytest

from bot.store import schema


def heading(result):
    return result.card.stored.embeds[-1]["author"]["name"], result.card.title


async def logged(table):
    return [entry for entry in reversed(await table.log()) if entry.topic == "roll"]


async def test_a_throw_needs_no_sheet_and_forgives_how_it_was_typed(empty_table):
    empty_table.dice.will_roll(4, 5)
    thrown = await empty_table.ayla.slash("dice", expression="2D6 − 1")
    assert heading(thrown) == ("Alex rolls 2D6 − 1", "8")
    assert "([4] [5]) − 1 = **8**" in thrown.text
    assert thrown.calls == 1


async def test_a_removed_die_is_struck_out_after_a_restart_too(table):
    table.dice.will_roll(6, 1, 4, 3)
    await table.ayla.slash("dice", expression="4d6kh3 Strength")
    await table.restart()
    again = await table.bram.slash("table card")
    assert "Strength\n[6] ~~[1]~~ [4] [3] = **13**" in again.text


async def test_comments_and_annotations_stay_text(table):
    table.dice.will_roll(3)
    typed = f"d6[**Fire** @everyone] # `x` {table.bram.mention}"
    thrown = await table.ayla.slash("dice", expression=typed)
    assert "[3] “\\*\\*Fire\\*\\* @\u200beveryone” = **3**" in thrown.text
    assert f"\\`x\\` \\{table.bram.mention}" in thrown.text
    assert not thrown.pings


async def test_a_secret_throw_is_for_its_roller_and_the_judge_until_revealed(table):
    table.dice.will_roll(777)
    thrown = await table.ayla.slash("dice", expression="d1000 # poison", secret=True)
    assert "777" in thrown.panel.text
    assert "777" not in thrown.card.text
    assert "poison" not in thrown.card.text
    assert "777" not in (await table.bram.tap(thrown.card, "View")).refusal
    assert "777" in (await table.judge.tap(thrown.card, "View")).panel.text
    revealed = await table.judge.tap(await table.judge.tap(thrown.card, "Judge"), "Reveal")
    assert "777" in revealed.card.text


async def test_a_judge_can_void_a_throw(table):
    table.dice.will_roll(2)
    thrown = await table.ayla.slash("dice", expression="d4")
    await table.judge.tap(await table.judge.tap(thrown, "Judge"), "Void")
    assert thrown.card.title == "Void · Alex rolls d4"
    assert [entry.struck for entry in await logged(table)] == [True]


async def test_the_log_keeps_the_d6_and_d10_faces_as_they_fell(table):
    table.dice.will_roll(1, 9, 20)
    await table.ayla.slash("dice", expression="d6mi3 + d10 + d20")
    [entry] = await logged(table)
    assert entry.text == "rolls d6mi3 + d10 + d20: 1→3 + 9 + 20 = 32."
    assert entry.faces == ((6, 1), (10, 9))


@pytest.mark.parametrize(
    ("expression", "cause"),
    [("101d6", "At most 100 dice"), ("d6+" * 34, "at most 100 characters"), ("sword", "2d6+3")],
)
async def test_a_refused_throw_is_private_and_leaves_no_record(table, expression, cause):
    table.dice.seed()
    assert cause in (await table.ayla.slash("dice", expression=expression)).refusal
    assert not await logged(table)


async def test_the_longest_working_arrives_whole(table):
    table.dice.seed()
    thrown = await table.ayla.slash("dice", expression="100d999999999mi999999999kh1")
    assert thrown.text.count("→999999999") == 100


async def test_the_card_gives_the_outcome_then_the_dice_then_how_it_read_them(table):
    table.dice.will_roll(8, 1, 7, 10)
    counted = await table.ayla.slash("dice", expression="4d10>7 # soak")
    assert heading(counted) == ("Alex rolls 4d10>7", "2 successes")
    assert (
        "soak\n[8]✓ [1] [7] [10]✓ = **2 successes**\n"
        "Dice #1 · Counts each die that is over 7 as a success (✓)."
    ) in counted.text

    table.dice.will_roll(12)
    tested = await table.ayla.slash("dice", expression="d20+5>=15")
    assert heading(tested) == ("Alex rolls d20+5>=15", "Success")
    assert (
        "[12] + 5 = 17 ≥ 15 → **Success**\nDice #2 · Tests the total, which must be 15 or more."
    ) in tested.text.replace("\\", "")

    await table.judge.tap(await table.judge.tap(tested, "Judge"), "Void")
    assert "Tests the total" not in tested.card.text


async def test_several_rolls_share_one_card_and_one_log_entry(table):
    table.dice.will_roll(11, 5)
    thrown = await table.ayla.slash("dice", expression="d20+1 to hit & 1d8")
    assert heading(thrown) == ("Alex rolls d20+1 to hit & 1d8", "12, 5")
    assert "to hit: [11] + 1 = **12**\n1d8: [5] = **5**" in thrown.text
    assert thrown.calls == 1
    [entry] = await logged(table)
    assert entry.text == "rolls d20+1 to hit & 1d8: 11 + 1 = 12; 5 = 5."


async def test_the_most_rolls_with_the_longest_totals_arrive_whole(table):
    table.dice.seed()
    thrown = await table.ayla.slash("dice", expression="20 5d999999999" + "*999999999" * 8)
    assert thrown.text.splitlines().count("20 rolls") == 1
    assert thrown.text.count(" = **") == 20


async def test_a_throw_stored_by_release_1_0_0_is_still_drawn(table):
    table.dice.will_roll(1)
    await table.ayla.slash("dice", expression="d4")
    stored = """{"version":1,"value":{
        "actor":{"name":"Alex","user_id":1,"character_id":null,"npc":false,"hidden":false},
        "expression":"2d6kh1","working":[{"text":"6","sides":6,"removed":false},
        {"text":" ","sides":null,"removed":false},{"text":"1","sides":6,"removed":true}],
        "total":"6","comment":"luck"}}"""
    await table.env.bot.database.write(
        0, lambda db: db.execute(schema.records.update().values(state=stored))
    )
    again = await table.bram.slash("table card")
    assert heading(again) == ("Alex rolls 2d6kh1", "6")
    assert "luck\n[6] ~~[1]~~ = **6**" in again.text
