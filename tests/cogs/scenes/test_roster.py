"""Opening and ending a scene, and who is in it."""

import pytest

from tests.support.scenes import GOBLINS, ambush, live, more, panel, reads
from tests.support.sheets import VESPER, bring, wyrm


async def test_a_scene_opens_with_the_party_and_is_edited_in_place(table):
    await bring(table.ayla, VESPER)
    opened = await table.judge.slash("scene start", title="Ambush")
    card = opened.card
    assert (card.title, card.buttons) == ("Ambush · Round 1", ["Act", "Join", "Judge"])
    assert "Players\n○ Ayla\n○ Bram" in reads(card)
    assert "still open" in (await table.judge.slash("scene start")).refusal

    added = await table.judge.slash("scene add", **GOBLINS)
    assert "Added Goblin 1–4 to the NPCs" in added.panel.text
    assert [m for m in added.new if not m.private] == []
    assert "NPCs\n○ Goblin 1–4" in reads(card)
    await table.judge.slash("scene remove", who="Goblin 2, Goblin 4")
    await table.restart()
    await table.judge.slash("scene add", name="goblin", count=2)
    assert "Goblin 1, 3, 5–6" in reads(card)

    ended = await table.judge.slash("scene end")
    assert "Ended the scene “Ambush”" in ended.text
    assert card.title == "Ambush · Ended in round 1"
    assert "Act" not in card.buttons
    assert "No scene is open" in (await table.ayla.slash("scene show")).refusal
    assert "undoes the ending" in (await table.judge.slash("scene undo")).text
    assert "Goblin 1, 3, 5–6" in reads(live(table))
    log = (await table.ayla.slash("log show")).text
    assert "opens the scene “Ambush”, with Ayla and Bram" in log
    assert "removes Goblin 2, 4 from the scene" in log


async def test_adding_opens_a_scene_and_makes_a_secret_npc_known(table):
    await wyrm(table)
    assert not await table.ayla.suggestions("roll", "target", "Wy")
    added = await table.judge.slash("scene add", name="Wyrm", side="Beasts")
    [card] = [m for m in added.new if not m.private]
    assert "Beasts\n○ Wyrm" in reads(card)
    assert await table.ayla.suggestions("roll", "target", "Wy")
    await table.judge.slash("scene add", name="Wyrm", count=2, side="beasts")
    assert "○ Wyrm\n○ Wyrm 2–3" in reads(card)


async def test_an_npcs_sheet_offers_to_bring_it_in(table):
    made = await wyrm(table, hidden=True)
    brought = await table.judge.tap(made, "Bring into the scene")
    assert "○ Wyrm" in reads(brought.card)
    assert "37" not in brought.card.text
    assert "Bring into the scene" in made.panel.buttons
    assert "Bring" not in (await table.ayla.slash("sheet show")).text


async def test_a_new_name_is_asked_about(table):
    await ambush(table)
    asked = await table.judge.slash("scene add", name="Bramm", threshold=12)
    assert "nearly Bram" in asked.privately
    await table.judge.tap(asked, "A new one-off")
    asked = await table.judge.slash("scene add", name="Ogre", skills="Melee 4")
    assert "no sheet called Ogre" in asked.privately
    await table.judge.choose(asked, "Threshold 18")
    await table.judge.slash("scene add", name="Goblin Chief", threshold=14)
    assert "○ Bramm\n○ Ogre\n○ Goblin Chief" in reads(live(table))
    assert "Threshold 18 · Melee 4" in (await panel(table, "Ogre")).text


async def test_joining(table):
    card = await ambush(table)
    cara = table.join("Cam")
    assert "Pick a character" in (await cara.tap(card, "Join")).panel.buttons
    assert "already" in (await table.ayla.tap(card, "Join")).refusal
    await wyrm(table)
    assert "Wyrm" not in (await table.judge.tap(card, "Join")).refusal

    await cara.slash("sheet create", name="Bram", threshold=13)
    await cara.tap(card, "Join")
    assert "○ Bram (1)\n○ Bram (2)" in reads(card)
    assert "Bram (1) or Bram (2)" in (await table.judge.slash("scene remove", who="Bram")).refusal
    await table.judge.slash("scene remove", who=cara.mention)
    await table.ayla.slash("sheet create", name="Owl", threshold=9)
    await table.ayla.tap(await table.ayla.tap(card, "Join"), "Owl")
    await cara.slash("scene add", name="Bram")
    assert "○ Bram (1)\n○ Owl\n○ Bram (2)" in reads(card)


async def test_sheets_are_followed_through_renames_and_deletion(table):
    await wyrm(table)
    card = await ambush(table)
    await table.judge.slash("scene add", name="Wyrm", count=2)
    for person, old, new in ((table.judge, "Wyrm", "Drake"), (table.ayla, "Ayla", "Isla")):
        form = await person.slash("sheet edit", character=old)
        await person.submit(form, **{k: v.replace(old, new) for k, v in form.form.items()})
    assert "○ Isla" in reads(card)
    assert "○ Drake 1–2" in reads(card)
    await table.judge.slash("scene remove", who="Isla, Drake 2")
    await table.bram.tap(await table.bram.slash("sheet delete", character="Bram"), "Delete")
    await table.ayla.tap(await table.ayla.slash("sheet delete", character="Isla"), "Delete")
    await table.judge.slash("scene undo")
    assert "○ Drake 1–2" in reads(live(table))
    assert "Players" not in reads(live(table))


async def test_a_mob_takes_its_sheets_name_even_if_that_changed_while_the_scene_was_over(table):
    judge = table.judge

    async def rename(old, new):
        form = await judge.slash("sheet edit", character=old)
        await judge.submit(form, **{k: v.replace(old, new) for k, v in form.form.items()})

    await judge.slash("sheet create", name="Rat", threshold=9, npc=True)
    await judge.slash("scene add", name="Rat", count=2)
    await judge.slash("scene counter", name="Wounds", who="Rat 2", to=3)
    door = {"skill": "Climb", "rank": 3, "opposition": 3, "task": "the door", "dice": 3}
    table.dice.will_roll(6, 6, 5)
    await judge.slash("roll", character="Rat 2", **door)
    await judge.slash("scene end")
    await rename("Rat", "Vole")
    await judge.slash("scene undo")
    assert "Added Vole 3" in (await judge.slash("scene add", name="Vole")).text
    longest = "V" * 50
    await rename("Vole", longest)
    changed = await judge.slash("scene counter", name="Wounds", who=f"{longest[:46]} 2", change=1)
    assert "3 → 4" in changed.text
    await rename(longest, "Mole")
    assert "Added Mole 4" in (await judge.slash("scene add", name="Mole")).text
    assert "locked" in (await judge.slash("roll", character="Mole 2", **door)).refusal


async def test_an_ended_scene_does_not_reopen_beside_another(table):
    first = await ambush(table)
    await table.judge.tap(await more(table), "End")
    await table.judge.slash("scene start")
    menu = await table.judge.tap(first, "Judge")
    assert "cannot reopen" in (await table.judge.tap(menu, "Undo")).refusal


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"name": "Rat", "threshold": 5, "count": 25}, "at most 30"),
        ({"name": "Ayla"}, "already"),
        ({"name": "Ayla", "count": 2}, "player's character"),
        ({"name": "all", "threshold": 5}, "stands for everyone"),
        ({"name": "Rat", "threshold": 5, "skills": "Bite 11"}, "0 to 10"),
        ({"name": "R" * 51, "threshold": 5}, "at most 50"),
        ({"name": "R" * 50, "threshold": 5, "count": 2}, "at most 46"),
        ({"name": "Rat", "threshold": 5, "side": "s" * 31}, "at most 30"),
    ],
)
async def test_what_cannot_be_added(table, options, words):
    await ambush(table)
    assert words in (await table.judge.slash("scene add", **options)).refusal


async def test_a_player_who_deletes_their_data_leaves_the_scene_and_its_undo(table):
    await ambush(table)
    await table.ayla.slash("scene counter", name="Arrows", who="Ayla", to=4242)
    exported = await table.ayla.slash("privacy export")
    assert any(b"4242" in data for data in exported.files.values())
    await table.judge.slash("scene condition", name="Fog")
    await table.judge.tap(await panel(table, "Ayla"), "Mark out")
    await table.ayla.tap(await table.ayla.slash("privacy delete"), "Delete")
    for _ in range(3):
        card = (await table.judge.slash("scene undo")).card
        assert "Players\n○ Bram\nNPCs" in reads(card)


async def test_a_list_reads_its_own_labels_back(table):
    card = await ambush(table)
    who = await table.judge.typing_on("scene remove", "who", "Ay", ", Goblin 3", ", Bram")
    await table.judge.slash("scene remove", who=who)
    assert "Players" not in card.text
    assert "○ Goblin 1–2, 4" in reads(card)


async def test_a_newcomer_joins_by_a_short_form(table):
    card, newcomer = await ambush(table), table.join("Nia")
    form = await newcomer.tap(await newcomer.tap(card, "Join"), "Type the numbers")
    await newcomer.submit(form, name="Dara", skill="Sling", rank="2", threshold="13")
    assert "○ Dara" in reads(card)
    assert "tap Judge, then Add" in (await table.judge.tap(card, "Join")).refusal


async def test_a_slip_of_a_one_offs_name_is_asked_about(table):
    await table.judge.slash("scene add", name="Goblin", threshold=11)
    asked = await table.judge.slash("scene add", name="Goblinn", threshold=13)
    assert "Goblinn is nearly Goblin" in asked.privately
