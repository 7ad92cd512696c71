"""/inbox and /table nudge."""

from dataclasses import replace

import discord

from bot.cogs.inbox import views
from bot.cogs.inbox.commands import deletions
from bot.cogs.inbox.commands.reading import MOST_QUESTIONS, readable
from bot.cogs.inbox.play import inbox, nudges
from bot.cogs.inbox.views import InboxControl
from bot.core.runner import UseCase
from bot.ui import cards
from bot.ui.cogs import Cog, command, control
from bot.ui.controls import Click
from bot.ui.dispatcher import caller_of
from bot.ui.messages import Reply
from bot.ui.pages import PAGE_LINES
from bot.ui.responder import scope_of


class Inbox(Cog):
    @command("inbox", private=True)
    async def inbox(self, interaction: discord.Interaction) -> Reply:
        """List every step that waits for you, oldest first. In a DM, from all your servers"""
        return await self._show(interaction, 0)

    @control(InboxControl.PAGE)
    async def turn_page(self, click: Click, page: int) -> Reply:
        return await self._show(click.interaction, page)

    @control(InboxControl.REMINDERS)
    async def switch_reminders(self, click: Click, wanted: bool, page: int) -> Reply:
        await self.dispatcher.play(
            click.interaction, lambda ctx: inbox.set_reminded(ctx, wanted=wanted), cards.plainly
        )
        return await self._show(click.interaction, page)

    async def _show(self, interaction: discord.Interaction, page: int) -> Reply:
        client, forgotten = interaction.client, set[tuple[int, int]]()
        while True:
            owed = (await self.dispatcher.runner.look(caller_of(interaction), inbox.owed)).value
            places = owed.elsewhere
            owed = owed.narrowed(await readable(interaction, places))
            shown = [*owed.own, *owed.judged][: (page + 1) * PAGE_LINES][-MOST_QUESTIONS:]
            deleted = await deletions.find_deleted(
                client, ((step.table.scope_id, step.card) for step in shown)
            )
            if deleted.channels <= forgotten:
                break
            for channel in deleted.channels:
                await deletions.forget_channel(self.dispatcher.runner.database, *channel)
            forgotten |= deleted.channels
        guilds = (client.get_guild(place.scope_id) for place in places)
        servers = {guild.id: guild.name for guild in guilds if guild and owed.caller.in_dm}
        return Reply(views.inbox(replace(owed, cardless=frozenset(deleted.cards)), servers, page))


class Nudging(Cog):
    extends = "table"

    @command("nudge")
    async def nudge(self, interaction: discord.Interaction) -> Reply:
        """Ping those who are awaited here, with links. Once an hour for each step"""
        return await self._nudge(interaction, nudges.nudge_here)

    @control("table.nudge")
    async def nudge_for(self, click: Click) -> Reply:
        """The judge's screen names no record, and its button is for all that waits here."""
        if not click.subject:
            return replace(await self._nudge(click.interaction, nudges.nudge_here), aside=True)
        return await self._nudge(
            click.interaction, lambda ctx: nudges.nudge_for(ctx, click.subject)
        )

    async def _nudge(self, interaction: discord.Interaction, use_case: UseCase[None]) -> Reply:
        reply = await self.dispatcher.play(interaction, use_case, cards.plainly)
        client, scope_id = interaction.client, scope_of(interaction)
        return replace(reply, news=await deletions.without_dead_links(client, scope_id, reply.news))
