"""An adventure through a handover and a move."""

import json

import pytest

from bot.cogs.transfer.files import limits
from harness.campaigns import campaign, scripts
from tests.cogs.transfer.test_transfer import abroad, bring, exported
from tests.support.adventures import FERRY, imported


async def at_the_landing(table):
    panel = await imported(table.judge, FERRY)
    await table.judge.tap(panel, "Next step")
    return panel


@pytest.mark.postgres
async def test_it_is_handed_over_with_all_sheets_and_keeps_its_place(table):
    await at_the_landing(table)
    heir = table.join("Ida")
    await imported(heir, "# The Ferry at Dusk\nIda's own.")
    await table.judge.slash("sheet give", character="all", to=heir.actor, judge=True)
    assert "Step 2 · next" in (await heir.slash("adventure", name="The Ferry at Dusk (2)")).text
    assert "Ida's own" in (await heir.slash("adventure", name="The Ferry at Dusk")).text
    assert "Ferry" not in (await table.judge.slash("adventure")).text


async def test_one_who_has_no_sheet_can_hand_adventures_over(table):
    await imported(table.judge, FERRY)
    given = await table.judge.slash("sheet give", character="all", to=table.bram.actor)
    assert "now has your 1 adventure" in given.privately
    assert "Ferry" in (await table.bram.slash("adventure")).text


async def test_manage_server_does_not_take_it(table):
    await imported(table.ayla, FERRY)
    manager = table.join("Max", manage_server=True)
    await manager.slash("sheet give", character="all", owner=table.ayla.actor, to=manager.actor)
    assert "Ferry" not in (await manager.slash("adventure")).text


@pytest.mark.postgres
async def test_it_moves_with_its_table_and_keeps_its_place(table):
    await table.judge.tap(await at_the_landing(table), "Skip")
    data = await exported(table.judge)
    judge, ayla, _ = await abroad(table)
    preview = await bring(judge, data)
    assert "The Ferry at Dusk" in preview.privately
    assert "Ferry" not in (await judge.tap(preview, "Import")).card.text
    panel = (await judge.slash("adventure", name="The Ferry at Dusk")).panel
    assert all(f"Step {n}" in panel.text for n in ("1 · done", "2 · skipped", "3 · next"))
    assert "Ferry" not in (await ayla.slash("adventure")).text
    assert json.loads(await exported(judge))["adventures"] == json.loads(data)["adventures"]


async def test_a_tables_file_leaves_out_what_is_another_tables_or_another_users(table):
    await imported(table.judge, "# Unplayed")
    await imported(table.ayla, "# Private")
    there = table.judge.at(table.guild.create_text_channel("second"))
    await there.tap(await imported(there, "# Elsewhere\n> Dusk."), "Next step")
    carried = json.loads(await exported(table.judge))["adventures"]
    assert [each["markdown"] for each in carried] == ["# Unplayed\n"]


async def test_an_arriving_adventure_neither_overwrites_nor_doubles_a_namesake(table):
    await at_the_landing(table)
    await imported(table.judge, "# Cellar\nOld.")
    data = await exported(table.judge)
    await imported(table.judge, "# Cellar\nNew.")
    there = table.judge.at(table.guild.create_text_channel("second"))
    await there.tap(await bring(there, data), "Import")
    names = [each["name"] for each in await there.suggestions("adventure", "name", "")]
    assert {"Cellar", "Cellar (2)"} < set(names)
    assert "The Ferry at Dusk (2)" not in names
    assert "New." in (await there.slash("adventure", name="Cellar")).text
    assert "Step 2 · next" in (await there.slash("adventure", name="The Ferry at Dusk")).text


async def test_an_adventure_that_does_not_fit_the_file_is_named(table, monkeypatch):
    monkeypatch.setattr(limits, "ADVENTURE_TEXT", limits.Limit(len(FERRY) + 50, "characters"))
    await at_the_landing(table)
    await imported(table.judge, "# Cellar\n" + "Dark. " * 20)
    result = await table.judge.slash("table export")
    assert "The adventure Cellar" in result.text.partition("Left behind")[2]
    assert len(json.loads(result.files["table.json"])["adventures"]) == 1


async def test_a_tables_file_is_refused_if_its_adventures_cannot_be_kept(table):
    wrong = campaign(adventures=scripts(1, "/table judge"))
    assert "Line 2 of the adventure Tale 0" in (await bring(table.judge, wrong)).refusal
    await imported(table.judge, "# Cellar")
    full = campaign(adventures=scripts(limits.ADVENTURES.size, ""))
    assert "at most 50 adventures" in (await bring(table.judge, full)).refusal
