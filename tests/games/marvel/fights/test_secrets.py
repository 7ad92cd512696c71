"""What a fight keeps secret: declarations, the judge's fudging, and a hidden NPC's numbers."""

import copy
import json

import pytest

from tests.support.marvel import SHADE, arithmetic, brawl, duel, exchange_blows, log_of, seat_heroes
from tests.support.sheets import bring


@pytest.fixture
async def table(empty_table):
    return await seat_heroes(empty_table)


@pytest.fixture
async def previewed(table):
    """A duel's first round at the preview: the thug has rolled 10 and 2, and Mae 5 and 1."""
    await table.judge.slash("table settings", fudging=True)
    await duel(table, health=9)
    return await exchange_blows(table, mae=(5, 1), thug=(10, 2))


async def all_that_shows(person):
    """Everything about the open fight that someone can make the bot show."""
    status = await person.slash("fight status")
    labels = set(status.card.buttons) & {"Declare", "Judge", "View"}
    seen = [status.card.text, *[(await person.tap(status.card, label)).text for label in labels]]
    seen += [(await person.slash(command)).text for command in ("table show", "log show")]
    seen += [
        str(await person.suggestions("fight declare", option, character="Mae"))
        for option in ("target", "action", "weapon")
    ]
    return sorted(seen)


async def test_nobody_else_can_tell_one_declaration_from_another(table):
    await brawl(table, count=2)
    views = []
    for plan in ({"offense": 7, "target": "Thug 2", "weapon": "Knife"}, {"offense": 0}):
        await table.ayla.slash("fight declare", **plan)
        views.append([await all_that_shows(person) for person in (table.bram, table.judge)])
    assert views[0] == views[1]


async def test_a_judge_can_neither_open_nor_replace_a_players_declaration(table):
    card = await brawl(table)
    asked = await table.judge.tap(card, "Declare")
    await table.ayla.slash("fight declare", offense=7)
    for refused in (
        await table.judge.tap(asked, "Mae"),
        await table.judge.slash("fight declare", offense=0, character="Mae"),
    ):
        assert "only their player can see or change that" in refused.refusal


async def test_a_round_waits_at_the_preview_with_its_declarations_frozen(table, previewed):
    assert previewed.pings == {table.judge.id}
    assert "Split" not in previewed.text
    assert "Only a judge" in (await table.ayla.tap(previewed.card, "Preview")).refusal
    for refused in (
        await table.ayla.slash("fight declare", offense=0),
        await table.bram.slash("fight join"),
        await table.judge.slash("fight remove", name="Thug"),
        await table.judge.slash("fight health", character="Thug", change=-1),
    ):
        assert "dice are rolled" in refused.refusal


async def test_a_fudged_die_survives_a_restart_and_only_the_judges_log_has_its_true_face(
    table, previewed
):
    panel = await table.judge.tap(previewed.card, "Preview")
    assert "**Hits** Mae" in panel.panel.text
    assert (await table.judge.choose(panel, "Offense die: 3")).private
    await table.restart()
    reopened = await table.judge.slash("fight resolve")
    assert "offense die is fudged from 10 to 3" in reopened.privately
    shown = await table.judge.tap(reopened, "Show the round")
    assert (
        "Offense [3] +3 = **6** · Defense [2] +4 = **6**\n➜ Misses Mae: 6 against 7."
        in await arithmetic(table.ayla, shown)
    )
    assert "fudged" not in shown.card.text + await arithmetic(table.ayla, shown) + await log_of(
        table.ayla
    )
    assert "d10 3 (fudged from 10)" in await log_of(table.judge)


async def test_the_faces_on_record_leave_out_every_die_that_could_have_been_fudged(
    table, previewed
):
    await table.judge.tap(await table.judge.tap(previewed.card, "Preview"), "Show the round")
    faces = await table.env.bot.database.read(
        lambda db: db.exec_driver_sql("SELECT faces FROM log ORDER BY id DESC").scalar()
    )
    assert json.loads(faces) == [[10, 5], [10, 1], [6, 3]]


async def test_no_players_die_can_be_fudged(table, previewed):
    panel = (await table.judge.tap(previewed.card, "Preview")).panel
    assert [option["label"] for option in panel.options if "Mae" in option["label"]] == []
    # The menu for the thug's die, as it would be for Mae's.
    rows = copy.deepcopy(panel.stored.components)
    menu = rows[0]["components"][0]
    menu["custom_id"] = menu["custom_id"].replace(":2/offense", ":1/offense")
    panel.stored.components = rows
    assert "never a player's" in (await table.judge.choose(panel, "Offense die: 1")).refusal


async def test_a_preview_is_useless_to_a_former_judge_and_once_fudging_is_off(table, previewed):
    panel = await table.judge.tap(previewed.card, "Preview")
    await table.judge.slash("table settings", fudging=False)
    assert "switched off" in (await table.judge.choose(panel, "Offense die: 1")).refusal
    await table.judge.slash("table judge", member=table.bram.actor)
    await table.judge.slash("table judge", change="remove")
    assert "Only a judge" in (await table.judge.choose(panel, "Offense die: 1")).refusal
    assert "Only a judge" in (await table.judge.tap(panel, "Show the round")).refusal


async def test_the_judge_picks_whose_dice_to_fudge_in_a_mob(table):
    await table.judge.slash("table settings", fudging=True)
    await duel(table, count=2)
    table.dice.will_roll(3, 3, 5, 1, 2, 3, 4)
    panel = (await table.judge.slash("fight resolve")).panel
    fudged = await table.judge.choose(await table.judge.choose(panel, "Thug 2"), "Defense die: 9")
    assert "Thug 2's defense die is fudged from 4 to 9." in fudged.privately


async def test_players_see_what_a_hidden_npc_does_and_none_of_its_numbers(table):
    await bring(table.judge, SHADE)
    await duel(table, name="Shade", score=None)
    played = await exchange_blows(table, d6=1, mae=(10, 10), thug=(1, 1), offense_bonus=20)
    assert "**Mae** hits Shade\n**Shade** hits Mae: **−1 Health**\n" in played.card.text
    veiled = await arithmetic(table.ayla, played)
    assert "**Hits** Shade.\n" in veiled
    assert "**Shade**\n➜ **Hits** Mae: −1 Health" in veiled
    full = (await table.judge.tap(played.card, "View")).privately
    full += await arithmetic(table.judge, played)
    secrets = ["Scythe", "/37", "= **19**", "= **23**", "16 damage", "Split 1/8"]
    assert all(secret in full for secret in secrets)
    hurt = await table.judge.slash("fight health", character="Shade", change=-1)
    asked = await table.ayla.slash("fight health", character="Shade")
    seen = [played.text, veiled, hurt.text, asked.refusal, *await all_that_shows(table.ayla)]
    seen.append(str(await table.ayla.suggestions("fight declare", "weapon", character="Shade")))
    seen.append(await log_of(table.ayla))
    for secret in (*secrets, "= 19", "= 23", "31 →", "def ·", "Mist"):
        assert secret not in "\n".join(seen)
