"""The list of a judge's adventures, a file's preview, and an export."""

import re

from bot.cogs.adventures.play.importing import Preview
from bot.cogs.adventures.play.library import Shelf
from bot.cogs.adventures.play.saving import WhereToSave
from bot.cogs.adventures.views.controls import AdventureControl as C
from bot.domain.wording import amount, summary
from bot.ui.controls import Control
from bot.ui.messages import Button, Card, File, Menu, Message, Option, Row, Section, Style, Tone
from bot.ui.pages import menu_page
from bot.ui.text import safe

_MOST_NOTICES = 10


def shelf(found: Shelf) -> Message:
    lines = [f"- {safe(each.name)}" for each in found.adventures] or ["You have none here yet."]
    ready = [f"- {safe(name)}, for {game.full_name}" for game, name in found.starters.items()]
    own = "Tap **New adventure**, or write a Markdown file and give it to `/adventure`."
    sections = [Section("Starters, ready to play", ready)] * bool(ready)
    sections.append(Section("To write your own", [own]))
    buttons = [
        Button(f"Open {each.name}", Control(C.OPEN, each.id), Style.MAIN)
        for each in found.adventures[:1]
    ]
    buttons += [
        Button(name, Control(C.STARTER).carrying(game)) for game, name in found.starters.items()
    ]
    rows: list[Row] = [[*buttons, Button("New adventure", Control(C.TITLE).carrying(0))]]
    if len(found.adventures) > 1:
        options = menu_page(
            [Option(each.name, str(each.id)) for each in found.adventures], found.page
        )
        rows.append(Menu("Open an adventure", Control(C.LIST).carrying(found.page), options))
    return Message(safe(found.remark), [Card("Your adventures", lines, sections=sections)], rows)


def preview(found: Preview) -> Message:
    parts = found.reading.parts
    headings = [part.heading for part in parts]
    steps = sum(len(heading.steps) for heading in headings)
    lines = [f"It has {amount(len(parts), 'part')} and {amount(steps, 'step')}."]
    for what, names in (
        ("Parts", [part.title for part in parts]),
        ("NPCs", [name for heading in headings for name in heading.npcs]),
        ("Ready-made characters", [name for heading in headings for name in heading.heroes]),
    ):
        lines += [f"**{what}:** {safe(summary(names))}"] * bool(names)
    if found.replaces:
        lines.append(
            "It replaces your adventure of this name, with any changes that you made to that in "
            "Discord. Each table keeps its place."
        )
    if found.namesakes:
        names_held = safe(summary(found.namesakes))
        lines.append(f"For {names_held}, the sheet that you already have is kept and used.")
    lines += [f"⚑ {safe(notice)}" for notice in found.reading.notices[:_MOST_NOTICES]]
    deciding = Control(C.IMPORT, found.draft_id)
    buttons = [
        Button("Import", deciding.carrying(True), Style.MAIN),
        Button("Cancel", deciding.carrying(False)),
    ]
    card = Card(f"Import {safe(parts[0].title)}?", lines, Tone.WAITING)
    return Message(cards=[card], rows=[buttons])


def exported(name_and_text: tuple[str, str]) -> Message:
    name, text = name_and_text
    filename = re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-") or "adventure"
    remark = f"Here is {safe(name)}. Give the file to `/adventure` to import it again."
    return Message(remark, files=[File(f"{filename}.md", text.encode())])


def where_to_save(asked: WhereToSave) -> Message:
    saving = Control(C.SAVE, asked.draft_id)
    first = asked.adventures[0]
    buttons = [
        Button(f"Save in {first.name}", saving.carrying(first.id), Style.MAIN),
        Button("In a new adventure", saving.carrying(0)),
    ]
    rows: list[Row] = [buttons]
    if len(asked.adventures) > 1:
        options = menu_page(
            [Option(each.name, str(each.id)) for each in asked.adventures], asked.page
        )
        rows.append(Menu("In another adventure", saving.carrying(0, asked.page), options))
    return Message("Where do you want this step?", rows=rows)
