"""/table export and /table import."""

import asyncio
from contextlib import suppress
from functools import partial

import discord

from bot.cogs.transfer import views
from bot.cogs.transfer.files import reading
from bot.cogs.transfer.play import exporting, importing, uploads
from bot.cogs.transfer.views import TransferControl
from bot.domain.people import FORGOTTEN
from bot.domain.refusals import Refusal
from bot.store.database import Database
from bot.store.engines import StoreError
from bot.ui import cards
from bot.ui.cogs import Cog, command, control
from bot.ui.controls import Click
from bot.ui.dispatcher import caller_of
from bot.ui.messages import Reply
from bot.ui.pages import MORE, More
from bot.ui.responder import rights_of


class Transfer(Cog):
    extends = "table"

    @property
    def _database(self) -> Database:
        return self.dispatcher.runner.database

    @Cog.listener()
    async def on_ready(self) -> None:
        with suppress(StoreError):
            async with self.dispatcher.file_turn(FORGOTTEN):
                await uploads.finish(self._database)

    @command("export", private=True)
    async def export(self, interaction: discord.Interaction) -> Reply:
        """As judge, get this table's campaign as one file, to keep or to move"""
        if not rights_of(interaction).attach_files:
            raise Refusal("The bot lacks Attach Files here. /table check says who can mend that.")
        await uploads.finish(self._database, only_committed=True)
        draw = partial(views.export, most_bytes=interaction.filesize_limit)
        return await self.dispatcher.look_at_length(interaction, exporting.gather, draw)

    @command("import", private=True, file="A file from /table export")
    async def bring_in(self, interaction: discord.Interaction, file: discord.Attachment) -> Reply:
        """Bring a campaign to this empty table, after a preview"""
        reading.check_size(file.size)
        caller = caller_of(interaction)
        table_id = (await self.dispatcher.runner.look(caller, importing.empty_table)).value
        async with self.dispatcher.upload(caller.user_id, file) as data:
            checked = await asyncio.to_thread(uploads.check, data, caller)
            async with uploads.kept(self._database, caller, data, checked, table_id) as last_piece:
                previewing = partial(importing.preview, checked=checked, last_piece=last_piece)
                return await self.dispatcher.play(interaction, previewing, views.preview)

    @control(TransferControl.IMPORT)
    async def confirm(self, click: Click) -> Reply:
        caller = caller_of(click.interaction)
        async with (
            self.dispatcher.file_turn(caller.user_id),
            uploads.staged(self.dispatcher.runner, caller, click.subject) as staged,
        ):
            confirming = partial(importing.confirm, staged=staged)
            return await self.dispatcher.play(click.interaction, confirming, cards.plainly)

    @control(TransferControl.CANCEL)
    async def cancel(self, click: Click) -> Reply:
        cancelling = partial(importing.cancel, draft_id=click.subject)
        caller = caller_of(click.interaction)
        async with self.dispatcher.file_turn(caller.user_id):
            reply = await self.dispatcher.play(click.interaction, cancelling, cards.plainly)
            await uploads.drop(self._database, caller)
        return reply

    @control(TransferControl.CLAIM)
    async def claim(
        self, click: Click, page: int | None, chosen: int | More | None = None
    ) -> Reply:
        page = page or 0
        sheet_id, page = (None, page + 1) if chosen == MORE else (chosen, page)
        claiming = partial(importing.claim, record_id=click.subject, chosen=sheet_id, page=page)
        return await self.dispatcher.play(click.interaction, claiming, views.claimed)

    @control(TransferControl.KEEP)
    async def keep(self, click: Click, keep: importing.Keep, sheet_id: int | None) -> Reply:
        claiming = partial(importing.claim, record_id=click.subject, chosen=sheet_id, keep=keep)
        return await self.dispatcher.play(click.interaction, claiming, views.claimed)
