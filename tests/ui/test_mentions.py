"""Commands that a reply names."""

import pytest

from bot.ui.mentions import with_commands

IDS = {"roll": 1, "scene add": 2}


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Use /roll now.", "Use </roll:1> now."),
        ("(/scene add) or `/scene add`.", "(</scene add:2>) or </scene add:2>."),
        ("`/roll skill:Climb`", "`/roll skill:Climb`"),
        ("and/roll, /rolls, /scene, /roll/3", "and/roll, /rolls, /scene, /roll/3"),
    ],
)
def test_only_a_whole_command_becomes_a_mention(text, shown):
    assert with_commands(text, IDS) == shown


async def test_a_refusal_has_a_mention_with_discords_id_and_speech_has_none(table):
    refused = await table.judge.slash("scene show")
    [scene] = (c for c in await table.env.bot.tree.fetch_commands() if c.name == "scene")
    assert f"</scene start:{scene.id}>" in refused.panel.stored.content
    said = await table.ayla.slash("say", text="Try /scene start")
    assert said.card.stored.embeds[0]["description"] == "Try /scene start"
