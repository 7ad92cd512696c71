"""The least that a bot can do for a roll: one durable insert, then one embed.

It is the yardstick for the real bot's speed and memory, and runs only against the stand-in.
"""

import os
import secrets
import sqlite3

import discord
from discord import app_commands
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL


def loopback_address(setting: str) -> URL:
    address = URL(os.environ.get(setting, ""))
    if address.host != "127.0.0.1":
        raise SystemExit(f"Set {setting} to the stand-in's address on 127.0.0.1.")
    return address


class Baseline(discord.Client):
    def __init__(self, database: sqlite3.Connection) -> None:
        super().__init__(intents=discord.Intents(guilds=True))
        self.tree = app_commands.CommandTree(self)

        @self.tree.command(description="Roll three dice")
        async def roll(interaction: discord.Interaction, skill: str) -> None:
            total = sum(secrets.randbelow(6) + 1 for _ in range(3))
            database.execute(
                "INSERT INTO rolls (user_id, skill, total) VALUES (?, ?, ?)",
                (interaction.user.id, skill, total),
            )
            embed = discord.Embed(title=skill, description=f"Rolled {total}")
            await interaction.response.send_message(embed=embed)

    async def setup_hook(self) -> None:
        await self.tree.sync()


def main() -> None:
    Route.BASE = str(loopback_address("DISCORD_API_URL"))
    DiscordWebSocket.DEFAULT_GATEWAY = loopback_address("DISCORD_GATEWAY_URL")
    database = sqlite3.connect("baseline.db", isolation_level=None)
    database.executescript(
        """
        PRAGMA journal_mode = WAL;
        PRAGMA synchronous = FULL;
        CREATE TABLE IF NOT EXISTS rolls (
            id INTEGER PRIMARY KEY, user_id INTEGER, skill TEXT, total INTEGER
        );
        """
    )
    Baseline(database).run(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    main()
