"""The ways in which a player sits down."""

import pytest

from tests.support.judging import highlighted
from tests.support.newcomers import public
from tests.support.scenes import live

WOLF = """# The Wood
```sheet
Name: Rowan
Threshold: 12
Tracking 5, Bow 2
Note: A quiet <hunter>.
```
/call skill:Tracking opposition:2 who:all
"""


@pytest.fixture
async def welcome(empty_table):
    judge = empty_table.judge
    card = (await judge.slash("start")).card
    panel = (await judge.tap(card, "Be the judge")).panel
    await judge.tap(panel, "Stuff of Legends")
    await judge.tap(panel, "The Lamp")
    return card


async def pick(person, card, name):
    return await person.tap((await person.tap(card, "Pick a character")).panel, name)


async def test_picking_twice_leaves_one_character(empty_table, welcome):
    ayla = empty_table.ayla
    for name in ("Hild", "Hild", "Odo"):
        await pick(ayla, welcome, name)
    assert "Hild" not in welcome.text + (await ayla.slash("sheet list")).text
    assert "**Odo**" in welcome.text


async def test_a_character_that_has_played_is_kept_and_the_scene_offers_a_swap(
    empty_table, welcome
):
    table = empty_table
    await pick(table.ayla, welcome, "Hild")
    await table.judge.slash("scene start")
    await table.ayla.tap((await pick(table.ayla, welcome, "Odo")).panel, "Swap Hild for Odo")
    assert "Hild" in (await table.ayla.slash("sheet list")).text
    assert "Odo" in live(table).text


async def test_two_players_get_one_character_only_when_all_are_taken(empty_table, welcome):
    table = empty_table
    offered = (await table.bram.tap(welcome, "Pick a character")).panel
    await pick(table.ayla, welcome, "Hild")
    assert "has just taken Hild" in (await table.bram.tap(offered, "Hild")).privately
    for name in ("Tamsin", "Odo", "Jory"):
        await pick(table.join(f"{name}'s player"), welcome, name)
    assert (await pick(table.bram, welcome, "Hild")).panel.title == "You are Hild (2)"


async def test_a_copy_is_renamed(empty_table, welcome):
    ayla = empty_table.ayla
    form = await ayla.tap((await pick(ayla, welcome, "Hild")).panel, "Rename")
    await ayla.submit(form, name="Brunhild")
    assert "**Brunhild**" in welcome.text


@pytest.mark.parametrize("label", ["Act", "Join"])
async def test_a_latecomer_takes_the_same_path_into_the_scene(empty_table, welcome, label):
    table = empty_table
    await table.judge.slash("scene start")
    asked = (await table.bram.tap(live(table), label)).panel
    assert highlighted(asked) == ["Pick a character"]
    seated = await pick(table.bram, asked, "Jory")
    assert "Jory" in live(table).text
    assert "yet to act" in (await table.bram.tap(seated.panel, "Play")).text


async def test_bring_mine_copies_from_a_dm_and_only_ones_own(empty_table, welcome):
    table = empty_table
    await table.ayla.in_dm().slash("sheet create", name="Vex", threshold=14, skills="Melee 2")
    assert "Vex" not in (await table.bram.tap(welcome, "Bring mine")).text
    for _ in range(2):
        await table.ayla.tap((await table.ayla.tap(welcome, "Bring mine")).panel, "Bring Vex")
    assert "**Vex**" in welcome.text
    assert "(2)" not in (await table.ayla.slash("sheet list")).text
    await table.ayla.slash("sheet set", skill="Melee", rank=3)
    original = await table.ayla.in_dm().slash("sheet export")
    assert b"Melee 2" in b"".join(original.files.values())


async def test_bring_mine_takes_a_file(empty_table, welcome):
    ayla = empty_table.ayla
    form = await ayla.tap((await ayla.tap(welcome, "Bring mine")).panel, "From a file")
    bad = await ayla.submit(form, file=("vex.txt", b"Name: Vex\nMelee 99"))
    assert bad.refusal
    form = await ayla.tap((await ayla.tap(welcome, "Bring mine")).panel, "From a file")
    await ayla.submit(form, file=("vex.txt", b"Name: Vex\r\nThreshold: 14\r\nMelee 2"))
    assert "**Vex**" in welcome.text


async def test_a_judges_own_adventure_offers_its_characters_and_proposes_the_words(empty_table):
    table = empty_table
    preview = await table.judge.slash("adventure", file=("wood.md", WOLF.encode()))
    await table.judge.tap(preview.panel, "Import")
    card = (await table.judge.slash("start")).card
    panel = (await table.judge.tap(card, "Be the judge")).panel
    await table.judge.tap(panel, "Stuff of Legends")
    await table.judge.choose(panel, "The Wood")
    assert "The Wood" not in card.text
    offered = (await table.ayla.tap(card, "Pick a character")).panel
    assert offered.buttons == ["Rowan"]
    assert r"A quiet \<hunter>." in offered.text
    assert "Tracking, Bow" in (await table.judge.slash("table settings")).text


async def test_one_person_fights_solo(empty_table):
    table, judge = empty_table, empty_table.judge
    panel = (await judge.tap((await judge.slash("start")).card, "Be the judge")).panel
    for label in ("Marvel", "Fight solo", "Bollard"):
        await judge.tap(panel, label)
    fight = public(table)[-1]
    assert "Solo fight · Bollard vs Riveter" in fight.text
    table.dice.seed()
    assert "Round 1" in (await judge.tap(await judge.tap(fight, "Declare"), "3 off")).text


@pytest.mark.parametrize("command", ["sheet show", "scene show", "fight status", "table void"])
async def test_a_refusal_at_a_new_table_offers_the_way_in(empty_table, command):
    refused = await empty_table.ayla.slash(command)
    assert refused.refusal
    assert highlighted(refused.panel) == ["Be the judge"]
    await empty_table.ayla.tap(refused.panel, "Be the judge")
    assert public(empty_table)[-1].title == "Welcome to the table"


async def test_a_second_start_moves_the_card_down(empty_table, welcome):
    again = await empty_table.ayla.slash("start")
    assert not welcome.buttons
    assert again.new[-1].title == "Welcome to Stuff of Legends"


@pytest.mark.postgres
async def test_deleting_ones_data_takes_ones_name_off_the_card(empty_table, welcome):
    table = empty_table
    await pick(table.ayla, welcome, "Hild")
    assert "Alex" in welcome.text
    assert "Hild" in str((await table.ayla.slash("privacy export")).files)
    await table.ayla.tap(await table.ayla.slash("privacy delete"), "Delete")
    stored = str(await table.contents())
    assert "Alex" not in stored
    assert str(table.ayla.id) not in stored


async def test_the_tables_game_and_words_move_with_its_export(empty_table, welcome):
    table = empty_table
    await pick(table.ayla, welcome, "Hild")
    [file] = (await table.judge.slash("table export")).files.items()
    there = table.judge.at(table.guild.create_text_channel("elsewhere"))
    await there.slash("start")
    with table.also_pinging(table.ayla):
        await there.tap((await there.slash("table import", file=file)).panel, "Import")
    assert "Athletics" in (await there.slash("table settings")).text


async def test_those_who_chose_before_the_judge_are_led_to_the_judges_game(empty_table):
    table, cy = empty_table, empty_table.join("Cy")
    card = (await table.judge.slash("start")).card
    offer = await table.ayla.tap(await table.ayla.tap(card, "Pick a character"), "Marvel")
    making = await cy.tap(await cy.tap(card, "Make my own"), "Marvel")
    await table.bram.tap(await pick(table.bram, card, "Marvel"), "Swiftlet")
    games = (await table.judge.tap(card, "Be the judge")).panel
    chosen = await table.judge.tap(games, "Stuff of Legends")
    assert f"{table.bram.mention}: tap Pick a character" in chosen.text
    assert "now plays Stuff of Legends" in (await table.ayla.tap(offer, "Bollard")).privately
    assert "Hild" in offer.panel.buttons
    assert "Each skill has a **rank**" in (await cy.tap(making, "Balanced")).text


async def test_an_early_pick_for_the_other_game_is_given_back_and_gets_no_loot(empty_table):
    table = empty_table
    card = (await table.judge.slash("start")).card
    await table.bram.tap(await pick(table.bram, card, "Marvel"), "Swiftlet")
    games = (await table.judge.tap(card, "Be the judge")).panel
    await table.judge.tap(games, "Stuff of Legends")
    await pick(table.bram, card, "Hild")
    given = await table.judge.slash("item", name="Rope", who="all")
    assert "Hild" in given.text
    assert "Swiftlet" not in given.text
    assert "Swiftlet" not in (await table.bram.slash("sheet list")).text


async def test_a_pick_is_kept_once_anything_has_happened(empty_table, welcome):
    ayla = empty_table.ayla
    await pick(ayla, welcome, "Hild")
    await ayla.slash("say", text="Stand aside.")
    await pick(ayla, welcome, "Odo")
    assert "Hild" in (await ayla.slash("sheet list")).text


async def test_an_earlier_judges_adventure_offers_nobody(empty_table):
    table = empty_table
    preview = await table.judge.slash("adventure", file=("wood.md", WOLF.encode()))
    await table.judge.tap(preview.panel, "Import")
    card = (await table.judge.slash("start")).card
    panel = (await table.judge.tap(card, "Be the judge")).panel
    await table.judge.choose((await table.judge.tap(panel, "Stuff of Legends")).panel, "The Wood")
    await table.judge.slash("table judge", change="remove")
    await table.bram.tap(card, "Be the judge")
    assert "Rowan" not in (await table.ayla.tap(card, "Pick a character")).text
