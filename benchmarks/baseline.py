"""The least that a bot can do for a roll: one durable insert, then one embed.

It is the yardstick for the real bot's speed and memory, and runs only against the stand-in.
It stores with `sqlite3`, or with SQLAlchemy if given the argument `sqlalchemy`.
"""

import os
import secrets
import sqlite3
import sys
from collections.abc import Callable

import discord
from discord import app_commands
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

Store = Callable[[dict[str, object]], None]

_FILE = "baseline.db"
_SET_UP = (
    "PRAGMA journal_mode = WAL",
    "PRAGMA synchronous = FULL",
    "CREATE TABLE IF NOT EXISTS rolls "
    "(id INTEGER PRIMARY KEY, user_id INTEGER, skill TEXT, total INTEGER)",
)


def loopback_address(setting: str) -> URL:
    address = URL(os.environ.get(setting, ""))
    if address.host != "127.0.0.1":
        raise SystemExit(f"Set {setting} to the stand-in's address on 127.0.0.1.")
    return address


def with_sqlite3() -> Store:
    database = sqlite3.connect(_FILE, isolation_level=None)
    database.executescript(";".join(_SET_UP))

    def store(roll: dict[str, object]) -> None:
        database.execute("INSERT INTO rolls VALUES (NULL, :user_id, :skill, :total)", roll)

    return store


def with_sqlalchemy() -> Store:
    # Imported here, so that the other baseline does not hold it in memory.
    import sqlalchemy as sa

    engine = sa.create_engine(f"sqlite:///{_FILE}", poolclass=sa.StaticPool)
    rolls = sa.table("rolls", *map(sa.column, ("user_id", "skill", "total")))
    with engine.begin() as connection:
        for statement in _SET_UP:
            connection.exec_driver_sql(statement)

    def store(roll: dict[str, object]) -> None:
        with engine.begin() as connection:
            connection.execute(rolls.insert(), roll)

    return store


class Baseline(discord.Client):
    def __init__(self, open_store: Callable[[], Store]) -> None:
        super().__init__(intents=discord.Intents(guilds=True))
        self.tree = app_commands.CommandTree(self)
        self._open_store = open_store

    async def setup_hook(self) -> None:
        store = self._open_store()

        @self.tree.command(description="Roll three dice")
        async def roll(interaction: discord.Interaction, skill: str) -> None:
            total = sum(secrets.randbelow(6) + 1 for _ in range(3))
            store({"user_id": interaction.user.id, "skill": skill, "total": total})
            embed = discord.Embed(title=skill, description=f"Rolled {total}")
            await interaction.response.send_message(embed=embed)

        await self.tree.sync()


def main() -> None:
    Route.BASE = str(loopback_address("DISCORD_API_URL"))
    DiscordWebSocket.DEFAULT_GATEWAY = loopback_address("DISCORD_GATEWAY_URL")
    Baseline(with_sqlalchemy if "sqlalchemy" in sys.argv else with_sqlite3).run(
        os.environ["DISCORD_TOKEN"]
    )


if __name__ == "__main__":
    main()
