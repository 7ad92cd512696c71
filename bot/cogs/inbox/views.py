"""The private list of what waits."""

from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum

from bot.cogs.inbox.model import Step, duration
from bot.cogs.inbox.play.inbox import Owed
from bot.domain.people import FORGOTTEN, FORMER_PLAYER
from bot.domain.wording import amount, summary
from bot.ui.controls import Control
from bot.ui.messages import Button, Card, Message, Tone
from bot.ui.pages import paged
from bot.ui.text import card_link, name, safe

_NAMES_IN_A_LINE = 4


class InboxControl(StrEnum):
    PAGE = "inbox.page"
    REMINDERS = "inbox.reminders"


def inbox(owed: Owed, servers: Mapping[int, str], page: int) -> Message:
    """`servers` has the names of those that are to be named."""
    lines = [_entry(owed, step, servers) for step in owed.own]
    judged = [_entry(owed, step, servers) for step in owed.judged]
    if judged:
        gap = "\n" if lines else ""
        judged[0] = f"{gap}**Your tables wait for others**\n{judged[0]}"
    count = len(owed.own)
    title = amount(count, "step waits", "steps wait") if count else "Nothing waits"
    notes = (
        "All your servers" if owed.caller.in_dm else "This server",
        *(["oldest first"] if lines or judged else []),
        *([] if owed.reminded else ["your reminders are off"]),
    )
    card = Card(
        f"{title} for you",
        [*lines, *judged] or ["When a roll, a turn or a declaration is yours, it is listed here."],
        Tone.WAITING if count else Tone.INFO,
        " · ".join(notes),
    )
    shown = paged(card, page, Control(InboxControl.PAGE))
    switch = Button(
        f"Turn my reminders {'off' if owed.reminded else 'on'}",
        Control(InboxControl.REMINDERS).carrying(not owed.reminded, page),
    )
    return replace(shown, rows=[*shown.rows, [switch]])


def _entry(owed: Owed, step: Step, servers: Mapping[int, str]) -> str:
    scope_id, record = step.table.scope_id, step.record
    card, remedy = step.card, ""
    if card.id in owed.cardless:
        card = replace(card, message_id=None)
        remedy = f"\nIts card was deleted. `/table card number:{card.number}` there posts it again."
    link = card_link(scope_id, card)
    age = duration(int(owed.caller.at.timestamp()) - step.since)
    server = [safe(servers[scope_id])] if scope_id in servers else []
    if step.place in owed.unsure:
        where = "in a private thread" if step.place.private else "in another channel"
        return f"**{link}** {where}\n{' · '.join((age, *server))}{remedy}"
    names = dict.fromkeys(FORMER_PLAYER if a.user_id == FORGOTTEN else name(a) for a in step.actors)
    whom = f"for {summary(list(names), _NAMES_IN_A_LINE)}"
    channel = [] if record.channel_id == owed.caller.channel_id else [f"<#{record.channel_id}>"]
    secrecy = [] if record.audience.open else [record.audience.secrecy.value]
    details = " · ".join((age, whom, *secrecy, *server, *channel))
    return f"**{link}** {safe(record.state.headline)}\n{details}{remedy}"
