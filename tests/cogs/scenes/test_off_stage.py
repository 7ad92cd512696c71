"""NPCs who wait off stage."""

from tests.support.judging import flow
from tests.support.scenes import ambush, live, reads
from tests.support.sheets import bring


async def known_to_a_player(table):
    told = [m.text for m in table.messages() if not m.private]
    for command in ("log show", "sheet list", "table show", "play", "privacy export"):
        result = await table.ayla.slash(command)
        told += [result.text, *(data.decode(errors="ignore") for data in result.files.values())]
    told += [str(await table.ayla.suggestions("roll", "target"))]
    return "\n".join(told)


async def test_nobody_else_knows_of_them_until_a_tap_brings_them_in(table):
    await ambush(table)
    await bring(table.judge, "Name: Ogre\nNPC: yes\nThreshold: 18\nMelee 4")
    adding = await table.judge.tap(await flow(table, "Add"), "Off stage")
    waiting = await table.judge.choose(await table.judge.choose(adding, "A mob of 2"), "Ogre")
    assert waiting.private
    await table.restart()
    assert "Ogre" not in await known_to_a_player(table)

    await table.judge.choose(waiting, "Ogre × 2")
    assert "Ogre 1–2" in reads(live(table))
    await table.judge.slash("scene undo")
    assert "**Ogre" not in live(table).text
    await table.judge.slash("scene add", name="ogre")
    assert "Ogre 1–2" in reads(live(table))
    assert "Off stage" not in (await table.judge.slash("judge")).text


async def test_an_undo_does_not_name_them_and_a_new_judge_does_not_see_them(table):
    await ambush(table)
    for name in ("Ogre", "Troll"):
        await table.judge.slash("scene add", name=name, threshold=18, off_stage=True)
    await table.judge.slash("scene undo")
    assert "Troll" not in await known_to_a_player(table) + (await table.judge.slash("judge")).text
    assert "Ogre" in (await table.judge.slash("judge")).text
    await table.judge.slash("table judge", member=table.judge.actor, change="remove")
    assert "Ogre" not in (await table.ayla.slash("judge")).text


async def test_a_players_character_cannot_wait(table):
    await table.judge.slash("scene start")
    await table.judge.slash("scene remove", who="Ayla")
    refused = await table.judge.slash("scene add", name="Ayla", off_stage=True)
    assert "a player's character" in refused.refusal


async def test_one_who_waits_hidden_is_hidden_at_once(table):
    await bring(table.judge, "Name: Imp\nNPC: yes\nThreshold: 37\nWit 1")
    await table.judge.slash("scene add", name="Imp", off_stage=True, hidden=True)
    table.dice.seed()
    rolled = await table.judge.slash("roll", character="Imp", skill="Wit", opposition=1)
    assert "37" not in rolled.card.text
