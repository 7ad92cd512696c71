"""One interaction's line to Discord, which knows what may still be sent on it."""

import asyncio
import logging
from collections.abc import Awaitable, Mapping
from contextlib import suppress
from enum import Enum, auto
from typing import Any, TypeVar

import aiohttp
import discord

from bot.ui.controls import Control, UnknownControl
from bot.ui.messages import Form
from bot.ui.payloads import Payload, Rights, modal

T = TypeVar("T")

logger = logging.getLogger(__name__)

SEND_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)
DEFER_AFTER = 1.5
"""Seconds from an interaction's creation. Discord gives up at 3."""

_ALREADY_ACKNOWLEDGED = 40060


class _Stage(Enum):
    FRESH = auto()
    THINKING = auto()
    """Deferred, with a placeholder message that must be replaced."""
    HELD = auto()
    """Deferred as an update to the clicked message."""
    ANSWERED = auto()
    LOST = auto()
    """Discord never took the acknowledgement, so only the channel can be reached."""


class Answer:
    """Replies directly if it can, and defers by itself when time runs short."""

    def __init__(self, interaction: discord.Interaction, *, private: bool) -> None:
        self.interaction = interaction
        self.private = private
        self._stage = _Stage.FRESH
        self._turn = asyncio.Lock()
        self._deferral: asyncio.Task[None] | None = None
        age = (discord.utils.utcnow() - interaction.created_at).total_seconds()
        patience = min(max(DEFER_AFTER - age, 0.1), DEFER_AFTER)
        self._timer = asyncio.get_running_loop().call_later(patience, self._run_late)

    @property
    def rights(self) -> Rights:
        return rights_of(self.interaction)

    @property
    def on_panel(self) -> bool:
        """Whether this is a click on a private message."""
        source = self.interaction.message
        return source is not None and source.flags.ephemeral

    @property
    def clicked_card(self) -> tuple[int, int] | None:
        """The ids of the record and the message, if this is a click on a public card."""
        source = self.interaction.message
        if source is None or self.on_panel:
            return None
        for row in source.components:
            for control in getattr(row, "children", ()):
                with suppress(UnknownControl):
                    return Control.parse(control.custom_id or "").subject, source.id
        return None

    async def send(self, payload: Payload, *, private: bool) -> int | None:
        """Send a new message. Returns its id, or None if it could not be delivered."""
        async with self._turn:
            try:
                return await self._send(payload, private=private)
            except SEND_ERRORS as error:
                logger.warning("Could not answer interaction %s: %s", self.interaction.id, error)
            if private or self.interaction.channel_id is None:
                return None
            channel = self.interaction.client.get_partial_messageable(self.interaction.channel_id)
            sent = await attempt("post in the channel", channel.send(**payload.to_send()))
            return sent.id if sent else None

    async def update(self, changes: Mapping[str, Any]) -> bool:
        """Edit the clicked message, if this interaction still can."""
        async with self._turn:
            if self._stage is _Stage.FRESH:
                edit = self.interaction.response.edit_message(**changes)
                return await self._acknowledge(edit, _Stage.ANSWERED) is not None
            if self._stage is _Stage.HELD:
                late = self.interaction.edit_original_response(**changes)
                return await attempt("update the clicked message", late) is not None
            return False

    async def show(self, form: Form) -> bool:
        """Open a form, if this interaction still can."""
        async with self._turn:
            submitted = self.interaction.type is discord.InteractionType.modal_submit
            if self._stage is not _Stage.FRESH or submitted:
                return False
            opening = self.interaction.response.send_modal(modal(form))
            return await self._acknowledge(opening, _Stage.ANSWERED) is not None

    async def finish(self) -> None:
        """See that the interaction has been answered, whatever else was sent."""
        self._timer.cancel()
        if self._deferral:
            await self._deferral
        if self.interaction.message is not None:
            await self._defer()
        elif self._stage in (_Stage.FRESH, _Stage.THINKING):
            await self.send(Payload("Done."), private=True)

    def _run_late(self) -> None:
        self._deferral = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        async with self._turn:
            if self._stage is not _Stage.FRESH:
                return
            thinking = self.interaction.message is None
            deferral = self.interaction.response.defer(ephemeral=self.private, thinking=thinking)
            await self._acknowledge(deferral, _Stage.THINKING if thinking else _Stage.HELD)

    async def _send(self, payload: Payload, *, private: bool) -> int | None:
        interaction = self.interaction
        if self._stage is _Stage.FRESH:
            reply = interaction.response.send_message(**payload.to_send(), ephemeral=private)
            if (sent := await self._acknowledge(reply, _Stage.ANSWERED)) is not None:
                return sent.message_id
        if self._stage in (_Stage.FRESH, _Stage.LOST):
            raise ConnectionError("Discord did not take the acknowledgement")
        placeholder = self._stage is _Stage.THINKING
        # A deferral fixed the placeholder's privacy, and an edit pings nobody.
        if placeholder and private == self.private and not payload.pings:
            original = await interaction.edit_original_response(**payload.to_edit())
            self._stage = _Stage.ANSWERED
            return original.id
        if placeholder:
            await interaction.edit_original_response(content="…")
            self._stage = _Stage.ANSWERED
        message = await interaction.followup.send(**payload.to_send(), ephemeral=private, wait=True)
        if placeholder:
            await attempt("remove the placeholder", interaction.delete_original_response())
        return message.id

    async def _acknowledge(self, call: Awaitable[T], stage: _Stage) -> T | None:
        try:
            result = await call
        except SEND_ERRORS as error:
            logger.warning("Could not acknowledge interaction %s: %s", self.interaction.id, error)
            if getattr(error, "code", None) == _ALREADY_ACKNOWLEDGED:
                self._stage = _Stage.ANSWERED
            elif isinstance(error, discord.NotFound):
                self._stage = _Stage.LOST
            return None
        self._stage = stage
        self._timer.cancel()
        return result


def rights_of(interaction: discord.Interaction) -> Rights:
    allowed = interaction.app_permissions
    if interaction.guild_id is None or allowed.administrator:
        return Rights()
    return Rights(allowed.embed_links, allowed.attach_files)


async def attempt(deed: str, call: Awaitable[T]) -> T | None:
    """Make a call to Discord that the game can go on without."""
    try:
        return await call
    except SEND_ERRORS as error:
        logger.warning("Could not %s: %s", deed, error)
        return None
