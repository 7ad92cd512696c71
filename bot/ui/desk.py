"""The one path by which every command, click and autocomplete is answered."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable, Mapping
from typing import TypeVar

import discord
from discord import app_commands

from bot.domain.names import tidy
from bot.domain.records import Stale
from bot.domain.refusals import Refusal
from bot.domain.tables import Caller
from bot.play.referee import Outcome, Referee, UseCase
from bot.play.suggestions import MOST, Suggestions
from bot.store.engines import InDoubt, StoreError
from bot.ui import cards
from bot.ui.answer import Answer, scope_of
from bot.ui.courier import Courier
from bot.ui.gate import Gate, TurnedAway
from bot.ui.messages import Reply, Response, line
from bot.ui.payloads import OPTION, Payload
from bot.ui.text import clip, without_mentions

T = TypeVar("T")

logger = logging.getLogger(__name__)

_COMMITTED = "committed"
_SUGGESTION_SECONDS = 2.5
_APOLOGY = (
    "The bot could not keep up, and turned away some commands and taps here without an answer. "
    "Those did not count; /log show lists all that did."
)


class _Undelivered(Exception):
    """Discord refused a message. A warning in the log has its reason."""


class Desk:
    def __init__(self, referee: Referee, gate: Gate, emojis: Mapping[str, str]) -> None:
        self.referee = referee
        self._gate = gate
        self._courier = Courier(referee, emojis)

    async def answer(
        self,
        interaction: discord.Interaction,
        handler: Callable[[], Awaitable[Reply]],
        *,
        private: bool = True,
    ) -> None:
        """Run a handler and deliver its reply, or its refusal, or word of its fault."""
        if self._gate.is_in_flight(interaction.id):
            return
        answer = Answer(interaction, private=private)
        with self._gate.tracking(interaction.id):
            try:
                with self._gate.admitted():
                    await self._serve(answer, handler)
                if answer.undelivered and not answer.expired:
                    raise _Undelivered
            except TurnedAway as refusal:
                await self._turn_away(answer, refusal)
            except Exception as error:
                await self._courier.deliver(answer, _fault(interaction, error))
            finally:
                await answer.finish()

    async def play(
        self, interaction: discord.Interaction, use_case: UseCase[T], draw: Callable[[T], Response]
    ) -> Reply:
        """Commit a use case, then draw what it returned."""
        outcome = await self.referee.act(caller_of(interaction), use_case)
        interaction.extras[_COMMITTED] = True
        return await _drawn(outcome, draw)

    async def look(
        self, interaction: discord.Interaction, use_case: UseCase[T], draw: Callable[[T], Response]
    ) -> Reply:
        """As `play`, for a use case that changes nothing."""
        return await _drawn(await self.referee.look(caller_of(interaction), use_case), draw)

    async def suggest(
        self, interaction: discord.Interaction, use_case: UseCase[Suggestions]
    ) -> list[app_commands.Choice[str]]:
        try:
            with self._gate.admitted():
                async with asyncio.timeout(_SUGGESTION_SECONDS):
                    outcome = await self.referee.look(caller_of(interaction), use_case)
        except (Refusal, StoreError, TimeoutError):
            return []
        return [
            app_commands.Choice(name=clip(without_mentions(label), OPTION), value=value)
            for label, value in outcome.value
            if len(value) <= OPTION
        ][:MOST]

    async def _serve(self, answer: Answer, handler: Callable[[], Awaitable[Reply]]) -> None:
        interaction = answer.interaction
        try:
            if interaction.type is discord.InteractionType.application_command:
                self._gate.count_command(interaction.user.id, interaction.created_at.timestamp())
            reply = await handler()
        except Stale as stale:
            shown = await asyncio.to_thread(cards.privately, stale.shown)
            await self._courier.deliver(answer, Reply(shown, aside=True))
            await self._courier.catch_up(answer, stale.shown.record)
            return
        except Refusal as refusal:
            reply = Reply(line(str(refusal)), aside=True)
        await self._courier.deliver(answer, reply)

    async def _turn_away(self, answer: Answer, refusal: TurnedAway) -> None:
        """If even the refusal comes too late, the channel is told, once for many."""
        await answer.send(Payload(str(refusal)), private=True)
        channel_id, at = answer.interaction.channel_id, answer.interaction.created_at.timestamp()
        if answer.expired and channel_id and self._gate.may_apologise(channel_id, at):
            await answer.send(Payload(_APOLOGY), private=False)


def caller_of(interaction: discord.Interaction) -> Caller:
    user, channel = interaction.user, interaction.channel
    thread = channel if isinstance(channel, discord.Thread) else None
    roles = user.roles if isinstance(user, discord.Member) else []
    allowed = interaction.permissions
    return Caller(
        interaction_id=interaction.id,
        at=interaction.created_at,
        user_id=user.id,
        name=tidy(user.display_name) or user.name,
        scope_id=scope_of(interaction),
        channel_id=interaction.channel_id or user.id,
        parent_id=thread.parent_id if thread else None,
        private_thread=thread is not None and thread.is_private(),
        role_ids=frozenset(role.id for role in roles),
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
