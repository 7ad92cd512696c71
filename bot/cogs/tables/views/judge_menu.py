"""The judge's private menu for one record."""

from dataclasses import replace

from bot.core.registry import kind_of
from bot.core.rulings import JudgeMenu, WhichClose, WhichReveal, WhichVoid, can_reveal
from bot.core.undo import WhichUndo
from bot.domain.audience import Viewer
from bot.domain.log import LastStep
from bot.domain.records import Encounter, Record, State, Status
from bot.ui import cards, frame
from bot.ui.frame import RecordControl
from bot.ui.messages import (
    MENU_OPTIONS,
    Button,
    Card,
    Menu,
    Message,
    Option,
    Row,
    Section,
    Style,
    Tone,
    button_rows,
)
from bot.ui.payloads import LABEL
from bot.ui.text import clip, safe, without_mentions

_NUDGE = "table.nudge"


def menu(judge_menu: JudgeMenu) -> Message:
    record = judge_menu.record
    viewer = judge_menu.viewer
    rulings = _rulings(record, judge_menu.last_step, viewer)
    lines = [f"**{button.label}** {effect}" for button, effect in rulings]
    buttons = [button for button, _ in rulings]
    if record.to_ping:
        buttons.append(Button("Nudge", frame.control(_NUDGE, record)))
        lines.append("**Nudge** pings whoever is awaited.")
        lines.append("To act for an absent player, tap their button on the card.")
    rows: list[Row] = [buttons]
    if record.open and kind_of(record).as_commands:
        rows.append([frame.save_set_up(record)])
        lines.append("**Save this set-up** keeps it as a step of an adventure.")
    children = [
        Option(f"#{child.number} · {child.state.headline}", str(child.id))
        for child in record.children
        if child.stands and viewer.sees(child.audience)
    ]
    if children:
        void_one = frame.control(RecordControl.VOID, record, "one")
        rows.append(Menu("Void only one of its answers", void_one, children[-MENU_OPTIONS:]))
    secret = {str(child.id) for child in record.children if can_reveal(child, viewer)}
    if veiled := [option for option in children if option.value in secret]:
        reveal_one = frame.control(RecordControl.REVEAL, record, "one")
        options = [replace(option, label=f"Reveal {option.label}") for option in veiled]
        rows.append(Menu("Reveal only one of its answers", reveal_one, options[-MENU_OPTIONS:]))
    title = _heading(record) if record.public or viewer.sees(record.audience) else record.name
    usual = Message(cards=[Card(title, lines or ["Nothing is left to rule on."])], rows=rows)
    panel = cards.JUDGE_PANELS.get(type(record.state))
    return panel(record, viewer, usual) if panel else usual


def _rulings(
    record: Record[State], step: LastStep | None, viewer: Viewer
) -> list[tuple[Button, str]]:
    def offer(label: str, name: str, style: Style = Style.PLAIN) -> Button:
        return Button(label, frame.control(name, record), style)

    rulings = []
    if isinstance(record.state, Encounter):
        if step:
            undo = Button("Undo", frame.control(RecordControl.UNDO, record, step.entry_id))
            rulings.append((undo, f"takes back {safe(step.name)}."))
        if can_reveal(record, viewer):
            effect = "shows its hidden NPCs' numbers to the table."
            rulings.append((offer("Reveal", RecordControl.REVEAL), effect))
        if record.open:
            rulings.append((offer("End", RecordControl.CLOSE, Style.DANGER), "stops it here."))
        return rulings
    if can_reveal(record, viewer):
        what = "the hidden dice" if record.audience.open else "all of it"
        rulings.append((offer("Reveal", RecordControl.REVEAL), f"shows {what} to the table."))
    if record.open:
        effect = "stops waiting. Dice that have fallen count, with their best keep."
        rulings.append((offer("Close", RecordControl.CLOSE), effect))
    if record.status is not Status.VOID:
        effect = "cancels it, with any lock that it left and any answer to it."
        rulings.append((offer("Void", RecordControl.VOID, Style.DANGER), effect))
    return rulings


def which_undo(question: WhichUndo) -> Message:
    sections, buttons = [], []
    for record, step in question.choices:
        lines = [safe(f"Last move: {step.name}")]
        lines += ["It has ended, and would reopen."] * (not record.open)
        sections.append(Section(_heading(record), lines))
        where = f" in {record.name}"
        label = clip(without_mentions(f"Undo {step.name}"), LABEL - len(where)) + where
        buttons.append(Button(label, frame.control(RecordControl.UNDO, record, step.entry_id)))
    card = Card("Undo what?", tone=Tone.WAITING, sections=sections)
    return Message(cards=[card], rows=button_rows(buttons))


def which_close(question: WhichClose) -> Message:
    return _which(question, "Close", RecordControl.CLOSE)


def which_reveal(question: WhichReveal) -> Message:
    return _which(question, "Reveal", RecordControl.REVEAL)


def _which(question: WhichClose, verb: str, control: str) -> Message:
    lines = [_line(each) for each in question.choices]
    buttons = (
        Button(f"{verb} {each.name}", frame.control(control, each), Style.DANGER)
        for each in question.choices
    )
    card = Card(f"{verb} what?", lines, Tone.WAITING, question.reason)
    return Message(cards=[card], rows=button_rows(buttons))


def which_void(question: WhichVoid) -> Message:
    answer, whole = question.answer, question.whole
    effect = f"{answer.name} answers {whole.name}. Voiding all of that cancels every answer to it."
    lines = [_line(answer), _line(whole), "", effect]
    buttons = [
        Button(label, frame.control(RecordControl.VOID, record), Style.DANGER)
        for label, record in (
            (f"Void only {answer.name}", answer),
            (f"Void all of {whole.name}", whole),
        )
    ]
    return Message(cards=[Card("Void what?", lines, Tone.WAITING)], rows=[buttons])


def _heading(record: Record[State]) -> str:
    return f"{record.name} · {safe(record.state.headline)}"


def _line(record: Record[State]) -> str:
    return f"**{record.name}**: {safe(record.state.headline)}"
