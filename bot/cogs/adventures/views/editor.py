"""The panels and forms that change an adventure."""

from bot.cogs.adventures.model import Writing
from bot.cogs.adventures.play.editing import Editor, Mistaken, Picked
from bot.cogs.adventures.play.library import Opened
from bot.cogs.adventures.views.controls import AdventureControl as C
from bot.cogs.adventures.views.controls import control
from bot.cogs.adventures.views.panel import block_label, block_menu, block_text, excerpt, part_menu
from bot.domain.adventures import TEXT_LENGTH, TITLE_LENGTH, BlockKind
from bot.domain.wording import amount
from bot.formats.adventures.writing import write_block
from bot.ui.controls import Control
from bot.ui.messages import Button, Card, Field, Form, Message, Row, Style, Tone
from bot.ui.text import clip, safe

_FORMS = {
    BlockKind.QUOTE: ("Text to read aloud", "The players see this when you run the step."),
    BlockKind.COMMANDS: ("Commands", "One on each line, such as: /scene add name:Goblin count:4"),
    BlockKind.NOTES: ("Notes", "No player sees these."),
    BlockKind.SHEETS: ("Sheets", "As /sheet edit shows them. An NPC's has the line NPC: yes"),
}
_OUTLINED = 30


def more(opened: Opened) -> Message:
    lines = ["**Edit** adds, changes, moves and removes steps, notes and parts."] * opened.mine
    lines += [
        "**Export** gives you the Markdown file.",
        "**Start over** forgets which steps this table has done.",
    ]
    first = [Button("Edit", control(C.EDIT, opened))] * opened.mine
    first += [Button("Export", control(C.EXPORT, opened))]
    first += [Button("Start over", control(C.RESTART, opened, False))]
    first += [Button("Delete", control(C.REMOVE, opened, 0, False), Style.DANGER)] * opened.mine
    second = [_back(opened), Button("All adventures", Control(C.LIST))]
    return Message(cards=[Card(safe(opened.adventure.name), lines)], rows=[first, second])


def editor(found: Editor) -> Message:
    opened, part = found.opened, found.opened.part
    lines = [
        f"**{block_label(opened, block)}** {safe(excerpt(block, 40))}"
        for block in part.blocks[:_OUTLINED]
    ]
    lines += [f"There are {len(part.blocks) - _OUTLINED} more."] * (len(part.blocks) > _OUTLINED)
    labels = ("Add read-aloud", "Add commands", "Add notes", "Add sheets")
    adding = zip(labels, _FORMS, strict=True)
    rows: list[Row] = [[Button(label, control(C.WRITE, opened, kind, 0)) for label, kind in adding]]
    if part.blocks:
        rows.append(block_menu(opened, "Change, move or remove one", part.blocks, C.EDIT))
    keys = [heading.key for heading in opened.adventure.outline.headings]
    at = keys.index(part.key)
    own = [Button("Rename", control(C.TITLE, opened))]
    if at:
        own += _shifters(
            opened, part.key, ("Part earlier", "Part later"), at > 1, at < len(keys) - 1
        )
        own += [Button("Remove part", control(C.REMOVE, opened, part.key, False), Style.DANGER)]
    new_part = Button("Add a part", Control(C.TITLE, opened.adventure.id).carrying(0))
    rows += [own, [new_part, Button("Done", control(C.OPEN, opened), Style.MAIN)]]
    footer = f"Part {at + 1} of {len(keys)}"
    card = Card(f"Edit {safe(part.title)}", lines or ["This part is empty."], footer=footer)
    return Message(safe(opened.remark), [card], rows)


def picked(found: Picked) -> Message:
    opened, block, blocks = found.opened, found.block, found.opened.part.blocks
    playing = []
    if block.is_step:
        done = block.key in opened.place.done
        playing = [
            Button("Run again" if done else "Run", control(C.RUN, opened, block.key)),
            Button("Mark as not done" if done else "Skip", control(C.MARK, opened, block.key)),
        ]
    rows: list[Row] = [[*playing, _back(opened)]]
    at = blocks.index(block)
    if opened.mine:
        shifters = _shifters(opened, block.key, ("Up", "Down"), at > 0, at < len(blocks) - 1)
        edit = Button("Edit", control(C.WRITE, opened, block.kind, block.key))
        remove = Button("Remove", control(C.REMOVE, opened, block.key, False), Style.DANGER)
        rows.append([edit, *shifters, remove])
    if opened.mine and len(opened.adventure.outline.headings) > 1:
        moving = control(C.MOVE, opened, block.key, opened.menu_page)
        rows.append(part_menu(opened, "Move it to another part", moving))
    text = write_block(block) if block.kind is BlockKind.SHEETS else block_text(opened, block)
    footer = f"{at + 1} of {len(blocks)} in this part"
    card = Card(safe(opened.part.title), [clip(text, TEXT_LENGTH)], footer=footer)
    return Message(safe(opened.remark), [card], rows)


def writing_form(writing: Writing) -> Form:
    label, hint = _FORMS[writing.block_kind]
    writer = Control(C.WRITE, writing.adventure_id).carrying(
        writing.part, writing.block_kind, writing.key
    )
    box = Field("text", label, writing.text, hint, TEXT_LENGTH, long=True)
    return Form(label, writer, [box], _instead(writer))


def title_form(adventure_id: int, part: int, title: str = "") -> Form:
    what = "Rename" if part else "A new part" if adventure_id else "A new adventure"
    naming = Control(C.TITLE, adventure_id).carrying(part)
    return Form(what, naming, [Field("title", "Name", title, most=TITLE_LENGTH)], _instead(naming))


def mistaken(found: Mistaken) -> Message:
    writing = found.draft.value
    buttons = [
        Button("Try again", Control(C.RETRY, found.draft.id), Style.MAIN),
        Button("Back", Control(C.EDIT, writing.adventure_id).carrying(writing.part)),
    ]
    card = Card("Not saved yet", [safe(line) for line in found.mistakes], Tone.FAILURE)
    return Message(cards=[card], rows=[buttons])


def removal(opened: Opened, key: int) -> Message:
    part = opened.part
    if block := part.block(key):
        title, lines = "Remove this?", [clip(block_text(opened, block), TEXT_LENGTH)]
    elif key:
        title = f"Remove {safe(part.title)}?"
        lines = [f"Its {amount(len(part.steps), 'step')} and its notes go with it."]
    else:
        title = f"Delete {safe(opened.adventure.name)}?"
        lines = ["Every table loses its place in it. Export it first if you want to keep a copy."]
    sure = Button("Remove" if key else "Delete", control(C.REMOVE, opened, key, True), Style.DANGER)
    return Message(cards=[Card(title, lines, Tone.WAITING)], rows=[[sure, _back(opened)]])


def restart(opened: Opened) -> Message:
    lines = ["This table forgets which steps it has done. What was played stays in the log."]
    sure = Button("Start over", control(C.RESTART, opened, True), Style.DANGER)
    return Message(cards=[Card("Start over?", lines, Tone.WAITING)], rows=[[sure, _back(opened)]])


def _shifters(
    opened: Opened, key: int, labels: tuple[str, str], can_rise: bool, can_sink: bool
) -> list[Button]:
    return [
        Button(labels[0], control(C.SHIFT, opened, key, -1), disabled=not can_rise),
        Button(labels[1], control(C.SHIFT, opened, key, 1), disabled=not can_sink),
    ]


def _back(opened: Opened) -> Button:
    return Button("Back", control(C.OPEN, opened))


def _instead(opener: Control) -> Message:
    return Message("The form did not open in time.", rows=[[Button("Open the form", opener)]])
