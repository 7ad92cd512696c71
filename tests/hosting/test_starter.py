"""The starters are files in the package, which an installed copy must have too."""

import pytest

from harness.standin import Upload, User


@pytest.mark.wheel
async def test_an_installed_bot_plays_a_starter(discord, process):
    async with process():
        channel = discord.add_channel(discord.add_guild())
        judge, ayla = (discord.actor(User(name), channel) for name in ("Judge", "Ayla"))
        sheet = Upload("ayla.txt", b"Name: Ayla\nThreshold: 14\nAthletics 2")
        await ayla.slash("sheet import", file=sheet)
        panel = (await judge.slash("adventure")).message
        assert "The Night Train to Eastbank" in panel.text
        for label in ("The Lamp on Gannet Rock", "Next step", "Next step"):
            await judge.click(panel, label)
        await discord.until(lambda: any("cross the causeway" in m.text for m in channel.messages))
