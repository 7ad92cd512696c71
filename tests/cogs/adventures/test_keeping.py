"""An adventure through a handover and a move."""

import pytest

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
