"""The list of a table's locks."""

from bot.games.legends.rolls.model import Lock
from bot.games.legends.rolls.play.locks import LockList
from bot.ui.controls import Control
from bot.ui.messages import Card, Message
from bot.ui.pages import paged
from bot.ui.text import safe
from rules.legends.skill import RANKS

LOCKS_PAGE = "locks.page"


def card(found: LockList) -> Message:
    lines = [_lock_line(lock, veiled=lock.id in found.veiled) for lock in found.locks]
    lines = lines or ["No task is locked at this table."]
    return paged(Card("Locked tasks", lines), found.page, Control(LOCKS_PAGE))


def _lock_line(lock: Lock, *, veiled: bool) -> str:
    if lock.pending:
        remedy = "waits for its keep"
    elif veiled:
        remedy = "opens at a higher rank"
    elif lock.rank < RANKS[-1]:
        remedy = f"opens at rank {lock.rank + 1}"
    else:
        remedy = "only a judge can lift it"
    secrecy = "" if lock.audience.open else f" ({lock.audience.secrecy})"
    return f"**{safe(lock.name)}** · {safe(lock.task)}{secrecy}\n{safe(lock.skill)}: {remedy}"
