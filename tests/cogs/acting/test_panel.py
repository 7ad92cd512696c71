"""The panel of /play, outside a scene."""

import pytest

from tests.games.legends.acting.party import chosen, labels
from tests.support.sheets import VESPER, bring, wyrm


async def climbing(person):
    panel = await person.choose(await person.slash("play"), "Climb")
    return await person.choose(panel, "Opposition 2")


@pytest.mark.postgres
async def test_a_skill_an_opposition_and_the_dice_are_remembered_across_a_restart(table):
    ayla = table.ayla
    panel = await climbing(ayla)
    assert panel.private
    assert {"2 dice · 100%", "3 dice · 95%"} <= set(panel.panel.buttons)
    await table.restart()
    table.dice.will_roll(6, 5, 3)
    rolled = await ayla.tap(panel, "3 dice")
    assert "**14**" in rolled.card.text
    assert len([message for message in rolled.new if not message.private]) == 1

    await table.restart()
    again = await ayla.slash("play")
    assert chosen(again) == ["Climb", "Opposition 2"]
    assert not chosen(await table.bram.slash("play"))


async def test_each_skill_brings_back_its_own_choices(table):
    ayla = table.ayla
    table.dice.will_roll(1, 2)
    await ayla.tap(await climbing(ayla), "2 dice")
    panel = await ayla.choose(await ayla.slash("play"), "Ranged")
    assert chosen(panel) == ["Ranged"]
    panel = await ayla.choose(await ayla.choose(panel, "Bram"), "Against Reflexes")
    assert "3 dice · lands 59%" in panel.panel.buttons
    table.dice.will_roll(6, 6, 5)
    await ayla.tap(panel, "3 dice")

    panel = await ayla.choose(await ayla.slash("play"), "Climb")
    assert chosen(panel) == ["Climb", "Opposition 2"]
    assert chosen(await ayla.choose(panel, "Ranged")) == ["Ranged", "Bram"]


async def test_neither_a_double_tap_nor_a_second_panel_rolls_twice(table):
    ayla = table.ayla
    first, second = await climbing(ayla), await climbing(ayla)
    backend = table.env.backend
    twin = table.snapshot(first)
    table.dice.will_roll(1, 2)
    await ayla.tap(first, "2 dice")

    backend.messages[twin.channel_id][twin.id] = twin.stored
    assert "dealt with" in (await ayla.tap(twin, "2 dice")).refusal
    warned = await ayla.tap(second, "2 dice")
    assert "nothing was rolled" in warned.privately
    table.dice.will_roll(3, 4)
    assert "**7**" in (await ayla.tap(warned, "2 dice")).card.text


async def test_no_dice_fall_on_terms_that_were_not_shown(table):
    ayla = table.ayla
    panel = await climbing(ayla)
    early = table.snapshot(panel)
    panel = await ayla.tap(panel, "Add a red die")
    assert "answered that already" in (await ayla.tap_late(early, "2 dice")).refusal

    await ayla.slash("sheet set", skill="Climb", rank=5)
    warned = await ayla.tap(panel, "2 dice")
    assert "nothing was rolled" in warned.privately
    assert any(button.startswith("5 dice") for button in warned.panel.buttons)


async def test_an_added_die_is_rolled_and_flagged_but_not_remembered(table):
    ayla = table.ayla
    panel = await ayla.tap(await climbing(ayla), "Add a red die")
    table.dice.will_roll(1, 5, 6)
    card = (await ayla.tap(panel, "2 dice")).card
    assert "**11**" in card.text
    assert "⚑" in card.text
    assert "Added" not in (await ayla.slash("play")).text


async def test_the_form_takes_what_the_menus_lack_and_names_every_mistake(table):
    ayla = table.ayla
    form = await ayla.tap(await ayla.slash("play"), "Type in…")
    wrong = await ayla.submit(form, skill="Juggling", effect="much", against="x" * 51)
    assert "rung of the ladder" in wrong.privately
    assert "at most 50" in wrong.text
    form = await ayla.tap(wrong, "Type in…")
    assert form.form["effect"] == "much"
    panel = await ayla.submit(form, effect="", against="", task="five torches")
    panel = await ayla.choose(panel, "Opposition 3")
    table.dice.will_roll(6, 6, 6)
    rolled = await ayla.tap(panel, "3 dice")
    assert "five torches" in rolled.card.text
    assert "Juggling" in (await ayla.slash("locks show")).text


async def test_a_secret_roll_is_shown_to_its_roller_alone(table):
    ayla = table.ayla
    panel = await ayla.tap(await ayla.tap(await climbing(ayla), "Options…"), "Make it secret")
    table.dice.will_roll(5, 6)
    rolled = await ayla.tap(panel, "2 dice")
    assert "**11**" in rolled.panel.text
    assert "Climb" not in rolled.card.text
    assert "In secret" not in (await ayla.slash("play")).text


async def test_sixty_skills_and_ten_numbers_of_dice_fit(table):
    skills = "\n".join(
        f"{'Long lore ' * 4}{chr(97 + n // 26)}{chr(97 + n % 26)} 10" for n in range(60)
    )
    await bring(table.ayla, f"Name: Sage\nThreshold: 40\n{skills}")
    panel, seen = await table.ayla.slash("play"), set()
    for _ in range(3):
        seen |= {label for label in labels(panel) if label.startswith("Long")}
        last = [label for label in labels(panel) if label.startswith("Long")][-1]
        if len(seen) < 60:
            panel = await table.ayla.choose(panel, "More…")
    assert len(seen) == 60

    panel = await table.ayla.choose(await table.ayla.choose(panel, last), "Opposition 0")
    assert chosen(panel) == [last, "Opposition 0"]
    panel = await table.ayla.tap(panel, "Other dice…")
    table.dice.will_roll(*[3] * 10)
    assert "**30**" in (await table.ayla.tap(panel, "10 dice")).card.text


async def test_it_leads_to_what_is_owed_and_to_the_sheet(table):
    bram = table.bram
    table.dice.will_roll(1, 2, 3)
    await table.ayla.slash("roll", skill="Ranged", target="Bram", against="Climb")
    panel = await bram.slash("play")
    assert panel.panel.buttons == ["React", "Take it", "Why?", "Something else"]
    assert "Waiting for you: **Roll #1**" in (await bram.tap(panel, "Something else")).text
    assert len(panel.panel.buttons) <= 5
    assert {"Sheet", "Items", "Say", "Inbox"} <= set((await bram.more(panel.panel)).buttons)
    assert "Waiting for you" not in (await table.ayla.slash("play")).text
    assert "Melee 4" in (await bram.tap(panel.panel, "Sheet")).privately

    await table.judge.slash("call", skill="Climb", opposition=3, who="Bram", secret=True)
    other = await bram.tap(await bram.slash("play"), "Something else")
    owed = (await bram.tap(other, "Answer (2)")).panel
    await bram.tap(await bram.tap(owed, "Answer #1"), "Take it")
    table.dice.will_roll(1, 2, 4)
    assert "**7**" in (await bram.tap(await bram.tap(owed, "Answer #2"), "Roll")).text
    assert "Waiting for you" not in (await bram.slash("play")).text


async def test_a_secret_attack_is_not_owed_and_a_secret_npc_is_no_target(table):
    await wyrm(table)
    table.dice.will_roll(1, 2, 3, 4)
    options = {"target": "Bram", "opposition": 4, "character": "Wyrm", "secret": True}
    await table.judge.slash("roll", skill="Bite", **options)
    panel = await table.bram.slash("play")
    assert "Wyrm" not in panel.text
    assert "Waiting for you" not in panel.text


async def test_switching_makes_a_character_the_active_one(table):
    ayla = table.ayla
    await ayla.slash("sheet create", name="Wren", threshold=9, skills="Song 2, Dance 1")
    panel = await ayla.tap(await ayla.slash("play"), "Switch character")
    assert sorted(labels(panel)) == ["Ayla", "Wren"]
    assert "Lockpicking" in labels(await ayla.choose(panel, "Ayla"))
    assert "Lockpicking" in (await ayla.slash("sheet show")).text


async def test_a_character_that_is_given_away_does_not_roll(table):
    await table.ayla.slash("sheet create", name="Wren", threshold=9, skills="Climb 3, Song 1")
    panel = await climbing(table.ayla)
    with table.also_pinging(table.bram):
        await table.ayla.slash("sheet give", character="Wren", to=table.bram.actor)
    assert "nothing was rolled" in (await table.ayla.tap(panel, "2 dice")).privately


async def test_someone_with_no_sheet_makes_one_and_rolls_in_a_dm(table):
    newcomer = table.join("Nia").in_dm()
    form = await newcomer.tap(await newcomer.slash("play"), "Type the numbers")
    panel = await newcomer.submit(form, name="Pip", skill="Sneak", rank="2", threshold="11")
    panel = await newcomer.choose(await newcomer.choose(panel, "Sneak"), "Opposition 2")
    table.dice.will_roll(4, 5)
    assert "**9**" in (await newcomer.tap(panel, "2 dice")).card.text
    assert chosen(await newcomer.slash("play")) == ["Sneak", "Opposition 2"]


async def test_a_marvel_character_is_offered_actions_and_declare(table):
    ayla = table.ayla
    await bring(ayla, VESPER)
    panel = await ayla.choose(await ayla.slash("play"), "Ranged Combat")
    panel = await ayla.choose(await ayla.choose(panel, "Rifle"), "Beat 15")
    table.dice.will_roll(5)
    assert "**16**" in (await ayla.tap(panel, "Roll · 60%")).card.text
    assert chosen(await ayla.slash("play")) == ["Ranged Combat", "Rifle", "Beat 15"]

    await table.judge.slash("fight start")
    await ayla.tap(await ayla.slash("play"), "Join the fight")
    await table.judge.slash("fight add", name="Thug", score=3)
    assert "Vesper declares" in (await ayla.tap(await ayla.slash("play"), "Declare")).privately


async def test_the_best_keep_is_taken_until_the_player_asks_to_choose(table):
    ayla = table.ayla
    await ayla.slash("move save", name="Aimed", skill="Ranged", against="Reflexes", advantage=1)
    panel = await ayla.choose(await ayla.slash("play"), "Bram")
    assert "highest success is kept for you" in panel.text
    table.dice.will_roll(2, 2, 5, 6)
    assert "= **13**" in (await ayla.tap(panel, "3 dice")).card.text

    panel = await ayla.tap(await ayla.slash("play"), "Let me choose keeps")
    assert "kept for you" not in panel.text
    table.dice.will_roll(2, 2, 5, 6)
    assert (await ayla.tap(panel, "3 dice")).card.title == "Choose a keep"
    again = await ayla.tap(await ayla.slash("play"), "Something else")
    assert "Keep the best for me" in again.panel.buttons
