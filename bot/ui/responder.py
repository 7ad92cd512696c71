"""One interaction's line to Discord, which knows what may still be sent on it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from typing import Any, NamedTuple, TypeVar

import discord

from bot.ui import access
from bot.ui.controls import Control, UnknownControl
from bot.ui.destination import SEND_ERRORS, Destination, attempt, rewound
from bot.ui.messages import Form
from bot.ui.payloads import Payload, Rights, modal

T = TypeVar("T")

logger = logging.getLogger(__name__)

DEFER_AFTER = 1.5
"""Seconds from an interaction's creation. Discord gives up at 3."""

_ALREADY_ACKNOWLEDGED = 40060
_UNKNOWN_INTERACTION = 10062
_TRIES = 3


class ClickedCard(NamedTuple):
    """A public card, as it stood when it was clicked."""

    record_id: int
    step: int
    message_id: int
    controls: frozenset[str]
    """The names of its controls."""


class _Stage(Enum):
    FRESH = auto()
    THINKING = auto()
    """Deferred, with a placeholder message that must be replaced."""
    HELD = auto()
    """Deferred as an update to the clicked message."""
    ANSWERED = auto()
    LOST = auto()
    """Discord never took the acknowledgement, so only the channel can be reached."""


class Responder(Destination):
    """Replies directly if it can, and defers by itself when time runs short.

    Discord draws a follow-up as a reply to the first response, and if that is private or deleted,
    under "Original message was deleted". A public message then goes through the channel instead.
    """

    def __init__(self, interaction: discord.Interaction, *, private: bool) -> None:
        channel_id = interaction.channel_id or interaction.user.id
        super().__init__(interaction.client, scope_of(interaction), channel_id)
        self.interaction = interaction
        self.private = private
        self.undelivered = False
        """A message could be sent neither in answer nor to the channel."""
        self._stage = _Stage.FRESH
        self._private_placeholder = private
        self._through_channel = self.on_panel
        self._posted = False
        """A message has gone through the channel in place of an answer."""
        self._original_id: int | None = None
        """The message that Discord takes for the first response, which may be the clicked one."""
        self._follow_up_ids: set[int] = set()
        self._earlier_response: discord.Message | None = None
        self._lock = asyncio.Lock()
        self._deferral: asyncio.Task[None] | None = None
        age = (discord.utils.utcnow() - interaction.created_at).total_seconds()
        patience = min(max(DEFER_AFTER - age, 0.1), DEFER_AFTER)
        self._timer = asyncio.get_running_loop().call_later(patience, self._run_late)

    @property
    def rights(self) -> Rights:
        return rights_of(self.interaction)

    @property
    def without_bot(self) -> bool:
        return access.lacks_bot(self.interaction)

    @property
    def cannot_view(self) -> bool:
        return access.cannot_view(self.interaction)

    @property
    def may_edit_here(self) -> bool:
        """False if edits by the channel are likely to be refused."""
        return access.may_edit(self.interaction)

    @property
    def on_panel(self) -> bool:
        """Whether this is a click on a private message."""
        source = self.interaction.message
        return source is not None and source.flags.ephemeral

    @property
    def expired(self) -> bool:
        """Whether Discord has told the user that the bot did not respond."""
        return self._stage is _Stage.LOST

    @property
    def clicked_card(self) -> ClickedCard | None:
        source = self.interaction.message
        if source is None or self.on_panel:
            return None
        controls = []
        for row in source.components:
            for control in getattr(row, "children", ()):
                with suppress(UnknownControl):
                    controls.append(Control.parse(control.custom_id or ""))
        names = frozenset(control.name for control in controls)
        cards = (ClickedCard(c.subject, c.step, source.id, names) for c in controls if c.subject)
        return next(cards, None)

    async def send(self, payload: Payload, *, private: bool) -> int | None:
        async with self._lock:
            # A placeholder that cannot become this message is deleted.
            if self._stage is _Stage.THINKING and not self._fills_placeholder(payload, private):
                self._through_channel = True
            direct = self._through_channel and not private and access.may_post(self.interaction)
            sent = await self._post(payload) if direct else None
            sent = sent or await attempt(
                f"answer {self.interaction.id}", self._send(payload, private)
            )
            if not (sent or direct):
                sent = await super().send(payload, private=private)
            self.undelivered |= sent is None and not access.is_locked(self.interaction)
            return sent

    async def post_through_channel(self) -> None:
        """From now on, send what is public as the bot's own messages, if it may post here."""
        if access.may_post(self.interaction):
            self._through_channel = self.private = True
            await self._defer()

    async def remove_placeholder(self) -> None:
        """Delete the "thinking" message, if what it stood for has gone through the channel."""
        async with self._lock:
            if self._posted and self._stage is _Stage.THINKING:
                await attempt("remove the placeholder", self.interaction.delete_original_response())
                self._stage = _Stage.ANSWERED

    def reaches(self, message_id: int) -> bool:
        """Whether this interaction can edit a message, which it can for 15 minutes."""
        own = message_id == self._original_id or message_id in self._follow_up_ids
        return own and not self.interaction.is_expired()

    async def amend(self, message_id: int, changes: Mapping[str, Any]) -> bool:
        """Edit a message through this interaction, which needs no permission in the channel."""
        if not self.reaches(message_id):
            return False
        edit: Callable[..., Awaitable[object]] = self.interaction.edit_original_response
        if message_id != self._original_id:
            edit = partial(self.interaction.followup.edit_message, message_id)
        return await attempt(f"edit message {message_id}", edit(**rewound(changes))) is not None

    async def update(self, changes: Mapping[str, Any]) -> bool:
        """Edit the clicked message, if this interaction still can."""
        source = self.interaction.message

        def edit() -> Awaitable[Any]:
            return self.interaction.response.edit_message(**rewound(changes))

        async with self._lock:
            if self._stage is _Stage.FRESH and await self._acknowledge(edit, _Stage.ANSWERED):
                self._original_id = source.id if source else None
                return True
            if self._stage is _Stage.HELD:
                late = self.interaction.edit_original_response(**rewound(changes))
                return await attempt("update the clicked message", late) is not None
            return False

    async def hold(self) -> bool:
        """Acknowledge it and send nothing. Returns whether a clicked message can go."""
        await self._defer()
        return self._stage is _Stage.HELD

    async def remove_clicked(self) -> None:
        await attempt("remove a finished panel", self.interaction.delete_original_response())

    async def show(self, form: Form) -> bool:
        """Open a form, if this interaction still can."""
        async with self._lock:
            submitted = self.interaction.type is discord.InteractionType.modal_submit
            if self._stage is not _Stage.FRESH or submitted:
                return False
            opening = partial(self.interaction.response.send_modal, modal(form))
            return await self._acknowledge(opening, _Stage.ANSWERED) is not None

    async def finish(self) -> None:
        """See that the interaction has been answered, whatever else was sent."""
        self._timer.cancel()
        if self._deferral:
            await self._deferral
        await self.remove_placeholder()
        if self.interaction.message is not None:
            await self._defer()
        elif self._stage in (_Stage.FRESH, _Stage.THINKING):
            await self.send(Payload("That has counted, and its card is up to date."), private=True)

    def _run_late(self) -> None:
        self._deferral = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        async with self._lock:
            await self._defer_if_fresh()

    async def _defer_if_fresh(self) -> None:
        if self._stage is not _Stage.FRESH:
            return
        source = self.interaction.message
        defer = self.interaction.response.defer
        deferral = partial(defer, ephemeral=self.private, thinking=source is None)
        self._private_placeholder = self.private
        await self._acknowledge(deferral, _Stage.HELD if source else _Stage.THINKING)
        if source and not self.expired:
            self._original_id = source.id

    async def _post(self, payload: Payload) -> int | None:
        """The channel may keep a message waiting for longer than an answer can, so defer first."""
        await self._defer_if_fresh()
        sent = await super().send(payload, private=False)
        self._posted |= sent is not None
        return sent

    def _fills_placeholder(self, payload: Payload, private: bool) -> bool:
        """A deferral fixed the placeholder's privacy, and an edit pings nobody."""
        return private == self._private_placeholder and not payload.pings

    async def _send(self, payload: Payload, private: bool) -> int | None:
        interaction = self.interaction
        if self._stage is _Stage.FRESH:
            self._through_channel |= private
            reply = partial(interaction.response.send_message, ephemeral=private)
            if sent := await self._acknowledge(lambda: reply(**payload.to_send()), _Stage.ANSWERED):
                self._original_id = sent.message_id
                return sent.message_id
            if (earlier := self._earlier_response) and _shows(earlier, payload, private):
                return earlier.id
        if self._stage in (_Stage.FRESH, _Stage.LOST):
            return None
        placeholder = self._stage is _Stage.THINKING
        if placeholder and self._fills_placeholder(payload, private):
            original = await interaction.edit_original_response(**payload.to_edit())
            self._stage, self._original_id = _Stage.ANSWERED, original.id
            self._through_channel |= private
            return original.id
        if placeholder:
            await interaction.edit_original_response(content="…")
            self._stage = _Stage.ANSWERED
        message = await interaction.followup.send(**payload.to_send(), ephemeral=private, wait=True)
        self._follow_up_ids.add(message.id)
        if placeholder:
            await attempt("remove the placeholder", interaction.delete_original_response())
        return message.id

    async def _acknowledge(self, call: Callable[[], Awaitable[T]], stage: _Stage) -> T | None:
        """Discord takes one acknowledgement only, so after a cut connection it is safe to retry."""
        for _ in range(_TRIES):
            try:
                result = await call()
            except SEND_ERRORS as error:
                logger.warning("Could not acknowledge %s: %s", self.interaction.id, error)
                if not isinstance(error, discord.HTTPException):
                    continue
                if error.code == _ALREADY_ACKNOWLEDGED:
                    await self._find_earlier_response()
                elif error.code == _UNKNOWN_INTERACTION:
                    self._stage = _Stage.LOST
                break
            self._stage = stage
            self._timer.cancel()
            return result
        return None

    async def _find_earlier_response(self) -> None:
        """Learn what Discord took: a call whose reply was lost, or the answer before a replay."""
        earlier = await attempt("read the earlier response", self.interaction.original_response())
        source = self.interaction.message
        if earlier and earlier.flags.loading:
            self._stage, self._private_placeholder = _Stage.THINKING, earlier.flags.ephemeral
        elif earlier and source and earlier.id == source.id:
            self._stage = _Stage.HELD
        else:
            self._stage, self._earlier_response = _Stage.ANSWERED, earlier


def _shows(message: discord.Message, payload: Payload, private: bool) -> bool:
    def headings(embeds: list[discord.Embed]) -> list[tuple[str | None, str | None]]:
        return [(embed.title, embed.footer.text) for embed in embeds]

    return (
        message.flags.ephemeral == private
        and message.content == payload.content.strip()
        and headings(message.embeds) == headings(payload.embeds)
    )


def rights_of(interaction: discord.Interaction) -> Rights:
    allowed = interaction.app_permissions
    if interaction.guild_id is None or allowed.administrator:
        return Rights()
    return Rights(allowed.embed_links, allowed.attach_files)


def scope_of(interaction: discord.Interaction) -> int:
    return interaction.guild_id or interaction.user.id
