"""/log."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

import discord
from discord.app_commands import Transform

from bot.cogs.log.model.narrowing import Narrowing
from bot.cogs.log.play import finding, reading, recaps
from bot.cogs.log.play.reading import Stretch
from bot.cogs.log.views import dice, pages, recap
from bot.cogs.log.views.pages import Carried
from bot.core.context import Context
from bot.domain.log import Topic
from bot.formats.logs import LogFormat
from bot.ui.cogs import GroupCog, command, control
from bot.ui.controls import Click
from bot.ui.messages import Reply
from bot.ui.options import Suggested

Anyone = Transform[str, Suggested(finding.anyone)]
Start = Transform[str, Suggested(finding.moments)]


class Log(GroupCog, group_name="log"):
    """This table's story, rolls, rulings and sheet changes"""

    @command(
        "show",
        private=True,
        character="Only the entries about this character",
        kind="Only the entries of this kind",
        since="“I last acted”, “the last scene”, a span such as “2 days”, or a date",
    )
    async def show(
        self,
        interaction: discord.Interaction,
        character: Anyone | None = None,
        kind: Literal["roll", "contest", "fight", "scene", "speech", "ruling", "sheet"]
        | None = None,
        since: Start | None = None,
    ) -> Reply:
        """Read this table's log, newest first"""
        topic = Topic(kind) if kind else None
        return await self.dispatcher.look(
            interaction,
            lambda ctx: reading.page(ctx, finding.narrowing(ctx, character, topic, since)),
            pages.page,
        )

    @control(pages.OLDER)
    async def older(self, click: Click, asked: Carried) -> Reply:
        return await self._turn(click, asked, reading.page)

    @control(pages.NEWER)
    async def newer(self, click: Click, asked: Carried) -> Reply:
        return await self._turn(click, asked, reading.page_after)

    @command("recap", since="A span such as “3 hours”, or a date; the last scene if left out")
    async def recap(self, interaction: discord.Interaction, since: Start | None = None) -> Reply:
        """Give the table a short account of the last scene, or of a span of time"""
        return await self.dispatcher.look(
            interaction, lambda ctx: recaps.recap(ctx, since), recap.card
        )

    @command(
        "export", private=True, format="Markdown to read as the story, or CSV or JSON to work with"
    )
    async def export(
        self,
        interaction: discord.Interaction,
        format: Literal["markdown", "csv", "json"] = "markdown",  # noqa: A002
    ) -> Reply:
        """Download this table's log"""
        return await self._export(interaction, LogFormat[format.upper()])

    @control(pages.EXPORT)
    async def export_older(self, click: Click, form: LogFormat) -> Reply:
        reply = await self._export(click.interaction, form, click.subject)
        return replace(reply, aside=True)

    @command("dice")
    async def dice(self, interaction: discord.Interaction) -> Reply:
        """Set the faces rolled at this table beside what fair dice would give"""
        return await self.dispatcher.look_at_length(interaction, reading.count_dice, dice.cards)

    async def _turn(
        self, click: Click, asked: Carried, page: Callable[[Context, Narrowing, int], Stretch]
    ) -> Reply:
        def turn(ctx: Context) -> Stretch:
            someone = reading.carried(ctx, asked.character_id, asked.name)
            narrowing = Narrowing(someone, asked.topic, asked.since, after=click.step)
            return page(ctx, narrowing, click.subject)

        return await self.dispatcher.look(click.interaction, turn, pages.page)

    async def _export(
        self, interaction: discord.Interaction, form: LogFormat, before: int | None = None
    ) -> Reply:
        return await self.dispatcher.look_at_length(
            interaction,
            lambda ctx: reading.export(ctx, before),
            lambda stretch: pages.export(stretch, form, interaction.filesize_limit),
        )
