"""/privacy."""

import asyncio
from functools import partial

import discord

from bot.cogs.privacy import views
from bot.cogs.privacy.play import deletion, export
from bot.domain.refusals import Refusal
from bot.store.engines import StoreError
from bot.ui.cogs import GroupCog, command, control
from bot.ui.controls import Click
from bot.ui.dispatcher import Dispatcher
from bot.ui.messages import Reply
from bot.ui.responder import rights_of


class Privacy(GroupCog, group_name="privacy"):
    """Download or delete all that is stored about you"""

    def __init__(self, dispatcher: Dispatcher) -> None:
        super().__init__(dispatcher)
        self._database = dispatcher.runner.database
        # A long history is much work, so deletions take turns and leave the rest to play.
        self._searching = asyncio.Lock()

    @command("export", private=True)
    async def export(self, interaction: discord.Interaction) -> Reply:
        """Download all that is stored about you, from every server"""
        return await self._export(interaction, 0)

    @control(views.EXPORT)
    async def export_part(self, click: Click) -> Reply:
        return await self._export(click.interaction, click.subject)

    @command("delete", private=True)
    async def delete(self, interaction: discord.Interaction) -> Reply:
        """Delete all that is stored about you, in every server; it asks first"""
        return Reply(views.QUESTION)

    @control(views.DELETE)
    async def confirm(self, click: Click) -> Reply:
        user_id, now = click.interaction.user.id, click.interaction.created_at
        try:
            async with self._searching:
                notices, redraws = await deletion.forget(self._database, user_id, now)
        except StoreError as error:
            raise Refusal(
                "The database became unavailable, so some of your data may be left. "
                "Tap Delete everything again to finish."
            ) from error
        return Reply(views.DELETED, notices, redraws)

    @control(views.KEEP)
    async def cancel(self, click: Click) -> Reply:
        return Reply(views.KEPT)

    async def _export(self, interaction: discord.Interaction, part: int) -> Reply:
        if not rights_of(interaction).attach_files:
            raise Refusal("The bot lacks Attach Files here. Use /privacy export in a DM with it.")
        async with self.dispatcher.file_turn(interaction.user.id):
            found = await self.dispatcher.runner.read_snapshot(
                partial(export.compile_part, user_id=interaction.user.id, part=part)
            )
            message = await asyncio.to_thread(views.files, found, interaction.filesize_limit)
        return Reply(message, aside=True)
