"""Who can reach a channel, and what to say when the bot cannot."""

import asyncio

import discord

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
)
LOCKED = (
    "This thread is locked, so the bot could not show the result, and nothing was done. "
    "Someone with Manage Threads can unlock it."
)
CANNOT_VIEW = (
    "The bot cannot view this channel, so it can update a card only for 15 minutes after the card "
    "was posted or tapped, and it sends no reminders here. Someone with Manage Roles can mend "
    "that: give the bot View Channel in the settings of this channel or its category."
)
CARD_LEFT_BEHIND = (
    "That has counted, but a card in another channel or thread could not be updated, and still "
    "shows how things stood before. That happens in a locked thread, and where the bot lacks "
    "access. Once that is mended, /table card there shows the card afresh."
)
_OBFUSCATED_NAME = "___hidden___"


def reads(user: discord.User | discord.Member, channel_id: int) -> bool:
    """Whether a member can read a channel or public thread of their server. If in doubt, no."""
    channel = (
        user.guild.get_channel_or_thread(channel_id) if isinstance(user, discord.Member) else None
    )
    if isinstance(channel, discord.Thread):
        channel = None if channel.is_private() else channel.parent
    if channel is None or not isinstance(user, discord.Member):
        return False
    allowed = channel.permissions_for(user)
    return allowed.view_channel and allowed.read_message_history


def restricted_channel(interaction: discord.Interaction) -> discord.abc.GuildChannel | None:
    """The interaction's channel, or its thread's, unless the whole server can view it."""
    here = interaction.channel
    channel_id = here.parent_id if isinstance(here, discord.Thread) else interaction.channel_id
    guild = interaction.client.get_guild(interaction.guild_id or 0)
    channel = guild.get_channel(channel_id or 0) if guild else None
    if channel is None:
        return None
    denied = any(each.view_channel is False for each in channel.overwrites.values())
    everyone = channel.permissions_for(channel.guild.default_role).view_channel
    return channel if denied or not everyone else None


async def outsiders(channel: discord.abc.GuildChannel, user_ids: frozenset[int]) -> frozenset[int]:
    """Those who cannot view a channel, or of whom Discord will not say. No members are cached."""

    async def views(user_id: int) -> bool:
        try:
            return channel.permissions_for(await channel.guild.fetch_member(user_id)).view_channel
        except discord.HTTPException:
            return False

    answers = await asyncio.gather(*map(views, user_ids))
    return frozenset(id_ for id_, can in zip(user_ids, answers, strict=True) if not can)


def is_obfuscated(channel: discord.abc.GuildChannel) -> bool:
    """Whether Discord keeps from the bot who can read a channel, since the bot cannot view it.

    Discord also sets a flag on it, which discord.py does not keep for a text channel.
    """
    return channel.name == _OBFUSCATED_NAME


def lacks_bot(interaction: discord.Interaction) -> bool:
    """Whether its server added the app without the bot user, and so is in no cache."""
    client, guild_id = interaction.client, interaction.guild_id
    return guild_id is not None and client.is_ready() and client.get_guild(guild_id) is None


def is_shut_out(interaction: discord.Interaction) -> bool:
    """Whether it is in a private thread that the bot is not in, and so has not been told of."""
    thread = interaction.channel
    if not (isinstance(thread, discord.Thread) and thread.is_private()):
        return False
    return not (_allowed(interaction).manage_threads or thread.guild.get_thread(thread.id))


def is_locked(interaction: discord.Interaction) -> bool:
    """Whether it is in a locked thread, where Discord may refuse even the answer."""
    thread = interaction.channel
    locked = isinstance(thread, discord.Thread) and thread.locked
    return locked and not _allowed(interaction).manage_threads


def cannot_view(interaction: discord.Interaction) -> bool:
    return interaction.guild_id is not None and not _allowed(interaction).view_channel


def may_edit(interaction: discord.Interaction) -> bool:
    """Whether the bot can expect to edit its messages through the interaction's channel."""
    return not (lacks_bot(interaction) or is_shut_out(interaction) or cannot_view(interaction))


def may_post(interaction: discord.Interaction) -> bool:
    """Whether the bot can expect to post through the interaction's channel. In a DM it cannot."""
    allowed = _allowed(interaction)
    in_thread = isinstance(interaction.channel, discord.Thread)
    sends = allowed.send_messages_in_threads if in_thread else allowed.send_messages
    return interaction.guild_id is not None and sends and may_edit(interaction)


def _allowed(interaction: discord.Interaction) -> discord.Permissions:
    allowed = interaction.app_permissions
    return discord.Permissions.all() if allowed.administrator else allowed


def why_barred(interaction: discord.Interaction) -> str:
    """Why the bot cannot use a channel of a server that it is in, and how to mend that."""
    return CANNOT_VIEW if cannot_view(interaction) else shut_out(interaction.client)


def invitation(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)


def no_bot_user(client: discord.Client) -> str:
    return (
        "This server has the app's commands, but not its bot user. You can play, but older cards "
        "are not updated, there are no reminders, and the server's play is deleted after 30 days "
        "in which nobody uses the app. Someone with Manage Server can mend that: "
        f"[add the bot](<{invitation(client.application_id or 0)}>)."
    )


def shut_out(client: discord.Client) -> str:
    return (
        "The bot is not in this private thread, so it cannot update older cards or send reminders "
        f"here. Mention {client.user.mention if client.user else 'it'} once to bring it in."
    )
