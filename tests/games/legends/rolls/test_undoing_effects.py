"""One tap on an effect is one step, and an undo or a void takes back just what is left of it."""

import pytest

from tests.games.legends.rolls.helpers import ambush
from tests.games.legends.rolls.test_in_scenes import counters
from tests.support.scenes import live, panel, reads
from tests.support.sheets import shown

SHOT = {"skill": "Ranged", "against": "Reflexes", "dice": 3, "effect": "HD"}


@pytest.fixture(params=["Goblin 2", "Bram"])
def target(request):
    """A one-off's counters are kept in its scene, and a sheet's at the table."""
    return request.param


async def hit(table, target):
    """Ayla's 12 lands, with an effect of 6. Returns its card."""
    table.dice.will_roll(6, 4, 2)
    card = (await table.ayla.slash("roll", target=target, **SHOT)).new[0]
    if "Take it" in card.buttons:
        await table.bram.tap(card, "Take it")
    return card


async def wound(table, target):
    card = await hit(table, target)
    await table.judge.tap(card, "Add 6")
    return card


async def amend(table, card, amount, **more):
    await table.judge.submit(await table.judge.tap(card, "Change amount"), amount=amount, **more)


async def undo(table):
    return await table.judge.slash("scene undo")


async def test_undoing_a_changed_amount_gives_the_amount_before(table, target):
    await ambush(table)
    card = await wound(table, target)
    await amend(table, card, "8")
    assert await counters(table) == {(target, "Wounds"): 8}
    await undo(table)
    assert await counters(table) == {(target, "Wounds"): 6}
    assert f"**6** added to {target}'s Wounds" in card.text
    await undo(table)
    assert await counters(table) == {}
    assert f"Add 6 to {target}'s Wounds" in card.buttons


async def test_undoing_a_changed_counter_puts_the_amount_back_on_the_first(table, target):
    await ambush(table)
    await amend(table, await wound(table, target), "-7", counter="HP")
    await undo(table)
    assert await counters(table) == {(target, "Wounds"): 6}


async def test_an_amount_of_0_is_a_step_of_its_own(table, target):
    await ambush(table)
    card = await wound(table, target)
    await table.judge.slash("scene condition", name="Darkness", disadvantage=1)
    await amend(table, card, "0")
    assert await counters(table) == {}
    assert "Darkness" in (await undo(table)).card.text
    assert await counters(table) == {(target, "Wounds"): 6}


async def wound_three(table):
    await ambush(table)
    card = await hit(table, "Goblin 1, Goblin 2, Bram")
    await table.judge.tap(card, "Apply all 3")
    assert list((await counters(table)).values()) == [6, 6, 6]
    return card


async def test_one_tap_that_wounds_three_takes_one_undo(table):
    card = await wound_three(table)
    assert "undoes the effect on" in (await undo(table)).text
    assert await counters(table) == {}
    assert "Apply all 3" in card.buttons
    assert "undoes adding Goblin" in (await undo(table)).text


async def test_a_void_leaves_the_rest_of_a_tap_to_be_undone(table):
    await ambush(table)
    await table.judge.slash("scene counter", name="Wounds", who="Bram", to=1)
    table.dice.will_roll(6, 4, 2, 1, 1, 1)
    card = (await table.ayla.slash("roll", target="Goblin 1, Bram", **SHOT)).new[0]
    await table.bram.tap(await table.bram.tap(card, "React"), "Reflexes")
    await table.judge.tap(card, "Apply both")
    await table.judge.tap(await table.judge.slash("table void"), "Void only")
    assert await counters(table) == {("Bram", "Wounds"): 1, ("Goblin 1", "Wounds"): 6}
    await undo(table)
    assert await counters(table) == {("Bram", "Wounds"): 1}


@pytest.mark.parametrize("amount", ["8", "0"])
async def test_a_void_takes_back_every_amount_and_leaves_none_to_undo(table, target, amount):
    await ambush(table)
    await amend(table, await wound(table, target), amount)
    await table.judge.slash("table void", number="2")
    assert await counters(table) == {}
    assert "undoes adding Goblin" in (await undo(table)).text


@pytest.mark.postgres
async def test_what_a_reset_has_wiped_is_not_taken_back_again(table, target):
    await ambush(table)
    await table.judge.slash("scene counter", name="Wounds", who=target, to=1, max=10)
    await wound(table, target)
    await table.judge.tap(
        await table.judge.tap(await panel(table, target), "Counters"), "Reset to 0"
    )
    await table.judge.slash("scene counter", name="Wounds", who=target, change=2)
    await table.judge.slash("table void", number="2")
    assert f"{target} · Wounds 2/10" in reads(live(table))
    await undo(table)
    assert f"{target} · Wounds 1/10" in reads((await undo(table)).card)


async def test_a_rest_between_scenes_wipes_a_wound_too(table):
    await ambush(table)
    await table.judge.slash("scene counter", name="Wounds", who="Bram", max=10)
    await wound(table, "Bram")
    await table.judge.slash("scene end")
    await table.bram.slash("scene counter", name="Wounds", who="Bram", to=0)
    await table.judge.slash("table void", number="2")
    assert "0/10" in await shown(table.bram)


async def test_an_amount_that_is_changed_after_a_reset_takes_nothing_off(table, target):
    await ambush(table)
    card = await wound(table, target)
    await table.judge.slash("scene counter", name="Wounds", who=target, to=0)
    await amend(table, card, "0")
    assert await counters(table) == {(target, "Wounds"): 0}
    await undo(table)
    await undo(table)
    assert await counters(table) == {(target, "Wounds"): 6}


async def test_an_effect_on_someone_who_has_left_the_scene_is_undone_too(table):
    await ambush(table)
    card = await hit(table, "Bram")
    await table.judge.slash("scene remove", who="Bram")
    await table.judge.tap(card, "Add 6")
    assert "undoes the change to Bram's Wounds" in (await undo(table)).text
    await undo(table)
    assert await counters(table) == {}


async def test_an_effect_that_was_applied_after_the_scene_goes_with_its_void(table):
    await ambush(table)
    card = await hit(table, "Bram")
    await table.judge.slash("scene end")
    await table.judge.tap(card, "Add 6")
    await amend(table, card, "8")
    assert "Wounds" in await shown(table.bram)
    await table.judge.slash("table void", number="2")
    assert "Wounds" not in await shown(table.bram)


async def test_one_command_for_some_in_the_scene_and_some_outside_takes_one_undo(table):
    await ambush(table)
    await table.judge.slash("scene remove", who="Bram")
    await table.judge.slash("scene counter", name="Arrows", who="Ayla, Bram", to=9)
    await undo(table)
    assert "Arrows" not in await shown(table.bram)


async def test_a_counter_and_its_sign_are_remembered_only_for_their_skill(table):
    await ambush(table)
    await table.judge.slash("scene counter", name="Morale", who="Goblin 2", to=5)
    heal = SHOT | {"skill": "Climb", "target": "Goblin 1"}
    table.dice.will_roll(6, 4, 2)
    await amend(table, (await table.ayla.slash("roll", **heal)).new[0], "-3")
    assert "Add 6 to Goblin 2's Wounds" in (await hit(table, "Goblin 2")).buttons
    for _ in range(25):
        table.dice.will_roll(1, 2, 3)
        await table.bram.slash("roll", skill="Climb", opposition=3)
    table.dice.will_roll(6, 4, 2)
    assert "Take 6 from Goblin 1's Wounds" in (await table.ayla.slash("roll", **heal)).text
