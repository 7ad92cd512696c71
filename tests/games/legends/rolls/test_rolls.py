"""Skill rolls, through /roll and its buttons."""

import pytest

from tests.games.legends.rolls.helpers import heading


async def test_a_first_roll_needs_no_sheet(empty_table):
    table = empty_table
    asked = await table.ayla.slash("roll", skill="Climb", opposition=2, rank=3, threshold=15)
    table.dice.will_roll(4, 5)
    rolled = await table.ayla.tap(asked, "2 dice")
    assert heading(rolled) == ("Alex rolls Climb", "Success")
    assert "[4] [5] = **9** · within Threshold 15" in rolled.text
    assert "typed numbers and no sheet" in rolled.text


async def test_the_archer_chooses_two_or_three_dice_by_their_odds(table):
    asked = await table.ayla.slash("roll", skill="Ranged", opposition=2)
    assert asked.card.buttons[:2] == ["2 dice · 100%", "3 dice · 95%"]
    await table.restart()
    table.dice.will_roll(6, 5, 4)
    rolled = await table.ayla.tap(asked, "3 dice")
    assert rolled.card.id == asked.card.id
    assert rolled.card.title.startswith("Success")
    assert "**15**" in rolled.text


async def test_the_archer_must_roll_four_dice_against_four_and_is_asked_nothing(table):
    table.dice.will_roll(6, 5, 3, 2)
    rolled = await table.ayla.slash("roll", skill="Ranged", opposition=4)
    assert rolled.card.title.startswith("Failure")
    assert "**16** · over Threshold 15" in rolled.text
    assert rolled.calls == 1
    assert not rolled.pings


@pytest.mark.parametrize(("opposition", "dice", "rule"), [(2, 1, "2 to 3"), (4, 3, "exactly 4")])
async def test_a_number_of_dice_that_the_rules_forbid_is_refused(table, opposition, dice, rule):
    refused = await table.ayla.slash("roll", skill="Ranged", opposition=opposition, dice=dice)
    assert f"rolls {rule} dice, not {dice}" in refused.refusal


async def test_a_skill_may_have_its_own_threshold(table):
    table.dice.will_roll(6, 4, 3)
    rolled = await table.ayla.slash("roll", skill="Lockpicking", opposition=3)
    assert rolled.card.title.startswith("Failure")
    assert "over Threshold 12" in rolled.text


async def test_green_dice_offer_the_best_keep_first_and_survive_a_restart(table):
    table.dice.will_roll(6, 6, 5, 3)
    pool = await table.ayla.slash("roll", skill="Ranged", opposition=3, advantage=1)
    assert "[6] [6] [5] [▲3]" in pool.text
    assert pool.card.buttons[:3] == [
        "Keep 15 · Success · 2 Boosts",
        "Keep 14 · Success",
        "Keep 17 · Failure · 2 Drops",
    ]
    await table.restart()
    kept = await table.ayla.tap(pool, "Keep 15")
    assert "[6] [6] ~~[5]~~ [▲3] = **15**" in kept.text
    assert "Critical: **2 Boosts**" in kept.text


async def test_any_dice_may_be_removed_even_for_a_failure(table):
    table.dice.will_roll(6, 5, 6, 1, 2)
    pool = await table.ayla.slash("roll", skill="Ranged", opposition=3, advantage=2)
    kept = await table.ayla.choose(pool, "1 (green)", "2 (green)")
    assert kept.card.title.startswith("Failure")
    assert "**17**" in kept.text
    assert "2 Drops" in kept.text


async def test_red_dice_remove_the_lowest_after_cancelling_green_ones(table):
    table.dice.will_roll(1, 4, 5, 6)
    rolled = await table.ayla.slash(
        "roll", skill="Ranged", opposition=3, advantage=1, disadvantage=2
    )
    assert "~~[1]~~ [4] [5] [▼6] = **15**" in rolled.text


async def test_an_effect_is_read_from_the_kept_dice(table):
    table.dice.will_roll(2, 5, 3)
    rolled = await table.ayla.slash("roll", skill="Ranged", opposition=3, effect="hd + 2")
    assert "Effect HD+2: **7**" in rolled.text
    refused = await table.ayla.slash("roll", skill="Ranged", opposition=3, effect="lots")
    assert "rung of the ladder" in refused.refusal


async def test_with_no_opposition_it_asks(table):
    asked = await table.ayla.slash("roll", skill="Ranged")
    assert asked.private
    table.dice.will_roll(1, 2, 3)
    rolled = await table.ayla.tap(asked, "3")
    assert "opposition 3" in rolled.card.text


async def test_the_opposition_can_be_picked_from_the_targets_skills(table):
    asked = await table.ayla.slash("roll", skill="Ranged", target="Bram")
    table.dice.will_roll(6, 6, 5, 4)
    rolled = await table.ayla.choose(asked, "Melee 4")
    assert "opposition 4" in rolled.card.text


async def test_the_highest_of_several_opposing_skills_counts(table):
    table.dice.will_roll(6, 6, 5, 4)
    rolled = await table.ayla.slash(
        "roll", skill="Ranged", target=table.bram.mention, against="reflexes, MELEE"
    )
    assert "Bram (Reflexes, Melee)" in rolled.text
    assert "opposition 4" in rolled.text


async def test_a_slip_in_an_opposing_skill_is_asked_about(table):
    asked = await table.ayla.slash("roll", skill="Ranged", target="Bram", against="Reflexes, Mele")
    assert "Did you mean Melee?" in asked.privately
    table.dice.will_roll(6, 6, 5, 4)
    assert "opposition 4" in (await table.ayla.tap(asked, "Melee")).text


async def test_a_skill_that_is_not_on_the_sheet_is_never_rolled_by_accident(table):
    asked = await table.ayla.slash("roll", skill="Rangd", opposition=3)
    assert "Did you mean Ranged?" in asked.privately
    before = table.snapshot(asked)
    table.dice.will_roll(1, 2, 3)
    rolled = await table.ayla.tap(asked, "Roll untrained")
    assert "Rank 0 against opposition 3" in rolled.card.text
    assert "nothing changed" in (await table.ayla.tap_late(before, "Ranged")).refusal


@pytest.mark.parametrize("typed", ["ranged", "  RANGED ", "Ranged · rank 3", "Ｒanged"])
async def test_names_are_forgiving(table, typed):
    table.dice.will_roll(1, 2, 3)
    rolled = await table.ayla.slash("roll", skill=typed, opposition=3, character="aYLA")
    assert heading(rolled) == ("Ayla rolls Ranged", "Success")


async def test_an_exact_name_beats_a_longer_one_and_curly_quotes_do_not_matter(table):
    for name in ("D’Arcy the Elder", "D’Arcy"):
        await table.ayla.slash("sheet create", name=name, threshold=9, skills="Wit 1")
    [first, *_] = await table.ayla.suggestions("roll", "character", "d'arcy")
    assert first["value"] == "D’Arcy"
    table.dice.will_roll(2)
    rolled = await table.ayla.slash("roll", skill="Wit", opposition=1, character="d'arcy")
    assert heading(rolled) == ("D’Arcy rolls Wit", "Success")


async def test_autocomplete_offers_skills_targets_and_their_skills(table):
    async def values(option, typed="", **filled):
        found = await table.ayla.suggestions("roll", option, typed, **filled)
        return [choice["value"] for choice in found]

    assert await values("skill", "r") == ["Ranged", "Reflexes"]
    assert await values("target", "b") == ["Bram"]
    assert await values("against", "Reflexes, me", target="Bram") == ["Reflexes, Melee"]
    assert await values("effect", "2h") == ["2HD"]


async def test_a_roll_with_too_little_to_go_on_opens_a_form_that_saves_a_sheet(empty_table):
    table = empty_table
    form = await table.ayla.slash("roll", skill="Climb", opposition=3)
    await table.restart()
    faulty = await table.ayla.submit(form, name="Ayla", rank="three", threshold="15")
    assert "Rank must be a small whole number" in faulty.refusal
    form = await table.ayla.tap(faulty, "Open the form")
    assert form.form == {"name": "Ayla", "rank": "three", "threshold": "15"}
    table.dice.will_roll(1, 2, 3)
    rolled = await table.ayla.submit(form, rank="3")
    assert heading(rolled) == ("Ayla rolls Climb", "Success")
    table.dice.will_roll(1, 2, 4)
    assert "Rank 3" in (await table.ayla.slash("roll", skill="climb", opposition=3)).text


async def test_a_second_click_or_someone_elses_changes_nothing(table):
    asked = await table.ayla.slash("roll", skill="Ranged", opposition=2)
    before = table.snapshot(asked)
    assert table.ayla.mention in (await table.bram.tap(asked, "2 dice")).refusal
    table.dice.will_roll(1, 2)
    await table.ayla.tap(asked, "2 dice")
    again = await table.ayla.tap_late(before, "3 dice")
    assert "nothing changed" in again.refusal
    assert "[1] [2] = **3**" in again.refusal


async def test_a_roll_can_be_cancelled_only_before_its_dice_fall(table):
    asked = await table.ayla.slash("roll", skill="Ranged", opposition=2, advantage=1)
    assert (await table.ayla.tap(asked, "Cancel")).card.title.startswith("Not rolled")
    asked = await table.ayla.slash("roll", skill="Ranged", opposition=2, advantage=1)
    before = table.snapshot(asked)
    table.dice.will_roll(1, 2, 3)
    await table.ayla.tap(asked, "2 dice")
    assert "nothing changed" in (await table.ayla.tap_late(before, "Cancel")).refusal


async def test_again_repeats_a_roll_with_no_task_once_for_each_tap_that_counts(table):
    table.dice.will_roll(1, 2, 3)
    first = await table.ayla.slash("roll", skill="Ranged", opposition=3)
    before = table.snapshot(first)
    assert (await table.bram.tap(first, "Again")).private
    table.dice.will_roll(6, 6, 6)
    second = await table.ayla.tap(first, "Again")
    assert second.card.title.startswith("Failure")
    assert first.card.title.startswith("Success")
    assert (await table.ayla.tap_late(before, "Again")).private
    table.dice.will_roll(1, 2, 3)
    tasked = await table.ayla.slash("roll", skill="Ranged", opposition=3, task="the apple")
    assert "Again" not in tasked.card.buttons


async def test_typed_numbers_that_override_the_sheet_are_flagged(table):
    table.dice.will_roll(1, 2, 3, 4)
    rolled = await table.ayla.slash("roll", skill="Ranged", opposition=4, rank=4, threshold=20)
    assert "Typed rank 4; Ayla's sheet has 3 in Ranged" in rolled.text
    assert "Typed Threshold 20; Ayla's sheet has 15" in rolled.text


async def test_a_user_with_several_characters_and_none_active_here_is_asked_once(table):
    await table.ayla.slash("sheet create", name="Cass", threshold=9, skills="Ranged 1")
    ayla = table.ayla.at(table.guild.create_text_channel("elsewhere"))
    asked = await ayla.slash("roll", skill="Ranged", opposition=3)
    table.dice.will_roll(1, 2, 3)
    assert "Ayla rolls" in (await ayla.tap(asked, "Ayla")).card.text
    table.dice.will_roll(1, 2, 3)
    assert "Ayla rolls" in (await ayla.slash("roll", skill="Ranged", opposition=3)).card.text


async def test_nobody_rolls_with_anothers_character_but_a_judge_and_the_card_says_so(table):
    refused = await table.bram.slash("roll", skill="Ranged", opposition=3, character="Ayla")
    assert "belongs to" in refused.refusal
    table.dice.will_roll(1, 2, 3)
    rolled = await table.judge.slash("roll", skill="Ranged", opposition=3, character="Ayla")
    assert "The judge acted for Ayla" in rolled.card.text


async def test_a_changed_sheet_stays_flagged_until_its_dice_fall(table):
    table.dice.seed()
    climb = {"skill": "Climb", "opposition": 3}
    await table.ayla.slash("roll", **climb)
    await table.ayla.slash("sheet set", skill="Climb", rank=4)
    await table.ayla.tap(await table.ayla.slash("roll", **climb), "Cancel")
    rolled = await table.ayla.tap(await table.ayla.slash("roll", **climb), "3 dice")
    assert "has changed" in rolled.text
    assert "has changed" not in (await table.ayla.slash("roll", **climb)).text


async def test_a_marvel_hero_leaves_the_legends_character_active(table):
    await table.ayla.slash("sheet create", name="Volt", skills="Health 3, Close Combat 4")
    table.dice.will_roll(1, 2, 3)
    assert "Ayla rolls" in (await table.ayla.slash("roll", skill="Climb", opposition=3)).card.text

    noor = table.join("Noor")
    await noor.slash("sheet create", name="Arc", skills="Health 3, Close Combat 4")
    assert "Arc is a Marvel" in (await noor.slash("roll", skill="Climb", opposition=3)).refusal


@pytest.mark.parametrize(
    ("faces", "options", "asks"),
    [
        ((1, 2, 3, 4), {}, False),
        ((3, 4, 5, 6), {"threshold": 5}, False),
        ((1, 2, 3, 4), {"effect": "HD"}, True),
        ((1, 2, 3, 4), {"target": "Bram"}, True),
        ((1, 2, 3, 4), {"target": "Bram", "reaction": False}, False),
        ((1, 1, 3, 4), {}, True),
    ],
)
async def test_a_keep_is_asked_for_only_where_it_changes_something(table, faces, options, asks):
    table.dice.will_roll(*faces)
    rolled = await table.ayla.slash("roll", skill="Ranged", opposition=3, advantage=1, **options)
    assert (rolled.card.title == "Choose a keep") is asks


async def test_a_first_card_teaches_and_why_gives_the_rolls_own_numbers(table):
    table.dice.will_roll(5, 5, 2)
    rolled = await table.ayla.slash("roll", skill="Ranged", opposition=2, dice=3, effect="HD+2")
    assert "Rank 3 against opposition 2, so 2 or 3 dice" in rolled.text
    assert "**2 Boosts** (matching dice: a better success)" in rolled.text
    assert rolled.card.buttons == ["Again", "Why?", "More"]

    why = (await table.bram.tap(rolled, "Why?")).privately
    for words in ("from 2 to 3 dice", "Threshold of **15**", "**12**", "plus 2: **7**"):
        assert words in why


async def test_a_forgotten_die_is_added_by_a_tap_and_flagged(table):
    asked = await table.ayla.slash("roll", skill="Ranged", opposition=2)
    before = await table.ayla.more(asked)
    await table.ayla.tap(asked, "Add a red die")
    assert "nothing changed" in (await table.ayla.tap(before, "Add a red die")).refusal
    table.dice.will_roll(1, 5, 6)
    rolled = await table.ayla.tap(asked, "2 dice")
    assert "~~[1]~~ [5] [▼6] = **11**" in rolled.text
    assert "⚑ Added by a tap: 1 red die" in rolled.text


async def test_a_saved_move_is_typed_like_a_skill(table):
    move = {"skill": "Ranged", "against": "Reflexes", "effect": "HD"}
    await table.ayla.slash("move save", name="Longbow", **move)
    [choice] = await table.ayla.suggestions("roll", "skill", "long")
    asked = await table.ayla.slash("roll", skill=choice["name"], dice=3)
    assert "Who opposes Ranged with Reflexes?" in asked.privately
    table.dice.will_roll(5, 4, 3)
    rolled = await table.ayla.choose(asked, "Bram")
    assert heading(rolled) == ("Ayla rolls Longbow (Ranged)", "Bram may react")
    assert "Effect HD: **5**" in rolled.text

    table.dice.will_roll(1, 2, 3)
    assert "Success" in (await table.ayla.slash("roll", skill="longbow", opposition=3)).text


async def test_lists_read_their_own_labels_back(table):
    await table.judge.slash("sheet create", name="Cass", threshold=9, skills="Reflexes 1")
    target = await table.ayla.typing_on("roll", "target", "Br", ", Ca", "")
    against = await table.ayla.typing_on("roll", "against", "Ref", ", Mel", " ", target="Bram")
    table.dice.will_roll(6, 6, 6, 6)
    rolled = await table.ayla.slash("roll", skill="Ranged", target=target, against=against)
    assert "Targets: Bram, Cass (Reflexes, Melee)" in rolled.text
    assert "opposition 4" in rolled.text


@pytest.mark.parametrize("entrance", ["scene start", "call"])
async def test_a_first_roll_is_never_flagged_as_changed(table, entrance):
    options = {"skill": "Climb", "opposition": 3, "who": "Ayla"} if entrance == "call" else {}
    await table.judge.slash(entrance, **options)
    for flagged in (False, True):
        await table.ayla.slash("sheet advance", skill="Reflexes")
        table.dice.will_roll(1, 2, 3)
        rolled = await table.ayla.slash("roll", skill="Ranged", opposition=3)
        assert ("has changed since" in rolled.text) is flagged


async def test_equal_sets_are_counted(table):
    table.dice.will_roll(6, 6, 5, 5)
    rolled = await table.bram.slash("roll", skill="Melee", opposition=4)
    assert "2 sets of 2 Drops" in rolled.text
