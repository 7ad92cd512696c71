"""The list of a table's locks."""

from bot.games.legends.rolls.model import Lock
from bot.games.legends.rolls.play.locks import LockList
from bot.ui.controls import Control
from bot.ui.messages import Card, Message
from bot.ui.pages import PAGE_WIDTH, page_buttons
from bot.ui.text import clip, safe, width
from rules.legends.skill import RANKS

LOCKS_PAGE = "locks.page"
_SHORT_TASK = 60


def card(found: LockList) -> Message:
    lines = [_lock_line(lock, veiled=lock.id in found.veiled) for lock in found.locks]
    lines = lines or ["No task is locked at this table."]
    if sum(map(width, lines)) > PAGE_WIDTH:
        lines = [
            _lock_line(lock, _SHORT_TASK, veiled=lock.id in found.veiled) for lock in found.locks
        ]
    if found.pages == 1:
        return Message(cards=[Card("Locked tasks", lines)])
    listed = Card("Locked tasks", lines, footer=f"Page {found.page + 1} of {found.pages}")
    buttons = page_buttons(found.page, found.pages, Control(LOCKS_PAGE))
    return Message(cards=[listed], rows=[buttons])


def _lock_line(lock: Lock, room: int = PAGE_WIDTH, *, veiled: bool) -> str:
    if lock.pending:
        remedy = "waits for its keep"
    elif veiled:
        remedy = "opens at a higher rank"
    elif lock.rank < RANKS[-1]:
        remedy = f"opens at rank {lock.rank + 1}"
    else:
        remedy = "only a judge can lift it"
    secrecy = "" if lock.audience.open else f" ({lock.audience.secrecy})"
    task = safe(clip(lock.task, room))
    return f"**{safe(lock.name)}** · {task}{secrecy}\n{safe(lock.skill)}: {remedy}"
