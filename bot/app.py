"""Wires the bot together."""

import asyncio

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs.tables.commands.housekeeping import Housekeeping
from bot.config import Settings
from bot.core.runner import Runner
from bot.domain.refusals import Refusal
from bot.features import COGS
from bot.hosting.syncing import command_ids, in_sync, sync_commands
from bot.store.database import Database
from bot.store.migrate import migrate
from bot.ui import emojis
from bot.ui.cogs import Router
from bot.ui.dispatcher import Dispatcher
from bot.ui.messages import Reply
from bot.ui.rate_limits import RateLimits
from rules.dice import Dice, SecureDice


class LegendsBot(commands.AutoShardedBot):
    def __init__(self, settings: Settings, dice: Dice) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            shard_count=settings.shard_count,
            shard_ids=settings.shards,
        )
        self.settings = settings
        self.database = Database(settings.database_url)
        self.dice_emojis: dict[str, str] = {}
        self._upload: asyncio.Task[None] | None = None
        self.rate_limits = RateLimits(settings.commands_per_10_seconds, settings.max_in_flight)
        self.dispatcher = Dispatcher(
            self, Runner(self.database, dice), self.rate_limits, self.dice_emojis
        )
        self._cogs = [cog(self.dispatcher) for cog in COGS]
        self.router = Router(self.dispatcher, self._cogs)
        self.add_listener(self.router.on_interaction)
        self.tree.error(self._on_command_error)

    async def setup_hook(self) -> None:
        await migrate(self.database.url, self.settings.backup_folder)
        await self.add_commands()
        await self.add_cog(Housekeeping(self, self.database))
        if 0 in self.settings.shards:
            listed = await in_sync(self.tree, self.database)
            listed = listed or await sync_commands(self.tree, self.database)
        else:
            listed = await self.tree.fetch_commands()
        self.dispatcher.delivery.command_ids = command_ids(self.tree, listed)
        if self.settings.dice_emojis:
            self._upload = asyncio.create_task(emojis.provide(self, self.dice_emojis))

    async def add_commands(self) -> None:
        """Fill the command tree, which touches neither the database nor Discord."""
        for cog in self._cogs:
            group = self.tree.get_command(cog.extends or "")
            if isinstance(group, app_commands.Group):
                for command in cog.get_app_commands():
                    group.add_command(command)
                # Discord.py would otherwise add them at the top as well.
                cog.__cog_app_commands__ = []
            await self.add_cog(cog)

    async def close(self) -> None:
        """Finish what is in flight, then disconnect."""
        if self._upload:
            self._upload.cancel()
        await self.rate_limits.close()
        await super().close()
        await self.database.close()

    async def _on_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """A command that discord.py could not hand to its cog."""

        async def explain() -> Reply:
            outdated = (app_commands.CommandNotFound, app_commands.CommandSignatureMismatch)
            if isinstance(error, outdated):
                raise Refusal("That command has changed. Reload Discord and type it again.")
            if isinstance(error, app_commands.TransformerError):
                raise Refusal("One of the options could not be read. Pick it from Discord's list.")
            raise error

        if interaction.type is discord.InteractionType.application_command:
            await self.dispatcher.answer(interaction, explain)


def create_bot(settings: Settings, dice: Dice | None = None) -> LegendsBot:
    """A bot whose `setup_hook` migrates the database and syncs the commands."""
    return LegendsBot(settings, SecureDice() if dice is None else dice)
