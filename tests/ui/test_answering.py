"""What every command is held to, whatever it does."""

import re

import pytest
from markdown_it import MarkdownIt

from bot.domain.wording import percent
from bot.ui.text import safe
from tests.support import limits
from tests.support.table import Seen

AWKWARD = [
    "**Bold** _it_ ~~x~~ ||y|| `z`",
    "@everyone @here",
    "[click](https://example.com)",
    "# Big > quote - item",
    "1. First \\ slash",
    "D’Arcy “the” Zoë",
    "🎲" * 50,
    "武蔵 مرحبا Ærø",
    "<:die:123> <t:0> <#5> :fire:",
]


def rendered(markdown):
    """The text that a Markdown reader shows, which must hold no style, link or block."""
    tokens = MarkdownIt("commonmark").enable("strikethrough").parse(markdown)
    assert [token.type for token in tokens] == ["paragraph_open", "inline", "paragraph_close"]
    assert {child.type for child in tokens[1].children} == {"text"}
    return "".join(child.content for child in tokens[1].children).replace("\u200b", "")


async def test_the_command_tree_fits_discord(empty_table):
    tree = empty_table.env.bot.tree
    commands = [command.to_dict(tree) for command in tree.get_commands()]
    assert 10 < len(commands) <= 100
    for command in commands:
        limits.check_command(command)


@pytest.mark.parametrize("name", AWKWARD)
async def test_users_text_stays_text_on_cards(table, name):
    await table.ayla.slash("sheet create", name=name, threshold=15, skills="Wit 1")
    table.dice.will_roll(6)
    rolled = await table.ayla.slash(
        "roll", skill=name, rank=1, opposition=1, task=name, target="Bram"
    )
    assert rolled.card.stored.embeds[0]["author"]["name"] == f"{name} rolls {name}"
    assert rendered(rolled.card.stored.embeds[0]["description"].splitlines()[0]) == f"Task: {name}"
    assert rendered(safe(name)) == name
    markdown = rolled.text.replace(f"\n{name} rolls {name}\n", "\n", 1)
    assert not re.search(r"@everyone|@here|(?<!\\)<[:#t]|\|\|", markdown)
    assert rolled.pings == {table.bram.id}


async def test_a_name_that_is_a_mention_pings_nobody(table):
    name = table.judge.mention
    await table.ayla.slash("sheet create", name=name, threshold=15, skills="Wit 1")
    table.dice.will_roll(6)
    forged = f"\x02@{table.judge.id}\x03"
    rolled = await table.ayla.slash("roll", skill="Wit", opposition=1, target="Bram", task=forged)
    assert rolled.pings == {table.bram.id}
    markdown = rolled.text.replace(f"\n{name} rolls Wit\n", "\n", 1)
    assert markdown.count(name) == markdown.count(f"\\{name}") > 0


@pytest.mark.parametrize(
    ("option", "length", "limit"),
    [("skill", 51, "50"), ("task", 201, "200"), ("skill", 6000, "50")],
)
async def test_past_a_limit_the_refusal_names_it(table, option, length, limit):
    options = {"skill": "Ranged", "opposition": 3} | {option: "x" * length}
    assert f"at most {limit} characters" in (await table.ayla.slash("roll", **options)).refusal


async def test_too_many_commands_are_turned_away_for_a_moment(empty_table):
    table = empty_table
    table.settings = table.settings.model_copy(update={"commands_per_10_seconds": 3})
    await table.restart()
    for _ in range(3):
        assert "No task is locked" in (await table.ayla.slash("locks show")).text
    assert "3 commands in 10 seconds" in (await table.ayla.slash("locks show")).refusal
    assert "No task is locked" in (await table.bram.slash("locks show")).text
    await table.env.advance_time(11)
    assert "No task is locked" in (await table.ayla.slash("locks show")).text


@pytest.mark.parametrize("custom_id", ["2:roll.dice:1:0:2", "1:unheard.of:1:0:", "junk"])
async def test_a_button_of_another_release_gets_a_private_line(table, custom_id):
    backend = table.env.backend
    rows = [
        {"type": 1, "components": [{"type": 2, "style": 1, "label": "Go", "custom_id": custom_id}]}
    ]
    old = Seen(backend.create_message(table.channel.id, backend.bot_user.id, "·", components=rows))
    assert "does not know that button" in (await table.ayla.tap(old, "Go")).refusal


async def test_a_fault_changes_nothing_and_gives_an_id_that_is_in_the_log(table, faults):
    table.dice.will_roll(1, 2)  # one die short
    failed = await table.ayla.slash("roll", skill="Ranged", opposition=3)
    assert "did not count" in failed.privately
    assert failed.text.split()[-1] in faults.pop().getMessage()
    assert "Nothing has been rolled" in (await table.ayla.slash("table card")).refusal


@pytest.mark.parametrize(
    ("chance", "shown"), [(0, "0%"), (1e-9, "<1%"), (0.954, "95%"), (1 - 1e-9, ">99%"), (1, "100%")]
)
def test_only_certainty_reads_as_certain(chance, shown):
    assert percent(chance) == shown
