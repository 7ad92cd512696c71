"""Who is in a fight, their Health from one fight to the next, and undo."""

import pytest

from tests.support.marvel import MAE, arithmetic, brawl, duel, exchange_blows, health, seat_heroes
from tests.support.sheets import bring

GUARD = """Name: Guard
NPC: yes
Health: 2
Actions: Driving 9, Shooting 5, Close Combat 3
Weapons: Pistol +1 (Shooting), Rifle +2 (Shooting)"""


@pytest.fixture
async def table(empty_table):
    return await seat_heroes(empty_table)


async def wound_mae(table):
    """A round of a duel in which Mae loses 2 Health and the thug none."""
    return await exchange_blows(table, mae=(1, 1), thug=(10, 10))


async def test_join_gives_someone_with_no_sheet_a_short_form_that_keeps_what_was_typed(table):
    card, cleo = await duel(table), table.join("Cleo")
    form = await cleo.tap(await cleo.tap(card, "Join"), "Type the numbers")
    faulty = await cleo.submit(form, name="Wisp", score="11", health="3")
    assert "must be from 1 to 10" in faulty.refusal
    form = await cleo.tap(faulty, "Open the form")
    assert form.form["name"] == "Wisp"
    joined = await cleo.submit(form, score="5")
    assert "**Wisp** · ▰▰▰ 3/3" in joined.card.text
    assert "Close Combat" in (await cleo.slash("sheet show")).text


async def test_join_asks_which_hero_when_none_is_active(table):
    cleo = table.join("Cleo")
    for name in ("Iris", "Wren"):
        await bring(cleo.at(table.guild.create_text_channel(name)), MAE.replace("Mae", name))
    asked = await cleo.tap(await duel(table), "Join")
    assert "**Iris**" in (await cleo.tap(asked, "Iris")).card.text


async def test_players_are_pinged_once_there_is_someone_to_fight_and_join_only_once(table):
    card = (await table.judge.slash("fight start")).card
    joined = await table.ayla.tap(card, "Join")
    assert (joined.card.id, joined.pings) == (card.id, set())
    assert "already in" in (await table.ayla.tap(card, "Join")).refusal
    assert "needs two sides" in (await table.ayla.slash("fight declare", offense=1)).refusal
    assert (await table.judge.slash("fight add", name="Thug", score=3)).pings == {table.ayla.id}
    assert not (await table.judge.slash("fight add", name="Thug", score=3)).pings


async def test_sides_can_be_named_and_namesakes_are_numbered(table):
    await duel(table)
    await table.bram.slash("fight join", side="Rivals")
    await table.judge.slash("fight add", name="Thug", score=3, side="rivals")
    card = (await table.judge.slash("fight add", name="Thug", score=3, count=2)).card
    assert "Fight · Mae vs NPCs vs Rivals" in card.text
    assert "Rivals\n**Rook** · ▰▰▰▰▰ 5/5\n**Thug 2**" in card.text
    assert "**Thug 3–4**" in card.text


@pytest.mark.parametrize(
    ("options", "shown"),
    [
        ({}, "Shooting with Rifle\nSplit 2/3"),
        ({"action": "driving"}, "Driving\nSplit 4/5"),
        ({"score": 7, "health": 6}, "Typed over Guard's sheet: score and Health."),
    ],
)
async def test_an_npc_fights_with_its_default_action_and_best_weapon(table, options, shown):
    await bring(table.judge, GUARD)
    await duel(table, **{"name": "Guard", "score": None} | options)
    played = await exchange_blows(table, mae=(1, 9), thug=(1, 10))
    assert shown in played.card.text + await arithmetic(table.ayla, played)


async def test_an_npc_keeps_its_wounds_but_a_mob_of_it_is_fresh(table):
    await bring(table.judge, GUARD)
    await duel(table, name="Guard", score=None)
    assert (await exchange_blows(table)).card.title == "Mae wins the fight"
    assert "is an NPC" in (await table.ayla.slash("fight health", character="Guard")).refusal
    await table.judge.slash("fight start")
    assert "Guard is down" in (await table.judge.slash("fight add", name="Guard")).refusal
    mob = await table.judge.slash("fight add", name="Guard", count=2)
    assert "**Guard 1–2** · ▰▰ 2/2" in mob.card.text


async def test_health_is_kept_per_table_and_heals_between_fights(table):
    await duel(table)
    await wound_mae(table)
    await table.judge.slash("fight end")
    elsewhere = table.ayla.at(table.guild.create_text_channel("other"))
    assert (await health(table.ayla, "Mae"), await health(elsewhere, "Mae")) == (2, 4)
    assert "Health 2 → 3" in (await table.ayla.slash("fight health", change=1)).text
    assert "**Mae** · ▰▰▰▱ 3/4" in (await duel(table)).text
    assert "4/4" in (await table.judge.slash("fight health", character="Mae", to=99)).card.text


async def test_a_character_is_in_one_fight_of_a_table_at_a_time(table):
    await duel(table)
    thread = await table.thread("alley")
    judge, ayla = table.judge.at(thread), table.ayla.at(thread)
    await judge.slash("fight start")
    assert "Mae is in Fight #1" in (await ayla.slash("fight join")).refusal
    hurt = await judge.slash("fight health", character="Mae", change=-1)
    assert "Mae is in Fight #1" in hurt.refusal
    await table.judge.slash("fight end")
    await ayla.slash("fight join")
    assert "Mae is in Fight #2" in (await table.judge.slash("fight undo", fight="1")).refusal


async def test_undo_restores_the_round_and_stored_health_by_command_or_button(table):
    await duel(table)
    await wound_mae(table)
    ended = await wound_mae(table)
    assert ended.card.title == "Thug wins the fight"
    undone = await table.judge.tap(await table.judge.tap(ended.card, "Judge"), "Undo")
    assert "2/4" in undone.card.text
    assert "Same as last round" in undone.card.buttons
    assert "Round 1: waiting for Mae" in (await table.judge.slash("fight undo")).card.text
    await table.judge.slash("fight end")
    assert await health(table.ayla, "Mae") == 4


async def test_undo_gives_back_only_what_the_round_took(table):
    await duel(table, health=1)
    await exchange_blows(table, mae=(10, 1), thug=(5, 1))
    await table.ayla.slash("fight health", change=-2)
    assert "**Mae** · ▰▰▱▱ 2/4" in (await table.judge.slash("fight undo", fight="1")).card.text


async def test_a_removal_can_be_undone(table):
    await brawl(table, count=2)
    assert "**Thug 1** ·" in (await table.judge.slash("fight remove", name="Thug 2")).card.text
    undone = await table.judge.slash("fight undo")
    assert "undoes removing Thug 2" in undone.text
    assert "**Thug 1–2**" in undone.card.text


async def test_undoing_an_end_keeps_the_declarations(table):
    await brawl(table)
    await table.ayla.slash("fight declare", offense=3)
    assert "Ended early" in (await table.judge.slash("fight end")).card.text
    assert "waiting for Rook" in (await table.judge.slash("fight undo")).card.text


async def test_a_fight_goes_on_after_a_sheet_in_it_is_deleted(table):
    await duel(table)
    asked = await table.ayla.slash("sheet delete", character="Mae")
    await table.ayla.tap(asked, "Delete")
    assert "2/4" in (await wound_mae(table)).card.text
    assert "4/4" in (await table.judge.slash("fight undo")).card.text


async def test_of_several_fights_a_command_means_your_own(table):
    await duel(table)
    await table.bram.slash("fight start", solo=True)
    assert "Rook" in (await table.bram.slash("fight status")).card.text
    assert "Rook" not in (await table.ayla.slash("fight status")).card.text
    assert (
        "Rook"
        in (await table.ayla.slash("fight status", fight="#2 · Rook with no opponent")).card.text
    )


async def test_of_several_fights_a_command_takes_the_only_one_that_fits_or_asks(table):
    async def in_second(person, command, **options):
        asked = await person.slash(f"fight {command}", **options)
        assert "Fight #1: Mae, Thug" in asked.privately
        done = await person.tap(asked, "Fight #2")
        assert "Fight #1" not in done.text
        return done

    table.dice.seed()
    await duel(table)
    await table.judge.slash("fight start")
    assert "Only a judge" in (await table.bram.slash("fight add", name="Imp", score=2)).refusal
    await in_second(table.bram, "join", character="Rook")
    await in_second(table.judge, "add", name="Thug", score=2, health=30, manual=True)
    assert "30 → 29" in (await in_second(table.judge, "health", character="Thug", change=-1)).text
    assert (
        "Thug\nDeclared"
        in (await in_second(table.judge, "declare", offense=1, character="Thug")).text
    )
    assert "Round 2" in (await in_second(table.judge, "resolve")).card.title
    await in_second(table.judge, "status")
    names = await table.judge.suggestions("fight remove", "name")
    assert [choice["value"] for choice in names] == ["Rook", "Thug", "Mae"]
    await in_second(table.judge, "remove", name="Thug")
    assert "Fight #1" in (await table.judge.slash("fight remove", name="Thug")).card.text


async def test_a_typed_declaration_asks_who_declares_and_at_whom(table):
    await brawl(table, count=2)
    asked = await table.judge.slash("fight declare", offense=3)
    assert asked.panel.buttons == ["Mae", "Rook"]
    asked = await table.judge.tap(asked, "Rook")
    assert asked.panel.buttons == ["Thug 1", "Thug 2"]
    declared = await table.judge.tap(asked, "Thug 2")
    assert "split 3/3\nOffense **+4** at Thug 2" in declared.panel.text


@pytest.mark.parametrize(
    ("command", "option", "first"),
    [
        ("fight declare", "target", "Thug · NPCs"),
        ("fight declare", "action", "Ranged Combat · pool 7"),
        ("fight declare", "weapon", "Pistol · +3"),
        ("fight remove", "name", "Mae · Players"),
        ("fight health", "character", "Mae"),
        ("fight join", "side", "Players"),
    ],
)
async def test_names_are_suggested(table, command, option, first):
    await duel(table)
    assert (await table.ayla.suggestions(command, option))[0]["name"] == first


async def test_a_renamed_combatant_answers_to_its_new_name_and_is_told_from_a_namesake(table):
    await brawl(table)

    async def rename(old, new):
        form = await table.bram.slash("sheet edit")
        await table.bram.submit(
            form, **{box: text.replace(old, new) for box, text in form.form.items()}
        )
        return (await table.judge.slash("fight status")).card

    assert (await rename("Rook", "Mae")).title == "Round 1: waiting for Mae and Mae 2"
    assert "Mae 2 has 5 of 5" in (await table.bram.slash("fight health")).privately
    assert (await rename("Mae", "Zoë")).title == "Round 1: waiting for Mae and Zoë"
    assert "removes Zoë" in (await table.judge.slash("fight remove", name="zoe")).text
    await rename("Zoë", "Hex")
    assert "**Hex**" in (await table.judge.slash("fight undo")).card.text


async def test_health_raised_on_the_sheet_counts_at_once_and_outlasts_an_undo(table):
    await duel(table)
    card = (await wound_mae(table)).card
    await table.ayla.slash("sheet set", skill="Health", rank=6)
    assert "4/6" in card.text
    assert "Mae's sheet has changed" in card.text
    assert "4 of 6" in (await table.ayla.slash("sheet show")).text
    assert "6/6" in (await table.judge.slash("fight undo")).card.text
    await wound_mae(table)
    lowered = await table.ayla.slash("sheet set", skill="Health", rank=2)
    assert lowered.card.title == "Thug wins the fight"
    assert (
        "on the sheet: Health 4 → 0. Mae is down. Thug wins the fight."
        in (await table.bram.slash("log show")).text
    )


async def test_a_one_off_with_nearly_a_known_name_is_asked_about(table):
    await bring(table.judge, GUARD)
    await duel(table)

    async def add(name, answer):
        asked = await table.judge.slash("fight add", name=name, score=4)
        assert "Whom do you mean?" in asked.privately
        return (await table.judge.tap(asked, answer)).card.text

    assert "**Guard** · ▰▰ 2/2" in await add("Gaurd", "Guard, from the sheet")
    assert "**Thug 2**" in await add("Thugg", "Another Thug")
    assert "**Rook** · ▰▰▰▰▰ 5/5" in await add("Rok", "Rook, from the sheet")
    assert "**Maé**" in await add("Maé", "A new NPC")
    for name in ("Thug", "Thug Boss", "Bot A", "Bot B"):
        assert not (await table.judge.slash("fight add", name=name, score=4)).private


async def test_a_newcomer_who_is_too_late_for_the_round_keeps_their_sheet(empty_table):
    table = await seat_heroes(empty_table)
    await table.judge.slash("table settings", fudging=True)
    early, late = table.join("Cy"), table.join("Di")
    form = await early.tap(await early.tap(await duel(table), "Join"), "Type the numbers")
    await exchange_blows(table)
    assert "rolled" in (await late.slash("fight join")).refusal
    saved = (await early.submit(form, name="Wren", score="3", health="3")).privately
    assert saved.startswith("Wren's sheet is saved. This round's dice are rolled")
    assert "nothing changed" not in saved
