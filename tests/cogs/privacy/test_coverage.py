"""/privacy reaches every table and every text of the schema, and reads nobody else's rows."""

import base64
import json
import re
from functools import partial

import pytest
import sqlalchemy as sa

from bot.cogs.acting import store as acting
from bot.cogs.acting.model import LastChoices, Plan
from bot.store import schema
from harness import postgres
from tests.cogs.privacy.test_privacy import climb, delete, exported, race, traces_of
from tests.support.adventures import imported
from tests.support.sheets import picture
from tests.support.table import Person

# `evening` leaves Alex's id or name in each of these, and deleting must take it out. Names in the
# game are made from theirs, as "Alexian" is: those go with their sheets, and stay in others' games.
COVERED = {
    "adventure_parts": "value",
    "adventures": "owner_id name outline",
    "awaited": "user_id",
    "characters": "scope_id owner_id owner_name name name_key plain_key sheet",
    "counters": "value",
    "drafts": "user_id value",
    "drafts_mentions": "user_id",
    "held_terms": "user_id",
    "judges": "user_id",
    "last_choices": "user_id actor value",
    "locks": "reader_id name skill skill_key task",
    "log": "user_id reader_id user_name subject text full_text state_before event details",
    "log_mentions": "user_id",
    "records": "user_id reader_id state",
    "records_mentions": "user_id",
    "scopes": "id",
    "seats": "user_id",
    "tables": "scope_id",
    "told": "place",
    "unclaimed": "user_id value",
    "unreminded": "user_id",
}
GO_WITH_THE_SHEET = {"appearances", "counters", "hidden_npcs", "portraits", "wounds"}
GO_WITH_THE_POST = {"handouts"}
IMPERSONAL_TABLES = {"adventure_places", "facts", "links", "receipts"}
# The bot's own words and numbers, which no user types.
IMPERSONAL_TEXTS = {
    "characters": "game",
    "drafts": "kind",
    "held_terms": "terms",
    "locks": "secrecy",
    "log": "topic secrecy faces kind move",
    "records": "secrecy kind status",
    "seats": "game",
    "tables": "settings",
    "told": "topic",
}


def columns(declared):
    return {f"{table}.{column}" for table, names in declared.items() for column in names.split()}


def test_every_table_and_text_is_covered_or_declared_impersonal():
    tables = schema.metadata.tables
    assert set(tables) == {*COVERED, *GO_WITH_THE_SHEET, *GO_WITH_THE_POST, *IMPERSONAL_TABLES}
    may_be_personal = {
        str(column)
        for name, table in tables.items()
        if name not in IMPERSONAL_TABLES
        for column in table.c
        if isinstance(column.type, sa.String | sa.LargeBinary)
        or column.name in ("user_id", "owner_id", "reader_id")
    }
    assert may_be_personal - columns(COVERED) == {
        *columns(IMPERSONAL_TEXTS),
        "portraits.picture",
        "handouts.picture",
    }
    for name in GO_WITH_THE_SHEET:
        [key] = tables[name].c.character_id.foreign_keys
        assert (key.target_fullname, key.ondelete) == ("characters.id", "CASCADE")


async def rows(table, of):
    return await table.env.bot.database.read(lambda db: db.execute(of.select()).all())


async def columns_naming(table, person):
    return {
        f"{each.name}.{name}"
        for each in schema.metadata.sorted_tables
        for row in await rows(table, each)
        for name, value in row._asdict().items()
        if not isinstance(value, bytes)
        and re.search(f"{person.id}|alex", str(value), re.IGNORECASE)
    }


async def moved(table, name):
    """The table's campaign imported in a new server: the card, and everyone there."""
    guild = table.env.create_guild(name)
    channel = guild.create_text_channel("table")
    people = [
        Person(table, guild.add_member(each.actor.user), channel)
        for each in (table.judge, table.ayla, table.bram)
    ]
    await table.env.settle()
    file = (await table.judge.slash("table export")).files["table.json"]
    preview = await people[0].slash("table import", file=("table.json", file))
    return (await people[0].tap(preview, "Import")).card, *people


async def evening(table):
    alex, judge, bram = table.ayla, table.judge, table.bram
    await judge.slash("table judge", member=alex.actor)
    await judge.slash("table settings", remind_after=24)
    await alex.slash("sheet portrait", file=("ayla.png", picture()))
    await alex.slash("move save", name="Longbow", skill="Ranged", against="Reflexes")
    await alex.slash(
        "sheet create", name="Alexian Ogre", threshold=9, skills="Alexic 3", hidden=True
    )
    await imported(alex, "# Alexian tales\n\nOnce.\n")
    await judge.slash("scene start", title="The Ford")
    await alex.slash("scene add", name="Alexian Ogre")
    await alex.slash("scene counter", name="Alexian points", who="Ayla, Alexian Ogre", to=7)
    table.dice.will_roll(6, 6, 6)
    await alex.slash(
        "roll",
        character="Alexian Ogre",
        skill="Alexic",
        opposition=3,
        task=f"{alex.mention}'s wall",
        secret=True,
    )
    await climb(bram, 6, 6, 6, task=f"impress {alex.mention}")
    await bram.slash("roll", skill="Clmb", target=alex.mention)
    await alex.slash("roll", skill="Clmb")
    await alex.slash("say", text="Alex was here", image=("map.png", picture()), to="Bram")
    await judge.slash("item", name="Alexian coin", who="Ayla")
    await bram.slash("say", text=f"Hello, {alex.mention}", to="Ayla")
    await judge.slash("call", skill="Climb", opposition=3, who="Ayla")
    await alex.tap(await alex.slash("inbox"), "Turn my reminders off")
    await alex.in_dm().slash("sheet create", name="Kit", threshold=9, skills="Swim 1")
    await table.env.bot.dispatcher.runner.is_news(table.guild.id, "no bot user", alex.id)
    choices = LastChoices(plans=(Plan(named=alex.mention),), rolls=1)
    for person, actor in ((alex, "npc alex"), (bram, "c2")):
        chosen = {"table_id": table.channel.id, "user_id": person.id, "actor": actor}
        remember = partial(acting.remember, **chosen, choices=choices)
        await table.env.bot.database.write(table.guild.id, remember)
    await moved(table, "Abroad")
    file = (await judge.slash("table export")).files["table.json"]
    spare = judge.at(table.guild.create_text_channel("spare"))
    await spare.slash("table import", file=("table.json", file))


@pytest.mark.postgres
async def test_every_covered_column_is_filled_and_then_emptied(table):
    await evening(table)
    assert await columns_naming(table, table.ayla) == columns(COVERED)
    await delete(table.ayla)
    assert await traces_of(table, table.ayla, "Alex") == []
    left = await columns_naming(table, table.ayla)
    assert {column.partition(".")[0] for column in left} == {"log", "records"}
    assert await rows(table, schema.portraits) == await rows(table, schema.counters) == []
    assert await rows(table, schema.handouts) == []
    assert "Nothing is stored" in (await table.ayla.slash("privacy export")).privately
    for command in ("scene show", "scene undo", "log show", "log recap", "inbox"):
        assert not re.search(r"\bAlex\b", (await table.judge.slash(command)).text)


async def test_the_export_has_all_of_it(table):
    await evening(table)
    data = json.loads(await exported(table.ayla))
    [home] = (scope for scope in data["scopes"] if scope["server_id"] == str(table.guild.id))
    [abroad] = (scope for scope in data["scopes"] if scope["unclaimed"])
    [ayla] = (each for each in home["characters"] if each["sheet"]["name"] == "Ayla")
    [stored] = await rows(table, schema.portraits)
    [portrait] = home["portraits"]
    [call] = (record for record in home["records"] if record["kind"] == "call")
    assert data["reminders_off"]
    assert home["adventures"][0]["markdown"] == "# Alexian tales\n\nOnce.\n"
    [handout] = await rows(table, schema.handouts)
    assert base64.b64decode(home["handouts"][0]["webp_base64"]) == handout.picture
    assert "Alex was here" in [entry["text"] for entry in home["log"]]
    assert base64.b64decode(portrait["webp_base64"]) == stored.picture
    assert ayla["sheet"]["moves"][0]["name"] == "Longbow"
    assert ayla["sheet"]["items"] == [{"name": "Alexian coin", "count": 1}]
    assert ayla["counters"][str(table.channel.id)][0]["value"] == 7
    assert home["last_choices"][0]["plans"]
    assert home["told_once"] == ["no bot user"]
    assert call["waits_for_you"]["since"].endswith("Z")
    assert [record["kind"] for record in home["records"]].count("scene") == 1
    assert any(entry["move"] and entry["highlights"] for entry in home["log"])
    assert {sheet["name"] for sheet in abroad["unclaimed"]} == {"Ayla", "Alexian Ogre"}
    assert {(entry["user"], entry["imported"]) for entry in abroad["log"]} == {("Alex", True)}


@pytest.mark.skipif(bool(postgres.SERVER), reason="reads the plans of SQLite")
async def test_no_query_reads_a_whole_table_or_a_whole_tables_rows(table):
    await evening(table)
    asked = await table.ayla.slash("privacy delete")
    statements = {}

    def note(connection, cursor, statement, parameters, context, many):
        statements[statement] = parameters[0] if many else parameters

    # Not by `tap`, whose own checks read every table.
    sa.event.listen(sa.Engine, "before_cursor_execute", note)
    try:
        for name in ("privacy.export", "privacy.delete"):
            await table.ayla.actor.click(table.ayla.held(asked.panel), custom_id=f"1:{name}:0:0:")
    finally:
        sa.event.remove(sa.Engine, "before_cursor_execute", note)

    def plans(db):
        return {
            (step.detail, statement)
            for statement, values in statements.items()
            if statement.startswith(("SELECT", "UPDATE", "DELETE"))
            # The user's DM goes whole, and holds nobody else's.
            if not re.match(r"DELETE FROM (log|records) WHERE \w+\.id IN \(SELECT", statement)
            # An imported lock has no index, and is sought only where a line of the log leads to it.
            if "locks.task LIKE" not in statement
            for step in db.exec_driver_sql(f"EXPLAIN QUERY PLAN {statement}", values)
        }

    shared = "|".join(schema.metadata.tables)
    growing = "log|records|locks|drafts|characters|told|last_choices"
    wide = rf"SCAN ({shared})\b|SEARCH ({growing})\b.*\((table|scope)_id=\?\)"
    found = await table.env.bot.database.read(plans)
    assert len(statements) > 40
    assert [pair for pair in found if re.match(wide, pair[0])] == []


async def test_no_game_goes_on_waiting_for_a_deleted_sheet(table):
    arrival, _, _, bram_abroad = await moved(table, "Abroad")
    await bram_abroad.tap(arrival, "Claim")
    award = await table.judge.slash("sheet award", who="Ayla, Bram", skill="Climb")
    await table.bram.tap(award, "Take for Bram")
    scene = (await table.judge.slash("scene start")).card
    await delete(table.ayla)
    assert not arrival.buttons
    assert not award.card.buttons
    assert "Ayla" not in scene.text
    assert [row.user_id for row in await rows(table, schema.awaited)] == [table.bram.id]


async def test_a_step_that_only_a_judge_can_now_take_is_in_their_inbox(table):
    await table.judge.slash("call", skill="Climb", opposition=3, who="Ayla")
    contest = await race(table)
    table.dice.seed()
    await table.bram.tap(contest, "Roll")
    await delete(table.ayla)
    inbox = (await table.judge.slash("inbox")).text
    assert "Call #1" in inbox
    assert "Contest #2" in inbox


async def test_imported_lines_lose_the_name_after_a_claim_too(table):
    await climb(table.ayla, 1, 2, 3)
    arrival, judge, ayla, _ = await moved(table, "Abroad")
    await ayla.tap(arrival, "Claim")
    await delete(ayla)
    assert await traces_of(table, ayla, "Alex") == []
    assert "by a former player · imported" in (await judge.slash("log show")).text


async def test_playing_in_a_linked_channel_opens_no_other_to_the_export(table):
    newcomer = table.join("Nova")
    hall = table.guild.create_text_channel("hall")
    await table.judge.slash("table link", channel=hall)
    await climb(newcomer.at(hall), 1, 2, 3, rank=3, threshold=9, task="the porch")
    await climb(table.bram, 1, 2, 3, task=f"surprise {newcomer.mention}")
    text = await exported(newcomer)
    assert "the porch" in text
    assert "surprise" not in text


async def test_a_hidden_npcs_own_reaction_is_not_its_attackers_to_read(table):
    await table.judge.slash("scene add", name="Shade", threshold=43, skills="Dodge 3", hidden=True)
    await table.judge.slash("scene counter", name="Hoard", who="Shade", to=7171)
    table.dice.seed()
    table.dice.will_roll(1, 2, 3)
    await table.ayla.slash("roll", skill="Ranged", target="Shade", against="Dodge", dice=3)
    shown = (await table.ayla.slash("log show", character="Shade")).text
    for text in (await exported(table.ayla), shown):
        assert "reacts to Ayla" in text
        assert not re.search(r"[– ](43|7171)\b", text)
    assert "–43" in (await table.judge.slash("log show")).text
    await delete(table.ayla)
    assert await traces_of(table, table.ayla, "Alex") == []
