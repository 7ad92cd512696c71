"""Who a contest's sides are, whatever they are called, and the dice that they may have."""

from tests.cogs.sheets.rights import PORTRAIT
from tests.games.legends.contests.test_contests import WOLF, exchange, start
from tests.support.sheets import bring

NUMBERS = {"first_rank": 3, "first_threshold": 15, "second_rank": 3, "second_threshold": 15}


async def test_namesakes_are_told_apart_on_cards_buttons_and_in_options(table):
    await table.ayla.slash("sheet create", name="Bram", threshold=15, skills="Climb 3")
    card = (await start(table, first=table.ayla.mention, second=table.bram.mention)).card
    assert "Waiting for Bram (1) and Bram (2)" in card.text
    assert f"Played by {table.bram.mention}" in card.text
    asked = await table.judge.tap(card, "Roll")
    assert len(set(asked.panel.buttons)) == 4
    assert "Bram (1) vs Bram (2)" in (await table.judge.slash("contest roll", side="Bram")).refusal
    conceded = await table.judge.slash("contest concede", side="Bram (2)")
    assert conceded.card.title == "Bram (1) wins the contest"


async def test_members_with_no_sheet_are_named_in_the_result(empty_table):
    table = empty_table
    members = {"first": table.ayla.mention, "second": table.bram.mention, "length": 1}
    started = await start(table, **members, **NUMBERS)
    assert "a player" not in started.text
    result = await exchange(table, started, (5, 4, 3), (6, 6, 6))
    assert result.card.title == "Alex wins the contest"
    await start(table, **members, **NUMBERS)
    conceded = await table.bram.slash("contest concede")
    assert f"{table.ayla.mention} wins the contest" in conceded.card.text
    assert "a player" not in conceded.text


async def test_a_new_name_that_is_nearly_a_known_one_is_asked_about(table):
    slip = WOLF | {"second": "Bramm"}
    asked = await start(table, **slip)
    assert "Did you mean Bram?" in asked.privately
    assert table.bram.id in (await table.judge.tap(asked, "Bram")).pings
    made = await table.judge.tap(await start(table, **slip), "New NPC")
    assert "Ayla vs Bramm" in made.card.text
    assert made.pings == {table.ayla.id}


async def test_a_mention_means_the_legends_character_and_accents_are_optional(table):
    await table.ayla.slash("sheet create", name="Zoë", threshold=15, skills="Climb 3")
    await bring(table.bram, "Name: Mae\nHealth: 4\nActions: Close Combat 3")
    started = await start(table, first="zoe", second=table.bram.mention)
    assert "Zoë vs Bram" in started.card.text
    table.dice.will_roll(1, 2, 3)
    assert "Zoë's dice are in" in (await table.judge.slash("contest roll", side="zoe")).text


async def test_a_contest_follows_a_rename_through_an_undo_and_outlives_a_sheet(table):
    await start(table)
    await table.judge.slash("contest adjust", side="Ayla", disadvantage=1)
    form = await table.ayla.slash("sheet edit")
    await table.ayla.submit(form, **{k: v.replace("Ayla", "Hex") for k, v in form.form.items()})
    assert "Hex vs Bram" in (await table.judge.slash("contest undo")).card.text
    await table.bram.tap(await table.bram.slash("sheet delete", character="Bram"), "Delete")
    card = (await table.judge.slash("contest status")).card
    assert "Hex wins the round" in (await exchange(table, card, (5, 4, 3), (6, 6, 6))).text


async def test_a_side_with_six_red_dice_gets_no_seventh(table):
    started = await start(table, second_disadvantage=6)
    behind = await exchange(table, started, (5, 4, 3), [1] * 9)
    assert "no seventh red die" in behind.card.text
    table.dice.will_roll(*[1] * 9)
    assert (await table.bram.tap(behind.card, "Roll")).panel.text.count("[▼1]") == 6


async def test_no_keep_is_asked_for_when_all_fail_alike(table):
    started = await start(table, first_advantage=1, first_threshold=5)
    table.dice.will_roll(3, 4, 5, 6)
    assert (await table.ayla.tap(started, "Roll")).panel.title == "Failure · Ayla's dice are in"


async def test_why_explains_in_private_with_the_contests_own_numbers(table):
    started = await start(table, skill="Ranged", second_skill="Reflexes")
    why = (await table.join("Noor").tap(started, "Why?")).privately
    assert "Ranged 3 against rank 2 may roll 2 to 3 dice." in why
    assert "Reflexes 2 against rank 3 rolls 3 dice." in why
    assert "14 (the Threshold)" in why


async def test_the_card_has_the_portrait_of_who_rolls_next_and_then_of_the_winner(table):
    await table.ayla.slash("sheet portrait", **PORTRAIT)
    card = (await start(table, length=1)).card
    assert "thumbnail" in card.stored.embeds[-1]
    table.dice.will_roll(5, 4, 3)
    await table.ayla.tap(card, "Roll")
    assert "thumbnail" not in card.stored.embeds[-1]
    table.dice.will_roll(6, 6, 6)
    assert "thumbnail" in (await table.bram.tap(card, "Roll")).card.stored.embeds[-1]


async def test_the_log_finds_a_contest_by_character_and_the_recap_has_its_winner(table):
    await start(table, **WOLF, goal="the rope")
    await table.ayla.slash("contest concede")
    told = (await table.bram.slash("log show", character="Ayla")).text
    assert "starts Ayla vs Wolf, Climb, length 2" in told
    assert "Wolf wins the contest for “the rope”" in told
    assert "Wolf" not in (await table.bram.slash("log show", character="Bram")).text
    recap = (await table.bram.slash("log recap")).text
    assert any("Wolf" in line and "the rope" in line for line in recap.splitlines())


async def test_of_several_contests_a_command_takes_the_only_one_that_fits_or_asks(table):
    table.dice.seed()
    await start(table, goal="the bell")
    await start(table, **WOLF)
    asked = await table.judge.slash("contest adjust", side="Ayla", advantage=1)
    assert "Contest #1: Ayla vs Bram, Climb for “the bell”" in asked.privately
    assert "next roll in Contest #2" in (await table.judge.tap(asked, "Contest #2")).text
    assert (
        "Contest #1"
        in (await table.judge.slash("contest adjust", side="Bram", automatic=False)).card.text
    )
    assert "Only a judge" in (await table.ayla.slash("contest adjust", side="Ayla")).refusal
    assert "no side" in (await table.join("Cleo").slash("contest roll")).refusal
    names = await table.judge.suggestions("contest adjust", "side")
    assert [choice["value"] for choice in names] == ["Ayla", "Wolf", "Bram"]
    shown = await table.ayla.tap(await table.ayla.slash("contest status"), "Contest #1")
    await table.ayla.tap(shown.card, "Roll")
    assert "Contest #2" in (await table.ayla.slash("contest roll")).panel.text
    asked = await table.judge.slash("contest concede", side="Ayla")
    assert asked.panel.buttons == ["Ayla concedes #2", "Ayla concedes #1"]
