"""Delivers a reply: the response, the announcements, and the cards that have changed."""

import asyncio
import logging
from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

from bot.core.context import Notice, Post
from bot.core.runner import Runner
from bot.domain.audience import EVERYONE
from bot.domain.records import Encounter, Record, State
from bot.store import portraits
from bot.store.engines import StoreError
from bot.ui import cards
from bot.ui.destination import Destination
from bot.ui.leads import Lead, Leads, notice_line
from bot.ui.messages import Card, File, Form, Message, Reply, line
from bot.ui.payloads import Payload, fit
from bot.ui.responder import Responder

logger = logging.getLogger(__name__)


class Delivery:
    def __init__(self, runner: Runner, emojis: Mapping[str, str]) -> None:
        self._runner = runner
        self._emojis = emojis
        self._card_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._leads = Leads()
        self._lately_shown: deque[tuple[int, int]] = deque(maxlen=1000)
        """Records and their steps, so that a double click does not cost a second edit."""

    async def deliver(self, responder: Responder, reply: Reply) -> None:
        response = reply.response
        if isinstance(response, Form):
            response = None if await responder.show(response) else response.instead
        redraws = list(reply.redraws)
        clicked, finished = responder.clicked_card, False
        if responder.on_panel and not (reply.aside or reply.response):
            response = await _outcome(reply.news)
        if responder.on_panel and not reply.aside and response and response.private:
            response = await self._replace_panel(responder, response)
        elif responder.on_panel and not reply.aside and (response or not reply.response):
            finished = await responder.hold()
        elif response is None and clicked and clicked.record_id in redraws:
            redraws.remove(clicked.record_id)
            await self._redraw(responder, clicked.record_id, clicked.message_id)
        elif clicked and not responder.may_edit_here:
            await responder.hold()
        # A public command's own reply is its card; what is only for the caller follows that.
        follows = response and response.private and not responder.private and not clicked
        if secret := _with_secret_options(responder, reply):
            why = "This reply is private, so that the table cannot read the options that you typed."
            response, follows = response or line(f"{secret.name} is below. {why}"), False
        if response and not follows:
            await self._send(responder, response)
        await self.announce(responder, reply.news)
        if response and follows:
            await self._send(responder, response)
        for record_id in redraws:
            await self._redraw(responder, record_id)
        if finished:
            await responder.remove_clicked()

    async def announce(self, to: Destination, news: Sequence[Notice | Post]) -> None:
        """Notices ride on the card that follows them, or else share one message."""
        lines: list[str] = []
        pings: tuple[int, ...] = ()
        elsewhere = [item for item in news if isinstance(item, Notice) and item.channel_id]
        for item in (each for each in news if each not in elsewhere):
            if isinstance(item, Notice):
                lines.append(notice_line(item, to.scope_id))
                pings += item.pings
            else:
                await self._post(to, item, Lead("\n".join(lines), item.pings), pings)
                lines, pings = [], ()
        if lines:
            await self._send(to, Message("\n".join(lines), private=False, pings=pings))
        for notice in elsewhere if not to.without_bot else ():
            there = Destination(to.client, to.scope_id, notice.channel_id or to.channel_id)
            await self._send(there, Message(notice_line(notice, to.scope_id), private=False))

    async def catch_up(self, responder: Responder, record: Record[State]) -> None:
        """Redraw a clicked card that a crash or an outage left at an earlier step."""
        clicked = responder.clicked_card
        if not (clicked and clicked.record_id == record.id and clicked.step < record.step):
            return
        if not record.audience.open:
            return  # a stub never changes
        async with self._lock(record.id):
            if (record.id, record.step) in self._lately_shown:
                return
            latest = await self._runner.latest(record.id)
        if latest and _is_newest_card(clicked.message_id, latest):
            await self._redraw(responder, record.id, clicked.message_id)

    async def _replace_panel(self, responder: Responder, response: Message) -> Message | None:
        """Show the response in place of the clicked panel. Returns it if it must be sent anew."""
        first, *rest = await self._fit(responder, response)
        if not await responder.update(first.to_edit()):
            return response
        for part in rest:
            await responder.send(part, private=True)
        return None

    async def _send(self, to: Destination, message: Message) -> int | None:
        """Returns the id of the part that has the controls."""
        sent = None
        for part in await self._fit(to, message):
            sent = await to.send(part, private=message.private)
        return sent

    async def _post(self, to: Destination, post: Post, lead: Lead, pings: tuple[int, ...]) -> None:
        record = post.record
        async with self._lock(record.id):
            latest = (await self._runner.latest(record.id) if post.replaces else None) or record
            overtaken = latest.step > record.step
            drawn = await _draw(record if overtaken else latest, retired=overtaken)
            text = lead.above(drawn, record)
            sent = await self._send(to, replace(drawn, text=text, pings=(*pings, *lead.pings)))
            if sent is None:
                return
            self._leads.remember(sent, lead)
            steps = isinstance(record.state, Encounter)
            await self._place(to, record.id, sent, card=not overtaken, steps=steps)
            if post.replaces and not overtaken:
                await self._retire(to, post, post.replaces, latest.message_id)

    async def _retire(
        self, to: Destination, post: Post, old: Record[State], message_id: int | None
    ) -> None:
        """Take the live part off the card that a post replaces, and an undone step off its card."""
        changed: dict[int | None, Message] = {}
        if post.undone:
            note = cards.undone(old, post.undone.name)
            changed[message_id] = Message(cards=[note], private=False)
            its_card = post.undone.message_id or old.message_id
            changed[its_card] = await _draw(old, retired=True, note=note)
        elif message_id:
            changed[message_id] = await _draw(old, retired=True)
        for old_id, retired in changed.items():
            text = self._leads.above(old_id, retired, None) or ""
            parts = await self._fit(to, replace(retired, text=text))
            # Of rounds that took several messages, the last is the one that is remembered.
            changes = _card_changes(parts[-1:] if post.undone else parts)
            await _edit(to, old.channel_id, old_id, changes)

    async def _redraw(
        self, responder: Responder, record_id: int, clicked_id: int | None = None
    ) -> None:
        """Bring a card to its record's latest state, or post it afresh if it cannot be edited."""
        async with self._lock(record_id):
            record = await self._runner.latest(record_id)
            if record is None:
                return
            drawn = await _draw(record)
            newest = clicked_id and _is_newest_card(clicked_id, record)
            message_id = clicked_id if newest else record.message_id
            text = self._leads.above(message_id, drawn, record)
            parts = await self._fit(responder, replace(drawn, text=text or drawn.text))
            changes = _card_changes(parts, keep_text=text is None)
            edited = bool(newest) and await responder.update(changes)
            edited = edited or await _edit(responder, record.channel_id, message_id, changes)
            if edited:
                self._lately_shown.append((record_id, record.step))
            if record.channel_id == responder.channel_id and not (edited and len(parts) == 1):
                message_id = await self._send(responder, drawn)
            if message_id not in (None, record.message_id):
                await self._place(responder, record_id, message_id or 0)

    async def _place(
        self, to: Destination, record_id: int, sent: int, *, card: bool = True, steps: bool = False
    ) -> None:
        try:
            if steps:
                await self._runner.place_steps(to.scope_id, record_id, sent, card=card)
            elif card:
                await self._runner.place(to.scope_id, record_id, sent)
        except StoreError as error:
            logger.warning("Could not remember the card of record %s: %s", record_id, error)

    async def _fit(self, to: Destination, message: Message) -> list[Payload]:
        shown = (card.portrait for card in message.cards if card.portrait)
        ids = {actor.character_id for actor in shown if actor.portrait and actor.character_id}
        files: dict[int | None, File] = {}
        if ids and to.rights.attach_files:
            try:
                found = await self._runner.database.read(partial(portraits.get, character_ids=ids))
                files = {id_: File(f"portrait-{id_}.webp", data) for id_, data in found.items()}
            except StoreError as error:
                logger.warning("A card goes without its portrait: %s", error)
        return fit(message, to.rights, self._emojis, files)

    def _lock(self, record_id: int) -> asyncio.Lock:
        return self._card_locks.setdefault(record_id, asyncio.Lock())


async def _outcome(news: Sequence[Notice | Post]) -> Message | None:
    """What a move led to, for its panel. Removing that too would be a fourth call to Discord."""
    for item in news:
        if isinstance(item, Post) and item.replaces and not item.undone:
            announced, *live = (await _draw(item.record)).cards
            return Message(f"**{announced.title}**") if live else None
    return None


def _with_secret_options(responder: Responder, reply: Reply) -> Record[State] | None:
    """Anyone can read a command's options from its response, so then a card must not be that."""
    posted = [item.record for item in reply.news if isinstance(item, Post)]
    hidden = any(actor.hidden for record in posted for actor in record.state.actors)
    typed = any(True for _ in responder.interaction.namespace)
    return posted[-1] if typed and posted and (responder.private or hidden) else None


async def _draw(
    record: Record[State], *, retired: bool = False, note: Card | None = None
) -> Message:
    """An open record's card has odds, which may be cold, so it is drawn off the event loop."""
    draw = partial(cards.draw, record, EVERYONE)
    drawn = await asyncio.to_thread(draw) if record.open else draw()
    return replace(cards.retire(drawn, note) if retired else drawn, private=False)


def _is_newest_card(message_id: int, record: Record[State]) -> bool:
    """Ids rise with time, so a later one is a card that a crash kept from being remembered."""
    return message_id >= (record.message_id or 0)


def _card_changes(parts: list[Payload], *, keep_text: bool = False) -> dict[str, Any]:
    """A card that needs several messages cannot be edited into one, and only loses its controls."""
    if len(parts) > 1:
        return {"view": None}
    changes = parts[0].to_edit()
    if keep_text and not parts[0].content:
        del changes["content"]
    return changes


async def _edit(
    to: Destination, channel_id: int, message_id: int | None, changes: dict[str, Any]
) -> bool:
    """Where the channel is shut to the bot, the card that was clicked can still be changed."""
    if message_id is None:
        return False
    clicked = to.clicked_card if isinstance(to, Responder) and not to.may_edit_here else None
    if isinstance(to, Responder) and clicked and clicked.message_id == message_id:
        return await to.update(changes)
    return await to.edit(channel_id, message_id, changes)
