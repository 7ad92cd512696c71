"""A scene's undo and a roll's void, which must never take back the same change twice."""

from tests.support.scenes import ambush, live, more, panel, reads


async def shoots(table, goblin="Goblin 2"):
    """Ayla's 15 is past any reaction of a goblin's, and its highest die is a 6."""
    table.dice.will_roll(6, 5, 4)
    options = {"target": goblin, "against": "Reflexes", "effect": "HD", "dice": 3}
    return (await table.ayla.slash("roll", skill="Ranged", **options)).card


async def void(table, card):
    return await table.judge.tap(await table.judge.tap(card, "Judge"), "Void")


async def test_an_effect_is_taken_back_once_by_undo_or_by_void(table):
    await ambush(table)
    await table.judge.slash("scene counter", name="Wounds", who="Goblin", to=1)
    first, second = await shoots(table), await shoots(table)
    await table.judge.tap(first, "Add 6")
    await table.judge.tap(second, "Add 6")
    assert "Goblin 2 · Wounds 13" in reads(live(table))

    assert "Goblin 2's Wounds" in (await table.judge.slash("scene undo")).text
    assert any(label.startswith("Add 6") for label in second.buttons)
    await void(table, second)
    assert "Goblin 2 · Wounds 7" in reads(live(table))
    assert "✓ Ayla" in reads(live(table))

    await table.judge.slash("scene remove", who="Goblin 2")
    await void(table, first)
    assert "removing Goblin 2" in (await table.judge.slash("scene undo")).text
    assert "○ Ayla\n○ Bram\nNPCs\n○ Goblin 1–4 · Wounds 1" in reads(live(table))
    assert "Wounds for Goblin 1–4" in (await table.judge.slash("scene undo")).text
    assert "NPCs\n○ Goblin 1–4\n" in reads(live(table))


async def test_undo_keeps_the_ticks_of_rolls(table):
    await ambush(table)
    await table.judge.tap(await panel(table, "Bram"), "Has acted")
    await table.judge.tap(await panel(table), "Next round")
    await shoots(table)
    await table.judge.slash("scene undo")
    assert "Round 1\nPlayers\n✓ Ayla\n✓ Bram" in reads(live(table))
    await table.judge.slash("scene undo")
    assert "✓ Ayla\n○ Bram" in reads(live(table))
    await table.judge.tap(await panel(table), "Next round")
    assert "○ Ayla\n○ Bram" in reads(live(table))


async def test_the_next_turn_is_pinged_on_the_roll_that_ends_the_last(table):
    await ambush(table)
    order = await table.judge.choose(await table.judge.tap(await more(table), "Order"), "Players")
    await table.judge.tap(order, "Set this order")
    posted = len([message for message in table.messages() if not message.private])
    card = await shoots(table)
    assert table.bram.id in card.stored.ping_user_ids
    assert len([message for message in table.messages() if not message.private]) == posted + 1
    assert "✓ Ayla\n► Bram" in reads(live(table))
    await void(table, card)
    assert "► Ayla\n○ Bram" in reads(live(table))
