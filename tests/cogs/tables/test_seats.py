"""Who gets a table's earlier secrets when its judges change."""

import pytest

from tests.support.marvel import SHADE, seat_heroes
from tests.support.scenes import live, panel
from tests.support.sheets import bring, wyrm_bites

SECRETS = ("the cellar", "the ledger", "Threshold 37", "Gloat", "Dread 41", "a traitor")


async def keep_secrets(table):
    """A blind call, a player's secret roll and notes, and a hidden NPC in an open scene."""
    judge = table.judge
    table.dice.seed()
    await bring(table.bram, "Name: Cole\nThreshold: 12\nSwim 1\nNotes: a traitor")
    await judge.slash("call", skill="Climb", opposition=3, task="the cellar", blind=True)
    await table.bram.slash("roll", skill="Swim", opposition=1, task="the ledger", secret=True)
    await judge.slash("sheet create", name="Wight", threshold=37, skills="Gloat 2", hidden=True)
    await judge.slash("scene add", name="Wight")
    await judge.slash("scene add", name="Imp", threshold=37, skills="Gloat 2", hidden=True)
    await judge.slash("scene counter", name="Dread", who="Wight, Imp", to=41)


async def reading(person):
    """All that a judge can read of a table."""
    table = person.table
    asked = [
        await person.slash("log show"),
        await person.slash("log export"),
        await person.slash("locks show"),
        await person.slash("table export"),
        await person.slash("privacy export"),
        await person.slash("sheet show", character="Wight"),
        await person.slash("sheet show", character="Cole"),
        await person.slash("play"),
        await person.tap(live(table), "Details"),
        opened := await person.tap(live(table), "Judge"),
    ]
    if opened.panel.options:
        asked.append(await person.choose(opened, "Imp"))
    asked += [await person.slash("table card", number=str(number)) for number in range(1, 6)]
    files = (data.decode() for result in asked for data in result.files.values())
    return "\n".join((*(result.text for result in asked), *files)).replace("**", "")


async def known_to(person):
    read = await reading(person)
    return [secret for secret in SECRETS if secret in read]


async def step_down(person):
    await person.slash("table judge", change="remove")


@pytest.mark.postgres
@pytest.mark.parametrize("claim", ["table judge", "table settings", "scene condition"])
async def test_taking_an_empty_seat_opens_nothing_from_before(table, claim):
    await keep_secrets(table)
    assert await known_to(table.judge) == list(SECRETS)
    await step_down(table.judge)
    options = {"table settings": {"odds": False}, "scene condition": {"name": "Fog"}}
    assert "is now the judge" in (await table.ayla.slash(claim, **options.get(claim, {}))).text
    assert await known_to(table.ayla) == []


async def test_a_new_judge_cannot_use_or_reveal_what_was_hidden_before(table):
    await keep_secrets(table)
    await step_down(table.judge)
    ayla = table.ayla
    await ayla.slash("table judge")
    for command, options in (
        ("roll", {"skill": "Nothing", "opposition": 1, "character": "Wight"}),
        ("roll", {"skill": "Nothing", "opposition": 1, "character": "Imp"}),
        ("call", {"skill": "Nothing", "opposition": 1, "who": "Imp", "blind": True}),
        ("contest quick", {"first": "Ayla", "second": "Wight", "skill": "Climb"}),
        ("scene add", {"name": "Wight", "count": 2}),
        ("scene add", {"name": "Imp", "count": 2}),
        ("scene counter", {"name": "Dread", "who": "Imp", "change": 1}),
        ("table reveal", {"number": "4"}),
        ("table reveal", {"number": "5"}),
    ):
        assert "before you were the judge" in (await ayla.slash(command, **options)).refusal, (
            command
        )

    table.dice.will_roll(1, 1, 1)
    attack = await ayla.slash("roll", skill="Climb", opposition=3, target="Imp")
    assert "View" not in await ayla.offered(attack.card)
    assert await known_to(ayla) == []
    assert "Removed Imp" in (await ayla.slash("scene remove", who="Imp")).text


async def test_a_table_that_never_had_a_judge_keeps_its_secrets(empty_table):
    table = empty_table
    table.dice.will_roll(17)
    await table.judge.slash("dice", expression="1d20 the prophecy", secret=True)
    await table.judge.slash("sheet create", name="Wight", threshold=37, hidden=True)
    table.dice.will_roll(1)
    await table.judge.slash("roll", skill="Bite", rank=1, opposition=1, character="Wight")
    await table.ayla.slash("table judge")
    log = (await table.ayla.slash("log show")).privately
    assert "Wight" in log
    assert "prophecy" not in log
    assert "37 or less" not in log
    assert "before you" in (await table.ayla.slash("sheet show", character="Wight")).refusal


async def test_a_judge_who_comes_back_has_their_own_and_not_those_between(table):
    await keep_secrets(table)
    await table.judge.slash("table judge", member=table.ayla.actor)
    await table.ayla.slash("table judge", member=table.judge.actor, change="remove")
    await table.ayla.slash("dice", expression="1d6 the coup", secret=True)
    await step_down(table.ayla)
    await table.judge.slash("table judge")
    read = await reading(table.judge)
    assert all(secret in read for secret in SECRETS)
    assert "coup" not in read


@pytest.mark.parametrize("way", ["added", "handed over", "named", "named later", "took over"])
async def test_secrets_pass_to_a_judge_who_is_named(table, way):
    await keep_secrets(table)
    heir, manager = table.ayla, table.join("Max", manage_server=True)
    if way == "added":
        await table.judge.slash("table judge", member=heir.actor)
    elif way == "handed over":
        await table.judge.slash("sheet give", character="all", to=heir.actor, judge=True)
    elif way == "took over":
        heir = manager
        refused = await manager.slash("scene end")
        assert table.judge.mention in refused.refusal
        assert "in place of" in (await manager.tap(refused, "Take over as judge")).text
    else:
        await step_down(table.judge)
        if way == "named later":
            await heir.slash("table judge")
        await manager.slash("table judge", member=heir.actor)
    assert await known_to(heir) == list(SECRETS)


async def test_a_claimant_passes_on_no_more_than_they_hold(table):
    await keep_secrets(table)
    await step_down(table.judge)
    friend = table.join("Pat")
    await table.ayla.slash("table judge", member=friend.actor)
    assert await known_to(friend) == []


async def test_linking_a_channel_opens_none_of_its_secrets(table):
    await keep_secrets(table)
    await table.judge.slash("scene end")
    await step_down(table.judge)
    own = table.ayla.at(table.guild.create_text_channel("own"))
    await table.env.settle()
    assert "now shares" in (await own.slash("table link", channel=table.channel)).text
    assert await known_to(table.ayla) == []


async def test_a_new_judge_sees_no_hidden_number_of_an_open_fight(empty_table):
    table = await seat_heroes(empty_table)
    table.dice.seed()
    await bring(table.judge, SHADE)
    await table.judge.slash("table settings", fudging=True)
    await table.judge.slash("fight start")
    await table.ayla.slash("fight join")
    card = (await table.judge.slash("fight add", name="Shade", manual=True)).card
    await step_down(table.judge)
    await table.bram.slash("table judge")
    assert (
        "before you"
        in (await table.bram.slash("fight declare", offense=1, character="Shade")).refusal
    )
    await table.ayla.slash("fight declare", offense=4)
    preview = await table.bram.slash("fight resolve")
    assert "Preview of round 1" in preview.text
    read = preview.text + (await table.bram.tap(preview.panel, "Show the round")).text
    read += (await table.bram.slash("log show")).text + card.text
    assert not any(secret in read for secret in ("Haunting", "Mist", "/37", "+14"))


@pytest.mark.parametrize("private", [True, False])
async def test_a_change_of_judge_is_announced_in_the_tables_own_channel(table, private):
    aside = await table.thread("aside", private=private)
    for person, options, words in (
        (table.judge, {"change": "remove"}, "steps down"),
        (table.ayla, {}, "is now the judge"),
        (table.ayla, {"member": table.bram.actor}, "a judge of this table"),
    ):
        told = (await person.at(aside).slash("table judge", **options)).new
        places = {message.channel_id for message in told if words in message.text}
        assert places == {aside.id, table.channel.id}


async def test_a_judge_who_deletes_their_data_leaves_an_announced_and_sealed_seat(table):
    await keep_secrets(table)
    judge = table.judge.in_dm()
    told = await judge.tap(await judge.slash("privacy delete"), "Delete everything")
    [notice] = [message for message in told.new if message.channel_id == table.channel.id]
    assert notice.text == "A judge has left this table, which now has none."
    await table.ayla.slash("table judge")
    assert await known_to(table.ayla) == []


async def test_a_player_who_is_refused_learns_who_judges_and_how_that_changes(table):
    refused = await table.ayla.slash("table judge")
    assert table.judge.mention in refused.refusal
    assert "Manage Server" in refused.text
    assert not refused.panel.buttons


async def test_notes_are_for_the_owner_and_the_judges_until_the_owner_shows_them(table):
    await bring(table.bram, "Name: Cole\nThreshold: 12\nNotes: a traitor")
    elsewhere = table.ayla.at(table.guild.create_text_channel("mine"))
    await elsewhere.slash("table judge")
    table.dice.will_roll(1)
    await elsewhere.slash("roll", skill="Swim", rank=1, opposition=1, character="Cole")
    for nosy in (table.ayla, elsewhere):
        shown = await nosy.slash("sheet show", character="Cole")
        assert "traitor" not in shown.privately
        assert b"traitor" not in b"".join(
            (await nosy.slash("sheet export", character="Cole")).files.values()
        )
    assert b"traitor" not in (await elsewhere.slash("table export")).files["table.json"]

    judged = await table.judge.slash("sheet show", character="Cole")
    assert "a traitor" in judged.privately
    assert "traitor" not in (await table.judge.tap(judged, "Show the table")).card.text
    own = await table.bram.slash("sheet show")
    assert "for the owner and the judges" in own.privately
    assert "traitor" not in (await table.bram.tap(own, "Show the table")).card.text
    own = await table.bram.slash("sheet show")
    assert "a traitor" in (await table.bram.tap(own, "Show with notes")).card.text


async def test_a_judges_panel_reveals_whom_they_pick(table):
    await keep_secrets(table)
    await table.judge.tap(await panel(table, "Imp"), "Reveal")
    assert live(table).text.count("Dread 41") == 1


async def test_a_new_judge_can_close_an_earlier_secret_roll_without_reading_it(table):
    table.dice.will_roll(1, 2, 3)
    stub = (
        await table.bram.slash(
            "roll", skill="Melee", opposition=3, dice=3, target="Ayla", secret=True
        )
    ).card
    await step_down(table.judge)
    await table.ayla.slash("table judge")
    menu = await table.ayla.tap(stub, "Judge")
    closed = await table.ayla.tap(menu, "Close")
    assert "closes Roll #1." in closed.text
    assert "Melee" not in menu.text + closed.text


async def test_a_judge_who_comes_back_reads_no_secret_that_another_made_with_their_npc(table):
    table.dice.seed()
    await table.judge.slash("sheet create", name="Spy", threshold=15, skills="Climb 2", hidden=True)
    await table.judge.slash("scene add", name="Spy")
    await table.join("Max", manage_server=True).slash("table judge", member=table.ayla.actor)
    await table.ayla.slash(
        "call", skill="Climb", opposition=2, who="Spy", blind=True, task="the coup"
    )
    await step_down(table.ayla)
    await table.judge.slash("table judge")
    assert "coup" not in (await table.judge.slash("log show")).privately


async def test_an_owner_who_goes_on_rolling_an_npc_opens_it_to_no_claimant(empty_table):
    table = empty_table
    await bring(table.judge, "Name: Wyrm\nHidden: yes\nThreshold: 37\nBite 4\nNote: the king")
    await wyrm_bites(table)
    await table.ayla.slash("table judge")
    await wyrm_bites(table)
    asked = [
        await table.ayla.slash("sheet show", character="Wyrm"),
        await table.ayla.slash("log show"),
        exported := await table.ayla.slash("table export"),
    ]
    read = "".join(result.text for result in asked).replace("**", "")
    assert "Wyrm" in read
    assert "Threshold 37" not in read
    assert b"the king" not in b"".join(exported.files.values())


async def test_a_claimants_reveal_names_only_whom_it_reveals(table):
    await table.judge.slash("scene add", name="Spy", threshold=41, hidden=True)
    await step_down(table.judge)
    await table.ayla.slash("table judge")
    await table.ayla.slash("scene add", name="Imp", threshold=5, hidden=True)
    assert "reveals Imp in Scene #1" in (await table.ayla.slash("table reveal")).text


async def test_a_claimants_void_of_a_sealed_roll_is_in_the_log(table):
    table.dice.will_roll(6, 6, 6)
    await table.bram.slash("roll", skill="Climb", opposition=3, secret=True, task="the ledger")
    await step_down(table.judge)
    await table.ayla.slash("table judge")
    await table.ayla.slash("table void", number="1")
    read = (await table.ayla.slash("log show")).privately
    assert "voids Roll #1" in read
    assert "ledger" not in read
