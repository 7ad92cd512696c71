"""/help, and the guide that it shares with the manual."""

import re

import pytest

from bot.cogs.help import guide
from bot.demo import ARCHER, GUARD, JUDGE, practice_table
from bot.ui import dispatcher
from bot.ui.messages import line
from harness.dice import TableDice


async def test_help_opens_on_three_choices(empty_table):
    ayla = empty_table.ayla
    for label, title in (("Play", "Playing"), ("Judge", "Judging"), ("Look up a rule",) * 2):
        front = await ayla.slash("help")
        assert front.private
        assert len(front.panel.controls) == 3
        assert (await ayla.tap(front, label)).panel.title == title


async def test_the_menu_reaches_every_rule_and_ruling_after_a_restart(empty_table):
    table = empty_table
    panel = (await table.ayla.tap(await table.ayla.slash("help"), "Look up a rule")).panel
    await table.restart()
    for option, (topic, book) in zip(panel.options, guide.TOPICS.items(), strict=True):
        turned = await table.ayla.choose(panel, option["label"])
        assert not turned.new
        assert book.credit in panel.text
        for point in topic.points:
            mark = "Ruling" if point.reason else "Rule"
            assert f"**{mark}.** {point.text}".replace("`", "") in panel.text.replace("`", "")
            assert point.example.replace("`", "") in panel.text.replace("`", "")
            assert (point.reason or "") in panel.text


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("REACTIONS", "Reactions"),
        ("Combat · Marvel d10 variant", "Combat"),
        ("advantage", "Green and red dice"),
        ("dice", "Dice notation"),
        ("undo", "Undo"),
        ("HP", "Counters"),
        ("defend", "Reactions"),
        ("DC", "Skill rolls"),
        ("xp", "Sheets"),
        ("gm", "Judging"),
        ("/table link", "Several channels"),
        ("solitare", "Solitaire"),
        ("random opponent", "Solitaire"),
    ],
)
async def test_a_topic_is_found_by_its_name_a_word_or_a_slip(empty_table, typed, title):
    assert (await empty_table.ayla.slash("help", topic=typed)).panel.title.startswith(title)


async def test_an_unknown_topic_gets_the_menu(empty_table):
    lost = await empty_table.ayla.slash("help", topic="zzzz")
    assert "No topic is about that" in lost.privately
    assert len(lost.panel.options) == len(guide.TOPICS)


async def test_each_suggestion_leads_to_its_own_topic(empty_table):
    ayla = empty_table.ayla
    assert (await ayla.suggestions("help", "topic", "boo"))[0]["value"] == "criticals"
    suggested = await ayla.suggestions("help", "topic")
    assert len(suggested) == min(len(guide.TOPICS), 25)
    for choice in suggested:
        assert (await ayla.slash("help", topic=choice["value"])).panel.title == choice["name"]


async def test_the_authors_are_credited_and_the_variant_is_called_unofficial(empty_table):
    assert "Gnomes in Pink" in (await empty_table.ayla.slash("help", topic="legends")).text
    assert "unofficial" in (await empty_table.ayla.slash("help", topic="marvel")).text


async def test_every_command_and_option_that_the_guide_names_exists(empty_table):
    commands = {each.qualified_name: each for each in empty_table.env.bot.tree.walk_commands()}
    lines = [
        line
        for topic in guide.TOPICS
        for line in (*topic.lines, *(line for point in topic.points for line in point.lines))
    ]
    examples = re.findall(r"`/([a-z]+(?: [a-z]+(?=[ `]))?)([^`]*)`", "\n".join(lines))
    assert examples
    for name, rest in examples:
        known = {option.name for option in getattr(commands[name], "parameters", ())}
        assert set(re.findall(r"(\w+):", rest)) <= known, name


async def test_every_command_is_found_by_its_name(empty_table):
    for command in empty_table.env.bot.tree.walk_commands():
        if hasattr(command, "callback"):
            typed = f"/{command.qualified_name}"
            found = guide.search(typed)
            assert found, f"the guide never names {typed}"
            assert f"`{typed}" in found[0].text, f"the guide never names {typed}"


@pytest.mark.parametrize("word", ["undo", "join", "boss", "difficulty"])
async def test_a_judges_words_find_a_topic_that_uses_them(empty_table, word):
    found = await empty_table.judge.slash("help", topic=word)
    assert word in found.panel.stored.embeds[0]["description"].lower()


def examples(topic):
    """Each whole command that a topic gives: its name, and its options as typed."""
    whole = r"`/(fight start(?=`)|[a-z]+(?: [a-z]+)?(?= [a-z_0-9]+:[^`])) ?([^`]*)`"
    for name, rest in re.findall(whole, topic.text):
        _, *parts = re.split(r"(?:^| )([a-z_0-9]+):", rest)
        yield name, dict(zip(parts[::2], parts[1::2], strict=True))


def as_sent(command, typed):
    readers = {"integer": int, "boolean": "True".__eq__}
    kinds = {option.name: option.type.name for option in command.parameters}
    return {name: readers.get(kinds[name], str)(text) for name, text in typed.items()}


@pytest.mark.parametrize(
    "topic", [topic for topic in guide.TOPICS if [*examples(topic)]], ids=lambda topic: topic.key
)
async def test_the_examples_work_on_the_practice_table(topic):
    """In the topic's order. Each must work for one of the people there."""
    dice = TableDice()
    dice.seed()
    async with practice_table(dice=dice) as table:
        people, channel = table.people, table.channel
        await people[JUDGE].click(channel.history()[0], label="Skip to a scene in mid-play")
        commands = {each.qualified_name: each for each in table.env.bot.tree.walk_commands()}
        for name, typed in examples(topic):
            refusals = []
            for person in (people[ARCHER], people[JUDGE], people[GUARD]):
                with pytest.MonkeyPatch.context() as patch:
                    refused = []
                    patch.setattr(
                        dispatcher, "line", lambda text, to=refused: to.append(text) or line(text)
                    )
                    await person.slash(channel, name, **as_sent(commands[name], typed))
                if not refused:
                    break
                refusals += refused
            assert len(refusals) < len(people), f"/{name} {typed}: {refusals}"
