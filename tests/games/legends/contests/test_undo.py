"""What an undo in a contest takes back, and what it leaves."""

from tests.games.legends.contests.test_contests import WOLF, exchange, start


async def undo(table, **options):
    return await table.judge.slash("contest undo", **options)


async def test_a_bare_undo_asks_when_another_contest_has_just_ended(table):
    first = await exchange(table, await start(table), (5, 4, 3), (2, 3, 4))
    second = await exchange(table, await start(table, length=1), (5, 4, 3), (6, 6, 6))
    asked = await undo(table)
    assert asked.private
    assert asked.panel.buttons == [f"Undo exchange 1 in Contest #{n}" for n in (2, 1)]
    undone = await table.judge.tap(asked, "Undo exchange 1 in Contest #2")
    assert "undoes exchange 1 in Contest #2" in undone.text
    assert "wins" not in second.card.text
    assert "Bram takes a disadvantage" in first.card.text


async def test_an_adjustment_is_undone_alone_and_dice_that_are_in_stay(table):
    played = await exchange(table, await start(table), (5, 4, 3), (2, 3, 4))
    table.dice.will_roll(1, 2, 4)
    await table.ayla.tap(played.card, "Roll")
    await table.judge.slash("contest adjust", side="Ayla", advantage=2)
    undone = await undo(table)
    assert "undoes the adjustment of Ayla in Contest #1" in undone.text
    assert "green" not in undone.card.text
    assert "Disadvantages **1**" in undone.card.text
    table.dice.will_roll(6, 6, 6, 6)
    assert "[1] [2] [4] = **7**" in (await table.bram.tap(undone.card, "Roll")).card.text


async def test_only_dice_that_no_longer_fit_are_rolled_again(table):
    played = await exchange(table, await start(table), (5, 4, 3), (2, 3, 4))
    table.dice.will_roll(1, 1, 2, 3)
    await table.bram.tap(played.card, "Roll")
    undone = await undo(table)
    assert "Bram must roll again" in undone.text
    assert "Waiting for Ayla and Bram" in undone.card.text

    played = await exchange(table, undone.card, (5, 4, 3), (2, 3, 4))
    table.dice.will_roll(6, 6, 6)
    await table.ayla.tap(played.card, "Roll")
    assert "Ayla's dice are in" in (await undo(table)).card.text


async def test_play_for_me_is_undone_and_the_exchange_before_it_stays(table):
    played = await exchange(table, await start(table), (5, 4, 3), (2, 3, 4))
    await table.ayla.tap(await table.ayla.tap(played.card, "Play for me"), "Let the bot play")
    assert "automatic" in played.card.text
    undone = await undo(table)
    assert "undoes Ayla's automatic play in Contest #1" in undone.text
    assert "Exchange 1 · Bram takes a disadvantage" in played.card.text
    assert "Waiting for Ayla and Bram" in undone.card.text


async def test_play_for_me_is_undone_with_the_exchanges_that_it_set_off(table):
    started = await start(table, **WOLF)
    table.dice.will_roll(*(5, 4, 3, 6, 6, 1) * 2)
    won = await table.ayla.tap(await table.ayla.tap(started, "Play for me"), "Let the bot play")
    undone = await undo(table)
    assert "undoes Ayla's automatic play and exchanges 1–2" in undone.text
    assert "wins" not in won.card.text
    assert undone.card.title == "Ayla to roll"
    assert "no move to undo" in (await undo(table)).refusal


async def test_an_undo_that_leaves_nobody_to_roll_offers_to_go_on(table):
    await start(table, **WOLF)
    adjusted = await table.judge.slash("contest adjust", side="Wolf", automatic=False)
    table.dice.will_roll(5, 4, 3)
    await table.ayla.tap(adjusted.card, "Roll")
    undone = await undo(table)
    assert "Ayla's dice are in. Tap Continue" in undone.card.text
    table.dice.will_roll(6, 6, 1)
    assert "Ayla wins the round" in (await table.ayla.tap(undone.card, "Continue")).text


async def test_a_judge_is_asked_who_concedes_and_an_undo_clears_the_flag(table):
    card = (await start(table, **WOLF)).card
    asked = await table.judge.slash("contest concede")
    assert asked.private
    assert asked.panel.buttons == ["Ayla concedes", "Wolf concedes"]
    assert "Roll" in card.buttons
    conceded = await table.judge.tap(asked, "Ayla concedes")
    assert conceded.card.title == "Wolf wins the contest"
    assert "The judge acted for Ayla" in conceded.text
    undone = await undo(table)
    assert "undoes Ayla's concession" in undone.text
    assert "judge acted" not in undone.card.text
    assert "wins" not in conceded.card.text


async def test_a_card_of_several_exchanges_loses_only_those_that_are_undone(table):
    won = (5, 4, 3, 6, 6, 1)
    table.dice.will_roll(*won * 3)
    stag = {"first": "Stag", "first_rank": 3, "first_threshold": 15}
    played = (await start(table, **stag, **WOLF, length=3)).card
    undone = await undo(table)
    assert "Exchanges 1–2" in played.text
    table.dice.will_roll(*won)
    await table.judge.tap(undone.card, "Continue")
    await undo(table)
    await undo(table)
    told = "".join(message.text for message in table.messages())
    assert [told.count(f"Exchange {number} ·") for number in (1, 2, 3)] == [1, 0, 0]


async def test_a_long_name_leaves_room_for_the_contests_number_on_its_undo(table):
    wolf = "W" * 50
    for _ in range(2):
        await start(table, **WOLF | {"second": wolf})
    await table.judge.slash("contest adjust", side=wolf, advantage=1, contest="1")
    assert (await undo(table)).panel.buttons[0].endswith("… in Contest #1")
