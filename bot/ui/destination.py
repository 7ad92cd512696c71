"""A channel to post and edit in, whether or not anybody has just done something there."""

import logging
from collections.abc import Awaitable, Mapping
from enum import Enum, auto
from typing import Any, TypeVar

import aiohttp
import discord

from bot.ui.payloads import Payload, Rights

T = TypeVar("T")


logger = logging.getLogger(__name__)


SEND_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)
UNKNOWN_CHANNEL = 10003
UNKNOWN_MESSAGE = 10008
_ARCHIVED = 50083


class Edited(Enum):
    DONE = auto()
    GONE = auto()
    """There is no such message."""
    REFUSED = auto()
    """The message still shows what it did."""


async def attempt(deed: str, call: Awaitable[T]) -> T | None:
    """Make a call to Discord that the game can go on without."""
    try:
        return await call
    except SEND_ERRORS as error:
        logger.warning("Could not %s: %s", deed, error)
        return None


class Destination:
    def __init__(self, client: discord.Client, scope_id: int, channel_id: int) -> None:
        self.client, self.scope_id, self.channel_id = client, scope_id, channel_id
        self.closed = False
        """A post or an edit failed, since the channel is gone or the bot may not use it."""
        self.nonce: str | None = None
        """For the next message. Discord posts no second one with it within a few minutes."""

    @property
    def rights(self) -> Rights:
        return Rights()

    @property
    def without_bot(self) -> bool:
        """Whether this is a server that has the app's commands, but not its bot user."""
        return False

    @property
    def cannot_view(self) -> bool:
        """Whether the bot is known to lack View Channel here."""
        return False

    async def send(self, payload: Payload, *, private: bool) -> int | None:
        """Send a new message. Returns its id, or None if it could not be delivered."""
        if private or self._is_barred(self.channel_id):
            return None
        channel = self.client.get_partial_messageable(self.channel_id)
        once: dict[str, Any] = {"nonce": self.nonce} if self.nonce else {}
        self.nonce = None
        try:
            return (await channel.send(**payload.to_send(), **once)).id
        except SEND_ERRORS as error:
            self._note_failure("post in the channel", self.channel_id, error)
            return None

    async def edit(self, channel_id: int, message_id: int, changes: Mapping[str, Any]) -> Edited:
        """Edit a message here, or in another channel of the server."""
        if self._is_barred(channel_id):
            return Edited.REFUSED
        message = self.client.get_partial_messageable(channel_id).get_partial_message(message_id)
        try:
            await self._edit_reopening(message, changes)
        except SEND_ERRORS as error:
            self._note_failure(f"edit message {message_id}", channel_id, error)
            return Edited.GONE if isinstance(error, discord.NotFound) else Edited.REFUSED
        return Edited.DONE

    async def delete(self, message_id: int) -> bool:
        """Delete one of the bot's messages here. Returns whether it is gone."""
        message = self.client.get_partial_messageable(self.channel_id).get_partial_message(
            message_id
        )
        try:
            await message.delete()
        except SEND_ERRORS as error:
            self._note_failure(f"delete message {message_id}", self.channel_id, error)
            return isinstance(error, discord.NotFound)
        return True

    async def _edit_reopening(
        self, message: discord.PartialMessage, changes: Mapping[str, Any]
    ) -> None:
        """An archived thread takes no edits, but the bot may reopen one that is not locked."""
        try:
            await message.edit(**rewound(changes))
        except discord.HTTPException as error:
            if error.code != _ARCHIVED:
                raise
            thread = await self.client.fetch_channel(message.channel.id)
            if not isinstance(thread, discord.Thread) or thread.locked:
                raise
            await thread.edit(archived=False)
            await message.edit(**rewound(changes))

    def _is_barred(self, channel_id: int) -> bool:
        """A call that is sure to be refused is not made, since refusals count toward a ban."""
        here = channel_id == self.channel_id
        self.closed |= here and self.cannot_view
        return self.without_bot or (here and self.closed)

    def _note_failure(self, deed: str, channel_id: int, error: Exception) -> None:
        logger.warning("Could not %s: %s", deed, error)
        gone = isinstance(error, discord.NotFound) and error.code == UNKNOWN_CHANNEL
        refused = gone or isinstance(error, discord.Forbidden)
        self.closed |= refused and channel_id == self.channel_id


def rewound(changes: Mapping[str, Any]) -> Mapping[str, Any]:
    """An edit whose files can be read again, after a try that failed."""
    for file in changes.get("attachments", ()):
        file.reset()
    return changes
