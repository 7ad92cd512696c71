"""The card of each kind of record, drawn from the record alone for one viewer."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from bot.core.registry import Once
from bot.domain.audience import EVERYONE, Viewer
from bot.domain.people import Character
from bot.domain.records import Record, Shown, State
from bot.domain.sheets import Sheet
from bot.ui import frame
from bot.ui.messages import (
    MESSAGE_ROWS,
    ROW_BUTTONS,
    Button,
    Card,
    Menu,
    Message,
    Response,
    Style,
    Tone,
    button_rows,
    line,
)
from bot.ui.text import safe

Drawer = Callable[[Any, Viewer], Message]

JudgePanel = Callable[[Any, Viewer, Message], Message]

DRAWERS: Once[type[State], Drawer] = Once()
JUDGE_PANELS: Once[type[State], JudgePanel] = Once()
SHEET_BUTTONS: list[Callable[[Character[Sheet]], list[Button]]] = []
_WAITING_BUTTONS = 4
_FINISHED_BUTTONS = 3


def draw(record: Record[State], viewer: Viewer) -> Message:
    if viewer.sees(record.audience) or record.public:
        return DRAWERS[type(record.state)](record, viewer)
    return frame.stub(record)


def quiet(record: Record[State], drawn: Message) -> Message:
    """A public card with its few main buttons. Any others go behind More."""
    shown, behind = _parted(record, drawn)
    if not behind:
        return drawn
    more = Button("More", frame.control(frame.RecordControl.MORE, record))
    menus = [row for row in drawn.rows if isinstance(row, Menu)]
    return replace(drawn, rows=[[*shown, more], *menus])


def behind_more(seen: Shown) -> Message:
    """Those of a card's other buttons that this viewer may use."""
    record, viewer = seen.record, seen.viewer
    public = draw(record, EVERYONE)

    def is_theirs(button: Button) -> bool:
        if button.control.name == frame.RecordControl.VIEW:
            return draw(record, viewer).cards != public.cards
        return button.whose is None or viewer.judge or viewer.user_id in button.whose

    theirs = list(filter(is_theirs, _parted(record, public)[1]))[: MESSAGE_ROWS * ROW_BUTTONS]
    text = f"More for **{record.name}**" if theirs else f"{record.name} has nothing more for you."
    return Message(text, rows=button_rows(theirs))


def _parted(record: Record[State], drawn: Message) -> tuple[list[Button], list[Button]]:
    """The buttons that stay on a card, and the rest. Highlighted ones have the first claim."""
    every = [button for row in drawn.rows if not isinstance(row, Menu) for button in row]
    most = _FINISHED_BUTTONS if record.state.is_play and not record.open else _WAITING_BUTTONS
    if len(every) <= most:
        return every, []
    claims = sorted((b for b in every if not b.spare), key=lambda b: b.style is not Style.MAIN)
    kept = claims[: most - 1]
    return [b for b in every if b in kept], [b for b in every if b not in kept]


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
