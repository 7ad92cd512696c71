"""The parts of the panel that both games share, and its screens for who acts and what is owed."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import StrEnum
from typing import cast

from bot.cogs.acting.model import Answer, PlayRequest, Screen, Switch
from bot.cogs.acting.play.header import PanelHeader
from bot.cogs.items.views import ItemControl
from bot.cogs.speech.views import SAY_BUTTON
from bot.domain import wording
from bot.domain.questions import Asked, Choice
from bot.domain.records import Draft, Record, State
from bot.ui import cards
from bot.ui.controls import Control
from bot.ui.frame import NEXT, RecordControl
from bot.ui.messages import (
    MESSAGE_ROWS,
    ROW_BUTTONS,
    Button,
    Card,
    Menu,
    Message,
    Option,
    Row,
    Style,
    Tone,
    button_rows,
)
from bot.ui.questions import answer_control, menu_for, option_for
from bot.ui.text import safe

Open = Draft[PlayRequest]
_INBOX = "inbox.page"


class PlayControl(StrEnum):
    OPEN = "play.open"
    PLAY = "play.play"
    OWED = "play.owed"
    SHEET = "play.sheet"


def option(
    label: str, answer: Answer, value: object = "", detail: str = "", *, chosen: bool = False
) -> Option:
    return replace(option_for(Choice(label, answer, str(value)), detail or None), chosen=chosen)


def button(
    draft: Open, label: str, answer: Answer, value: object, style: Style = Style.PLAIN
) -> Button:
    return Button(label, answer_control(draft, answer, value), style)


def back(draft: Open, label: str = "Back") -> Button:
    return button(draft, label, Answer.SCREEN, Screen.MAIN)


def switch(draft: Open, which: Switch, turn_on: str, turn_off: str) -> Button:
    on = which in draft.value.switches
    return button(draft, turn_off if on else turn_on, Answer.SWITCH, which)


def secrecy(draft: Open) -> Button:
    return switch(draft, Switch.SECRET, "Make it secret", "Roll in the open")


def owed_buttons(draft: Open, header: PanelHeader) -> list[Button]:
    """At most one: it leads to the only thing that is owed, or else to the list."""
    if len(header.owed) > 1:
        label = f"Answer ({len(header.owed)})"
        return [button(draft, label, Answer.SCREEN, Screen.OWED, Style.GOOD)]
    return [_owed_button(record) for record in header.owed]


def few(draft: Open, header: PanelHeader, wanted: Sequence[Button], *last: Button) -> list[Button]:
    """One row of buttons: as many of the `wanted` as leave room for the `last`, and More."""
    others = [*wanted, *_switch(draft, header)][: ROW_BUTTONS - len(last) - 1]
    return [*others, *last, button(draft, "More", Answer.SCREEN, Screen.MORE)]


def _switch(draft: Open, header: PanelHeader) -> list[Button]:
    several = len(header.playable) > 1
    return [button(draft, "Switch character", Answer.SCREEN, Screen.WHO)] * several


def message(
    draft: Open,
    header: PanelHeader,
    title: str,
    lines: Iterable[str],
    step: str,
    rows: Sequence[Row],
) -> Message:
    """The title, the lines and the next step are Markdown."""
    remark = [f"⚠ {safe(draft.value.remark)}"] * bool(draft.value.remark)
    waiting = []
    if header.owed and draft.value.screen is not Screen.OWED:
        first, more = header.owed[0], len(header.owed) - 1
        waiting = [f"Waiting for you: {_owed_line(first)}{f', and {more} more' if more else ''}"]
    who, scene = header.who, header.scene
    place = [scene.state.title, f"Round {scene.state.round}", header.status] if scene else []
    card = Card(
        title,
        [*remark, *lines, *waiting, f"{NEXT} {step}"],
        Tone.WAITING,
        " · ".join(filter(None, place)),
        author=who.name if who else "",
        portrait=header.character.actor if header.character else None,
    )
    return Message(cards=[card], rows=rows)


def without_game(asked: Asked[PanelHeader]) -> Message:
    draft = draft_of(asked)
    screen, header = draft.value.screen, asked.prompt
    if screen is Screen.DUE and header.owed:
        return _due(draft, header)
    return {Screen.OWED: _owed, Screen.MORE: _more}.get(screen, _chooser)(draft, header)


def draft_of(asked: Asked[object]) -> Open:
    return cast("Open", asked.draft)


def _chooser(draft: Open, header: PanelHeader) -> Message:
    options = [
        option(entry.name, Answer.WHO, entry.key, " · ".join(filter(None, (status, entry.detail))))
        for entry, status in header.playable
    ]
    scene = header.scene.state if header.scene else None
    names = [scene.names[p.key] for p in scene.yet_to_act] if scene else []
    lines = [f"Yet to act: {safe(wording.summary(names))}"] * bool(names)
    if draft.value.who and not header.who:
        lines.insert(0, "Whoever was chosen has gone, or is not yours to play now.")
    buttons = [*owed_buttons(draft, header), *[back(draft)] * bool(header.who)]
    mobs = any(entry.group for entry, _ in header.playable)
    step = "Pick a character, or a whole mob." if mobs else "Pick a character."
    rows = [*menu_for(draft, "Who acts", options), buttons]
    return message(
        draft, replace(header, who=None, character=None, status=""), "Who acts?", lines, step, rows
    )


def _due(draft: Open, header: PanelHeader) -> Message:
    """The card itself, with what answers it."""
    drawn = cards.draw(header.owed[0], header.viewer)
    buttons = (b for row in drawn.rows if not isinstance(row, Menu) for b in row)
    answers = [b for b in buttons if not b.spare and b.control.name != RecordControl.JUDGE]
    menus = [row for row in drawn.rows if isinstance(row, Menu)]
    rows = [*button_rows([*answers, back(draft, "Something else")]), *menus]
    more = f", and {len(header.owed) - 1} more" * bool(header.owed[1:])
    return Message(f"This waits for you{more}.", drawn.cards[-1:], rows[:MESSAGE_ROWS])


def _more(draft: Open, header: PanelHeader) -> Message:
    buttons = [SAY_BUTTON, Button("Inbox", Control(_INBOX).carrying(0)), *_switch(draft, header)]
    if character := header.character:
        buttons[:0] = [
            Button("Sheet", Control(PlayControl.SHEET, character.id)),
            Button("Items", Control(ItemControl.OPEN, character.id)),
        ]
    step = "**Say** speaks in character, and **Inbox** lists all that waits for you."
    return message(draft, header, "More", [], step, [buttons, [back(draft)]])


def _owed(draft: Open, header: PanelHeader) -> Message:
    lines = [_owed_line(record) for record in header.owed]
    rows = button_rows([*map(_owed_button, header.owed), back(draft)])
    step = "Tap one to open its card." if lines else "Nothing waits for you now."
    return message(draft, header, "Waiting for you", lines, step, rows)


def _owed_line(record: Record[State]) -> str:
    return f"**{record.name}** · {safe(record.state.headline)}"


def _owed_button(record: Record[State]) -> Button:
    return Button(f"Answer #{record.number}", Control(PlayControl.OWED, record.id), Style.GOOD)
