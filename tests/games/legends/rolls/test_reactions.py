"""Reactions, by button and by command."""

import json

import pytest

from tests.support.rights import use_control


@pytest.fixture
async def table(table):
    """The author's example: the defender has rank 2 and Threshold 15."""
    await table.bram.slash("sheet create", name="Dara", threshold=15, skills="Reflexes 2, Melee 4")
    return table


async def shoot(table, *faces, **options):
    table.dice.will_roll(*faces)
    aimed = {"target": "Dara", "against": "Reflexes", "dice": len(faces)} | options
    aimed = {option: value for option, value in aimed.items() if value is not None}
    return await table.ayla.slash("roll", skill="Ranged", **aimed)


async def test_twelve_leaves_a_window_of_thirteen_to_fifteen(table):
    attack = await shoot(table, 5, 4, 3)
    assert attack.pings == {table.bram.id}
    assert attack.card.buttons[:2] == ["React", "Take it"]
    await table.restart()
    panel = await table.bram.tap(attack, "React")
    assert "needs 13–15" in panel.privately
    assert panel.panel.buttons[0] == "Reflexes · 3 dice · 21%"
    table.dice.will_roll(6, 5, 2)
    reaction = await table.bram.tap(panel, "Reflexes")
    assert not reaction.new
    assert attack.card.title == "Stopped by Dara"
    assert "React, or take it" not in attack.card.text
    assert "Dara stops it with Reflexes" in attack.card.text
    assert "React" not in attack.card.buttons


@pytest.mark.parametrize(
    ("faces", "title", "critical"),
    [
        ((4, 4, 4), "Failure", None),
        ((6, 6, 1), "Success", "2 Boosts"),
        ((5, 5, 5), "Success", "3 Boosts"),
        ((6, 5, 5), "Failure", "2 Drops"),
    ],
)
async def test_the_edges_of_the_window(table, faces, title, critical):
    await shoot(table, 5, 4, 3)
    table.dice.will_roll(*faces)
    reaction = await table.bram.slash("react", skill="Reflexes")
    assert reaction.panel.title.startswith(title)
    assert reaction.card.title == (
        "Stopped by Dara" if title == "Success" else "Succeeds against Dara"
    )
    assert (critical in reaction.card.text) if critical else "Critical" not in reaction.card.text


@pytest.mark.parametrize("faces", [(6, 6, 4), (6, 5, 4)])
async def test_no_reaction_can_be_made_at_or_over_the_threshold(table, faces):
    attack = await shoot(table, *faces, threshold=16)
    reason = f"{sum(faces)} leaves no window under Dara's Threshold of 15"
    assert reason in attack.card.text
    assert not attack.pings
    assert reason in (await table.bram.slash("react", skill="Reflexes")).refusal


async def test_dice_that_cannot_reach_the_window_are_not_rolled(table):
    await shoot(table, 5, 4, 3)
    refused = await table.bram.slash("react", skill="Reflexes", opposition=2)
    assert "needs 13–15, which 2 dice cannot reach" in refused.refusal
    refused = await table.bram.slash("react", skill="Melee", opposition=2, dice=2)
    assert "2 dice cannot reach the window. Roll 3 or 4" in refused.refusal


async def test_green_dice_and_other_skills_are_a_tap_away(table):
    panel = await table.bram.tap(await shoot(table, 5, 4, 3), "React")
    panel = await table.bram.tap(panel, "Add a green die")
    assert panel.panel.buttons[0] == "Reflexes · 3 dice · 47%"
    panel = await table.bram.choose(panel, "Melee")
    assert [label.split(" · ")[:2] for label in panel.panel.buttons[:2]] == [
        ["Melee", "3 dice"],
        ["Melee", "4 dice"],
    ]
    table.dice.will_roll(6, 4, 4, 5)
    pool = await table.bram.tap(panel, "Melee · 3 dice")
    assert pool.panel.buttons[0] == "Keep 14 · Success · 2 Boosts"
    assert "Waiting for Dara to choose a keep" in pool.card.text
    await table.restart()
    kept = await table.bram.tap(await table.bram.tap(pool.card, "React"), "Keep 14")
    assert kept.card.title == "Stopped by Dara"
    assert "⚑ Added by a tap: 1 green die" in kept.card.text


async def test_only_the_target_reacts_and_only_once(table):
    attack = await shoot(table, 5, 4, 3)
    before = table.snapshot(attack)
    assert table.bram.mention in (await table.ayla.tap(attack, "React")).refusal
    first, second = [await table.bram.tap(attack, "React") for _ in range(2)]
    table.dice.will_roll(1, 2, 3)
    await table.bram.tap(first, "Reflexes")
    assert "already answered" in (await table.bram.tap(second, "Reflexes")).refusal
    assert "already answered" in (await table.bram.tap_late(before, "Take it")).refusal
    assert "already answered" in (await table.bram.slash("react", skill="Melee")).refusal


async def test_taking_it_ends_the_wait(table):
    attack = await shoot(table, 5, 4, 3)
    taken = await table.bram.tap(attack, "Take it")
    assert "Dara takes it" in taken.card.text
    assert "React" not in taken.card.buttons


async def test_an_ambush_and_a_failure_allow_no_reaction(table):
    missed = await shoot(table, 6, 6, 6)
    assert "React" not in missed.card.buttons
    assert "No successful roll" in (await table.bram.slash("react", skill="Reflexes")).refusal
    ambush = await shoot(table, 5, 4, 3, reaction=False)
    assert not ambush.pings
    assert "React" not in ambush.card.buttons
    assert "ambush" in (await table.bram.slash("react", skill="Reflexes")).refusal


async def test_the_target_is_pinged_in_a_new_message_once_the_keep_is_made(table):
    table.dice.will_roll(5, 4, 3, 1)
    pool = await table.ayla.slash(
        "roll", skill="Ranged", target="Dara", against="Reflexes", dice=3, advantage=1
    )
    assert not pool.pings
    assert (await table.ayla.tap(pool, "Keep 12")).pings == {table.bram.id}


async def test_with_several_attacks_waiting_it_asks_which(table):
    await shoot(table, 5, 4, 3)
    await shoot(table, 1, 2, 3)
    asked = await table.bram.slash("react", skill="Reflexes")
    table.dice.will_roll(6, 5, 2)
    assert "Ayla's 12" in (await table.bram.tap(asked, "#1")).panel.text


async def test_a_roll_made_elsewhere(table):
    asked = await table.bram.slash("react", skill="Reflexes", result=12)
    table.dice.will_roll(6, 5, 2)
    reaction = await table.bram.tap(asked, "3")
    assert "**13** · needed 13–15" in reaction.card.text


async def test_a_roll_with_no_target_is_reacted_to_only_when_that_is_asked_for(table):
    climb = await shoot(table, 5, 4, 3, target=None, against=None, opposition=2)
    assert not climb.pings
    assert not {"React", "Take it"} & set(climb.card.buttons)
    assert "No successful roll" in (await table.ayla.slash("react", skill="Reflexes")).refusal

    asked = await table.bram.slash("react", skill="Reflexes")
    assert "Nothing is aimed at you" in asked.privately
    table.dice.will_roll(6, 5, 2)
    await table.bram.tap(asked, "React to #1 anyway")
    assert "Dara stops it" in climb.card.text


async def test_react_does_not_reach_past_a_miss_to_an_earlier_roll(table):
    await shoot(table, 5, 4, 3, target=None, against=None, opposition=2)
    await shoot(table, 6, 6, 6)
    assert "Roll #2 missed Dara" in (await table.bram.slash("react", skill="Reflexes")).refusal


async def test_react_answers_for_whichever_of_your_characters_was_hit(table):
    attack = await shoot(table, 5, 4, 3, target="Bram")
    await shoot(table, 5, 4, 3, target=None, against=None, opposition=2)
    table.dice.will_roll(6, 5, 2)
    assert "Bram reacts" in (await table.bram.slash("react", skill="Reflexes")).panel.text
    assert attack.card.title == "Stopped by Bram"


async def test_dice_and_keeps_show_the_chance_to_land_and_the_best_stands_out(table):
    asked = await table.ayla.slash("roll", skill="Ranged", target="Bram", against="Reflexes")
    two, three, *_ = asked.card.controls
    assert (two["label"], three["label"]) == ("2 dice · lands 31%", "3 dice · lands 59%")
    assert (two["style"], three["style"]) == (2, 1)

    await table.ayla.tap(asked, "Add a green die")
    table.dice.will_roll(6, 5, 4, 1)
    pool = await table.ayla.tap(asked, "3 dice")
    assert pool.card.buttons[:2] == ["Keep 15 · lands 100%", "Keep 12 · lands 83%"]


async def test_a_stopped_attack_shows_no_effect_until_its_reaction_is_voided(table):
    attack = await shoot(table, 5, 4, 3, effect="HD")
    table.dice.will_roll(6, 5, 2)
    await table.bram.slash("react", skill="Reflexes")
    assert "Effect" not in attack.card.text
    assert (await table.judge.slash("table void", number="2")).pings == {table.bram.id}
    assert attack.card.title == "Dara may react"
    await table.judge.slash("table close")
    assert attack.card.title == "Lands on Dara"
    assert "Effect HD: **5**" in attack.card.text


async def test_several_targets_share_a_roll_and_each_answers(table):
    attack = await shoot(table, 5, 4, 3, target="Dara and Bram")
    asked = await table.bram.tap(attack, "Take it")
    await table.bram.tap(asked, "#1 · Ayla's Ranged at Bram")
    assert attack.card.title == "Dara may react"
    panel = await table.bram.tap(attack, "React")
    table.dice.will_roll(6, 5, 2)
    await table.bram.tap(panel, "Reflexes")
    assert attack.card.title == "Succeeds against 1 of 2"
    assert "at Dara and Bram" in (await table.bram.slash("log show")).text


async def test_an_unknown_target_is_a_name_for_which_the_judge_reacts(table):
    attack = await shoot(table, 5, 4, 3, target="Troll", opposition=2)
    assert attack.pings == {table.judge.id}
    assert "or a judge" in (await table.ayla.tap(attack, "React")).refusal
    asked = await table.judge.tap(await table.judge.tap(attack, "React"), "2")
    panel = await table.judge.choose(asked, "15")
    table.dice.will_roll(6, 5, 2)
    await table.judge.tap(panel, "Reflexes · 3 dice · 21%")
    assert attack.card.title == "Stopped by Troll"
    assert "⚑" not in attack.card.text


async def test_a_secret_npc_is_answered_for_like_any_unknown_name(table):
    await table.judge.slash(
        "sheet create", name="Troll", threshold=20, skills="Reflexes 3", npc=True
    )

    async def replies(name):
        asked = await table.ayla.slash("roll", skill="Ranged", target=name, against="Reflexes")
        chosen = await table.ayla.tap(asked, "2")
        return [result.text.replace(name, "?").replace("#2", "#1") for result in (asked, chosen)]

    assert await replies("Troll") == await replies("Ghoul")
    panel = await table.judge.tap(
        await shoot(table, 5, 4, 3, target="Troll", opposition=2), "React"
    )
    assert "needs 13–20" in panel.privately


async def test_a_name_that_is_nearly_a_known_one_is_asked_about(table):
    for answer, whom in (("Bram", "Bram"), ("No, Bramm", "Bramm")):
        asked = await table.ayla.slash("roll", skill="Ranged", target="Bramm", opposition=3)
        assert "Did you mean Bram?" in asked.privately
        table.dice.will_roll(6, 6, 6)
        assert (await table.ayla.tap(asked, answer)).card.title == f"Fails against {whom}"


async def test_a_target_with_no_sheet_gets_the_short_form(table):
    newcomer = table.join("Noor")
    attack = await shoot(table, 5, 4, 3, target=newcomer.mention, opposition=2)
    assert attack.pings == {newcomer.id}
    form = await newcomer.tap(await newcomer.tap(attack, "React"), "Type the numbers")
    panel = await newcomer.submit(form, name="Nix", skill="Reflexes", rank="2", threshold="15")
    table.dice.will_roll(6, 5, 2)
    assert "Nix reacts" in (await newcomer.tap(panel, "Reflexes")).panel.text
    assert "React" not in attack.card.buttons


async def test_a_judge_reacts_for_an_absent_player_and_the_card_says_so(table):
    panel = await table.judge.tap(await shoot(table, 5, 4, 3), "React")
    table.dice.will_roll(6, 5, 2)
    assert "The judge acted for Dara" in (await table.judge.tap(panel, "Reflexes")).card.text


async def test_a_sheet_of_sixty_skills_can_react_with_the_last(table):
    skills = ", ".join(f"{'x' * 46} {chr(97 + n // 26)}{chr(97 + n % 26)} 3" for n in range(60))
    await table.bram.slash("sheet create", name="Polymath", threshold=15, skills=skills)
    attack = await shoot(table, 5, 4, 3, target="Polymath", against=None, opposition=2)
    panel = await table.bram.tap(attack, "React")
    for _ in range(2):
        panel = await table.bram.choose(panel, "More…")
    panel = await table.bram.choose(panel, f"{'x' * 46} ch")
    table.dice.will_roll(6, 5, 2)
    assert f"with {'x' * 46} ch" in (await table.bram.tap(panel, "x")).card.text


async def test_a_first_sheet_is_kept_even_if_it_cannot_react(table):
    newcomer = table.join("Noor")
    attack = await shoot(table, 5, 5, 4, target=newcomer.mention, opposition=2)
    form = await newcomer.tap(await newcomer.tap(attack, "React"), "Type the numbers")
    told = await newcomer.submit(form, name="Nix", skill="Dodge", rank="2", threshold="12")
    assert "Nix's sheet is saved. No reaction is possible" in told.privately
    assert "Dodge" in (await newcomer.slash("sheet show")).text


async def test_the_buttons_that_an_untargeted_roll_once_had_still_work(table):
    climb = await shoot(table, 5, 4, 3, target=None, against=None, opposition=2)
    old = [
        {"type": 2, "style": 2, "label": name, "custom_id": f"1:{name}:1:0:"}
        for name in ("roll.react", "roll.take")
    ]
    assert "their own roll" in (await use_control(table.ayla, old, "roll.react")).refusal
    panel = await table.bram.choose(await use_control(table.bram, old, "roll.react"), "Bram")
    table.dice.will_roll(6, 5, 2)
    await table.bram.tap(panel, "Reflexes")
    await use_control(table.bram, old, "roll.take")
    assert "Bram stops it" in climb.card.text
    assert "Dara takes it" in (await table.bram.slash("table card", number="1")).text


async def test_the_log_tells_each_step_of_an_attack_whole(table):
    await shoot(table, 5, 4, 3, effect="HD")
    table.dice.will_roll(1, 2, 3)
    await table.bram.slash("react", skill="Reflexes")
    [exported] = (await table.bram.slash("log export", format="json")).files.values()
    text = json.dumps(json.loads(exported), ensure_ascii=False)
    assert "rolls Ranged (rank 3) at Dara against 2: 5 4 3 = 12" in text
    assert "reacts to Ayla with Reflexes (rank 2) against 3: 1 2 3 = 6" in text
    assert "The attack lands." in text
    assert "Ayla" in (await table.bram.slash("log recap")).text
