"""A campaign moves between servers whole, and gives nobody data unasked."""

import io
import json

import pytest
from PIL import Image

from harness.campaigns import zipped
from tests.support.table import Person


def picture():
    file = io.BytesIO()
    Image.new("RGB", (300, 300), "teal").save(file, "PNG")
    return file.getvalue()


async def abroad(table):
    """The same three people, in an empty channel of another server."""
    guild = table.env.create_guild("Abroad")
    channel = guild.create_text_channel("table")
    people = (table.judge, table.ayla, table.bram)
    moved = [Person(table, guild.add_member(person.actor.user), channel) for person in people]
    await table.env.settle()
    return moved


async def exported(judge):
    return (await judge.slash("table export")).files["table.json"]


async def bring(judge, data):
    return await judge.slash("table import", file=("table.json", data))


async def campaign(table):
    judge, ayla = table.judge, table.ayla
    await judge.slash("table settings", odds=False, remind_after=12)
    await judge.slash("sheet create", name="Wyrm", threshold=41, skills="Bite 3", hidden=True)
    await ayla.slash("sheet portrait", file=("ayla.png", picture()))
    await ayla.slash("move save", name="Longbow", skill="Ranged", against="Reflexes", effect="HD")
    table.dice.will_roll(6, 6, 6)
    await ayla.slash("roll", skill="Climb", opposition=3, task="the vault")
    table.dice.will_roll(6, 6, 5)
    await judge.slash("call", skill="Climb", opposition=3, who="Bram", blind=True)
    await table.bram.slash("sheet create", name="Mae", skills="Health 4, Close Combat 4")
    await table.bram.slash("fight health", change=-1)
    await judge.slash("scene start", title="The Ford")
    await judge.slash("scene counter", name="Wounds", who="Ayla", to=3, max=10)


async def test_a_campaign_moves_and_exports_the_same_again(table):
    await campaign(table)
    await table.bram.slash("sheet create", name="Spy", threshold=9, skills="Sneak 1", npc=True)
    table.dice.will_roll(1)
    await table.bram.slash("roll", skill="Sneak", opposition=1, character="Spy", secret=True)
    data = await exported(table.judge)
    judge, ayla, bram = await abroad(table)
    before = await table.contents()
    preview = await bring(judge, data)
    assert "The Ford" in preview.privately.partition("Left behind")[2]
    assert (await table.contents())["characters"] == before["characters"]

    card = (await judge.tap(preview, "Import")).card
    assert "Wyrm" not in card.text
    assert "no character" in (await ayla.slash("sheet show")).refusal
    first = json.loads(data)
    assert json.loads(await exported(judge))["characters"] == first["characters"]
    for player in (ayla, bram):
        await player.tap(card, "Claim")
    assert not card.buttons

    again = json.loads(await exported(judge))
    assert (again["characters"], again["settings"]) == (first["characters"], first["settings"])
    assert again["log"][: len(first["log"])] == first["log"]
    assert "Spy" not in (await ayla.slash("sheet list")).privately
    sheet = await ayla.slash("sheet show")
    assert all(words in sheet.text for words in ("Longbow", "Wounds", ".webp"))
    assert "3 of 4" in (await bram.slash("sheet show", character="Mae")).text
    retry = await ayla.slash("roll", skill="Climb", opposition=3, task="the vault")
    assert "locked" in retry.refusal
    log = (await bram.slash("log export")).files.popitem()[1].decode()
    assert "the vault" in log
    assert "imported" in log
    assert "= 17" not in log
    assert "= 17" in (await judge.slash("log export")).files.popitem()[1].decode()


async def test_a_sheet_is_only_for_its_player_or_a_judge_who_takes_it_over(table):
    judge, ayla, _ = await abroad(table)
    card = (await judge.tap(await bring(judge, await exported(table.judge)), "Import")).card
    stranger = table.join("Sam", guild=judge.actor.guild, channel=judge.channel)
    assert "No sheet here waits" in (await stranger.tap(card, "Claim")).refusal
    await ayla.slash("sheet create", name="Ayla", threshold=9, skills="Swim 1")
    assert "Which do you keep?" in (await ayla.tap(card, "Claim")).privately
    again = await judge.slash("table export")
    assert "The unclaimed Ayla" in again.privately.partition("Left behind")[2]
    elsewhere, *_ = await abroad(table)
    assert "Import this" in (await bring(elsewhere, again.files["table.json"])).privately
    menu = (await judge.tap(card, "Judge")).panel
    assert menu.buttons == ["Close"]
    assert "drops the sheets" in menu.text
    taken = await judge.choose((await judge.tap(card, "Claim")).panel, "Bram")
    assert "takes over Bram" in taken.text
    assert "cannot be voided" in (await judge.slash("table void")).refusal
    await judge.slash("table close")
    assert "dropped: Ayla" in card.text


async def test_only_a_judge_imports_and_only_to_an_empty_table(table):
    data = await exported(table.judge)
    assert "Only a judge" in (await bring(table.ayla, data)).refusal
    role = table.guild.create_role("GMs")
    await table.join("Mo", manage_server=True).slash("table settings", judge_role=role)
    vacant = table.ayla.at(table.guild.create_text_channel("vacant"))
    assert "reserves judging" in (await bring(vacant, data)).refusal
    preview = await bring(table.judge, data)
    table.dice.will_roll(4)
    await table.ayla.slash("dice", expression="d6")
    assert "needs an empty one" in (await table.judge.tap(preview, "Import")).refusal
    assert "Nothing was imported" in (await table.judge.tap(preview, "Cancel")).privately


async def test_a_bad_file_is_refused_by_its_cause(table):
    data = await exported(table.judge)
    judge, *_ = await abroad(table)

    def changed(old, new):
        assert old.encode() in data
        return data.replace(old.encode(), new.encode(), 1)

    for file, cause in (
        (data[:-20], "damaged"),
        (b"\xff\xfe\x00", "damaged"),
        (b"[" * 100_000, "damaged"),
        (b'{"version": 1, "sheets": []}', "/sheet import"),
        (changed('"version":1', '"version":2'), "newer release"),
        (changed("Threshold: 15", "Threshold: 99"), "Threshold"),
        (changed('"health_lost":0', '"health_lost":"x"'), "at characters.0.health"),
        (changed('"health_lost":0', '"portrait":"AAAA"'), "portrait of Ayla"),
        (changed('"counters":[]', '"counters":[{"name":"W"},{"name":"w"}]'), "two counters"),
        (changed('"player_id":"', '"player_id":"' + "0" * 19), "has no id"),
        (changed('"damage_per_health":3', '"damage_per_health":0'), "Damage per Health"),
        (changed('"faces":[]', '"faces":[[6,7]]'), "impossible"),
        (zipped(b" " * (33 * 1024**2)), "unpacks to more"),
        (zipped(data)[:-9], "damaged"),
    ):
        assert cause in (await bring(judge, file)).refusal
    assert "Import this campaign?" in (await bring(judge, zipped(data))).privately


@pytest.mark.parametrize("forged", ["\\u0002@123456789012345678\\u0003", "@everyone \\u0000"])
async def test_a_files_text_stays_text(table, forged):
    data = (await exported(table.judge)).replace(b"becomes the judge", forged.encode())
    judge, *_ = await abroad(table)
    await judge.tap(await bring(judge, data), "Import")
    log = (await judge.slash("log show")).text
    assert "<@123" not in log
    assert "@everyone" not in log


async def test_a_files_names_are_tidied_and_its_ids_mean_nothing(table):
    whole = json.loads(await exported(table.judge))
    lock = {"skill": "Climb", "task": "the\n\nvault " + "x" * 200, "rank": 3}
    whole["characters"][0] |= {"counters": [{"name": "Deep\n\nWounds"}], "locks": [lock]}
    whole["log"][0] |= {"text": "meddles", "details": {"characters": list(range(9))}}
    judge, ayla, _ = await abroad(table)
    card = await judge.tap(await bring(judge, json.dumps(whole).encode()), "Import")
    await ayla.tap(card.card, "Claim")
    assert "Deep Wounds" in (await ayla.slash("sheet show")).text
    assert "the vault" in (await ayla.slash("locks show")).text
    assert "meddles" not in (await ayla.slash("log show", character="Ayla")).text


async def test_an_importer_is_told_when_the_clash_of_names_lies_in_the_file(table):
    await table.judge.slash("sheet create", name="Ayla", threshold=9, skills="Swim 1", npc=True)
    _, ayla, _ = await abroad(table)
    assert "Rename one where" in (await bring(ayla, await exported(table.judge))).refusal


async def test_a_one_offs_lock_is_named_as_left_behind_and_passes_to_no_npc(table):
    await table.judge.slash("sheet create", name="Spy", threshold=9, skills="Melee 2", npc=True)
    await table.judge.slash("scene start")
    await table.judge.slash("scene add", name="Goblin", threshold=5, skills="Melee 2")
    table.dice.will_roll(6, 6)
    await table.judge.slash("roll", skill="Melee", opposition=2, character="Goblin", task="door")
    made = await table.judge.slash("table export")
    assert "1 lock that no sheet holds" in made.privately
    judge, ayla, _ = await abroad(table)
    await judge.tap(await bring(judge, made.files["table.json"]), "Import")
    assert "No task is locked" in (await ayla.slash("locks show")).privately


async def test_a_sheet_that_waits_is_a_step_like_any_other(table):
    judge, ayla, bram = await abroad(table)
    imported = await judge.tap(await bring(judge, await exported(table.judge)), "Import")
    assert imported.pings == {ayla.id, bram.id}
    assert "an imported campaign" in (await ayla.slash("inbox")).privately
    assert "Claim" in (await bram.slash("play")).panel.buttons
    pointed = await ayla.slash("roll", skill="Climb", opposition=3)
    assert "You now have Ayla" in (await ayla.tap(pointed, "Claim")).text
    assert "Nothing waits for you" in (await ayla.slash("inbox")).privately
    assert "1 step waits" in (await bram.slash("inbox")).privately


@pytest.mark.parametrize(("label", "kept"), [("the imported", "Ranged"), ("my own", "Swim")])
async def test_a_clash_of_names_keeps_either_sheet_with_the_campaigns_locks(table, label, kept):
    await campaign(table)
    judge, ayla, _ = await abroad(table)
    card = (await judge.tap(await bring(judge, await exported(table.judge)), "Import")).card
    await ayla.slash("sheet create", name="Ayla", threshold=9, skills="Swim 1, Climb 3")
    await ayla.tap(await ayla.tap(card, "Claim"), f"Keep {label} sheet")
    sheet = (await ayla.slash("sheet show")).text
    assert [skill for skill in ("Ranged", "Swim") if skill in sheet] == [kept]
    retry = await ayla.slash("roll", skill="Climb", opposition=3, task="the vault")
    assert "locked" in retry.refusal
    assert "No sheet here waits" in (await ayla.tap(card, "Claim")).refusal
