"""Who may use each command and control of a fight between the owner's Mae, Rook and a thug."""

import pytest

from tests.support.marvel import brawl, seat_heroes

COMMANDS = {
    "start": ({}, {"judge"}),
    "join": ({"character": "Spare"}, {"owner", "judge"}),
    "add": ({"name": "Ogre", "score": 5}, {"judge"}),
    "remove": ({"name": "Mae"}, {"owner", "judge"}),
    "declare": ({"offense": 1, "character": "Mae"}, {"owner", "judge"}),
    "resolve": ({}, {"judge"}),
    "undo": ({}, {"judge"}),
    "health": ({"character": "Mae", "change": -1}, {"judge"}),
    "end": ({}, {"judge"}),
}


@pytest.fixture
async def table(empty_table):
    empty_table.dice.seed()
    return await seat_heroes(empty_table)


@pytest.fixture
async def people(table):
    other_judge = table.join("Otto")
    await other_judge.at(table.guild.create_text_channel("other")).slash("table judge")
    return {
        "player": table.bram,
        "another table's judge": other_judge,
        "manager": table.join("Max", manage_server=True),
        "owner": table.ayla,
        "judge": table.judge,
    }


@pytest.mark.parametrize(
    ("command", "role"), [(c, role) for c, (_, roles) in COMMANDS.items() for role in sorted(roles)]
)
async def test_a_command_changes_the_fight_only_for_those_who_may_use_it(
    table, people, command, role
):
    options, allowed = COMMANDS[command]
    await brawl(table)
    await table.ayla.slash("sheet create", name="Spare", skills="Health 3, Close Combat 3")
    for refused in people.keys() - allowed:
        assert (await people[refused].slash(f"fight {command}", **options)).private, refused
    assert not (await people[role].slash(f"fight {command}", **options)).private


async def test_anyone_here_may_see_the_card_and_nobody_in_another_server(table, people):
    await brawl(table)
    for person in people.values():
        assert "Thug" in (await person.slash("fight status")).card.text
    guild = table.env.create_guild("Elsewhere")
    stranger = table.join("Sam", guild=guild, channel=guild.create_text_channel("hall"))
    await table.env.settle()
    for command in ("status", "join", "resolve", "undo", "end"):
        assert "not on record" in (await stranger.slash(f"fight {command}", fight="1")).refusal


async def test_the_cards_buttons_answer_only_those_in_the_fight_and_its_judge(table, people):
    await brawl(table, health=99)
    await table.ayla.slash("fight declare", offense=1)
    card = (await table.bram.slash("fight declare", offense=1)).card
    for role in people.keys() - {"judge"}:
        assert "Resolve" not in await people[role].offered(card)
        assert "Only a judge" in (await people[role].tap(card, "Judge")).refusal
    for role in ("another table's judge", "manager"):
        for label in ("Declare", "Same as last round"):
            assert "nobody standing" in (await people[role].tap(card, label)).refusal
    assert "Round 2: " in (await table.judge.tap(card, "Resolve")).text


async def test_a_former_judges_panel_no_longer_declares_for_a_player(table):
    card = await brawl(table)
    panel = await table.judge.tap(await table.judge.tap(card, "Declare"), "Mae")
    await table.judge.slash("table judge", change="remove")
    assert "That step is for" in (await table.judge.tap(panel, "4 off")).refusal
    assert "That step is for" in (await table.judge.choose(panel, "No weapon")).refusal


async def test_between_fights_health_is_changed_by_its_owner_or_a_judge(table, people):
    for role, person in people.items():
        hurt = await person.slash("fight health", character="Mae", change=-1)
        assert hurt.private == (role not in ("owner", "judge")), role
