"""Finding out which channels and cards have been deleted.

The bot hears nothing while it is off, and never hears of a deleted message, so it has to ask.
"""

import asyncio
import logging
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import TypeVar

import discord

from bot.cogs.inbox.play import reminders
from bot.core.context import Notice
from bot.domain.records import Record, State
from bot.store.database import Database
from bot.store.engines import StoreError
from bot.ui.destination import SEND_ERRORS, UNKNOWN_CHANNEL, UNKNOWN_MESSAGE

T = TypeVar("T")

logger = logging.getLogger(__name__)

Card = tuple[int, Record[State]]
"""A record that has a card, after the id of its server or DM."""

_PATIENCE = 1
"""Seconds. A card that Discord has not answered for by then is taken to be there."""


@dataclass
class Deleted:
    channels: set[tuple[int, int]] = field(default_factory=set)
    """The id of each, after that of its server."""
    cards: set[int] = field(default_factory=set)
    """The ids of their records."""


async def find_deleted(client: discord.Client, cards: Iterable[Card]) -> Deleted:
    deleted = Deleted()

    async def check(scope_id: int, record: Record[State]) -> None:
        code = await _error_code(client, record.channel_id, record.message_id)
        if code == UNKNOWN_CHANNEL:
            deleted.channels.add((scope_id, record.channel_id))
        elif code == UNKNOWN_MESSAGE:
            deleted.cards.add(record.id)

    asked = {card[1].id: card for card in cards if _worth_asking(client, *card)}
    with suppress(TimeoutError):
        async with asyncio.timeout(_PATIENCE):
            await asyncio.gather(*(check(*card) for card in asked.values()))
    return deleted


async def without_dead_links(client: discord.Client, scope_id: int, news: Sequence[T]) -> list[T]:
    """The news, with each link to a deleted card leading to its channel instead."""
    linked = (record for item in news if isinstance(item, Notice) for record in item.links)
    deleted = await find_deleted(client, ((scope_id, record) for record in linked))

    def mended(item: T) -> T:
        if not isinstance(item, Notice):
            return item
        links = (replace(r, message_id=None) if r.id in deleted.cards else r for r in item.links)
        return replace(item, links=tuple(links))

    return [mended(item) for item in news]


async def forget_missing_channels(client: discord.Client, database: Database, shard: int) -> None:
    """Catch up with the channels that were deleted while a shard was away.

    An archived thread is in no list either, so a thread is asked about only if its channel is gone.
    """
    for scope_id, channel_id, parent_id in await reminders.waiting_channels(database):
        guild = client.get_guild(scope_id)
        if guild is None or guild.unavailable or guild.shard_id != shard:
            continue
        listed = guild.get_channel_or_thread(parent_id or channel_id)
        if not listed and await _error_code(client, channel_id, None) == UNKNOWN_CHANNEL:
            await forget_channel(database, scope_id, channel_id)


async def forget_channel(database: Database, scope_id: int, channel_id: int) -> None:
    try:
        await reminders.forget_channel(database, scope_id, channel_id, discord.utils.utcnow())
    except StoreError as error:
        logger.warning("Deleted channel %s stays in the inboxes: %s", channel_id, error)


def _worth_asking(client: discord.Client, scope_id: int, record: Record[State]) -> bool:
    """Not where Discord is sure to refuse, since refusals count toward a ban."""
    guild = client.get_guild(scope_id)
    if guild is None:
        return scope_id == record.user_id
    channel = guild.get_channel(record.parent_channel_id or record.channel_id)
    return channel is None or channel.permissions_for(guild.me).read_message_history


async def _error_code(
    client: discord.Client, channel_id: int, message_id: int | None
) -> int | None:
    """Discord's error when it is asked for a message, or with none for the channel."""
    try:
        if message_id:
            await client.get_partial_messageable(channel_id).fetch_message(message_id)
        else:
            await client.fetch_channel(channel_id)
    except SEND_ERRORS as error:
        return error.code if isinstance(error, discord.HTTPException) else None
    return None
