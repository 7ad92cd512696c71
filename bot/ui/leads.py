"""The text above a card: the notices that ride on it, and the ping for whoever must act."""

from dataclasses import dataclass, replace

from bot.core.context import Notice
from bot.domain.people import mention
from bot.domain.records import Record, State
from bot.ui.messages import Message
from bot.ui.text import card_link, safe

_REMEMBERED = 1000


@dataclass(frozen=True, slots=True)
class Lead:
    notices: str = ""
    pings: tuple[int, ...] = ()

    def above(self, drawn: Message, record: Record[State] | None) -> str:
        """The ping comes first, since a notification shows little more than the first line."""
        summons = _pinging(self.pings, record.state.ping_text) if record and self.pings else ""
        return "\n".join(filter(None, (summons, self.notices, drawn.text)))


class Leads:
    """Those of the latest cards, so that an edit can drop a ping and keep the notices.

    Where one has been forgotten, its notices go with its ping. The log has them.
    """

    def __init__(self) -> None:
        self._by_message: dict[int | None, Lead] = {}

    def remember(self, message_id: int, lead: Lead) -> None:
        if lead.notices or lead.pings:
            self._by_message[message_id] = lead
        if len(self._by_message) > _REMEMBERED:
            del self._by_message[next(iter(self._by_message))]

    def above(
        self, message_id: int | None, drawn: Message, record: Record[State] | None
    ) -> str | None:
        """The text for an edit, or None to leave it as it is. A retired card has no record."""
        awaited = {actor.user_id for actor in record.to_ping} if record else set()
        if message_id not in self._by_message:
            return None if awaited else drawn.text
        lead = self._by_message[message_id]
        still = tuple(user_id for user_id in lead.pings if user_id in awaited)
        return replace(lead, pings=still).above(drawn, record)


def notice_line(notice: Notice, scope_id: int) -> str:
    links = (card_link(scope_id, record) for record in notice.links)
    return " ".join((_pinging(notice.pings, notice.text), *links))


def _pinging(user_ids: tuple[int, ...], text: str) -> str:
    return " ".join((*map(mention, dict.fromkeys(user_ids)), safe(text)))
