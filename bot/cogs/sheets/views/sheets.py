"""A sheet's card, the list of sheets, and the questions that the sheet commands ask."""

from dataclasses import replace
from enum import StrEnum

from bot.cogs.sheets.play import entries
from bot.cogs.sheets.play.changes import Remark, UnknownSkill
from bot.cogs.sheets.play.sheets import Opened, Roster
from bot.cogs.sheets.views import words
from bot.core.registry import SheetLine
from bot.domain.people import Character, Listing, mention
from bot.domain.records import Draft
from bot.domain.sheets import LegendsSheet, Sheet
from bot.formats import counter_terms, move_terms
from bot.ui import cards
from bot.ui.controls import Control
from bot.ui.messages import Button, Card, Message, Response, Section, Style, Tone, button_rows
from bot.ui.pages import paged
from bot.ui.text import safe

_PRIVATE_NOTES = "Notes, for the owner and the judges"


class SheetControl(StrEnum):
    LIST_PAGE = "sheet.list"
    SHARE = "sheet.share"
    REVEAL = "sheet.reveal"
    EDIT = "sheet.edit"
    REOPEN = "sheet.reopen"
    SUBMIT = "sheet.submit"
    OVERWRITE = "sheet.overwrite"
    ADVANCE = "sheet.advance"
    IMPORT = "sheet.import"
    IMPORT_PAGE = "sheet.import.page"
    IMPORT_CANCEL = "sheet.import.cancel"
    EXPORT_PAGE = "sheet.export"
    DELETE = "sheet.delete"
    KEEP = "sheet.keep"
    REMOVE_PORTRAIT = "sheet.portrait.remove"
    OPEN_FORM = "ask.form"
    FIRST_SHEET = "ask.sheet"


def opened(view: Opened) -> Message:
    character = view.character
    buttons = []
    if view.mine:
        buttons += [button for offer in cards.SHEET_BUTTONS for button in offer(character)]
        buttons.append(Button("Edit", Control(SheetControl.EDIT, character.id)))
    if not character.sheet.npc:
        share = Control(SheetControl.SHARE, character.id)
        buttons.append(Button("Show the table", share))
        if view.mine and character.sheet.notes:
            buttons.append(Button("Show with notes", share.carrying(True)))
    if view.may_reveal:
        buttons.append(Button("Reveal at this table", Control(SheetControl.REVEAL, character.id)))
    notices = [f"• {safe(notice)}" for notice in view.notices]
    reading = [Card("How it was read", notices, Tone.WAITING)] if notices else []
    text = safe(view.remark) if view.mine else _whose(view)
    message = Message(text, [*reading, card(view)], button_rows(buttons))
    return words.asking(message, view.near_miss)


def remarked(remark: Remark) -> Message | None:
    if not (remark.text or remark.near_miss):
        return None
    return words.asking(Message(safe(remark.text)), remark.near_miss)


def shared(view: Opened) -> Message:
    return Message(_whose(view), [card(view, "Notes")], private=False)


def portrait(character: Character[Sheet]) -> Message:
    lines = ["To change it instead, attach a picture to /sheet portrait."]
    title = f"Remove {safe(character.name)}'s portrait?"
    remove = Button("Remove", Control(SheetControl.REMOVE_PORTRAIT, character.id), Style.DANGER)
    asked = Card(title, lines, Tone.WAITING, portrait=character.actor)
    return Message(cards=[asked], rows=[[remove]])


def roster(listed: Roster) -> Message:
    lines = [_listed(each, active=each.id in listed.active_ids) for each in listed.theirs]
    if not lines and not listed.mine:
        return Message(f"{mention(listed.owner_id)} has no character that you know of.")
    if not lines:
        lines = ["You have none yet. /start offers ready-made ones, or helps you to make your own."]
    if listed.others:
        lines.append("\n**Also at this table**")
        lines += [f"{_listed(each)} · {safe(each.owner_name)}" for each in listed.others]
    whose = "Your" if listed.mine else f"{safe(listed.theirs[0].owner_name)}'s"
    listing = Card(f"{whose} characters", lines)
    return paged(listing, listed.page, Control(SheetControl.LIST_PAGE, listed.owner_id))


def advanced(outcome: str | Draft[UnknownSkill]) -> Response:
    if isinstance(outcome, str):
        return cards.plainly(outcome)
    *close, typed = outcome.value.choices
    labels = [*(f"Advance {name}" for name in close), f"Add {typed} at rank 1"]
    buttons = [
        Button(label, Control(SheetControl.ADVANCE, outcome.id, argument=str(at)))
        for at, label in enumerate(labels)
    ]
    if close:
        buttons[0] = replace(buttons[0], style=Style.MAIN)
    question = f"Did you mean {' or '.join(close)}?" if close else "Is it new?"
    text = f"{typed} is not on {outcome.value.name}'s sheet. {question}"
    return Message(safe(text), rows=button_rows(buttons))


def _whose(view: Opened) -> str:
    return f"Played by {mention(view.character.owner_id)}"


def card(view: Opened, notes_heading: str = _PRIVATE_NOTES) -> Card:
    sheet = view.character.sheet
    label, full = entries.vital(sheet)
    heads = {line.label: line for line in (SheetLine(label, str(full)), *view.at_table)}
    lines = [f"**{safe(f'{h.label} {h.value}')}** {safe(h.detail)}".strip() for h in heads.values()]
    if not entries.entries(sheet):
        lines.append("Nothing is trained yet. /sheet set adds to the sheet.")
    listed = {
        heading: [safe(f"{part.name} {entries.value_text(part)}") for part in parts]
        for heading, parts in entries.groups(sheet).items()
    }
    moves = sheet.moves if isinstance(sheet, LegendsSheet) else ()
    listed["Moves"] = [f"**{safe(move.name)}** · {safe(move_terms(move))}" for move in moves]
    defending = sheet.defends_with if isinstance(sheet, LegendsSheet) else ()
    listed["Defends with"] = [safe(", ".join(defending))] * bool(defending)
    listed["Counters it starts with"] = [
        safe(f"{c.name} {counter_terms(c)}") for c in sheet.counters
    ]
    listed["Items"] = [safe(f"{item.name} ×{item.count:,}") for item in sheet.items]
    listed[notes_heading] = list(map(safe, sheet.notes))
    return Card(
        safe(sheet.name),
        lines,
        author=f"{sheet.game.full_name} · {entries.role(sheet)}"
        + " · hidden at this table" * view.character.hidden_here,
        sections=[Section(heading, texts) for heading, texts in listed.items() if texts],
        portrait=view.character.actor,
    )


def _listed(listing: Listing, *, active: bool = False) -> str:
    details = [listing.game.full_name, *["NPC"] * listing.npc, *["**active here**"] * active]
    return " · ".join([f"**{safe(listing.name)}**", *details])
