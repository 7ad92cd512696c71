"""/privacy export and delete."""

import io
import json
import re
import zipfile

import pytest
import sqlalchemy as sa

from bot.cogs.privacy.play import export
from bot.cogs.privacy.store import erasure
from bot.store import schema
from bot.store.engines import StoreError


async def dump(table):
    """Every row of the database, as text."""

    def read(db):
        tables = schema.metadata.sorted_tables
        return "\n".join(f"{t.name} {row}" for t in tables for row in db.execute(sa.select(t)))

    return await table.env.bot.database.read(read)


async def traces_of(table, person, name):
    rows = (await dump(table)).splitlines()
    return [row for row in rows if re.search(rf"{person.id}|\b{name}\b", row)]


async def delete(person):
    return await person.tap(await person.slash("privacy delete"), "Delete everything")


async def exported(person):
    result = await person.slash("privacy export")
    assert result.private
    return result.files["legends-data.json"].decode()


async def climb(person, *faces, **options):
    person.table.dice.will_roll(*faces)
    return await person.slash("roll", skill="Climb", opposition=len(faces), **options)


async def race(table, first="Ayla"):
    return await table.judge.slash(
        "contest start", first=first, second="Bram", skill="Climb", length=3, margin=1
    )


async def exchange(table, card, *people):
    table.dice.seed()
    await people[0].tap(card, "Roll")
    return (await people[1].tap(card, "Roll")).card


def in_another_server(table, person):
    guild = table.env.create_guild("Abroad")
    member = guild.add_member(person.actor.user)
    return type(person)(table, member, guild.create_text_channel("far"))


async def test_someone_who_never_played_is_told_so_and_leaves_no_trace(table):
    newcomer = table.join("Nova")
    assert "Nothing is stored" in (await newcomer.slash("privacy export")).privately
    await delete(newcomer.in_dm())
    assert not await traces_of(table, newcomer, "Nova")


async def test_the_export_holds_every_server_and_the_dm(table):
    await climb(table.ayla, 6, 6, 6, task="the wall", secret=True)
    await climb(table.ayla.at(await table.thread("hush", private=True)), 1, 2, 3, task="a rope")
    await table.ayla.slash("roll", skill="Clmb")
    abroad = in_another_server(table, table.ayla)
    await abroad.slash("table judge")
    await table.ayla.in_dm().slash("sheet create", name="Kit", threshold=9, skills="Swim 1")
    data = json.loads(await exported(abroad))
    by_server = {scope["server_id"]: scope for scope in data["scopes"]}
    home = by_server.pop(str(table.guild.id))
    assert (data["version"], data["user_id"]) == (1, str(table.ayla.id))
    assert by_server.pop(None)["characters"][0]["sheet"]["name"] == "Kit"
    assert [scope["judge_at"] for scope in by_server.values()] == [[str(abroad.channel.id)]]
    assert home["display_names"] == ["Alex"]
    assert home["characters"][0]["active_at"] == [str(table.channel.id)]
    assert [lock["task"] for lock in home["locks"]] == ["the wall"]
    assert home["drafts"][0]["input"]["attempt"]["skill"] == "Clmb"
    assert [record["yours"][0]["task"] for record in home["records"]] == ["the wall", "a rope"]
    assert [entry["dice"] for entry in home["log"][-2:]] == ["d6:6 d6:6 d6:6", "d6:1 d6:2 d6:3"]


async def test_what_the_caller_may_not_see_leaves_their_export_unchanged(table):
    await climb(table.ayla, 1, 2, 3)
    before = await exported(table.ayla)
    table.dice.will_roll(6, 6, 6)
    await table.judge.slash("call", skill="Climb", opposition=3, who="Ayla", task="x", blind=True)
    await climb(table.bram, 1, 2, 3, target="Ayla", secret=True)
    room = await table.thread("hush", private=True)
    await climb(table.bram.at(room), 1, 2, 3, target="Ayla")
    backstage = table.guild.create_text_channel("backstage")
    await climb(table.bram.at(backstage), 1, 2, 3, task=f"surprise {table.ayla.mention}")
    assert await exported(table.ayla) == before


async def test_the_export_has_neither_an_opponents_sealed_dice_nor_a_hidden_threshold(table):
    await table.judge.slash(
        "sheet create", name="Ogre", threshold=37, skills="Climb 3", npc=True, hidden=True
    )
    await climb(table.judge, 1, 2, 3, character="Ogre", target="Bram")
    card = await race(table)
    before = await exported(table.bram)
    table.dice.will_roll(5, 4, 5)
    await table.ayla.tap(card, "Roll")
    assert await exported(table.bram) == before
    assert "Ogre" in before
    assert "37 or less" not in before
    assert '"threshold": 37' not in before
    [contest] = json.loads(await exported(table.ayla))["scopes"][0]["records"]
    assert contest["yours"][0]["pool"]["faces"] == [5, 4, 5]


async def test_a_long_history_comes_in_parts_and_a_big_file_zipped(table, monkeypatch):
    for n in range(3):
        await climb(table.ayla, 1, 2, 3, task=f"wall {n}")
    monkeypatch.setattr(export, "ROWS_PER_PART", 2)
    monkeypatch.setattr(
        "discord.Interaction.filesize_limit", property(lambda _: 100, lambda *_: None)
    )
    first = await table.ayla.slash("privacy export")
    second = await table.ayla.tap(first, "Next part")
    assert "part 2 of 2" in second.text
    assert not second.panel.buttons
    archive = zipfile.ZipFile(io.BytesIO(second.files["legends-data-2.zip"]))
    [scope] = json.loads(archive.read("legends-data-2.json"))["scopes"]
    assert [record["yours"][0]["task"] for record in scope["records"]] == ["wall 2"]


async def test_long_lines_come_in_more_parts_and_none_is_lost(table, monkeypatch):
    for n in range(3):
        await climb(table.ayla, 1, 2, 3, task=f"wall {n}")

    def log(result):
        [scope] = json.loads(result.files.popitem()[1])["scopes"]
        return scope["log"]

    whole = log(await table.ayla.slash("privacy export"))
    monkeypatch.setattr(export, "CHARACTERS_PER_PART", 1)
    part = await table.ayla.slash("privacy export")
    assert f"part 1 of {len(whole)}" in part.text
    lines = log(part)
    for _ in whole[1:]:
        lines += log(part := await table.ayla.tap(part, "Next part"))
    assert lines == whole


async def test_deleting_asks_first_and_offers_the_export(table):
    before = await dump(table)
    asked = await table.ayla.slash("privacy delete")
    assert asked.private
    assert (await table.ayla.tap(asked, "Export first")).files
    assert "Nothing was deleted" in (await table.ayla.tap(asked, "Cancel")).privately
    assert await dump(table) == before


async def test_deleting_leaves_neither_id_nor_name_anywhere(table):
    alex, judge, bram = table.ayla, table.judge, table.bram
    await judge.slash("table judge", member=alex.actor)
    await climb(alex, 6, 6, 6, task=f"{alex.mention}'s wall", secret=True)
    await alex.slash("sheet create", name="Alex the Ogre", threshold=9, skills="Melee 2", npc=True)
    await alex.slash("roll", skill="Clmb")
    await climb(bram, 1, 2, 3, target=alex.mention)
    await climb(bram, 6, 6, 6, task=f"impress {alex.mention}")
    await bram.slash("roll", skill="Clmb", target=alex.mention)
    await judge.slash("call", skill="Climb", opposition=3, who=alex.mention)
    await exchange(table, await race(table, alex.mention), alex, bram)
    await climb(alex.at(await table.thread("hush", private=True)), 1, 2, 3, task="a rope")
    for elsewhere in (alex.in_dm(), in_another_server(table, alex)):
        await elsewhere.slash("table settings", odds=False)
        await climb(elsewhere, 6, 6, 6, rank=3, threshold=9, task="a cliff")
        await elsewhere.slash("locks lift")
        await climb(elsewhere, 6, 6, 6, rank=3, threshold=9, task="a cliff")
    assert len(await traces_of(table, alex, "Alex")) > 30

    asked = await alex.in_dm().slash("privacy delete")
    await table.restart()
    assert "has been deleted" in (await alex.in_dm().tap(asked, "Delete everything")).text
    assert await traces_of(table, alex, "Alex") == []
    assert "Nothing is stored" in (await alex.slash("privacy export")).privately
    assert "impress a former player" in (await bram.slash("locks show")).text
    log = (await bram.slash("log export")).files.popitem()[1].decode()
    assert "makes a former player a judge" in log
    assert "Ayla vs Bram" in log
    assert "wall" not in log


async def test_a_judge_plays_on_and_undoes_a_contest_that_a_player_has_left(table):
    card = await exchange(table, await race(table), table.ayla, table.bram)
    await delete(table.ayla)
    await table.bram.tap(card, "Roll")
    played = await table.judge.tap(await table.judge.tap(card, "Roll"), "Roll for Ayla")
    assert "Exchange 2" in played.text
    assert played.pings == {table.bram.id}
    for number in (2, 1):
        assert f"undoes exchange {number}" in (await table.judge.slash("contest undo")).text
    assert await traces_of(table, table.ayla, "Alex") == []


async def test_a_table_whose_only_judge_has_gone_can_be_claimed(table):
    await delete(table.judge)
    assert "is now the judge" in (await table.bram.slash("table judge")).text


@pytest.mark.parametrize("nickname", ["Bram", "3", "a"])
async def test_a_name_that_is_also_something_else_spoils_nobodys_log(table, nickname):
    mimic = table.join(nickname)
    await climb(mimic, 1, 2, 3, rank=3, threshold=9, target="Bram", task="a trick on Bram")
    await delete(mimic)
    shown = (await table.bram.slash("log show")).text
    deed = "rolls Climb (rank 3) at Bram against 3 for “a trick on Bram”"
    assert f"**a former player** {deed}" in shown


async def test_a_deletion_that_is_cut_short_says_so_and_can_be_finished(table, monkeypatch):
    def fail(*_, **__):
        raise StoreError("The database is unavailable")

    await climb(table.ayla, 1, 2, 3)
    asked = await table.ayla.slash("privacy delete")
    with monkeypatch.context() as patch:
        patch.setattr(erasure, "rewrite_records", fail)
        assert "again to finish" in (await table.ayla.tap(asked, "Delete everything")).privately
    await table.ayla.tap(asked, "Delete everything")
    assert await traces_of(table, table.ayla, "Alex") == []


async def brawl(table):
    await table.judge.slash("fight start")
    for person, name in ((table.ayla, "Mae"), (table.bram, "Rex")):
        await person.slash("sheet create", name=name, game="marvel", skills="Health 9, Brawl 7")
        await person.slash("fight join", side=name)


async def test_the_export_has_ones_own_declaration_and_nobody_elses(table):
    await brawl(table)
    before = await exported(table.bram)
    await table.ayla.slash("fight declare", offense=5)
    assert await exported(table.bram) == before
    assert '"offense": 5' in await exported(table.ayla)


async def test_a_judge_declares_for_a_fighter_whose_player_has_left(table):
    table.dice.seed()
    await brawl(table)
    await table.ayla.slash("fight declare", offense=1)
    await table.bram.slash("fight declare", offense=1)
    await delete(table.ayla)
    await table.bram.slash("fight declare", offense=1)
    resolved = await table.judge.slash("fight declare", offense=1, character="Mae")
    assert "Round 2" in resolved.text
    await table.judge.slash("fight undo")
    assert await traces_of(table, table.ayla, "Alex") == []
