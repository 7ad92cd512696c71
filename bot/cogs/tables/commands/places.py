"""/table link, unlink and check, and the greeting for a new server."""

import discord
from discord.app_commands import Transform
from discord.ext import commands

from bot.cogs.tables.play import changes, links
from bot.cogs.tables.views import checks
from bot.domain.names import tidy
from bot.ui import cards
from bot.ui.cogs import Cog, command, control
from bot.ui.controls import Click
from bot.ui.destination import Destination
from bot.ui.messages import Reply


class _Channel(discord.app_commands.Transformer[discord.Client]):
    """A channel as the interaction gives it, which needs no cache."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        kinds = discord.ChannelType
        return [kinds.text, kinds.news, kinds.forum, kinds.voice]

    async def transform(self, interaction: discord.Interaction, value: object, /) -> object:
        return value


Channel = Transform[discord.app_commands.AppCommandChannel, _Channel]


class Places(Cog):
    extends = "table"

    @command("link", channel="The channel that is to play at this table too")
    async def link(self, interaction: discord.Interaction, channel: Channel) -> Reply:
        """As judge, make another channel part of this table, as a thread is"""
        readable = channel.permissions.view_channel or interaction.permissions.administrator
        return await self.dispatcher.play(
            interaction,
            lambda ctx: links.link(ctx, channel.id, tidy(channel.name), readable=readable),
            cards.plainly,
        )

    @command("unlink", channel="The linked channel, if not this one")
    async def unlink(
        self, interaction: discord.Interaction, channel: Channel | None = None
    ) -> Reply:
        """As judge, make a linked channel a table of its own again"""
        return await self.dispatcher.play(
            interaction,
            lambda ctx: links.unlink(ctx, channel.id if channel else None),
            cards.plainly,
        )

    @control(changes.END_GAMES)
    async def end_games(self, click: Click) -> Reply:
        return await self.dispatcher.play(
            click.interaction, lambda ctx: changes.end_open_games(ctx, click.subject), cards.plainly
        )

    @command("check", private=True)
    async def check(self, interaction: discord.Interaction) -> Reply:
        """See what the bot lacks in this channel, what that costs, and who can mend it"""
        return Reply(checks.report(interaction))

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        """Say once how to begin, in the server's own channel for such things if the bot may."""
        channels = filter(None, (guild.system_channel, *guild.text_channels))
        channel = next((each for each in channels if _may_greet(each)), None)
        if channel and await self.dispatcher.runner.is_news(guild.id, "greeting", guild.id):
            there = Destination(self.dispatcher.client, guild.id, channel.id)
            await self.dispatcher.delivery.announce(there, [checks.GREETING])


def _may_greet(channel: discord.TextChannel) -> bool:
    me = channel.guild.me
    allowed = channel.permissions_for(me) if me else discord.Permissions.none()
    return allowed.view_channel and allowed.send_messages and not channel.is_news()
