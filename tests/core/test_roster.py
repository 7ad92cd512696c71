"""A scene and a fight treat their members alike."""

import pytest

from tests.support.marvel import duel, seat_heroes
from tests.support.scenes import GOBLINS, ambush, live, more, panel, reads
from tests.support.sheets import wyrm


@pytest.fixture
async def heroes(empty_table):
    return await seat_heroes(empty_table)


async def in_order(table, *who):
    order = await table.judge.tap(await more(table), "Order")
    for name in who:
        order = await table.judge.choose(order, name)


async def delete(person, name):
    return await person.tap(await person.slash("sheet delete", character=name), "Delete")


async def test_a_scene_numbers_a_second_goblin(table):
    await table.judge.slash("scene add", name="Goblin", threshold=11, side="Raiders")
    assert "Goblin 2" in (await table.judge.slash("scene add", name="Goblin")).text
    assert "Raiders\n○ Goblin\n○ Goblin 2" in reads(live(table))


async def test_a_scene_asks_about_a_slip_in_a_short_name(table):
    await table.judge.slash("scene add", name="Imp", threshold=11)
    asked = await table.judge.slash("scene add", name="Imo", threshold=11)
    assert "Imo is nearly Imp" in asked.privately
    await table.judge.tap(asked, "Imp")
    assert "○ Imp\n○ Imp 2" in reads(live(table))


async def test_a_fights_card_gathers_those_of_a_mob_who_are_alike(heroes):
    card = await duel(heroes, count=19)
    assert "NPCs\nThug 1–19 · ▰▰▰ 3/3 · automatic\n" in reads(card)
    card = (await heroes.judge.slash("fight health", character="Thug 4", change=-1)).card
    assert "Thug 1–3, 5–19 · ▰▰▰ 3/3 · automatic\nThug 4 · ▰▰▱ 2/3" in reads(card)


@pytest.mark.parametrize(
    ("who", "shown"),
    [
        ("Goblin 1–3", "Goblin 1–3"),
        ("goblin 2-3", "Goblin 2–3"),
        ("Goblin 1–2, 4", "Goblin 1–2, 4"),
    ],
)
async def test_what_the_card_calls_part_of_a_mob_can_be_typed(table, who, shown):
    await ambush(table)
    await table.judge.slash("scene counter", name="Wounds", who=who, to=2)
    assert f"○ {shown} · Wounds 2" in reads(live(table))
    assert f"Removed {shown}." in (await table.judge.slash("scene remove", who=who)).text


async def test_a_fight_knows_part_of_a_mob_too(heroes):
    await duel(heroes, count=4)
    asked = await heroes.judge.slash("fight remove", name="Thug 2–3")
    assert asked.panel.buttons == ["Thug 2", "Thug 3"]


async def test_more_of_a_mob_take_their_turns_with_it(table):
    await ambush(table)
    await in_order(table, "Bram", "Every Goblin")
    await table.judge.slash("scene add", name="Goblin", count=2)
    assert "Bram › Goblin 1–6 › Ayla" in reads(live(table))
    await table.judge.slash("scene undo")
    assert "Bram › Goblin 1–4 › Ayla" in reads(live(table))


async def test_more_of_a_mob_whose_turn_has_passed_take_nobodys_turn(table):
    await ambush(table)
    await in_order(table, "Every Goblin", "Bram")
    await table.judge.tap(await panel(table, "Every Goblin"), "Has acted")
    await table.judge.slash("scene add", name="Goblin")
    assert "Goblin 1–5 › Bram › Ayla" in reads(live(table))
    for person, then in ((table.bram, "Ayla"), (table.ayla, "Goblin 5")):
        await person.tap(live(table), "End turn")
        assert f"► {then}" in reads(live(table))


async def test_a_counter_on_all_reaches_those_who_come_later(table):
    judge = table.judge
    await wyrm(table)
    await judge.slash("scene start")
    await judge.slash("scene counter", name="Wounds", who="all", max=10)
    await judge.slash("scene counter", name="Wounds", who="all", change=3)
    await judge.slash("scene add", **GOBLINS)
    await judge.slash("scene add", name="Wyrm")
    assert "Bram · Wounds 3/10" in reads(live(table))
    assert "Goblin 1–4 · Wounds 0/10\n○ Wyrm · Wounds 0/10" in reads(live(table))

    await judge.slash("scene undo")
    assert "Wounds" not in (await judge.slash("sheet show", character="Wyrm")).text
    await judge.slash("scene counter", name="Wounds", who="all", clear=True)
    await judge.slash("scene add", name="Wolf", threshold=9)
    assert "Wounds" not in reads(live(table))
    await judge.slash("scene undo")
    await judge.slash("scene undo")
    await judge.slash("scene add", name="Wolf", threshold=9)
    assert "Wolf · Wounds 0/10" in reads(live(table))


async def test_deleting_the_sheet_whose_turn_it_is_pings_the_next(table):
    await ambush(table)
    await in_order(table, "Bram", "Ayla", "Every Goblin")
    deleted = await delete(table.bram, "Bram")
    assert deleted.pings == {table.ayla.id}
    assert "Ayla's turn in Ambush" in deleted.text


async def test_an_attack_stops_waiting_for_a_deleted_character(table):
    table.dice.will_roll(1, 1, 2)
    shot = await table.ayla.slash("roll", skill="Ranged", target="Bram", opposition=2, dice=3)
    assert "Bram may react" in shot.card.text
    await delete(table.bram, "Bram")
    assert "may react" not in shot.card.text
    assert "Their sheet has been deleted" in shot.card.text
    assert "Waiting for" not in (await table.judge.slash("table show")).text


async def test_a_mob_in_a_fight_keeps_its_numbers_when_its_sheet_is_renamed(heroes):
    judge = heroes.judge
    await judge.slash("sheet create", name="Guard", skills="Health 2, Close Combat 3", npc=True)
    await duel(heroes)
    card = (await judge.slash("fight add", name="Guard", count=2)).card
    form = await judge.slash("sheet edit", character="Guard")
    await judge.submit(form, **{k: v.replace("Guard", "Warden") for k, v in form.form.items()})
    assert "Warden 1–2" in reads(card)


@pytest.mark.parametrize("hidden", [False, True])
async def test_a_player_is_asked_about_a_slip_only_in_skills_that_they_may_see(table, hidden):
    await table.judge.slash("scene add", **GOBLINS, hidden=hidden)
    asked = await table.ayla.slash("roll", skill="Ranged", target="Goblin 1", against="Reflexs")
    assert ("Did you mean Reflexes?" in asked.text) is not hidden
