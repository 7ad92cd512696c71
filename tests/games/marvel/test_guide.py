"""A judge who follows the guide's examples, word for word, gets to play."""

import re

from bot.cogs.help import guide
from tests.support.sheets import bring

TOPICS = {topic.key: "\n".join(topic.lines) for topic in guide.MARVEL.topics}


def typed(key, command):
    """The options of each example of a command in a topic."""
    for example in re.findall(f"`/{command} ([^`]+)`", TOPICS[key]):
        pairs = re.findall(r"(\w+):(.+?)(?= \w+:|$)", example)
        yield {
            name: int(value) if value.lstrip("-").isdigit() else value == "True" or value
            for name, value in pairs
        }


async def test_the_examples_make_a_hero_roll_an_action_and_run_a_fight(empty_table):
    table = empty_table
    table.dice.seed()
    await bring(table.ayla, TOPICS["marvel-sheets"].split("```")[1])
    await table.bram.slash("sheet create", **next(typed("marvel-sheets", "sheet create")))
    rolled = [await table.ayla.slash("action", **each) for each in typed("actions", "action")]
    assert ["chance" in result.card.text for result in rolled] == [True, True]
    card = (await table.judge.slash("fight start")).card
    for player in (table.ayla, table.bram):
        await player.tap(card, "Join")
    for command in ("fight add", "fight health", "fight remove"):
        for options in typed("running-fights", command):
            card = (await table.judge.slash(command, **options)).card
    assert card.title == "Round 1: waiting for Mae, Rook and Warlord"
    declared = await table.ayla.slash("fight declare", **next(typed("combat", "fight declare")))
    assert "at Thug 1" in declared.panel.text


def test_a_judges_words_find_a_marvel_topic():
    for word in ("undo", "join", "boss", "difficulty", "heal"):
        assert set(guide.search(word)) & set(guide.MARVEL.topics), word
