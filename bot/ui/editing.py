"""Edits of public cards, by the channel or else by an interaction that can still reach them."""

import asyncio
from collections.abc import Mapping
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from bot.ui.destination import Destination, Edited
from bot.ui.responder import Responder

_REMEMBERED = 1000


class Edit(NamedTuple):
    channel_id: int
    message_id: int | None
    changes: Mapping[str, Any]


class Editor:
    """Makes each message's edits in the order in which they were asked for.

    Discord may hold up an edit of an old message for many seconds. Nothing waits for that but the
    later edits of the same message.
    """

    def __init__(self) -> None:
        self._queues: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._responders: dict[int, Responder] = {}
        """Where the bot is barred, the latest interaction that posted or tapped each card."""

    def remember(self, to: Destination, message_id: int) -> None:
        if isinstance(to, Responder) and not to.may_edit_here and to.reaches(message_id):
            self._responders.pop(message_id, None)
            self._responders[message_id] = to
            if len(self._responders) > _REMEMBERED:
                del self._responders[next(iter(self._responders))]

    def is_busy(self, message_id: int) -> bool:
        return message_id in self._queues and self._queues[message_id].locked()

    async def edit(self, to: Destination, edit: Edit, *, as_answer: bool = False) -> Edited:
        """With `as_answer`, the message is the one that was clicked, and this answers the click."""
        channel_id, message_id, changes = edit
        if message_id is None:
            return Edited.GONE
        async with self._queues.setdefault(message_id, asyncio.Lock()):
            if isinstance(to, Responder):
                clicked = to.clicked_card and to.clicked_card.message_id == message_id
                if clicked and (as_answer or not to.may_edit_here) and await to.update(changes):
                    self.remember(to, message_id)
                    return Edited.DONE
            edited = await to.edit(channel_id, message_id, changes)
            earlier = self._responders.get(message_id)
            if edited is Edited.REFUSED and earlier and await earlier.amend(message_id, changes):
                return Edited.DONE
            return edited
