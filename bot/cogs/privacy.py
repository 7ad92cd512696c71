"""/privacy."""

import asyncio
from functools import partial

import discord

from bot.cogs.base import GroupCog, command, control
from bot.domain.refusals import Refusal
from bot.play import dossier, privacy
from bot.store.engines import StoreError
from bot.ui import privacy_panels
from bot.ui.controls import Click
from bot.ui.desk import Desk
from bot.ui.messages import Reply


class Privacy(GroupCog, group_name="privacy"):
    """Download or delete all that is stored about you"""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._database = desk.referee.database
        # Each search reads the whole database, so they take turns and leave the rest to play.
        self._searching = asyncio.Lock()

    @command("export", private=True)
    async def export(self, interaction: discord.Interaction) -> Reply:
        """Download all that is stored about you, from every server"""
        return await self._export(interaction, 0)

    @control(privacy_panels.EXPORT)
    async def export_part(self, click: Click) -> Reply:
        return await self._export(click.interaction, click.subject)

    @command("delete", private=True)
    async def delete(self, interaction: discord.Interaction) -> Reply:
        """Delete all that is stored about you, in every server; it asks first"""
        return Reply(privacy_panels.QUESTION)

    @control(privacy_panels.DELETE)
    async def confirm(self, click: Click) -> Reply:
        try:
            async with self._searching:
                await privacy.forget(self._database, click.interaction.user.id)
        except StoreError as error:
            raise Refusal(
                "The database became unavailable, so some of your data may be left. "
                "Tap Delete everything again to finish."
            ) from error
        return Reply(privacy_panels.DELETED)

    @control(privacy_panels.KEEP)
    async def cancel(self, click: Click) -> Reply:
        return Reply(privacy_panels.KEPT)

    async def _export(self, interaction: discord.Interaction, part: int) -> Reply:
        async with self._searching:
            found = await self._database.read(
                partial(dossier.compile_part, user_id=interaction.user.id, part=part)
            )
            message = await asyncio.to_thread(
                privacy_panels.export, found, interaction.filesize_limit
            )
        return Reply(message, aside=True)
