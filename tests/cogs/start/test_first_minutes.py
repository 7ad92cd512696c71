"""From a new server to a first roll, by following the highlighted buttons."""

import pytest

from tests.support.judging import highlighted
from tests.support.newcomers import Newcomer, public

GAMES = ["Stuff of Legends", "Marvel"]


@pytest.mark.parametrize("restarting", [False, True])
@pytest.mark.parametrize("game", GAMES)
async def test_one_command_and_no_form_lead_to_a_first_roll(empty_table, game, restarting):
    table = empty_table
    table.dice.seed()
    people = (table.judge, table.ayla, table.bram, table.join("Cy"))
    judge, *players = (Newcomer(person, restarting=restarting) for person in people)
    welcome = (await table.judge.slash("start")).card

    await judge.follow(welcome)
    await judge.tap(game)
    await judge.follow()
    for player in players:
        await player.follow(welcome)
        await player.follow()
    names = [player.panel.title.removeprefix("You are ") for player in players]
    assert len(set(names)) == 3
    assert all(name in welcome.text for name in names)

    while "calls for" not in public(table)[-1].text:
        await judge.follow()
    call = public(table)[-1]
    assert "has begun" in welcome.text
    for player, name in zip(players, names, strict=True):
        await player.follow(call)
        while "= **" not in call.text.partition(f"**{name}**")[2].partition("\n\n")[0]:
            await player.follow()
        assert player.taps <= 5
    assert judge.taps <= 8
    assert "succeeded" in call.title


@pytest.mark.parametrize("game", GAMES)
async def test_an_empty_table_leads_to_a_first_roll_too(empty_table, game):
    table = empty_table
    table.dice.seed()
    judge, player = Newcomer(table.judge), Newcomer(table.ayla)
    welcome = (await table.ayla.slash("start")).card
    await judge.follow(welcome)
    await judge.tap(game)
    await judge.tap("Empty table")
    await judge.follow()
    assert "Nobody has sat down yet" in judge.panel.text
    await player.follow(welcome)
    await player.follow()
    while "calls for" not in public(table)[-1].text:
        await judge.follow()
    call = public(table)[-1]
    while "= **" not in call.text:
        await player.follow()
    assert judge.taps - 1 <= 8
    assert player.taps <= 5


@pytest.mark.parametrize(
    ("game", "explained", "made"),
    [
        (GAMES[0], "With **14**, three dice succeed 91% of the time", "Threshold 15"),
        (GAMES[1], "at 0 you are down", "Health"),
    ],
)
async def test_a_character_is_made_in_ten_taps_and_one_form(empty_table, game, explained, made):
    table = empty_table
    welcome = (await table.judge.slash("start")).card
    await table.judge.tap(await table.judge.tap(welcome, "Be the judge"), game)
    player, read = Newcomer(table.ayla, restarting=True), ""
    result = await player.tap("Make my own", welcome)
    while not result.raw.modal:
        read += player.panel.text
        result = await player.follow()
    assert player.taps <= 10
    assert explained in read
    assert "You are Rue" in (await table.ayla.submit(result, name="Rue")).text
    assert "**Rue**" in welcome.text
    assert made in (await table.ayla.slash("sheet show")).text.replace("*", "")


async def test_the_second_to_tap_be_the_judge_becomes_a_player(empty_table):
    table = empty_table
    welcome = (await table.judge.slash("start")).card
    before = table.snapshot(welcome)
    await table.judge.tap(welcome, "Be the judge")
    late = await table.ayla.tap_late(before, "Be the judge")
    assert table.judge.mention in late.refusal
    assert highlighted(late.panel) == ["Pick a character"]
    assert "Only a judge" in (await table.ayla.tap(welcome, "Begin")).refusal
