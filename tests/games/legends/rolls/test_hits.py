"""What a judge does on the card of a hit, and who says what defends a hidden NPC."""

from tests.support.scenes import live, reads
from tests.support.sheets import bring

WYRM = {"name": "Wyrm", "threshold": 2, "skills": "Scales 3, Cunning 1", "hidden": True}


async def shoot(table, target="Rat", **options):
    table.dice.will_roll(1, 2, 5)
    return (
        await table.ayla.slash("roll", skill="Ranged", target=target, opposition=3, **options)
    ).new[0]


async def test_marking_out_is_undone_on_both_cards(table):
    await table.judge.slash("scene add", name="Rat", threshold=2)
    hit = await shoot(table, effect="HD")
    assert hit.buttons == ["Add 5 to Rat's Wounds", "Mark out", "More"]
    await table.judge.tap(hit, "Mark out")
    assert "Mark out" not in await table.judge.offered(hit)
    await table.judge.slash("scene undo")
    assert "is out" not in hit.text
    assert "~~Rat~~" not in live(table).text
    await table.judge.tap(
        await table.judge.choose(await table.judge.slash("judge"), "Rat"), "Mark out"
    )
    assert "out already" in (await table.judge.tap(hit, "Mark out")).refusal


async def test_an_effect_is_given_after_the_dice(table):
    await table.judge.slash("scene add", name="Rat", threshold=2)
    hit = await shoot(table)
    assert hit.title == "Succeeds against Rat"
    assert "Give an effect" not in await table.ayla.offered(hit)
    await table.judge.choose(await table.judge.tap(hit, "Give an effect"), "2HD · 7")
    assert hit.title == "Lands on Rat"
    await table.judge.tap(hit, "Add 7 to Rat's Wounds")
    assert "Wounds 7" in live(table).text


async def test_a_void_after_healing_leaves_no_negative_wounds(table):
    await table.judge.slash("scene add", name="Rat", threshold=2)
    hit = await shoot(table, effect="HD")
    await table.judge.tap(hit, "Add 5")
    await table.judge.slash("scene counter", name="Wounds", who="Rat", change=-4)
    await table.judge.tap(await table.judge.tap(hit, "Judge"), "Void")
    assert "Wounds 0" in live(table).text


async def test_the_judge_is_asked_once_what_defends_a_hidden_npc(table):
    await table.judge.slash("scene add", count=2, **WYRM)
    panel = await table.ayla.slash("play")
    for pick in ("Ranged", "Wyrm 1"):
        panel = await table.ayla.choose(panel, pick)
    assert "Against" not in panel.text
    asked = await table.ayla.tap(panel, "Roll")
    assert asked.pings == {table.judge.id}
    assert "Scales" not in (await table.ayla.tap(asked.card, "Choose")).refusal
    await table.restart()
    answered = await table.judge.choose(await table.judge.tap(asked.card, "Choose"), "Scales")
    assert answered.pings == {table.ayla.id}
    table.dice.will_roll(1, 2, 3, 1, 1, 1)
    rolled = await table.ayla.tap(answered.card, "Roll")
    assert "opposition 3" in rolled.text

    table.dice.seed()
    second = await table.bram.slash("roll", skill="Melee", target="Wyrm 2")
    assert "opposition 3" in second.text
    assert not [m for m in table.messages() if not m.private and "Scales" in m.text]


async def test_a_sheet_says_what_defends_it_and_gives_each_of_its_mob_counters(table):
    sheet = "Name: Imp\nNPC: yes\nThreshold: 9\nWit 4, Claws 2\nDefends with: Claws"
    await bring(table.judge, f"{sheet}\nCounters: Wounds up to 6")
    await table.judge.slash("scene add", name="Imp", count=2)
    assert "Imp 1–2 · Wounds 0/6" in reads(live(table))
    card = (await table.bram.slash("roll", skill="Melee", target="Imp 1")).card
    assert "Imp 1 (Claws)" in card.text
    assert "opposition 2" in card.text


async def test_the_answer_is_kept_on_a_stored_sheet(table):
    await bring(table.judge, "Name: Imp\nHidden: yes\nThreshold: 9\nWit 4, Claws 2")
    await table.judge.slash("scene add", name="Imp")
    asked = await table.bram.slash("roll", skill="Melee", target="Imp")
    assert "asked already" in (await table.bram.slash("roll", skill="Melee", target="Imp")).refusal
    answered = await table.judge.choose(await table.judge.tap(asked.card, "Choose"), "Claws")
    await table.bram.tap(answered.card, "Cancel")
    assert "Nothing was rolled" in answered.card.text
    sheet = await table.judge.slash("sheet export", character="Imp")
    assert b"Defends with: Claws" in b"".join(sheet.files.values())


async def test_voiding_a_hit_brings_its_target_back(table):
    await table.judge.slash("scene add", name="Rat", threshold=2)
    hit = await shoot(table, effect="HD")
    await table.judge.tap(hit, "Mark out")
    await table.judge.tap(await table.judge.tap(hit, "Judge"), "Void")
    assert "~~Rat~~" not in live(table).text
    assert "adding Rat" in (await table.judge.slash("scene undo")).text


async def test_a_hit_marks_nobody_out_in_a_later_scene(table):
    await bring(table.judge, "Name: Rat\nNPC: yes\nThreshold: 2")
    await table.judge.slash("scene add", name="Rat")
    hit = await shoot(table, effect="HD")
    await table.judge.slash("scene end")
    await table.judge.slash("scene add", name="Rat")
    assert "no longer in the scene" in (await table.judge.tap(hit, "Mark out")).refusal
