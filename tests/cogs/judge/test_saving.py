"""Save for later, in each flow of the judge's screen. What is saved must then run."""

import pytest

from tests.support.judging import flow
from tests.support.sheets import bring


async def run_saved(table):
    opened = await table.judge.tap((await table.judge.slash("judge")).panel, "Adventure")
    return await table.judge.tap(opened.panel, "Next step")


@pytest.mark.parametrize(
    ("taps", "result"),
    [
        (("Call", "Climb"), "The judge calls for Climb"),
        (("Start a scene",), "Scene #1"),
        (("Award",), "On offer"),
    ],
)
async def test_a_flow_is_saved_and_not_run(table, taps, result):
    saved = await table.judge.tap(await flow(table, *taps), "Save for later")
    assert "Saved in" in saved.privately
    assert result in (await run_saved(table)).text


async def test_a_contest(table):
    panel = await flow(table, "Contest", "Ayla", "Climb")
    assert (await table.judge.tap(panel, "Save for later")).private
    assert "Ayla vs Bram" in (await run_saved(table)).text


@pytest.mark.parametrize(
    ("label", "boxes", "result"),
    [
        ("Say", {"text": "Who: me?\n\nNo.", "name": "Miller"}, "Miller\nWho: me?\n\nNo."),
        ("Give", {"name": "Silver", "count": "5", "who": ["Bram"]}, "Silver"),
    ],
)
async def test_a_form(table, label, boxes, result):
    saved = await table.judge.submit(await flow(table, label), later="Save for later", **boxes)
    assert saved.private
    assert result in (await run_saved(table)).card.text


async def test_an_npc(table):
    await bring(table.judge, "Name: Ogre\nNPC: yes\nThreshold: 18")
    adding = await table.judge.tap((await flow(table, "Add")).panel, "Save for later")
    assert (await table.judge.choose(adding, "Ogre")).private
    assert "Ogre" in (await run_saved(table)).card.text


async def test_a_rest_is_for_those_who_were_picked(table):
    await table.judge.slash("scene add", name="Goblin", threshold=9)
    await table.judge.slash("scene counter", name="Wounds", who="Ayla, Goblin", to=3)
    await table.judge.tap(
        await table.judge.tap(await flow(table, "More"), "Rest"), "Save for later"
    )
    card = (await run_saved(table)).card
    assert "**Ayla** · Wounds 0" in card.text
    assert "**Goblin** · Wounds 3" in card.text
