"""Finding out which of the places where a user is awaited they can read."""

import asyncio
from collections.abc import Sequence

import discord

from bot.cogs.inbox.model import Place
from bot.ui import access
from bot.ui.destination import SEND_ERRORS

MOST_QUESTIONS = 20
"""How many servers, and how many private threads, Discord is asked about for one inbox."""

Standing = discord.Member | bool | None
"""A user in a server: False if they have left it, and None if that cannot be learnt."""


async def readable(
    interaction: discord.Interaction, places: Sequence[Place]
) -> dict[Place, bool | None]:
    """None where it cannot be learnt, as in an archived thread or a channel hidden from the bot."""
    servers = list(dict.fromkeys(place.scope_id for place in places))[:MOST_QUESTIONS]
    found = await asyncio.gather(*(_standing(interaction, server) for server in servers))
    standings = dict(zip(servers, found, strict=True))
    unasked = [place for place in places if place.private][MOST_QUESTIONS:]
    asked = [place for place in places if place not in unasked]
    answers = await asyncio.gather(*(_reads(standings.get(p.scope_id), p) for p in asked))
    return dict.fromkeys(unasked) | dict(zip(asked, answers, strict=True))


async def _standing(interaction: discord.Interaction, server_id: int) -> Standing:
    guild = interaction.client.get_guild(server_id)
    if guild is None:
        return None
    if isinstance(interaction.user, discord.Member):
        return interaction.user
    try:
        return await guild.fetch_member(interaction.user.id)
    except discord.NotFound:
        return False
    except SEND_ERRORS:
        return None


async def _reads(member: Standing, place: Place) -> bool | None:
    if not isinstance(member, discord.Member):
        return member
    channel = member.guild.get_channel_or_thread(place.channel_id)
    if channel is None:
        return None
    holder = channel.parent if isinstance(channel, discord.Thread) else channel
    if holder and access.is_obfuscated(holder) and not member.guild_permissions.administrator:
        return None
    if not (isinstance(channel, discord.Thread) and channel.is_private()):
        return access.reads(member, channel.id)
    if not (channel.parent and access.reads(member, channel.parent_id)):
        return False
    if channel.parent.permissions_for(member).manage_threads:
        return True
    try:
        await channel.fetch_member(member.id)
    except discord.NotFound:
        return False
    except SEND_ERRORS:
        return None
    return True
