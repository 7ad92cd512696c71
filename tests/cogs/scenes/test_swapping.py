"""/sheet use while another of the player's characters is in the scene."""

from tests.support.scenes import live

CLIMB = {"skill": "Climb", "opposition": 3}


async def offered(table):
    await table.ayla.slash("sheet create", name="Cato", threshold=9, skills="Climb 3")
    await table.ayla.slash("sheet use", character="Ayla")
    await table.judge.slash("scene start")
    table.dice.will_roll(1, 2, 3)
    await table.ayla.slash("roll", **CLIMB)
    return await table.ayla.slash("sheet use", character="Cato")


async def test_a_swap_gives_every_command_the_new_character_and_can_be_undone(table):
    await table.ayla.tap(await offered(table), "Swap Ayla for Cato")
    panel = (await table.ayla.slash("play")).text
    assert "Cato" in panel
    assert "has acted" in panel
    call = (await table.judge.slash("call", who="all", **CLIMB)).text
    assert ("Cato" in call, "Ayla" in call) == (True, False)
    assert "swaps Ayla for Cato" in (await table.judge.slash("log show")).text
    await table.judge.slash("scene undo")
    assert ("Cato" in live(table).text, "Ayla" in live(table).text) == (False, True)


async def test_keeping_the_old_character_makes_it_active_again(table):
    await table.ayla.tap(await offered(table), "Keep playing Ayla")
    table.dice.will_roll(1, 2, 3)
    assert "Ayla rolls Climb" in (await table.ayla.slash("roll", **CLIMB)).text


async def test_an_offer_that_the_scene_has_overtaken_changes_nothing(table):
    asked = await offered(table)
    await table.judge.slash("scene remove", who="Ayla")
    assert "has changed" in (await table.ayla.tap(asked, "Swap")).refusal
