"""/move, and Save as a move."""

import pytest

from bot.domain.sheets import SavedMove
from tests.support.sheets import VESPER, bring, fullest, stored, wyrm

LONGBOW = {"name": "Longbow", "skill": "ranged", "against": "Reflexes, Acrobatics", "effect": "hd"}


async def moves(person, name="Ayla"):
    return (await stored(person, character=name))[name].moves


async def test_save_list_replace_and_delete(table):
    ayla = table.ayla
    assert "None yet" in (await ayla.slash("move list")).privately

    saved = await ayla.slash("move save", **LONGBOW, advantage=1)
    assert "adds the move Longbow" in saved.text
    assert not saved.private
    against = ("Reflexes", "Acrobatics")
    assert await moves(ayla) == (SavedMove("Longbow", "Ranged", against, "HD", 1),)
    listed = (await table.bram.slash("move list", character="Ayla")).privately
    assert "**Longbow** · Ranged against Reflexes, Acrobatics; effect HD; advantage 1" in listed
    assert [c["value"] for c in await ayla.suggestions("move delete", "name", "lo")] == ["Longbow"]

    await ayla.slash("move save", name="Scramble", skill="Climb")
    await ayla.slash("move save", name="LONGBOW", skill="Ranged", disadvantage=2)
    assert await moves(ayla) == (
        SavedMove("LONGBOW", "Ranged", disadvantage=2),
        SavedMove("Scramble", "Climb"),
    )

    assert "Did you mean LONGBOW?" in (await ayla.slash("move delete", name="Longbo")).refusal
    assert "removes the move" in (await ayla.slash("move delete", name="longbow")).text
    assert await moves(ayla) == (SavedMove("Scramble", "Climb"),)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"effect": "lots"}, "rung of the ladder"),
        ({"name": "x" * 51}, "at most 50"),
        ({"name": " "}, "cannot be empty"),
        ({"name": "Climb"}, "another of Ayla's skills"),
        ({"against": ",".join("abcdefghijk")}, "at most 10"),
        ({"character": "Bram"}, "belongs to"),
    ],
)
async def test_a_bad_move_is_refused(table, options, words):
    assert words in (await table.ayla.slash("move save", **LONGBOW | options)).refusal


async def test_a_full_sheet_and_a_marvel_one_take_no_move(table):
    await bring(table.ayla, fullest("Tome"))
    assert "at most 60" in (await table.ayla.slash("move save", **LONGBOW)).refusal
    await bring(table.judge, VESPER)
    assert "Marvel character" in (await table.judge.slash("move save", **LONGBOW)).refusal


async def test_slips_in_the_skills_are_asked_about(table):
    ayla = table.ayla
    asked = await ayla.slash("move save", name="Longbow", skill="Rangd", against="Climb, Reflexs")
    asked = await ayla.tap(asked, "Ranged")
    assert "Did you mean Reflexes?" in asked.privately
    assert await moves(ayla) == ()
    await ayla.tap(asked, "Reflexes")
    assert await moves(ayla) == (SavedMove("Longbow", "Ranged", ("Climb", "Reflexes")),)

    asked = await ayla.slash("move save", name="Longbow", skill="2d6+3", against="Lore")
    assert "is not on Ayla's sheet" in asked.privately
    await ayla.tap(await ayla.tap(asked, "Save it untrained"), "Save it as typed")
    assert await moves(ayla) == (SavedMove("Longbow", "2d6+3", ("Lore",)),)


async def test_the_panel_opens_on_the_move_that_was_just_saved(table):
    ayla = table.ayla
    panel = await ayla.choose(await ayla.choose(await ayla.slash("play"), "Climb"), "Opposition 3")
    table.dice.will_roll(1, 2, 3)
    await ayla.tap(panel, "3 dice")
    await ayla.slash("move save", **LONGBOW)
    assert (await ayla.slash("play")).panel.title == "Longbow"


async def test_a_move_never_shadows_a_skill(table):
    ayla = table.ayla
    await ayla.slash("move save", name="Swim", skill="Climb")
    asked = await ayla.slash("sheet advance", skill="Swim")
    assert "cannot be both" in (await ayla.tap(asked, asked.panel.buttons[-1])).refusal
    await bring(ayla, "Name: Cat\nThreshold: 9\nSwim 1, Sailing 3\nMove: Swim (Sailing)")
    table.dice.will_roll(2)
    rolled = await ayla.slash("roll", skill="Swim", opposition=1, character="Cat")
    assert "Sailing" not in rolled.text


async def test_a_marvel_table_changes_no_character_from_elsewhere_unnamed(table):
    there = table.ayla.at(table.guild.create_text_channel("marvel"))
    await there.slash("sheet create", name="Mae", skills="Health 4, Close Combat 4")
    assert "Mae is a Marvel" in (await there.slash("move save", **LONGBOW)).refusal
    await there.slash("move save", **LONGBOW, character="Ayla")
    assert len(await moves(table.ayla)) == 1


async def test_an_npcs_moves_stay_private(table):
    await wyrm(table)
    saved = await table.judge.slash("move save", name="Bite", skill="Bite", character="Wyrm")
    assert "adds the move Bite" in saved.privately
    table.dice.will_roll(1, 2, 3, 4)
    await table.judge.slash("roll", skill="Bite", opposition=4, character="Wyrm")

    assert "only for its owner" in (await table.ayla.slash("move list", character="Wyrm")).refusal
    assert not await table.ayla.suggestions("move delete", "name", character="Wyrm")


async def test_the_list_has_pages(table):
    lines = "\n".join(f"Move: Trick {letter} (Climb)" for letter in "ABCDEFGHIJKLMNOPQRST")
    await bring(table.ayla, f"Name: Cat\nThreshold: 9\nClimb 2\n{lines}")
    listed = await table.ayla.slash("move list", character="Cat")
    assert "Trick T" not in listed.text
    assert "Trick T" in (await table.ayla.tap(listed, "Next")).privately


async def test_save_as_a_move_after_a_roll(table):
    table.dice.will_roll(6, 6, 6, 6)
    options = {"target": "Bram", "against": "Climb", "effect": "LD", "disadvantage": 1}
    card = (await table.ayla.slash("roll", skill="Ranged", **options)).card

    assert "Only the owner" in (await table.judge.tap(card, "Save as a move")).refusal
    form = await table.ayla.tap(card, "Save as a move")
    assert form.form == {"name": "Ranged", "against": "Climb", "effect": "LD"}
    wrong = await table.ayla.submit(form, name="Snap shot", effect="much")
    assert "rung of the ladder" in wrong.privately
    form = await table.ayla.tap(wrong, "Fix it")
    await table.ayla.submit(form, effect="HD")

    assert await moves(table.ayla) == (SavedMove("Snap shot", "Ranged", ("Climb",), "HD", 0, 1),)
