"""Delivers a reply: the response, the announcements, and the cards that have changed."""

import asyncio
import logging
from collections import deque
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

from bot.core.context import Notice, Post
from bot.core.runner import Runner
from bot.domain.audience import EVERYONE
from bot.domain.records import Encounter, Record, State
from bot.store import handouts, portraits
from bot.store.engines import StoreError
from bot.ui import access, cards
from bot.ui.destination import Destination, Edited
from bot.ui.editing import Edit, Editor
from bot.ui.leads import Lead, Leads, notice_line
from bot.ui.messages import Card, File, Form, Menu, Message, Reply, line
from bot.ui.payloads import Payload, fit
from bot.ui.responder import ClickedCard, Responder

logger = logging.getLogger(__name__)

News = Sequence[Notice | Post | Message]


class Delivery:
    def __init__(self, runner: Runner, emojis: Mapping[str, str]) -> None:
        self._runner = runner
        self._emojis = emojis
        self.command_ids: dict[str, int] = {}
        self._card_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        """Held while a record's card is drawn or posted, and never during an edit."""
        self._editor = Editor()
        self._leads = Leads()
        self._lately_shown: deque[tuple[int, int]] = deque(maxlen=1000)
        """Records and their steps, so that a double click does not cost a second edit."""

    async def deliver(self, responder: Responder, reply: Reply) -> None:
        """All that is new goes before the edits of older cards, which Discord may hold up."""
        response = reply.response
        if isinstance(response, Form):
            response = None if await responder.show(response) else response.instead
        if reply.through_channel:
            await responder.post_through_channel()
        redraws = list(reply.redraws)
        clicked, finished = responder.clicked_card, False
        if responder.on_panel and not (reply.aside or reply.response):
            response = await _outcome(reply.news)
        if responder.on_panel and not reply.aside and response and response.private:
            response = await self._replace_panel(responder, response)
        elif responder.on_panel and not reply.aside and (response or not reply.response):
            finished = await responder.hold()
        elif response is None and clicked and self._is_redrawn_first(clicked, reply):
            redraws.remove(clicked.record_id)
            await self._redraw(responder, clicked.record_id, clicked.message_id)
        elif clicked and not responder.may_edit_here:
            await responder.hold()
            self._editor.remember(responder, clicked.message_id)
        # A public command's own reply is its card; what is only for the caller follows that.
        follows = response and response.private and not responder.private and not clicked
        if secret := _with_secret_options(responder, reply):
            why = "This reply is private, so that the table cannot read the options that you typed."
            response, follows = response or line(f"{secret.name} is below. {why}"), False
        if response and not follows:
            await self._send(responder, response)
        retirements = await self._publish(responder, reply.news)
        if response and follows:
            await self._send(responder, response)
        await responder.remove_placeholder()
        if finished:
            await responder.remove_clicked()
        await self._update_cards(responder, redraws, retirements)

    async def announce(self, to: Destination, news: News) -> None:
        await self._publish(to, news)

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

    def _is_redrawn_first(self, clicked: ClickedCard, reply: Reply) -> bool:
        """A clicked card that has changed is, unless news would then wait for its earlier edits."""
        delays_news = reply.news and self._editor.is_busy(clicked.message_id)
        return clicked.record_id in reply.redraws and not delays_news

    async def _publish(self, to: Destination, news: News) -> list[Edit]:
        """Post the news, and return the edits that retire the cards which it replaces.

        Notices ride on the card that follows them, or else share one message.
        """
        retirements: list[Edit] = []
        lines: list[str] = []
        pings: tuple[int, ...] = ()
        elsewhere = [item for item in news if isinstance(item, Notice) and item.channel_id]
        for item in (each for each in news if each not in elsewhere):
            if isinstance(item, Notice):
                lines.append(notice_line(item, to.scope_id))
                pings += item.pings
                continue
            if isinstance(item, Post):
                retirements += await self._post(to, item, Lead("\n".join(lines), item.pings), pings)
            else:
                await self._send_notices(to, lines, pings)
                await self._send(to, item)
            lines, pings = [], ()
        await self._send_notices(to, lines, pings)
        for notice in elsewhere if not to.without_bot else ():
            there = Destination(to.client, to.scope_id, notice.channel_id or to.channel_id)
            await self._send_notices(there, [notice_line(notice, to.scope_id)], ())
        return retirements

    async def _send_notices(
        self, to: Destination, lines: list[str], pings: tuple[int, ...]
    ) -> None:
        if lines:
            await self._send(to, Message("\n".join(lines), private=False, pings=pings))

    async def _update_cards(
        self, responder: Responder, redraws: Sequence[int], retirements: Sequence[Edit]
    ) -> None:
        current = [await self._redraw(responder, record_id) for record_id in redraws]
        if not all(current):
            await self._send(responder, line(access.CARD_LEFT_BEHIND))
        for edit in retirements:
            await self._editor.edit(responder, edit)
        clicked = responder.clicked_card
        retired = {edit.message_id for edit in retirements}
        if clicked and not responder.may_edit_here and clicked.message_id not in retired:
            await self._disarm_if_replaced(responder, clicked)

    async def _disarm_if_replaced(self, responder: Responder, clicked: ClickedCard) -> None:
        """A tap is the only chance to take the controls off a card that could not be retired."""
        record = await self._runner.latest(clicked.record_id)
        if record is None or _is_newest_card(clicked.message_id, record):
            return
        if clicked.controls & _live_controls(await _draw(record)):
            edit = Edit(responder.channel_id, clicked.message_id, {"view": None})
            await self._editor.edit(responder, edit)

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

    async def _post(
        self, to: Destination, post: Post, lead: Lead, pings: tuple[int, ...]
    ) -> list[Edit]:
        record = post.record
        async with self._lock(record.id):
            latest = (await self._runner.latest(record.id) if post.replaces else None) or record
            overtaken = latest.step > record.step
            drawn = await _draw(record if overtaken else latest, retired=overtaken)
            text = lead.above(drawn, record)
            sent = await self._send(to, replace(drawn, text=text, pings=(*pings, *lead.pings)))
            if sent is None:
                return []
            self._leads.remember(sent, lead)
            steps = isinstance(record.state, Encounter)
            await self._place(to, record.id, sent, card=not overtaken, steps=steps)
        if post.replaces and not overtaken:
            return await self._retirements(to, post, post.replaces, latest.message_id)
        return []

    async def _retirements(
        self, to: Destination, post: Post, old: Record[State], message_id: int | None
    ) -> list[Edit]:
        """The edits that take the live part off a replaced card, and undone steps off theirs."""
        changed: dict[int | None, Message] = {}
        if post.undone:
            note = cards.undone(old, post.undone.name)
            changed[message_id] = Message(cards=[note], private=False)
            its_card = post.undone.message_id or old.message_id
            changed[its_card] = await _draw(old, retired=True, note=note)
        elif message_id:
            changed[message_id] = await _draw(old, retired=True)
        edits = []
        for old_id, retired in changed.items():
            text = self._leads.above(old_id, retired, None) or ""
            parts = await self._fit(to, replace(retired, text=text))
            # Of rounds that took several messages, the last is the one that is remembered.
            changes = _card_changes(parts[-1:] if post.undone else parts)
            edits.append(Edit(old.channel_id, old_id, changes))
        return edits

    async def _redraw(
        self, responder: Responder, record_id: int, clicked_id: int | None = None
    ) -> bool:
        """Bring a card to its record's latest state, or post it afresh if it cannot be edited.

        Returns False if a card in another channel is left out of date.
        """
        async with self._lock(record_id):
            record = await self._runner.latest(record_id)
            if record is None:
                return True
            drawn = await _draw(record)
            newest = bool(clicked_id and _is_newest_card(clicked_id, record))
            message_id = clicked_id if newest else record.message_id
            if message_id and message_id != record.message_id:
                await self._place(responder, record_id, message_id)
            text = self._leads.above(message_id, drawn, record)
            parts = await self._fit(responder, replace(drawn, text=text or drawn.text))
            edit = Edit(record.channel_id, message_id, _card_changes(parts, keep_text=text is None))
            self._lately_shown.append((record_id, record.step))
        # Nothing is awaited between the lock and the edit, so edits queue in the order of drawing.
        edited = await self._editor.edit(responder, edit, as_answer=newest)
        if edited is not Edited.DONE:
            with suppress(ValueError):
                self._lately_shown.remove((record_id, record.step))
        if record.channel_id != responder.channel_id:
            return edited is not Edited.REFUSED
        if edited is not Edited.DONE or len(parts) > 1:
            await self._post_afresh(responder, record_id, message_id)
        return True

    async def _post_afresh(self, to: Destination, record_id: int, old_id: int | None) -> None:
        """Replace a card that could not be edited, unless that has been done meanwhile."""
        async with self._lock(record_id):
            record = await self._runner.latest(record_id)
            if record is None or not _is_newest_card(old_id or 0, record):
                return
            if sent := await self._send(to, await _draw(record)):
                await self._place(to, record_id, sent)

    async def _place(
        self, to: Destination, record_id: int, sent: int, *, card: bool = True, steps: bool = False
    ) -> None:
        self._editor.remember(to, sent)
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
        pictured = [await self._with_handout(card) for card in message.cards]
        return fit(
            replace(message, cards=pictured), to.rights, self._emojis, files, self.command_ids
        )

    async def _with_handout(self, card: Card) -> Card:
        if card.handout is None:
            return card
        data = await self._runner.database.read(partial(handouts.get, record_id=card.handout))
        return replace(card, picture=File("handout.webp", data, "A handout")) if data else card

    def _lock(self, record_id: int) -> asyncio.Lock:
        return self._card_locks.setdefault(record_id, asyncio.Lock())


async def _outcome(news: News) -> Message | None:
    """What a move led to, for its panel. Removing that too would be a fourth call to Discord."""
    for item in news:
        if isinstance(item, Post) and item.replaces and not item.undone:
            announced, *live = (await _draw(item.record)).cards
            return Message(f"**{announced.title}**") if live else None
    return None


def _with_secret_options(responder: Responder, reply: Reply) -> Record[State] | None:
    """Anyone can read a command's options from its response, so then a card must not be that."""
    if reply.through_channel and access.may_post(responder.interaction):
        return None
    posted = [item.record for item in reply.news if isinstance(item, Post)]
    hidden = not all(EVERYONE.unveils(a) for record in posted for a in record.state.actors)
    typed = any(True for _ in responder.interaction.namespace)
    return posted[-1] if typed and posted and (responder.private or hidden) else None


async def _draw(
    record: Record[State], *, retired: bool = False, note: Card | None = None
) -> Message:
    """An open record's card has odds, which may be cold, so it is drawn off the event loop."""
    draw = partial(cards.draw, record, EVERYONE)
    drawn = await asyncio.to_thread(draw) if record.open else draw()
    return replace(
        cards.retire(drawn, note) if retired else cards.quiet(record, drawn), private=False
    )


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


def _live_controls(drawn: Message) -> set[str]:
    """The names of the controls that a card loses when it is retired."""
    menus = {row.control.name for row in drawn.rows if isinstance(row, Menu)}
    buttons = (button for row in drawn.rows if not isinstance(row, Menu) for button in row)
    return menus | {button.control.name for button in buttons if not button.lasting}
