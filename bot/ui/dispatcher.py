"""The one path by which every command, click and autocomplete is answered."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import TypeVar

import discord
from discord import app_commands

from bot.core.runner import Outcome, Runner, UseCase
from bot.core.suggestions import MOST, Suggestions
from bot.core.turns import Turns
from bot.domain.names import tidy
from bot.domain.records import Stale
from bot.domain.refusals import NotSetUp, Refusal, Remediable
from bot.domain.tables import Caller
from bot.store.engines import InDoubt, StoreError
from bot.ui import access, cards, questions, welcome
from bot.ui.attachments import download
from bot.ui.controls import Control
from bot.ui.delivery import Delivery
from bot.ui.messages import Button, Reply, Response, Style, line
from bot.ui.payloads import OPTION, Payload
from bot.ui.rate_limits import RateLimits, TurnedAway
from bot.ui.responder import Responder, scope_of
from bot.ui.text import clip, without_mentions

T = TypeVar("T")

logger = logging.getLogger(__name__)

_COMMITTED = "committed"
_BY_JUDGE = "by judge"
_SUGGESTION_SECONDS = 2.5
_APOLOGY = (
    "The bot could not keep up, and turned away some commands and taps here without an answer. "
    "Those did not count; /log show lists all that did."
)


class _Undelivered(Exception):
    """Discord refused a message. A warning in the log has its reason."""


class Dispatcher:
    def __init__(
        self,
        client: discord.Client,
        runner: Runner,
        rate_limits: RateLimits,
        emojis: Mapping[str, str],
    ) -> None:
        self.client = client
        self.runner = runner
        self._rate_limits = rate_limits
        self.delivery = Delivery(runner, emojis)
        self._file_turns = Turns()
        self._file_work = asyncio.Lock()

    async def answer(
        self,
        interaction: discord.Interaction,
        handler: Callable[[], Awaitable[Reply]],
        *,
        private: bool = True,
    ) -> None:
        """Run a handler and deliver its reply, or its refusal, or word of its fault."""
        if self._rate_limits.is_in_flight(interaction.id):
            return
        responder = Responder(interaction, private=private)
        with self._rate_limits.tracking(interaction.id):
            try:
                with self._rate_limits.admitted():
                    await self._serve(responder, handler)
                if responder.undelivered and not responder.expired:
                    raise _Undelivered
            except TurnedAway as refusal:
                await self._turn_away(responder, refusal)
            except Exception as error:
                await self.delivery.deliver(responder, _fault(interaction, error))
            finally:
                await responder.finish()

    async def play(
        self,
        interaction: discord.Interaction,
        use_case: UseCase[T],
        draw: Callable[[T], Response] = questions.draw,
    ) -> Reply:
        """Commit a use case, then draw what it returned: by default, as its feature declared."""
        if access.is_locked(interaction):
            raise Refusal(access.LOCKED)
        outcome = await self.runner.act(caller_of(interaction), use_case)
        interaction.extras[_COMMITTED] = True
        interaction.extras[_BY_JUDGE] = outcome.by_judge
        return await _drawn(outcome, draw)

    async def look(
        self,
        interaction: discord.Interaction,
        use_case: UseCase[T],
        draw: Callable[[T], Response] = questions.draw,
    ) -> Reply:
        """As `play`, for a use case that changes nothing."""
        return await _drawn(await self.runner.look(caller_of(interaction), use_case), draw)

    async def look_at_length(
        self, interaction: discord.Interaction, use_case: UseCase[T], draw: Callable[[T], Response]
    ) -> Reply:
        """As `look`, for an export or anything else that reads thousands of rows."""
        async with self.file_turn(interaction.user.id):
            outcome = await self.runner.look_at_snapshot(caller_of(interaction), use_case)
            return await _drawn(outcome, draw)

    @asynccontextmanager
    async def file_turn(self, user_id: int) -> AsyncIterator[None]:
        """The bot works on one file at a time, which bounds its memory, and users take turns."""
        async with self._file_turns.take(user_id), self._file_work:
            yield

    @asynccontextmanager
    async def upload(self, user_id: int, file: discord.Attachment) -> AsyncIterator[bytes]:
        """As `file_turn`, with an attachment's bytes. A slow download delays no other user."""
        async with self._file_turns.take(user_id):
            data = await download(file)
            async with self._file_work:
                yield data

    async def suggest(
        self, interaction: discord.Interaction, use_case: UseCase[Suggestions]
    ) -> list[app_commands.Choice[str]]:
        try:
            with self._rate_limits.admitted():
                async with asyncio.timeout(_SUGGESTION_SECONDS):
                    outcome = await self.runner.look(caller_of(interaction), use_case)
        except (Refusal, StoreError, TimeoutError):
            return []
        return [
            app_commands.Choice(name=clip(without_mentions(label), OPTION), value=value)
            for label, value in outcome.value
            if len(value) <= OPTION
        ][:MOST]

    async def _serve(self, responder: Responder, handler: Callable[[], Awaitable[Reply]]) -> None:
        interaction = responder.interaction
        try:
            if interaction.type is discord.InteractionType.application_command:
                self._rate_limits.count_command(
                    interaction.user.id, interaction.created_at.timestamp()
                )
            if self._rate_limits.backlogged:
                await responder.hold()  # before any work, so that a whole burst is in time
            reply = await handler()
        except Stale as stale:
            shown = await asyncio.to_thread(cards.privately, stale.shown)
            await self.delivery.deliver(responder, Reply(shown, aside=True))
            await self.delivery.catch_up(responder, stale.shown.record)
            return
        except Remediable as refusal:
            remedy = Button(refusal.label, Control(refusal.control, refusal.subject), Style.DANGER)
            reply = Reply(replace(line(str(refusal)), rows=[[remedy]]), aside=True)
        except NotSetUp as refusal:
            rows = [welcome.buttons(judged=refusal.judged)]
            reply = Reply(replace(line(str(refusal)), rows=rows), aside=True)
        except Refusal as refusal:
            reply = Reply(line(str(refusal)), aside=True)
        await self.delivery.deliver(responder, reply)
        with suppress(StoreError):
            await self._explain_access(responder)

    async def _explain_access(self, responder: Responder) -> None:
        """Say once why cards cannot be kept up to date here, and who can mend that."""
        interaction, scope_id = responder.interaction, responder.scope_id
        if responder.without_bot:
            judge = interaction.extras.get(_BY_JUDGE) and interaction.response.is_done()
            if judge and await self.runner.is_news(scope_id, "no bot user", interaction.user.id):
                await responder.send(Payload(access.no_bot_user(self.client)), private=True)
        elif responder.closed:
            barred = not responder.may_edit_here
            if barred and await self.runner.is_news(scope_id, "shut out", responder.channel_id):
                await responder.send(Payload(access.why_barred(interaction)), private=False)

    async def _turn_away(self, responder: Responder, refusal: TurnedAway) -> None:
        """If even the refusal comes too late, the channel is told, once for many."""
        await responder.send(Payload(str(refusal)), private=True)
        channel_id, at = (
            responder.interaction.channel_id,
            responder.interaction.created_at.timestamp(),
        )
        if responder.expired and channel_id and self._rate_limits.may_apologise(channel_id, at):
            await responder.send(Payload(_APOLOGY), private=False)


def caller_of(interaction: discord.Interaction) -> Caller:
    user, channel = interaction.user, interaction.channel
    thread = channel if isinstance(channel, discord.Thread) else None
    # `Member.roles` leaves out those that are not cached, which in a server without the bot is all.
    role_ids = getattr(user, "_roles", ())
    allowed, restricted = interaction.permissions, access.restricted_channel(interaction)
    return Caller(
        interaction_id=interaction.id,
        at=interaction.created_at,
        user_id=user.id,
        name=tidy(user.display_name) or user.name,
        scope_id=scope_of(interaction),
        channel_id=interaction.channel_id or user.id,
        parent_id=thread.parent_id if thread else None,
        private_thread=thread is not None and thread.is_private(),
        role_ids=frozenset(role_ids),
        reads=partial(access.reads, user),
        find_outsiders=partial(access.outsiders, restricted) if restricted else None,
        manages_server=allowed.manage_guild or allowed.administrator,
    )


async def _drawn(outcome: Outcome[T], draw: Callable[[T], Response]) -> Reply:
    """Drawn off the event loop, since odds may be cold and pictures are slow."""
    response = None if outcome.value is None else await asyncio.to_thread(draw, outcome.value)
    return Reply(response, outcome.news, outcome.redraws)


def _fault(interaction: discord.Interaction, error: Exception) -> Reply:
    fault_id = secrets.token_hex(4)
    logger.error("Fault %s in interaction %s", fault_id, interaction.id, exc_info=error)
    if isinstance(error, StoreError):
        cause = "The database is unavailable"
    elif isinstance(error, _Undelivered):
        cause = "Discord would not take the reply"
    else:
        cause = "The bot hit a fault"
    if interaction.extras.get(_COMMITTED):
        fate = "but what you did was saved and counts. /table card shows the latest result."
    elif isinstance(error, InDoubt):
        fate = "and that may or may not have counted. Check /log show before you try again."
    else:
        fate = "so that did not count and nothing changed. Try again."
    advice = f"If it keeps happening, give the bot's host this fault id: {fault_id}"
    return Reply(line(f"{cause}, {fate} {advice}"), aside=True)
