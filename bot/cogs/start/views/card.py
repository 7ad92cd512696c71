"""The welcome card."""

from bot.cogs.start.model import Welcome
from bot.domain.audience import Viewer
from bot.domain.records import Record
from bot.domain.wording import listed
from bot.ui import frame, welcome
from bot.ui.frame import NEXT
from bot.ui.messages import Button, Card, Message, Tone
from bot.ui.text import name
from bot.ui.welcome import StartControl

_LISTED = 20


def card(record: Record[Welcome], viewer: Viewer) -> Message:
    state = record.state
    if not record.stands:
        return Message(cards=[Card("", ["`/start` posts a new welcome card."], Tone.MUTED)])
    judges = listed(map(name, state.judges))
    lines = [
        "One of you is the **judge**, who tells the story. Everyone else plays a character. "
        "You need no rules: I know them, and show the odds of each choice.",
        "",
        f"**Judge** · {judges or 'nobody yet'}",
        *(f"**{name(each)}** · {name(player)}" for each, player in state.players[:_LISTED]),
        *[f"and {len(state.players) - _LISTED} more"] * (len(state.players) > _LISTED),
        "",
        f"{NEXT} {_next(state)}",
    ]
    buttons = welcome.buttons(judged=bool(state.judges), subject=record.id)
    if state.judges:
        label = "Continue" if state.begun else "Begin"
        buttons.append(Button(label, frame.control(StartControl.BEGIN, record)))
    title = f"Welcome to {state.game.full_name}" if state.game else "Welcome to the table"
    tone = Tone.INFO if state.begun else Tone.WAITING
    return Message(cards=[Card(title, lines, tone, record.name)], rows=[buttons[:2], buttons[2:]])


def _next(state: Welcome) -> str:
    if not state.judges:
        return "Who tells the story? Tap **Be the judge**."
    if state.begun:
        return "The game has begun. To join in, tap **Pick a character**."
    return "Players tap **Pick a character**. The judge taps **Begin** when all have sat down."
