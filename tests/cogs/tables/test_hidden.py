"""What a judge hid stays hidden at the table, its ranks too, and can be revealed."""

import re

import pytest

from tests.support.marvel import SHADE, arithmetic, duel, exchange_blows, seat_heroes
from tests.support.scenes import live
from tests.support.sheets import bring

SNEAK = {"skill": "Sneak", "opposition": 2, "character": "Spy"}
AT_CHIEF = {"skill": "Melee", "target": "Chief", "against": "Parry"}


async def spy_rolls(judge):
    judge.table.dice.will_roll(1, 2)
    return (await judge.slash("roll", **SNEAK)).card.text


@pytest.fixture
async def spy(table):
    await table.judge.slash("sheet create", name="Spy", threshold=21, skills="Sneak 2", npc=True)


@pytest.fixture
async def chief(table):
    skills = "Parry 2, Axe 7"
    await table.judge.slash("scene add", name="Chief", threshold=37, skills=skills, hidden=True)


@pytest.mark.postgres
@pytest.mark.parametrize("how", [{}, {"count": 2}, {"threshold": 21}])
async def test_an_npc_stays_hidden_in_every_channel_and_after_its_scene(table, spy, how):
    thread = table.judge.at(await table.thread("aside"))
    await table.judge.slash("scene add", name="Spy", hidden=True, **how)
    assert "Threshold 21" not in await spy_rolls(thread)
    await table.judge.slash("scene end")
    await table.judge.slash("sheet set", character="Spy", skill="Swim", rank=1)
    await table.restart()
    assert "Threshold 21" not in await spy_rolls(table.judge)
    await thread.slash("table settings", own_table=True)
    assert "Threshold 21" not in await spy_rolls(thread)
    other_table = table.judge.at(table.guild.create_text_channel("other"))
    assert "Threshold 21" in await spy_rolls(other_table)

    sheet = await table.judge.slash("sheet show", character="Spy")
    assert "hidden at this table" in sheet.privately
    before = table.snapshot(sheet)
    assert "reveals Spy" in (await table.judge.tap(sheet, "Reveal at this table")).text
    assert "Threshold 21" in await spy_rolls(table.judge)
    assert "nothing changed" in (await table.judge.tap_late(before, "Reveal at")).refusal


async def test_hiding_reaches_a_scene_that_is_open_elsewhere_and_so_does_revealing(table, spy):
    thread = table.judge.at(await table.thread("aside"))
    there = (await thread.slash("scene add", name="Spy")).card
    await thread.slash("scene counter", name="Nerve", who="Spy", to=41)
    await table.judge.slash("scene add", name="Spy", hidden=True)
    assert "Nerve" not in there.text
    await table.judge.slash("table reveal")
    assert "Nerve 41" in there.text
    assert "Nerve 41" in live(table).text


async def test_an_npc_that_was_hidden_in_a_fight_is_hidden_after_it(empty_table):
    table = await seat_heroes(empty_table)
    await bring(table.judge, SHADE.replace("Hidden", "NPC"))
    await duel(table, name="Shade", score=None, hidden=True)
    await table.judge.slash("fight end")
    table.dice.will_roll(4)
    assert (
        "13"
        not in (await table.judge.slash("action", action="Haunting", character="Shade")).card.text
    )


async def test_a_roll_that_shows_a_hidden_rank_cannot_be_cancelled(table, chief):
    await table.bram.slash("move save", name="Axe", skill="Melee", against="Reflexes")
    panel = await table.bram.tap(live(table), "Act")
    for pick in ("Axe", "Chief"):
        panel = await table.bram.choose(panel, pick)
    assert "cannot cancel" in panel.text
    assert "Cancel" not in await table.bram.offered((await table.bram.tap(panel, "Roll")).card)
    await table.judge.slash("table void")
    card = (await table.bram.slash("roll", **AT_CHIEF)).card
    assert "opposition 2" in card.text
    assert "Cancel" not in await table.bram.offered(card)
    cancel = next(c for c in card.controls if c["label"] == "2 dice · succeeds 100%")["custom_id"]
    card.stored.components[0]["components"][0]["custom_id"] = re.sub(
        r"roll.dice(.*:)2$", r"roll.cancel\1", cancel
    )
    assert "must be rolled" in (await table.bram.tap(card, "2 dice")).refusal
    again = await table.bram.slash("roll", **AT_CHIEF | {"against": "Axe"})
    assert "still waits for your dice" in again.refusal
    await table.judge.slash("table void")
    assert "Choose dice" in (await table.bram.slash("roll", **AT_CHIEF)).card.title


async def test_nothing_that_is_free_tells_of_a_hidden_sheet(table, chief):
    too_few = await table.bram.slash("roll", **AT_CHIEF, dice=1)
    assert too_few.refused is None
    assert "Cancel" not in too_few.card.buttons
    lacking = await table.ayla.slash("roll", **AT_CHIEF | {"skill": "Climb", "against": "Swim"})
    assert "untrained" not in lacking.text
    await table.judge.slash("table void")
    typed = await table.ayla.slash(
        "roll", **AT_CHIEF | {"skill": "Climb", "against": "axe"}, opposition=1
    )
    assert "Axe" not in typed.text


async def test_a_hidden_npcs_own_roll_shows_its_rank_to_nobody(table, chief):
    table.dice.will_roll(*[6] * 7)
    failed = await table.judge.slash(
        "roll", skill="Axe", character="Chief", opposition=7, task="the gate"
    )
    table.dice.will_roll(1, 2)
    attack = await table.judge.slash(
        "roll", skill="Axe", character="Chief", target="Bram", against="Reflexes", dice=2
    )
    assert "Rank 7" in attack.panel.text
    typed = await table.judge.slash("roll", skill="Axe", character="Chief", opposition=1, rank=3)
    table.dice.will_roll(*[1] * 7)
    call = await table.judge.slash("call", skill="Axe", opposition=7, who="Chief")
    await table.judge.tap(call.card, "Roll")
    read = [failed.card.text, attack.card.text, typed.card.text, call.card.text]
    read += [(await table.bram.tap(attack.card, label)).text for label in ("Why?", "React")]
    read += [(await table.bram.slash(command)).text for command in ("log show", "locks show")]
    for text in read:
        assert not re.search(r"(?i)rank (of )?[78]|has 7|7 dice", text), text

    table.dice.will_roll(*[1] * 7)
    reaction = await table.bram.tap(await table.bram.tap(attack.card, "React"), "Reflexes · react")
    assert "opposition 7" in reaction.panel.text


async def test_an_npcs_roll_does_not_show_a_hidden_opposition(table, chief):
    await table.judge.slash("scene add", name="Wolf", threshold=9, skills="Melee 4")
    rolled = await table.judge.slash("roll", **AT_CHIEF, character="Wolf")
    assert "opposition 2" in rolled.panel.text
    assert "opposition" not in rolled.card.text
    assert not any("dice" in label for label in rolled.card.buttons)
    table.dice.will_roll(6, 6, 6, 6)
    await table.judge.tap(rolled.panel, "4 dice")
    assert "against 2" not in (await table.ayla.slash("log show")).text
    assert "against 2" in (await table.judge.slash("log show")).text


async def test_a_contest_with_a_hidden_npc_can_be_revealed(table):
    await table.judge.slash("sheet create", name="Spy", threshold=21, skills="Climb 3", hidden=True)
    started = await table.judge.slash(
        "contest start", first="Ayla", second="Spy", skill="Climb", length=2, margin=1
    )
    table.dice.will_roll(6, 6, 6, 1, 2, 4)
    card = (await table.ayla.tap(started.card, "Roll")).card
    assert "Threshold 21" not in card.text
    assert "reveals Spy in Contest #1" in (await table.judge.slash("table reveal")).text
    assert "Threshold 21" in card.text
    assert "1 2 4 = 7" in (await table.ayla.slash("log show")).text
    assert "not a secret" in (await table.judge.slash("table reveal", number="1")).text
    assert "exchange 1" in (await table.judge.slash("contest undo")).text
    table.dice.will_roll(1, 2, 3)
    later = await table.judge.slash("roll", skill="Climb", opposition=3, character="Spy")
    assert "Threshold 21" not in later.card.text


async def test_a_fight_with_a_hidden_npc_can_be_revealed(empty_table):
    table = await seat_heroes(empty_table)
    await bring(table.judge, SHADE)
    await duel(table, name="Shade", score=None)
    card = (await exchange_blows(table, d6=1, mae=(1, 10), thug=(1, 1))).card
    assert "/37" not in card.text
    menu = await table.judge.choose(await table.judge.tap(card, "Judge"), "Fight #1 · Mae vs Shade")
    await table.judge.tap(menu, "Reveal")
    assert "/37" in card.text
    assert "Haunting" in await arithmetic(table.ayla, card)
    assert "Haunting" in (await table.ayla.slash("log show")).text
    await table.judge.slash("sheet set", character="Shade", skill="Health", rank=38)
    assert "/38" in card.text
