"""/item, the judge's Give, and the Items button of a sheet."""

import re

import pytest

from bot.cogs.items.views import GIVE_BUTTON
from tests.cogs.log.test_log import climb
from tests.cogs.privacy.test_coverage import moved
from tests.support import rights

GIVE = {"type": 2, "style": 2, "label": "Give", "custom_id": GIVE_BUTTON.control.custom_id}


async def carried(person, **options):
    text = (await person.slash("sheet show", **options)).text
    return {name: int(count) for name, count in re.findall(r"^(.+) ×(\d+)$", text, re.MULTILINE)}


async def picking(person, label, **options):
    panel = await person.tap(await person.slash("sheet show", **options), "Items")
    return await person.choose(panel, label)


@pytest.mark.postgres
async def test_a_change_is_a_line_for_the_table_and_stops_at_zero(table):
    ayla = table.ayla
    assert (
        "**Ayla** gained Torches ×3."
        in (await ayla.slash("item", name="Torches", change=3)).card.text
    )
    assert "Ayla has 2" in (await ayla.slash("item", name="torch", change=-1)).card.text
    assert "only Torches ×2" in (await ayla.slash("item", name="Torches", change=-3)).refusal
    assert "no Rope" in (await ayla.slash("item", name="Rope", change=-1)).refusal
    assert "changes nothing" in (await ayla.slash("item", name="Rope", change=0)).refusal
    label = (await ayla.suggestions("item", "name", "tor"))[0]["name"]
    await ayla.slash("item", name=label, change=-2)
    assert await carried(ayla) == {}


async def test_no_change_to_items_flags_the_next_roll(table):
    await climb(table.ayla, 1, 2, 3)
    await table.judge.slash("item", name="Rope", who="Ayla")
    form = await table.ayla.slash("sheet edit")
    await table.ayla.submit(form, text0=form.form["text0"] + "\n  Oil 2")
    table.dice.will_roll(1, 2, 3)
    rolled = await table.ayla.slash("roll", skill="Climb", opposition=3, dice=3)
    assert "has changed" not in rolled.card.text
    assert await carried(table.ayla) == {"Rope": 1, "Oil": 2}


async def test_the_editor_keeps_what_play_changed_while_it_was_open(table):
    await table.ayla.slash("item", name="Torches", change=3)
    form = await table.ayla.slash("sheet edit")
    await table.ayla.slash("item", name="Torches", change=-1)
    await table.judge.slash("item", name="Silver", change=5, who="all")
    await table.ayla.submit(form, text0=form.form["text0"].replace("Climb 3", "Climb 4"))
    assert await carried(table.ayla) == {"Torches": 2, "Silver": 5}


async def test_give_hands_loot_to_all_or_to_one_and_one_undo_takes_it_back(table):
    judge = table.judge
    assert "Only a judge" in (await rights.use_control(table.ayla, [GIVE], "item.give")).refusal
    form = await rights.use_control(judge, [GIVE], "item.give")
    await table.restart()
    loot = await judge.submit(form, name="Silver", count="5", who="Everyone")
    assert "**Ayla and Bram** gained Silver ×5 each." in loot.card.text
    form = await rights.use_control(judge, [GIVE], "item.give")
    await judge.submit(form, name="silver", who="Bram")
    assert "Only whoever made" in (await table.ayla.tap(loot, "Undo")).refusal
    card = table.snapshot(loot)
    await judge.tap(loot, "Undo")
    assert (await carried(table.ayla), await carried(table.bram)) == ({}, {"Silver": 1})
    assert "undone already" in (await judge.tap_late(card, "Undo")).refusal
    assert "×5" not in (await judge.slash("log recap")).text


async def test_a_judge_is_asked_who_and_a_slip_is_asked_after(table):
    await table.judge.tap(await table.judge.slash("item", name="Lantern"), "Bram")
    await table.bram.tap(await table.bram.slash("item", name="Lantren"), "Lantern")
    assert await carried(table.bram) == {"Lantern": 2}


async def test_a_change_for_several_is_all_or_nothing(table):
    await table.ayla.slash("item", name="Rations")
    taken = await table.judge.slash("item", name="Rations", change=-1, who="all")
    assert "Bram has no Rations" in taken.refusal


async def test_an_owner_uses_hands_over_and_drops_by_taps(table):
    ayla = table.ayla
    form = await ayla.tap(await ayla.slash("sheet show"), "Add an item")
    await ayla.submit(form, name="Torches", count="6")
    assert "used Torches ×1" in (await ayla.tap(await picking(ayla, "Torches ×6"), "Use one")).text

    async def handing(count):
        panel = await picking(ayla, "Torches ×5")
        for label in ("Hand over", "Bram", "Another number"):
            panel = await ayla.tap(panel, label)
        return await ayla.submit(panel, count=count)

    assert "1 or more" in (await handing("-2")).refusal
    handed = await handing("2")
    assert "handed Torches ×2 to Bram" in handed.card.text
    await ayla.tap(await ayla.tap(await picking(ayla, "Torches ×3"), "Drop"), "All 3")
    assert (await carried(ayla), await carried(table.bram)) == ({}, {"Torches": 2})
    await table.bram.slash("item", name="Torches", change=-1)
    assert "Bram no longer has" in (await ayla.tap(handed.card, "Undo")).refusal
    await table.judge.slash("table void")
    await ayla.tap(handed.card, "Undo")
    assert (await carried(ayla), await carried(table.bram)) == ({"Torches": 2}, {})


async def test_an_npcs_items_are_its_judges_secret(table):
    judge = table.judge
    await judge.slash("sheet create", name="Miller", threshold=9, npc=True)
    stocked = await judge.slash("item", name="Silver", change=7171, who="Miller")
    assert "Miller has 7,171" in stocked.privately
    assert "Miller" not in (await table.ayla.slash("log show")).text
    assert "Miller" not in (await table.ayla.slash("table card", number="1")).text
    panel = await picking(judge, "Silver ×7,171", character="Miller")
    paid = await judge.tap(await judge.tap(await judge.tap(panel, "Hand over"), "Ayla"), "1")
    assert "7,170" not in paid.card.text + (await table.ayla.slash("log show")).text
    assert await carried(table.ayla) == {"Silver": 1}
    await judge.tap(paid.card, "Undo")
    assert "Undone" in (await judge.tap(stocked, "Undo")).privately


async def test_loot_after_a_scene_is_in_its_recap_and_goes_with_the_campaign(table):
    await table.judge.slash("scene start", title="The mill")
    await table.judge.slash("scene end")
    await table.judge.slash("item", name="Silver", change=5, who="Ayla")
    assert "**Ayla** gained Silver ×5" in (await table.bram.slash("log recap")).text
    arrival, _, ayla, _ = await moved(table, "Abroad")
    await ayla.tap(arrival, "Claim")
    assert await carried(ayla) == {"Silver": 5}


async def test_an_undo_follows_a_new_name_and_passes_over_a_deleted_sheet(table):
    loot = await table.judge.slash("item", name="Silver", who="all")
    await table.bram.tap(await table.bram.slash("sheet delete", character="Bram"), "Delete")
    form = await table.ayla.slash("sheet edit")
    await table.ayla.submit(form, text0=form.form["text0"].replace("Ayla", "Wren"))
    assert "Wren" in (await table.judge.tap(loot, "Undo")).text
    assert await carried(table.ayla) == {}
