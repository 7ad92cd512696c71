"""/sheet set and advance, and who hears of a change."""

import pytest

from bot.ui.responder import Responder
from tests.support.rights import controls, use_control
from tests.support.sheets import VESPER, ayla_fails, bring, public_text, shown, wyrm, wyrm_bites


@pytest.mark.parametrize(
    ("options", "change"),
    [
        ({"skill": "ranged", "rank": 5}, "Ranged 3 → 5"),
        ({"skill": "Ranged · 3", "rank": 0}, "Ranged 3 → 0"),
        ({"skill": "Swim", "rank": 2}, "adds Swim 2"),
        ({"skill": "threshold", "rank": 16}, "Threshold 15 → 16"),
        ({"skill": "Lockpicking", "rank": 2}, "Lockpicking 1 (Threshold 12) → 2 (Threshold 12)"),
        ({"skill": "Lockpicking", "rank": 1, "threshold": 0}, "Lockpicking 1 (Threshold 12) → 1"),
    ],
)
async def test_a_change_is_announced_and_logged(table, options, change):
    assert f"changes Ayla: {change}." in public_text(await table.ayla.slash("sheet set", **options))
    assert change in (await table.bram.slash("log show")).text


@pytest.mark.parametrize(
    ("options", "line"),
    [
        ({"skill": "health", "rank": 7}, "Health 7 of 7"),
        ({"skill": "agi", "rank": 2}, "Strength 3\nAgility 2"),
        ({"skill": "Close Combat", "rank": 5}, "Close Combat 5 (Strength bonus)"),
        ({"skill": "Burglary", "rank": 4}, "Burglary 4\nModifiers"),
        ({"skill": "Targeting", "rank": -1}, "Targeting -1 offense (Ranged Combat)"),
        ({"skill": "Rifle", "rank": 5}, "Rifle +5 x2 (Ranged Combat)"),
        ({"skill": "Vest", "rank": 1, "kind": "defense modifier"}, "Vest +1 defense"),
        ({"skill": "Axe", "rank": 2, "kind": "weapon", "action": "close combat"}, "Axe +2 (Close"),
    ],
)
async def test_any_number_of_a_marvel_sheet_can_be_set(table, options, line):
    await bring(table.ayla, VESPER)
    await table.ayla.slash("sheet set", **options)
    assert line in await shown(table.ayla)


@pytest.mark.parametrize(
    ("character", "options", "cause"),
    [
        ("Ayla", {"skill": "Ranged", "rank": 11}, "from 0 to 10"),
        ("Ayla", {"skill": "Threshold", "rank": 0}, "from 1 to 60"),
        ("Ayla", {"skill": "x" * 51, "rank": 1}, "at most 50"),
        ("Ayla", {"skill": "Axe", "rank": 1, "kind": "weapon"}, "are for Marvel"),
        ("Vesper", {"skill": "Threshold", "rank": 9}, "no Threshold"),
        ("Vesper", {"skill": "Rifle", "rank": 1, "action": "Close Combt"}, "mean Close Combat"),
        ("Vesper", {"skill": "Swim", "rank": 1, "action": "Close Combat"}, "Only a weapon"),
    ],
)
async def test_a_number_that_cannot_be_set_is_refused(table, character, options, cause):
    await bring(table.ayla, VESPER)
    assert cause in (await table.ayla.slash("sheet set", character=character, **options)).refusal


async def test_a_name_shared_by_two_marvel_entries_needs_its_kind(table):
    await bring(table.ayla, VESPER)
    await table.ayla.slash("sheet set", skill="Rifle", rank=2, kind="action")
    assert "Give the kind" in (await table.ayla.slash("sheet set", skill="Rifle", rank=3)).refusal


async def test_setting_a_likely_slip_says_so_in_private(table):
    assert "meant Ranged" in (await table.ayla.slash("sheet set", skill="Rangd", rank=4)).panel.text


async def test_only_a_real_change_flags_the_next_roll(table):
    await ayla_fails(table, "the wall")
    assert (
        "nothing changed" in (await table.ayla.slash("sheet set", skill="Climb", rank=3)).privately
    )
    assert "has changed" not in (await ayla_fails(table, "the tower")).text
    await table.ayla.slash("sheet set", skill="Ranged", rank=4)
    assert "has changed" in (await ayla_fails(table, "the cliff")).text


async def test_advancing_names_the_locks_it_opened_but_keeps_secret_ones_private(table):
    await ayla_fails(table, "the wall")
    await ayla_fails(table, "the vault", secret=True)
    advanced = await table.ayla.slash("sheet advance", skill="climb")
    assert "Climb 3 → 4. That opens 1 lock: “the wall”" in public_text(advanced)
    assert "vault" not in public_text(advanced)
    assert "the vault" in advanced.panel.text
    assert "wall" not in (await table.judge.slash("locks show")).text


async def test_advancing_does_not_betray_a_blind_failure(table):
    table.dice.will_roll(6, 6, 5)
    options = {"skill": "Climb", "opposition": 3, "who": "Ayla", "task": "the trap"}
    await table.judge.slash("call", blind=True, **options)
    assert "lock" not in (await table.ayla.slash("sheet advance", skill="Climb")).text


async def test_an_unknown_skill_is_not_advanced_by_accident_and_a_click_counts_once(table):
    asked = await table.ayla.slash("sheet advance", skill="Rangd")
    assert "Did you mean Ranged?" in asked.privately
    before = controls(asked)
    await table.restart()
    assert "Ranged 3 → 4" in public_text(await table.ayla.tap(asked, "Advance Ranged"))
    assert "nothing changed" in (await use_control(table.ayla, before, "sheet.advance")).refusal
    assert "Rangd" not in await shown(table.ayla)


async def test_a_new_skill_is_learnt_on_request(table):
    asked = await table.ayla.slash("sheet advance", skill="Sailing")
    assert "adds Sailing 1" in public_text(await table.ayla.tap(asked, "Add Sailing"))


async def test_a_marvel_action_advances_up_to_ten(table):
    await bring(table.ayla, VESPER)
    await table.ayla.slash("sheet set", skill="Ranged Combat", rank=9)
    assert "9 → 10" in (await table.ayla.slash("sheet advance", skill="Ranged Combat")).text
    refused = await table.ayla.slash("sheet advance", skill="Ranged Combat")
    assert "nothing is higher" in refused.refusal


async def test_the_short_name_of_an_ability_advances_it(table):
    await bring(table.ayla, VESPER)
    assert "Strength 3 → 4" in (await table.ayla.slash("sheet advance", skill="str")).text
    award = await table.judge.slash("sheet award", who="Vesper", skill="str")
    assert "Strength 4 → 5" in public_text(await table.ayla.tap(award, "Take"))


async def test_autocomplete_offers_what_can_be_set_with_its_number(table):
    offered = await table.ayla.suggestions("sheet set", "skill", "thr")
    assert [(c["name"], c["value"]) for c in offered] == [("Threshold · 15", "Threshold")]


async def test_changes_to_an_npc_are_logged_for_its_owner_alone(table):
    await wyrm(table)
    await wyrm_bites(table)
    noor = table.join("Noor")
    await table.judge.slash("table judge", member=noor.actor)
    assert "4 → 7" in (await table.judge.slash("sheet set", skill="Bite", rank=7)).privately
    assert "7 → 8" in (await table.judge.slash("sheet advance", skill="Bite")).privately
    assert "7 → 8" in (await table.judge.slash("log show")).text
    for person in (table.ayla, noor):
        assert "changes Wyrm" not in (await person.slash("log show")).text


async def test_a_slow_change_to_an_npc_is_deferred_in_private(table, monkeypatch):
    await wyrm(table)
    send = Responder.send

    async def too_late(answer, *arguments, **options):
        await answer._defer()
        return await send(answer, *arguments, **options)

    monkeypatch.setattr(Responder, "send", too_late)
    changed = await table.judge.slash("sheet set", skill="Bite", rank=7)
    assert changed.calls == 2, "one call defers, and one fills the placeholder"
    assert "4 → 7" in changed.privately
