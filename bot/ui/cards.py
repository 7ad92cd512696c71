"""The card of each kind of record, drawn from the record alone for one viewer."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from bot.core.registry import Once
from bot.domain.audience import Viewer
from bot.domain.people import Character
from bot.domain.records import Record, Shown, State
from bot.domain.sheets import Sheet
from bot.ui import frame
from bot.ui.messages import Button, Card, Menu, Message, Response, Tone, line
from bot.ui.text import safe

Drawer = Callable[[Any, Viewer], Message]

JudgePanel = Callable[[Any, Viewer, Message], Message]

DRAWERS: Once[type[State], Drawer] = Once()
JUDGE_PANELS: Once[type[State], JudgePanel] = Once()
SHEET_BUTTONS: list[Callable[[Character[Sheet]], list[Button]]] = []


def draw(record: Record[State], viewer: Viewer) -> Message:
    if viewer.sees(record.audience) or record.public:
        return DRAWERS[type(record.state)](record, viewer)
    return frame.stub(record)


def privately(shown: Shown) -> Message:
    return replace(draw(shown.record, shown.viewer), text=safe(shown.remark), private=True)


def plainly(value: Shown | str | None) -> Response:
    """Draws what most use cases return: a private view, a private line, or nothing."""
    if isinstance(value, Shown):
        return privately(value)
    return line(value) if value else None


def retire(drawn: Message, note: Card | None = None) -> Message:
    """A card that a newer one has replaced: what it announced stays, its live part goes."""
    *announced, live = drawn.cards
    moved = Card(
        "Continued on a newer card", tone=Tone.MUTED, footer=live.footer, author=live.author
    )
    lasting = [b for row in drawn.rows if not isinstance(row, Menu) for b in row if b.lasting]
    kept = [*announced, note] if note else announced or [moved]
    return Message(cards=kept, rows=[lasting] if announced else [])


def undone(record: Record[State], step: str) -> Card:
    """In place of what a card said of a step which has been taken back."""
    lines = ["A newer card shows how things stand."]
    author = record.state.headline
    return Card(f"Undone: {safe(step)}", lines, Tone.MUTED, frame.footer(record), author=author)
