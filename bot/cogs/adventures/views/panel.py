"""An open adventure: the part's notes, and its steps with what is done."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from bot.cogs.adventures.play.library import Opened
from bot.cogs.adventures.play.running import Asking
from bot.cogs.adventures.views.controls import AdventureControl as C
from bot.cogs.adventures.views.controls import control
from bot.domain.adventures import TEXT_LENGTH, Block, BlockKind, Heading
from bot.domain.names import tidy
from bot.domain.wording import amount, summary
from bot.formats.adventures.markdown import spoken, unwrapped
from bot.ui.controls import Control
from bot.ui.messages import (
    MENU_OPTIONS,
    ROW_BUTTONS,
    Button,
    Card,
    Field,
    Form,
    Menu,
    Message,
    Option,
    Row,
    Style,
    Tone,
)
from bot.ui.pages import menu_page
from bot.ui.text import clip, safe, width

_PAGE_WIDTH = 1800
_REMARK_LENGTH = 400
_RUNS_ON = re.compile(r"^ *(>|[-*+] |\d+\. )", re.MULTILINE)
_HAS_ODDS = re.compile(r"^/(call|contest start|contest quick|scene add|fight add)", re.MULTILINE)


def panel(opened: Opened) -> Message:
    part, outline = opened.part, opened.adventure.outline
    pages = _pages(opened)
    page = _usual_page(opened, pages) if opened.page is None else min(opened.page, len(pages) - 1)
    text = _joined([text for _, text in pages[page]]) or "This part is empty."
    at = [heading.key for heading in outline.headings].index(part.key)
    footer = [f"Part {at + 1} of {len(outline.headings)}"]
    footer += [f"Page {page + 1} of {len(pages)}"] * (len(pages) > 1)
    if step := opened.place.next_step(part.heading):
        footer.append(f"Next step runs step {part.heading.steps.index(step) + 1} for you")
    author = outline.name if at else ""
    card = Card(safe(part.title), [text], footer=" · ".join(footer), author=author)
    rows: list[Row] = [_buttons(opened, outline.headings[at + 1 :])]
    if len(pages) > 1:
        turners = zip(("Previous page", "Next page"), (page - 1, page + 1), strict=True)
        rows.append(
            [
                Button(label, control(C.PAGE, opened, to), disabled=to not in range(len(pages)))
                for label, to in turners
            ]
        )
    if part.steps:
        rows.append(block_menu(opened, "Run, skip or change any step", part.steps, C.PICK))
    if len(outline.headings) > 1:
        rows.append(
            part_menu(opened, "Open another part", control(C.OPEN, opened, opened.menu_page))
        )
    return Message(safe(clip(opened.remark, _REMARK_LENGTH)), [card], rows)


def block_text(opened: Opened, block: Block) -> str:
    """Notes and quotes are their author's Markdown, and show as they meant."""
    if block.kind is BlockKind.NOTES:
        return unwrapped(block.text)
    if block.kind is BlockKind.SHEETS:
        groups = (("Ready-made characters", block.heroes), ("NPCs", block.npcs))
        return "\n".join(f"*{what}:* {safe(summary(names))}" for what, names in groups if names)
    if block.kind is BlockKind.QUOTE:
        lines = [f"> {line}" for line in spoken(block.text).split("\n")]
    else:
        lines = list(map(_code, block.text.split("\n")))
    return "\n".join((f"**{block_label(opened, block)}**", *lines))


def block_label(opened: Opened, block: Block) -> str:
    if not block.is_step:
        return "Notes" if block.kind is BlockKind.NOTES else "Sheets"
    heading, place = opened.part.heading, opened.place
    name = f"Step {heading.steps.index(block.key) + 1}"
    if block.key in place.done:
        return f"{name} · skipped" if block.key in place.skipped else f"✓ {name} · done"
    return f"▶ {name} · next" if block.key == place.next_step(heading) else name


def excerpt(block: Block, length: int = 100) -> str:
    """Its first words as plain text, or the names on its sheets."""
    words = summary((*block.heroes, *block.npcs)) or block.text[:200].replace("**", "")
    return clip(tidy(words), length)


def block_menu(opened: Opened, placeholder: str, blocks: Sequence[Block], name: C) -> Menu:
    options = [
        Option(block_label(opened, block), str(block.key), excerpt(block)) for block in blocks
    ]
    turner = control(name, opened, opened.menu_page)
    return Menu(placeholder, turner, menu_page(options, opened.menu_page))


def part_menu(opened: Opened, placeholder: str, menu: Control) -> Menu:
    """Its first page has the open part."""
    headings, done = opened.adventure.outline.headings, set(opened.place.done)

    def option(heading: Heading) -> Option:
        finished = len(done.intersection(heading.steps))
        about = f"{finished} of {amount(len(heading.steps), 'step')} done"
        return Option(heading.title, str(heading.key), about if heading.steps else None)

    at = [heading.key for heading in headings].index(opened.part.key)
    page = at // (MENU_OPTIONS - 1) + opened.menu_page
    return Menu(placeholder, menu, menu_page([option(heading) for heading in headings], page))


def question(asking: Asking) -> Message:
    draft, attempt = asking.draft, asking.draft.value
    labels = [answer.choice.label for answer in attempt.offered]
    answering = Control(C.ANSWER, draft.id)
    rows: list[Row] = []
    if len(labels) > ROW_BUTTONS:
        options = menu_page(
            [Option(label, str(at)) for at, label in enumerate(labels)], asking.page
        )
        rows.append(Menu("Choose", answering.carrying(None, asking.page), options))
    elif labels:
        styles = [Style.MAIN, *[Style.PLAIN] * ROW_BUTTONS]
        rows.append(
            [Button(each, answering.carrying(at), styles[at]) for at, each in enumerate(labels)]
        )
    typing = [Button("Type it", Control(C.TYPE, draft.id))] if attempt.typable else []
    back = Button("Back", Control(C.OPEN, attempt.adventure_id).carrying(attempt.part))
    asked, _, command = attempt.question.partition("\n\n")
    lines = [safe(asked), *[_code(clip(command, _REMARK_LENGTH))] * bool(command)]
    card = Card("Before this step runs", lines, Tone.WAITING)
    return Message(cards=[card], rows=[*rows, [*typing, back]])


def answer_form(asking: Asking) -> Form:
    typable = asking.draft.value.typable
    assert typable
    box = Field("value", typable.choice.name, most=TEXT_LENGTH, long=True)
    return Form("Before this step runs", Control(C.TYPE, asking.draft.id), [box], question(asking))


def _buttons(opened: Opened, later: Sequence[Heading]) -> list[Button]:
    """When a part is over, the next one's notes are to be read before any of its steps."""
    place, buttons = opened.place, []
    if step := place.next_step(opened.part.heading):
        buttons.append(Button("Next step", control(C.RUN, opened, step), Style.MAIN))
        buttons.append(Button("Skip", control(C.MARK, opened, step)))
    elif later:
        whole = Control(C.OPEN, opened.adventure.id, place.turn)
        buttons.append(Button("Next part", whole.carrying(later[0].key), Style.MAIN))
        if ahead := next((heading for heading in later if place.next_step(heading)), None):
            running = Control(C.RUN, whole.subject, whole.step)
            buttons.append(Button("Next step", running.carrying(ahead.key, place.next_step(ahead))))
    buttons += [Button("Undo", control(C.UNDO, opened))] * bool(place.last_run)
    rolling = any(_HAS_ODDS.search(step.text) for step in opened.part.steps)
    buttons += [Button("Forecast", control(C.FORECAST, opened, 0))] * rolling
    return [*buttons, Button("More", control(C.MORE, opened))]


def _pages(opened: Opened) -> list[list[tuple[Block, str]]]:
    pages: list[list[tuple[Block, str]]] = [[]]
    used = 0
    for block in opened.part.blocks:
        text = block_text(opened, block)
        if pages[-1] and used + width(text) > _PAGE_WIDTH:
            pages.append([])
            used = 0
        pages[-1].append((block, text))
        used += width(text)
    return pages


def _usual_page(opened: Opened, pages: list[list[tuple[Block, str]]]) -> int:
    """The page of whatever follows the step that was done last."""
    page_of = {block.key: at for at, page in enumerate(pages) for block, _ in page}
    latest = next((key for key in reversed(opened.place.done) if key in page_of), None)
    keys = list(page_of)
    return page_of[keys[min(keys.index(latest) + 1, len(keys) - 1)]] if latest else 0


def _joined(texts: Sequence[str]) -> str:
    """An invisible character keeps each gap open, but would draw out a quote or a list."""
    gaps = ("\n\n" if _RUNS_ON.search(text) else "\n\u200b\n" for text in texts[:-1])
    return "".join(text + gap for text, gap in zip_longest(texts, gaps, fillvalue=""))


def _code(line: str) -> str:
    return f"`{line.replace('`', 'ˋ')}`"
