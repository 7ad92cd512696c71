"""Declaring and resolving the rounds of a fight."""

import re

import pytest

from tests.support.marvel import aimed, arithmetic, brawl, duel, exchange_blows, health, seat_heroes
from tests.support.sheets import bring


@pytest.fixture
async def table(empty_table):
    return await seat_heroes(empty_table)


async def test_the_worked_example_is_nine_and_six_and_the_knife_does_not_count(table):
    card = await duel(table)
    panel = await table.ayla.tap(card, "Declare")
    assert "Added to offense: Targeting +2, Pistol +3" in panel.text
    assert "Added to defense: Reflexive Dodge +2, Body Armor +1" in panel.text
    table.dice.will_roll(3, 10, 10, 2, 9)
    played = await table.ayla.tap(panel, "4 off / 3 def")
    assert "Offense [10] +9 = **19** · Defense [10] +6 = **16**" in await arithmetic(
        table.ayla, played
    )
    assert "Knife" not in panel.text + played.text


async def test_a_tie_deals_nothing_and_a_win_by_four_costs_two_health(table):
    await duel(table)
    tied = await exchange_blows(table, mae=(1, 5), thug=(1, 6))
    assert "Mae misses Thug: a tie defends\n[1] +9 = **10** against [6] +4 = **10**" in tied.text
    assert "**Thug** · ▰▰▰ 3/3" in tied.card.text
    won = await exchange_blows(table, mae=(5, 5), thug=(1, 6))
    assert "**Hits** Thug: 4 damage, −2 Health" in await arithmetic(table.bram, won)
    assert "**Mae** hits Thug: **−2 Health**" in won.card.text
    assert "Thug misses Mae (offense 4, defense 11)" in won.card.text
    assert "**Thug** · ▰▱▱ 1/3" in won.card.text
    assert not won.pings
    assert "Round 1" in tied.card.text
    assert tied.card.buttons == ["Arithmetic"]
    assert "Misses Thug: the defender wins a tie." in await arithmetic(table.bram, tied.card)


async def test_two_combatants_can_fell_each_other(table):
    await duel(table, offense_bonus=5)
    played = await exchange_blows(table, d6=6, mae=(10, 1), thug=(10, 1))
    assert played.card.title == "Nobody is left standing"
    assert "Round 1: Mae and Thug are down" in played.card.text
    assert not played.pings


async def test_a_weapon_multiplies_what_gets_through_and_a_table_may_count_one_for_one(table):
    await table.judge.slash("table settings", damage_per_health=1)
    await table.judge.slash("fight start")
    await table.bram.slash("fight join")
    await table.judge.slash("fight add", name="Ogre", score=7, health=20)
    table.dice.will_roll(3, 4, 9, 1, 2)
    played = await table.bram.slash("fight declare", offense=4)
    assert "6 damage (3 × 2), −6 Health" in await arithmetic(table.ayla, played)
    assert "14/20" in played.card.text


async def test_for_every_pool_and_face_the_d6_leaves_a_point_on_both_sides(table):
    pools = range(2, 21)
    await table.judge.slash("table settings", d10s=False)
    await table.judge.slash("fight start")
    await table.ayla.slash("fight join")
    for pool in pools:
        await table.judge.slash("fight add", name="Thug", score=pool, offense_bonus=-20)
    for face in range(1, 7):
        table.dice.will_roll(*[face] * len(pools))
        played = await table.ayla.slash("fight declare", offense=0)
        shown = re.findall(
            rf"Split (\d+)/(\d+) by d6 \[{face}\]", await arithmetic(table.ayla, played)
        )
        splits = [(int(offense), int(defense)) for offense, defense in shown]
        assert list(map(sum, splits)) == list(pools)
        assert min(map(min, splits)) == 1
        assert (face, 7 - face) in splits


async def test_without_d10s_the_totals_are_points_and_modifiers(table):
    await table.judge.slash("table settings", d10s=False)
    panel = await table.ayla.tap(await duel(table, defense_bonus=4), "Declare")
    assert {"0 off / 7 def · 0%", "4 off / 3 def · 67%", "6 off / 1 def · 100%"} <= set(
        panel.panel.buttons
    )
    table.dice.will_roll(3)
    played = await table.ayla.tap(panel, "4 off")
    assert "Offense **9** · Defense **6**" in await arithmetic(table.ayla, played)
    assert "1 damage, −1 Health" in await arithmetic(table.ayla, played)


async def test_the_odds_suppose_an_even_split_whatever_the_target_has_declared(table):
    card = await brawl(table, score=8, manual=True)
    before = (await table.ayla.tap(card, "Declare")).panel.buttons
    await table.judge.slash("fight declare", offense=8, target="Mae")
    assert (await table.ayla.tap(card, "Declare")).panel.buttons == before
    assert (before[0], before[4]) == ("0 off / 7 def · 55%", "4 off / 3 def · 85%")
    await table.judge.slash("table settings", odds=False)
    assert "%" not in (await table.ayla.tap(card, "Declare")).text


async def test_the_panel_chooses_action_weapon_target_and_split_and_can_be_changed(table):
    card = await brawl(table, count=2)
    panel = await table.ayla.tap(card, "Declare")
    panel = await table.ayla.choose(panel, "Close Combat · pool 7")
    assert "Added to offense: Knife +2" in panel.text
    panel = await table.ayla.choose(await table.ayla.choose(panel, "Thug 2"), "No weapon")
    declared = await table.ayla.tap(panel, "5 off")
    assert "Offense **+5** at Thug 2 · Defense **+5**" in declared.panel.text
    assert "**Mae** · ▰▰▰▰ 4/4 · declared" in card.text
    changed = await table.ayla.tap(await table.ayla.tap(declared.panel, "Change"), "Only defend")
    assert "No attack · Defense **+10**" in changed.panel.text


async def test_a_big_pool_and_a_long_sheet_are_chosen_from_menus(table):
    actions = ", ".join(f"Style {chr(65 + n // 26)}{chr(97 + n % 26)} 1" for n in range(30))
    sheet = f"Name: Titan\nHealth: 9\nAbilities: Strength 10\nActions: {actions}, "
    await bring(table.ayla, f"{sheet}Smash 10 (Strength bonus)\nWeapons: Girder +1")
    await table.judge.slash("fight start")
    await table.ayla.slash("fight join", character="Titan")
    await table.bram.slash("fight join")
    card = await table.judge.slash("fight add", name="Thug", score=7, count=2)
    panel = await table.ayla.choose(await table.ayla.tap(card, "Declare"), "More…")
    assert "Smash · pool 20" in panel.text
    panel = await table.ayla.choose(panel, "Thug 1")
    declared = await table.ayla.choose(panel, "20 off / 0 def · 100%")
    assert "Offense **+21** at Thug 1" in declared.panel.text


async def test_last_rounds_choice_is_one_tap_until_its_target_falls(table):
    await duel(table, count=3, health=4)
    thugs = (3, 3, 3), (1, 1) * 3
    table.dice.will_roll(*thugs[0], 1, 9, *thugs[1])
    played = await table.ayla.slash("fight declare", offense=4, target="thug 2", offense_bonus=1)
    table.dice.will_roll(*thugs[0], 1, 9, *thugs[1])
    played = await table.ayla.tap(played.card, "Same as last round")
    assert "[1] +10 = **11** against" in played.card.text
    assert "Typed +1 offense." in played.card.text
    assert "Thug 2 is down" in played.card.text
    asked = await table.ayla.tap(played.card, "Same as last round")
    assert asked.private
    assert "Pick a target" in asked.text
    assert asked.panel.buttons == ["Only defend"]


async def test_whoever_has_not_declared_puts_the_whole_pool_into_defense(table):
    await duel(table)
    table.dice.will_roll(3, 2, 9, 1)
    played = await table.judge.slash("fight resolve")
    assert "Defense [2] +10 = **12**\n➜ Did not declare, so defends." in await arithmetic(
        table.ayla, played
    )
    assert "Mae did not declare, so only defends" in played.card.text


async def test_a_judge_declares_for_an_absent_player_and_the_card_says_so(table):
    card = await duel(table)
    panel = await table.judge.tap(await table.judge.tap(card, "Declare"), "Mae")
    table.dice.will_roll(3, 1, 9, 1, 9)
    played = await table.judge.tap(panel, "4 off")
    assert "⚑ The judge declared for Mae." in played.card.text


async def test_a_judge_picks_from_a_menu_when_the_npcs_outnumber_a_row_of_buttons(table):
    asked = await table.judge.tap(await duel(table, count=6, manual=True), "Declare")
    assert (await table.judge.choose(asked, "Thug 6")).panel.title == "Round 1 · Thug 6 declares"


async def test_a_judge_declares_for_manual_npcs_one_after_another(table):
    card = await duel(table, count=2, manual=True)
    panel = await table.judge.tap(await table.judge.tap(card, "Declare"), "Thug 1")
    panel = await table.judge.tap(panel, "6 off")
    assert panel.panel.title == "Round 1 · Thug 2 declares"
    await table.judge.tap(panel, "Only defend")
    table.dice.will_roll(1, 9, 1, 9, 9)
    played = await table.ayla.slash("fight declare", offense=1, target="Thug 1")
    assert "Split 6/1\n" in await arithmetic(table.ayla, played)
    assert "judge declared" not in played.card.text
    assert played.pings == {table.judge.id}


async def test_a_stale_tap_changes_nothing_and_brings_the_latest_card(table):
    card = await duel(table)
    old_card, old_panel = table.snapshot(card), await table.ayla.tap(card, "Declare")
    await exchange_blows(table, mae=(1, 9), thug=(1, 9))
    for late in (
        await table.ayla.tap(old_panel, "7 off"),
        await table.judge.tap_late(old_card, "Resolve"),
    ):
        assert "That step has passed" in late.refusal
        assert "Round 2: waiting for Mae" in late.refusal


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"offense": 8, "target": "Thug 1"}, "pool in Ranged Combat is 7"),
        ({"offense": 3, "target": "Mae"}, "cannot be their own target"),
        ({"offense": 3, "target": "Thog 1"}, "Did you mean Thug 1"),
        ({"offense": 3, "action": "Ranged Combat", "weapon": "Knife"}, "used with Close Combat"),
        ({"offense": 3, "action": "Flying"}, "no action called Flying"),
    ],
)
async def test_a_declaration_that_the_rules_forbid_is_refused(table, options, cause):
    await duel(table, count=2)
    assert cause in (await table.ayla.slash("fight declare", **options)).refusal


async def test_a_sheet_changed_in_mid_fight_counts_and_is_flagged(table):
    panel = await table.ayla.tap(await duel(table), "Declare")
    await table.ayla.slash("sheet set", skill="Ranged Combat", rank=9)
    again = await table.ayla.tap(panel, "4 off")
    assert "The sheet has changed" in again.privately
    table.dice.will_roll(3, 1, 9, 1, 9)
    played = await table.ayla.tap(again, "9 off")
    assert "Mae's sheet has changed" in played.card.text


async def test_two_heroes_fight_four_thugs_to_the_end_with_a_restart_in_mid_round(table):
    table.dice.seed(3)
    card = await brawl(table, score=4, count=4, health=2)
    heroes = {"Mae": table.ayla, "Rook": table.bram}
    while "Declare" in card.buttons:
        awaited = card.text.rpartition("waiting for")[2].splitlines()[0]
        for person in [person for name, person in heroes.items() if name in awaited]:
            panel = await person.tap(card, "Declare")
            if "Round 1:" in card.text:
                await table.restart()
            played = await person.tap(await aimed(person, panel), "4 off")
        card = played.card
    assert card.title == "The Players win the fight"
    assert "**Thug 1–4** · ▱▱ 0/2 · down" in card.text
    assert f" {await health(table.bram, 'Rook')}/5" in card.text


async def test_a_fight_of_twenty_with_the_longest_names_shows_in_full(table):
    table.dice.seed()
    await duel(table, name="*_" * 25, action="Z" * 50, count=18, health=99, side="|" * 50)
    card = (await table.bram.slash("fight join")).card
    assert "at most 20" in (await table.judge.slash("fight add", name="X", score=1)).refusal
    for person in (table.bram, table.ayla):
        played = await person.tap(await aimed(person, await person.tap(card, "Declare")), "3 off")
    name = r"\*\_" * 25
    in_full = await arithmetic(table.ayla, played)
    for number in range(1, 19):
        assert f"**{name} {number}** · {'Z' * 50}" in in_full
    shown = re.findall(rf"\*\*{re.escape(name)} ([0-9–, ]+)\*\* · ▰", played.card.text)
    runs = [run.split("–") for line in shown for run in line.split(", ")]
    assert sorted(n for run in runs for n in range(int(run[0]), int(run[-1]) + 1)) == [
        *range(1, 19)
    ]
    assert in_full.count("Defense [") == 20


async def test_a_newcomer_does_not_inherit_the_attack_aimed_at_someone_removed(table):
    table.dice.seed()
    await table.judge.slash("fight start")
    for player, name in ((table.ayla, "Vesper"), (table.bram, "Rex")):
        await player.slash("sheet create", name=name, skills="Health 30, Close Combat 7")
    await table.ayla.slash("fight join")
    await table.judge.slash("fight add", name="Thug", score=1, health=20, count=2)
    await table.ayla.slash("fight declare", offense=7, target="Thug 2")
    await table.judge.slash("fight remove", name="Thug 2")
    joined = await table.bram.slash("fight join")
    assert "at Thug 1" in (await table.ayla.tap(joined.card, "Same as last round")).text


async def test_anothers_declaration_is_refused_by_naming_whose_it_is(table):
    await table.judge.slash("fight start")
    await table.ayla.slash("sheet create", name="Vesper", skills="Health 3, Close Combat 7")
    await table.ayla.slash("fight join")
    await table.judge.slash("fight add", name="Thug", score=1)
    refused = await table.bram.slash("fight declare", offense=1, character="Vesper")
    assert f"That step is for {table.ayla.mention}" in refused.refusal


async def test_every_rate_of_damage_that_the_settings_take_is_played(table):
    await duel(table, health=99)
    for rate, cost in enumerate((14, 7, 5, 4, 3, 3, 2, 2, 2, 2), 1):
        await table.judge.slash("table settings", damage_per_health=rate)
        played = await exchange_blows(table, mae=(10, 10))
        assert f"hits Thug: **−{cost} Health**" in played.card.text


@pytest.mark.parametrize(
    ("typed", "menu", "button"),
    [
        ({"offense": 0}, None, "0 off"),
        ({"offense": 0, "target": "nobody"}, None, "Only defend"),
        ({"offense": 3, "weapon": "none"}, "No weapon", "3 off"),
        ({"offense": 3, "weapon": "Knife"}, "Close Combat · pool 7", "3 off"),
    ],
)
async def test_a_typed_declaration_is_the_same_as_its_button(table, typed, menu, button):
    await brawl(table)
    by_command = (await table.ayla.slash("fight declare", **typed)).panel.text
    await table.judge.slash("fight end")
    card = await brawl(table)
    panel = await table.ayla.tap(card, "Declare")
    panel = await table.ayla.choose(panel, menu) if menu else panel
    assert (await table.ayla.tap(panel, button)).panel.text == by_command.replace("#1", "#2")


async def test_a_mobs_misses_take_one_line(table):
    await duel(table, count=7, score=2)
    table.dice.will_roll(*[1] * 7, 10, 1, *(1, 1) * 3, 10, 1, *(1, 1) * 3)
    played = await table.ayla.slash("fight declare", offense=4, target="Thug 2")
    assert played.card.stored.embeds[0]["description"].splitlines() == [
        "**Mae** hits Thug 2: **−6 Health**",
        "[10] +9 = **19** against [1] +1 = **2**",
        "**Thug 4** hits Mae: **−2 Health** (offense 11, defense 7)",
        "Thug 1, 2, 3, 5, 6 and 7 miss Mae",
    ]


async def test_an_old_round_keeps_its_arithmetic_until_it_is_undone(table):
    await duel(table, health=30, count=2)

    async def play(face):
        table.dice.will_roll(3, 3, face, 10, *[1] * 4)
        return (await table.ayla.slash("fight declare", offense=4, target="Thug 2")).card

    first, second = await play(2), await play(3)
    kept = await table.bram.more(second)
    await table.judge.slash("fight undo")
    assert second.title == "Undone: round 2"
    await play(4)
    await table.judge.slash("fight remove", name="Thug 2")
    await table.restart()
    assert "Offense [2] +9 = **11**" in await arithmetic(table.bram, first)
    assert "has been undone" in (await table.bram.tap(kept, "Arithmetic")).refusal


async def test_a_fight_with_one_side_is_named_for_it(table):
    await table.judge.slash("fight start")
    await table.ayla.slash("fight join")
    assert "Mae with no opponent" in (await table.judge.slash("table show")).text
