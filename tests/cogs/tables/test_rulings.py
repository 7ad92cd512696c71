"""Secret rolls, hidden NPCs, and a judge's rulings on any card."""

import re

SHOT = {"skill": "Ranged", "target": "Bram", "against": "Reflexes", "dice": 3}


async def test_a_secret_roll_posts_a_stub_that_only_its_roller_and_judges_can_view(table):
    table.dice.will_roll(5, 4, 3)
    secret = await table.ayla.slash("roll", **SHOT, secret=True)
    stub = secret.card
    assert stub.title == "Secret roll #1"
    assert not secret.pings
    assert not any(word in stub.text for word in ("Success", "Ranged", "Bram", "**12**"))
    assert "**12**" in secret.panel.text
    for person in (table.ayla, table.judge):
        assert "**12**" in (await person.tap(stub, "View")).privately
    assert "**12**" not in (await table.bram.tap(stub, "View")).refusal
    assert "No successful roll" in (await table.bram.slash("react", skill="Reflexes")).refusal
    assert "Only a judge" in (await table.ayla.slash("table reveal")).refusal
    revealed = await table.judge.tap(await table.judge.tap(stub, "Judge"), "Reveal")
    assert revealed.card.title == "Bram may react"
    assert revealed.pings == {table.bram.id}


async def test_a_secret_rolls_choices_are_private_and_reopen_from_its_stub(table):
    stub = (await table.ayla.slash("roll", skill="Ranged", opposition=2, secret=True)).card
    before = stub.text
    panel = await table.ayla.tap(stub, "View")
    table.dice.will_roll(1, 2)
    assert "Success" in (await table.ayla.tap(panel, "2 dice")).privately
    assert stub.text == before


async def test_a_hidden_npcs_attack_betrays_no_total_even_through_the_reaction(table):
    await table.judge.slash(
        "sheet create", name="Wight", threshold=37, skills="Ranged 3", hidden=True
    )
    table.dice.will_roll(5, 4, 2)
    attack = await table.judge.slash("roll", **SHOT, character="Wight")
    assert "**11**" in attack.panel.text
    panel = await table.bram.tap(attack.card, "React")
    table.dice.will_roll(6, 4, 3)
    reaction = await table.bram.tap(panel, "Reflexes")
    assert reaction.card.title == "Stopped by Bram"
    told = attack.card.text + panel.text + reaction.text
    assert "View" not in await table.bram.offered(attack.card)
    told = told.replace(table.bram.mention, "")
    assert not any(secret in told for secret in ("37", "11", "12", "%"))


async def test_voiding_takes_the_lock_and_the_reaction_with_the_roll(table):
    table.dice.will_roll(6, 6, 5)
    missed = await table.ayla.slash("roll", **SHOT, task="the apple")
    await table.judge.tap(await table.judge.tap(missed, "Judge"), "Void")
    assert missed.card.title.startswith("Void")
    table.dice.will_roll(5, 4, 3)
    attack = await table.ayla.slash("roll", **SHOT, task="the apple")
    table.dice.will_roll(6, 5, 2)
    reaction = await table.bram.slash("react", skill="Reflexes")
    voided = await table.judge.slash("table void", number="2")
    assert "voids Roll #2" in voided.text
    for card in (attack.card, reaction.card):
        assert "Voided by the judge" in card.text
        assert not card.buttons
    assert "already void" in (await table.judge.slash("table void", number="2")).refusal


async def test_voiding_a_reaction_lets_its_target_react_again(table):
    table.dice.will_roll(5, 4, 3)
    attack = await table.ayla.slash("roll", **SHOT)
    table.dice.will_roll(1, 1, 2)
    await table.bram.slash("react", skill="Reflexes")
    assert (await table.judge.slash("table void", number="2")).pings == {table.bram.id}
    assert "React" in attack.card.buttons


async def test_closing_takes_the_best_keep_so_walking_away_gains_nothing(table):
    table.dice.will_roll(6, 6, 6, 5)
    pool = await table.ayla.slash("roll", skill="Climb", opposition=3, advantage=1, task="the wall")
    await table.judge.slash("table close")
    assert pool.card.title.startswith("Failure")
    assert "best keep was taken" in pool.card.text
    assert "opens at rank 4" in (await table.ayla.slash("locks show")).text


async def test_a_judge_chooses_and_keeps_for_an_absent_player(table):
    asked = await table.ayla.slash("roll", skill="Ranged", opposition=2, advantage=1)
    table.dice.will_roll(2, 2, 3)
    pool = await table.judge.tap(asked, "2 dice")
    assert (await table.judge.tap(pool, "Keep 5")).text.count("The judge acted for Ayla") == 1


async def test_closing_an_attack_ends_the_wait_for_a_reaction(table):
    table.dice.will_roll(5, 4, 3)
    attack = await table.ayla.slash("roll", **SHOT)
    panel = await table.bram.tap(attack, "React")
    await table.judge.slash("table close")
    assert "Closed by the judge" in attack.card.text
    assert "settled by the judge" in (await table.bram.tap(panel, "Reflexes")).refusal


async def test_any_card_can_be_shown_again_with_the_same_dice(table):
    table.dice.will_roll(6, 6, 5, 3)
    pool = await table.ayla.slash("roll", skill="Ranged", opposition=3, advantage=1)
    await table.env.advance_time(7 * 24 * 3600)
    again = await table.ayla.slash("table card")
    assert not pool.card.buttons
    assert "[6] [6] [5] [▲3]" in again.card.text
    assert (await table.ayla.tap(again.card, "Keep 15")).card.title.startswith("Success")


async def test_closing_a_keep_leaves_the_target_their_reaction(table):
    table.dice.will_roll(5, 4, 3, 1)
    pool = await table.ayla.slash("roll", **SHOT, advantage=1)
    assert (await table.judge.slash("table close")).pings == {table.bram.id}
    assert "React" in pool.card.buttons


async def test_a_command_with_secret_options_is_answered_in_private_first(table):
    table.dice.seed()
    await table.judge.slash("fight start")
    for name, options in {
        "roll": {"skill": "Wit", "opposition": 1, "rank": 1, "threshold": 9, "secret": True},
        "dice": {"expression": "d20", "secret": True},
        "fight add": {"name": "Shade", "score": 9, "health": 37, "hidden": True},
        "fight health": {"character": "Shade", "to": 23},
    }.items():
        result = await table.judge.slash(name, **options)
        assert result.raw.ephemeral, name
        assert not result.card.private


async def test_a_judges_secret_roll_for_a_character_is_kept_from_its_player(table):
    table.dice.will_roll(6, 6, 5)
    stub = (await table.judge.slash("roll", **SHOT, character="Ayla", secret=True)).card
    assert "**17**" not in (await table.ayla.tap(stub, "View")).refusal
    assert "= 17" not in (await table.ayla.slash("log show")).privately
    [export] = (await table.ayla.slash("privacy export")).files.values()
    assert not re.search(rb"= 17|6,\s*6,\s*5", export)


async def test_a_refused_view_does_not_mark_the_stub_as_edited(table):
    table.dice.will_roll(1, 2, 3, 4)
    secret = await table.ayla.slash("roll", **SHOT, advantage=1, secret=True)
    await table.ayla.tap(secret.panel, "Keep")
    assert not (await table.bram.tap(secret.card, "View")).edited


async def test_a_hidden_total_does_not_change_which_reactions_are_offered(table):
    await table.judge.slash(
        "sheet create", name="Shade", threshold=20, skills="Bite 2", hidden=True
    )
    bite = {"skill": "Bite", "character": "Shade", "target": "Bram", "opposition": 2}
    offers = []
    for faces in ((1, 2), (6, 6)):
        table.dice.will_roll(*faces)
        attack = await table.judge.slash("roll", **bite)
        offers.append((await table.bram.tap(attack.card, "React")).panel.buttons)
    assert offers[0] == offers[1]
    table.dice.will_roll(6, 6, 5)
    attack = await table.judge.slash("roll", **bite | {"opposition": 3})
    panel = await table.bram.tap(await table.bram.tap(attack.card, "React"), "Climb · react")
    table.dice.will_roll(5, 5, 5)
    reaction = await table.bram.tap(panel.panel, "3 dice")
    assert reaction.card.title == "Succeeds against Bram"
    assert "3 Drops" in reaction.card.text
    assert "more than 17" in (await table.judge.tap(reaction.card, "View")).privately


async def test_a_card_seen_from_another_thread_cannot_be_played_there(table):
    await table.judge.slash("contest quick", first="Ayla", second="Bram", skill="Climb")
    table.dice.will_roll(5, 4, 3)
    await table.ayla.slash("roll", **SHOT)
    bram = table.bram.at(await table.thread("whispers", private=True))
    for number, button in (("1", "Roll"), ("2", "React"), ("2", "Take it")):
        copy = await bram.slash("table card", number=number)
        assert "another channel or thread" in (await bram.tap(copy, button)).refusal
