"""An export holds nothing of another table, and no task that its judge could not read."""

import json

from tests.cogs.transfer.test_transfer import abroad, bring, exported

NPC = {"threshold": 41, "skills": "Bite 3", "hidden": True}
VAULT = {"skill": "Climb", "opposition": 3, "task": "the duke's vault"}


def names(data):
    return {member["name"] for member in json.loads(data)["characters"]}


async def second_table(table):
    judge = table.judge.at(table.guild.create_text_channel("second"))
    await judge.slash("table judge")
    return judge


async def test_an_npc_is_exported_only_from_the_table_that_used_or_prepared_it(table):
    there = await second_table(table)
    await table.judge.slash("sheet create", name="Wyrm", **NPC)
    await table.judge.slash("sheet create", name="Imp", **NPC)
    await there.slash("sheet create", name="Lich", **NPC)
    desk = table.judge.at(table.guild.create_text_channel("notes"))
    await desk.slash("sheet create", name="Spare", **NPC)
    table.dice.will_roll(1, 1, 1)
    await there.slash("roll", character="Wyrm", skill="Bite", opposition=3, secret=True)

    made = await table.judge.slash("table export")
    assert names(made.files["table.json"]) == {"Ayla", "Bram", "Imp", "Spare"}
    assert b"Lich" not in made.files["table.json"]
    assert names(await exported(there)) >= {"Wyrm", "Lich", "Spare"}


async def test_an_imported_npc_belongs_to_the_table_that_imported_it(table):
    foreigner, *_ = await abroad(table)
    await foreigner.slash("table judge")
    await foreigner.slash("sheet create", name="Wyrm", **NPC)
    there = await second_table(table)
    await there.tap(await bring(there, await exported(foreigner)), "Import")
    assert "Wyrm" in names(await exported(there))
    assert b"Wyrm" not in await exported(table.judge)


async def test_a_private_threads_lock_travels_without_its_task(table):
    thread = await table.thread("aside", private=True)
    table.dice.will_roll(6, 6, 6)
    await table.ayla.at(thread).slash("roll", **VAULT)
    made = await table.judge.slash("table export")
    assert "1 lock without the task" in made.privately
    data = made.files["table.json"]
    assert b"duke" not in data
    assert b"duke" in await exported(table.judge.at(thread))

    for _ in range(2):  # it stays sealed when it moves on
        judge, ayla, _ = await abroad(table)
        await ayla.tap((await judge.tap(await bring(judge, data), "Import")).card, "Claim")
        assert "locked" in (await ayla.slash("roll", **VAULT | {"task": "Dukes Vault"})).refusal
        listed = (await judge.slash("locks show")).privately
        assert "an undisclosed task" in listed
        assert "duke" not in listed.lower()
        data = await exported(judge)

    table.dice.will_roll(1, 1, 1)
    assert (await ayla.slash("roll", **VAULT | {"task": "an undisclosed task"})).card
    await judge.slash("locks lift")
    table.dice.will_roll(1, 1, 1)
    assert (await ayla.slash("roll", **VAULT)).card
