"""The panel of /play in a scene."""

import pytest

from tests.games.legends.acting.party import chosen, labels, prepare


@pytest.fixture
async def scene(table):
    """The card of a scene with three players, four goblins and their chief."""
    await prepare(table)
    card = (await table.judge.slash("scene start", title="The ford")).card
    await table.judge.slash("scene add", name="Goblin", count=4)
    await table.judge.slash("scene add", name="Chief")
    return card


async def aiming(person, scene, *picks):
    panel = await person.tap(scene, "Act")
    for pick in picks:
        panel = await person.choose(panel, pick)
    return panel


async def mark_out(table, scene, name):
    panel = await table.judge.choose((await table.judge.tap(scene, "Judge")).panel, name)
    await table.judge.tap(panel.panel, "Mark out")


async def test_the_monster_example_plays_by_taps(table):
    skills = "Reflexes 2, Acrobatics 2"
    await table.judge.slash("sheet create", name="Monster", threshold=15, skills=skills, npc=True)
    card = (await table.judge.slash("scene add", name="Monster")).card
    panel = await aiming(table.ayla, card, "Ranged", "Monster", "Against Reflexes")
    assert [b[:6] for b in panel.panel.buttons if "lands" in b] == ["2 dice", "3 dice"]
    table.dice.will_roll(5, 4, 3, 6, 6, 1)
    rolled = await table.ayla.tap(panel, "3 dice")
    assert "13–15" in rolled.text
    assert "✓ **Ayla**" in card.text


async def test_opponents_come_first_and_one_who_is_out_is_forgotten(table, scene):
    ayla = table.ayla
    panel = await aiming(ayla, scene, "Goblin 2")
    targets = [label for label in labels(panel) if label in ("Ayla", "Bram", "Chief")]
    assert targets == ["Chief", "Bram"]
    table.dice.will_roll(6, 6, 6)
    await ayla.tap(panel, "3 dice")
    assert chosen(await aiming(ayla, scene)) == ["Longbow", "Goblin 2"]

    await mark_out(table, scene, "Goblin 2")
    panel = await aiming(ayla, scene)
    assert chosen(panel) == ["Longbow"]
    assert "Pick a target" in panel.text


async def test_conditions_change_the_odds_and_one_tap_waives_one(table, scene):
    ayla = table.ayla
    clear = await aiming(ayla, scene, "Chief")
    dice = [button for button in clear.panel.buttons if "lands" in button]
    await table.judge.slash("scene condition", name="Darkness", who="Ayla", disadvantage=1)
    dark = await ayla.tap(clear, "3 dice")
    assert "nothing was rolled" in dark.privately
    assert "Darkness" in dark.text
    assert not set(dice) <= set(dark.panel.buttons)

    waived = await ayla.tap(dark, "Waive Darkness")
    assert set(dice) <= set(waived.panel.buttons)
    table.dice.will_roll(6, 6, 6)
    rolled = await ayla.tap(waived, "3 dice")
    assert any("⚑" in line and "Darkness" in line for line in rolled.text.splitlines())
    assert "Waive Darkness" in (await aiming(ayla, scene)).panel.buttons


async def test_a_change_of_mind_leaves_no_ambush_or_waiver_stuck(table, scene):
    ayla = table.ayla
    await table.judge.slash("scene condition", name="Fog", disadvantage=1, skill="Ranged")
    panel = await aiming(ayla, scene, "Chief")
    for button in ("Waive Fog", "Options…", "Make it an ambush"):
        panel = await ayla.tap(panel, button)
    assert "Waived: Fog" in panel.text
    for pick in ("Climb", "Opposition 3"):
        panel = await ayla.choose(panel, pick)
    panel = await ayla.tap(await ayla.tap(panel, "Options…"), "Allow a reaction")
    assert "ambush" not in panel.text
    assert "Fog" not in panel.text


async def test_several_targets_share_one_roll(table, scene):
    ayla = table.ayla
    panel = await aiming(ayla, scene, "Several targets…")
    panel = await ayla.choose(panel, "Goblin 1", "Chief")
    assert panel.panel.title == "Longbow at Goblin 1, Chief"
    panel = await ayla.choose(panel, "Several targets…")
    assert chosen(panel) == ["Goblin 1", "Chief"]
    panel = await ayla.tap(panel, "Done")
    assert panel.panel.title == "Longbow at Goblin 1, Chief"
    assert chosen(panel) == ["Longbow"]
    assert not any(button.startswith("1 die") for button in panel.panel.buttons)
    table.dice.will_roll(6, 6, 6)
    [card] = [m for m in (await ayla.tap(panel, "3 dice")).new if not m.private]
    assert "Goblin 1" in card.text
    assert "Chief" in card.text


async def test_a_mob_goes_at_once_with_its_targets_spread_or_picked(table, scene):
    judge = table.judge
    table.dice.seed()
    chooser = await judge.tap(scene, "Act")
    assert labels(chooser)[0] == "Goblin mob"
    panel = await judge.choose(await judge.choose(chooser, "Goblin mob"), "Spread over Players")
    for pair in ("1 → Ayla", "2 → Bram", "3 → Cato", "4 → Ayla"):
        assert f"Goblin {pair}" in panel.text

    panel = await judge.choose(panel, "A target for each…")
    for name in ("Cato", "Cato", "Ayla", "Cato"):
        panel = await judge.choose(panel, name)
    for pair in ("1 → Cato", "2 → Cato", "3 → Ayla", "4 → Cato"):
        assert f"Goblin {pair}" in panel.text
    rolled = await judge.tap(panel, "Roll for all 4")
    assert len([message for message in rolled.new if not message.private]) == 1
    assert "✓ **Goblin 1–4**" in scene.text


async def test_a_mob_leaves_out_those_who_are_out_or_have_acted(table, scene):
    judge = table.judge
    await mark_out(table, scene, "Goblin 1")
    table.dice.will_roll(6, 6)
    await judge.tap(await aiming(judge, scene, "Goblin 2", "Bram"), "2 dice")
    panel = await aiming(judge, scene, "Goblin mob", "Bram")
    assert "Roll for all 2" in panel.panel.buttons
    assert "Goblin 2 →" not in panel.text


async def test_a_player_is_offered_no_npc_to_play(table, scene):
    assert "Switch character" not in (await aiming(table.ayla, scene)).panel.buttons


async def test_the_panel_does_not_read_a_hidden_npcs_sheet(table, scene):
    numbers = {"threshold": 37, "skills": "Reflexes 7, Gloating 9"}
    await table.judge.slash("scene add", name="Shade", hidden=True, **numbers)
    await table.judge.slash("scene counter", name="Dread", who="Shade", to=41)
    panel = await aiming(table.ayla, scene, "Shade")
    options = await table.ayla.tap(panel, "Options…")
    for secret in ("Gloating", "37", "41", "7 dice", "Rank 7", "opposition 7"):
        assert secret not in panel.text + options.text
    assert "%" not in panel.text
    table.dice.will_roll(*[6] * 7)
    await table.ayla.tap(await table.ayla.tap(options, "Back"), "Roll")
    assert "7 dice" not in (await aiming(table.ayla, scene)).text


async def test_the_judge_opens_on_whose_turn_it_is(table, scene):
    judge = table.judge
    more = await judge.tap((await judge.tap(scene, "Judge")).panel, "More")
    panel = await judge.tap(more.panel, "Order")
    await judge.tap(await judge.choose(panel, "Chief"), "Set this order")
    assert chosen(await aiming(judge, scene)) == ["Cleave"]


async def test_a_panel_outlives_its_scene_without_rolling(table, scene):
    mine, theirs = (
        await aiming(table.ayla, scene, "Chief"),
        await aiming(table.judge, scene, "Goblin mob", "Bram"),
    )
    await table.judge.slash("scene remove", who="Chief")
    assert "nothing was rolled" in (await table.ayla.tap(mine, "3 dice")).privately
    await table.judge.slash("scene end")
    assert "nothing was rolled" in (await table.judge.tap(theirs, "Roll for all")).privately


async def test_a_latecomer_makes_a_sheet_and_joins(table, scene):
    late = table.join("Nia")
    form = await late.tap(await late.tap(scene, "Act"), "Type the numbers")
    panel = await late.submit(form, name="Pip", skill="Sneak", rank="2", threshold="11")
    await late.tap(panel.panel, "Join the scene")
    assert "Pip" in scene.text


async def test_thirty_participants_with_five_conditions_fit(table, scene):
    judge, ayla = table.judge, table.ayla
    rat = "Rat of the long dark tunnels under the mill"
    await judge.slash("scene add", name=rat, count=22, threshold=6, skills="Bite 2, Reflexes 1")
    for number in range(5):
        await judge.slash("scene condition", name=f"Blessing {number}", advantage=1)
    table.dice.seed()

    panel = await aiming(ayla, scene, "More…", f"{rat} 22")
    assert sum(button.startswith("Waive") for button in panel.panel.buttons) == 3
    options = await ayla.tap(panel, "Options…")
    assert sum(button.startswith("Waive") for button in options.panel.buttons) == 5
    panel = await ayla.tap(options, "Back")
    panel = await ayla.choose(await ayla.choose(panel, "More…"), "Several targets…")
    panel = await ayla.choose(await ayla.choose(panel, "Goblin 1", "Goblin 2"), f"{rat} 22")
    assert (await ayla.tap(panel, "Done")).panel.title == f"Longbow at Goblin 1, Goblin 2, {rat} 22"

    panel = await aiming(
        judge, scene, f"{rat} mob", "Bite", "Spread over Players", "Against Reflexes"
    )
    await judge.tap(panel, "Roll for all 20")
    assert "Roll for all 2" in (await aiming(judge, scene, f"{rat} mob")).panel.buttons
