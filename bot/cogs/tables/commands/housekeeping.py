"""Notices which servers the bot has left, and sweeps up in the background."""

import logging
from contextlib import suppress

import discord
from discord.ext import commands, tasks

from bot.cogs.tables.play import housekeeping
from bot.store.database import Database
from bot.store.engines import StoreError

logger = logging.getLogger(__name__)

FIRST_SWEEP_SECONDS = 600
SWEEP_HOURS = 24


class Housekeeping(commands.Cog):
    def __init__(self, bot: discord.AutoShardedClient, database: Database) -> None:
        self._bot = bot
        self._database = database
        self._ready_shards: set[int] = set()
        """The shards whose lists of servers are complete and current."""
        self._seen: dict[int, discord.Guild] = {}
        """Each server as the latest session gave it."""
        self._removed: dict[int, discord.Guild] = {}
        """Servers that discord.py still has in its cache, though the bot has left them."""

    async def cog_load(self) -> None:
        self.sweep.start()

    async def cog_unload(self) -> None:
        self.sweep.cancel()

    @commands.Cog.listener("on_shard_ready")
    @commands.Cog.listener("on_shard_resumed")
    async def trust_shard(self, shard_id: int) -> None:
        self._ready_shards.add(shard_id)

    @commands.Cog.listener()
    async def on_shard_ready(self, shard_id: int) -> None:
        """Remember where the bot is, so that a removal while it is off can be recognised."""
        ids = [g.id for g in self._bot.guilds if g.shard_id == shard_id and self._is_cached(g.id)]
        with suppress(StoreError):  # the next sweep does the same
            await housekeeping.note_present(self._database, ids)

    @commands.Cog.listener()
    async def on_shard_connect(self, shard_id: int) -> None:
        """A new session makes each of its servers anew, so one that is as it was has gone."""
        self._ready_shards.discard(shard_id)
        cached = [g for g in self._bot.guilds if g.shard_id == shard_id and self._is_cached(g.id)]
        gone = [guild for guild in cached if self._seen.get(guild.id) is guild]
        self._seen.update({guild.id: guild for guild in cached})
        self._removed.update({guild.id: guild for guild in gone})
        for guild in gone:
            await self.on_guild_remove(guild)

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_available")
    async def note_server(self, guild: discord.Guild) -> None:
        self._seen[guild.id] = guild
        self._removed.pop(guild.id, None)

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._ready_shards.discard(shard_id)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """A server that has the app without its bot user shows only by this that it is alive."""
        if interaction.guild_id and not self._is_cached(interaction.guild_id):
            with suppress(StoreError):
                await housekeeping.note_without_bot(self._database, interaction.guild_id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """An outage is another event, which is not listened for."""
        self._seen.pop(guild.id, None)
        await housekeeping.note_removed(self._database, guild.id, discord.utils.utcnow())

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await housekeeping.note_joined(self._database, guild.id)

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        """Those that come before their shard is ready are noted together once it is."""
        if guild.shard_id in self._ready_shards:
            with suppress(StoreError):
                await housekeeping.note_joined(self._database, guild.id)

    @tasks.loop(seconds=FIRST_SWEEP_SECONDS)
    async def sweep(self) -> None:
        """The first turn only waits. A plain sleep would freeze the practice table as it ended."""
        if self.sweep.current_loop == 0:
            return
        self.sweep.change_interval(hours=SWEEP_HOURS)
        try:
            await housekeeping.sweep(self._database, discord.utils.utcnow(), self._presence)
        except StoreError as error:
            logger.warning("Housekeeping will try again in %s hours: %s", SWEEP_HOURS, error)

    def _presence(self, server_id: int) -> bool | None:
        """Discord lists a server that is in an outage too, so it counts as present."""
        shard_id = (server_id >> 22) % (self._bot.shard_count or 1)
        if shard_id not in self._ready_shards:
            return None
        return self._is_cached(server_id)

    def _is_cached(self, server_id: int) -> bool:
        guild = self._bot.get_guild(server_id)
        return guild is not None and guild is not self._removed.get(server_id)
