"""Sends reminders in the background, and notices the channels that are deleted."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs.inbox.commands import deletions
from bot.cogs.inbox.model import DAY, HOUR, MINUTE, Channel
from bot.cogs.inbox.play import reminders
from bot.store.database import Database
from bot.store.engines import StoreError
from bot.ui.cogs import Cog
from bot.ui.destination import Destination
from bot.ui.dispatcher import Dispatcher

logger = logging.getLogger(__name__)

Claim = Callable[[Database, Channel, int], Awaitable[list[reminders.Reminder]]]

SHORTEST_PAUSE = MINUTE
PAUSE_IN_PLAY = HOUR
"""No step that begins during this pause is due sooner, since `remind_after` counts in hours."""
PAUSE_AT_REST = DAY
"""While nobody plays, no step begins. The next command or tap ends this pause."""


class Reminding(Cog):
    def __init__(self, dispatcher: Dispatcher) -> None:
        super().__init__(dispatcher)
        self._task: asyncio.Task[None] | None = None
        self._played = False
        """Somebody has used the bot since the last sweep."""
        self._resting = False
        self._recovered = False
        """What the last run left claimed has been sent."""
        self._sending = asyncio.Lock()
        """Held from a claim until its messages are sent, so that stopping loses none."""

    @commands.Cog.listener()
    async def on_connect(self) -> None:
        await self._start_afresh()

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        self._played = True
        if self._resting:
            await self._start_afresh()

    @commands.Cog.listener()
    async def on_app_command_completion(
        self, interaction: discord.Interaction, command: app_commands.Command[Any, ..., None]
    ) -> None:
        """A new `remind_after` may bring a reminder forward."""
        if "remind_after" in interaction.namespace:
            await self._start_afresh()

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await deletions.forget_channel(self._database, channel.guild.id, channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await deletions.forget_channel(self._database, event.guild_id, event.thread_id)

    @commands.Cog.listener()
    async def on_shard_ready(self, shard_id: int) -> None:
        with suppress(StoreError):  # /inbox finds them too
            await deletions.forget_missing_channels(
                self.dispatcher.client, self._database, shard_id
            )

    async def cog_unload(self) -> None:
        async with self._sending:
            self._stop()

    @property
    def _database(self) -> Database:
        return self.dispatcher.runner.database

    async def _start_afresh(self) -> None:
        self._played, self._resting = True, False
        async with self._sending:
            self._stop()
            self._task = asyncio.create_task(self._sweep_for_ever())

    def _stop(self) -> None:
        if self._task:
            self._task.cancel()

    async def _sweep_for_ever(self) -> None:
        while True:
            try:
                pause = await self._sweep()
            except StoreError as error:
                logger.warning("Reminders will be tried again in a minute: %s", error)
                pause = SHORTEST_PAUSE
            self._resting, self._played = not self._played, False
            longest = PAUSE_AT_REST if self._resting else PAUSE_IN_PLAY
            await asyncio.sleep(max(SHORTEST_PAUSE, min(pause, longest)))

    async def _sweep(self) -> int:
        """Send what is owed. Returns the seconds until more is."""
        database = self._database
        if not self._recovered:
            await self._send(await reminders.cut_off_channels(database, _now()), reminders.reclaim)
            self._recovered = True
        await self._send(await reminders.due_channels(database, _now()), reminders.claim)
        due_at = await reminders.next_due(database)
        return PAUSE_AT_REST if due_at is None else due_at - _now()

    async def _send(self, channels: list[Channel], claim: Claim) -> None:
        """A fault in one channel does not hold up the others."""
        for channel in channels:
            to = Destination(self.dispatcher.client, channel.scope_id, channel.channel_id)
            try:
                async with self._sending:
                    for reminder in await claim(self._database, channel, _now()):
                        to.nonce = reminder.nonce
                        notices = await deletions.without_dead_links(
                            to.client, to.scope_id, reminder.notices
                        )
                        await self.dispatcher.delivery.announce(to, notices)
                    await reminders.settle(self._database, channel, closed=to.closed)
            except StoreError:
                raise
            except Exception:
                logger.exception("Could not send the reminders of channel %s", to.channel_id)


def _now() -> int:
    return int(discord.utils.utcnow().timestamp())
