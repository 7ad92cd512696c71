"""/log."""

from dataclasses import replace
from typing import Literal

import discord

from bot.cogs.base import GroupCog, command, control
from bot.formats.logs import LogFormat
from bot.play import history
from bot.ui import log_panels
from bot.ui.controls import Click
from bot.ui.messages import Reply


class Log(GroupCog, group_name="log"):
    """This table's rolls, rulings and sheet changes"""

    @command("show", private=True)
    async def show(self, interaction: discord.Interaction) -> Reply:
        """Read this table's log, newest first"""
        return await self.desk.look(interaction, history.page, log_panels.page)

    @control(log_panels.OLDER)
    async def older(self, click: Click) -> Reply:
        return await self.desk.look(
            click.interaction, lambda turn: history.page(turn, click.subject), log_panels.page
        )

    @control(log_panels.NEWER)
    async def newer(self, click: Click) -> Reply:
        return await self.desk.look(
            click.interaction, lambda turn: history.page_after(turn, click.subject), log_panels.page
        )

    @command("export", private=True, format="Markdown to read, or CSV or JSON to work with")
    async def export(
        self,
        interaction: discord.Interaction,
        format: Literal["markdown", "csv", "json"] = "markdown",  # noqa: A002
    ) -> Reply:
        """Download this table's log"""
        return await self._export(interaction, LogFormat[format.upper()])

    @control(log_panels.EXPORT)
    async def export_older(self, click: Click) -> Reply:
        reply = await self._export(click.interaction, LogFormat(click.argument), click.subject)
        return replace(reply, aside=True)

    @command("dice")
    async def dice(self, interaction: discord.Interaction) -> Reply:
        """Set the faces rolled at this table beside what fair dice would give"""
        return await self.desk.look(interaction, history.count_dice, log_panels.dice)

    async def _export(
        self, interaction: discord.Interaction, form: LogFormat, before: int | None = None
    ) -> Reply:
        return await self.desk.look(
            interaction,
            lambda turn: history.export(turn, before),
            lambda stretch: log_panels.export(stretch, form, interaction.filesize_limit),
        )
