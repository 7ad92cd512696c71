"""Making a sheet, and editing one as text. Whatever goes wrong, what was typed stays in a draft."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from bot.cogs.sheets.play import changes, entries, sheets, words
from bot.cogs.sheets.play.sheets import Opened
from bot.core import characters, drafts
from bot.core.context import Context
from bot.domain.names import name_key
from bot.domain.people import Character
from bot.domain.records import Draft
from bot.domain.refusals import Refusal
from bot.domain.sheets import CarriedItem, Game, Sheet
from bot.domain.stored import Stored
from bot.formats import Incomplete, Reading, read_text, read_typed, sheet_text, template
from bot.store import drafts as stored_drafts


@dataclass(frozen=True)
class SheetDraft(Stored):
    """It outlives a save, so that a second form opened from it meets a conflict, not a loss."""

    kind: ClassVar[str] = "SheetDraft"

    text: str
    character_id: int | None = None
    """None for a new character."""
    revision: int = 0
    """The version of the sheet that the text began from."""
    items: tuple[CarriedItem, ...] = ()
    """Those that the text began with. They change in play without a new revision."""


@dataclass(frozen=True)
class Editing:
    draft: Draft[SheetDraft]
    problem: str = ""
    conflict: int | None = None
    """The newer revision that saving would overwrite."""


@dataclass(frozen=True)
class Typed:
    """The options of /sheet create, as a sheet and as text for the editor."""

    reading: Reading | str
    """Or else what is wrong with them, which is empty if they only say too little."""
    text: str


def read_options(
    name: str, entries: str, *, game: Game | None, threshold: int | None, npc: bool, hidden: bool
) -> Typed:
    text = template(name, entries, game=game, threshold=threshold, npc=npc, hidden=hidden)
    try:
        reading = read_typed(name, entries, game=game, threshold=threshold, npc=npc, hidden=hidden)
    except Refusal as refusal:
        return Typed("" if isinstance(refusal, Incomplete) else str(refusal), text)
    return Typed(reading, text)


def create(ctx: Context, typed: Typed) -> Opened | Editing:
    problem = typed.reading
    if isinstance(problem, Reading):
        try:
            return _add(ctx, problem)
        except Refusal as refusal:
            problem = str(refusal)
    return Editing(drafts.new_draft(ctx, SheetDraft(typed.text)), problem)


def edit(ctx: Context, name: str | None) -> Editing:
    return _editing(ctx, characters.own(ctx, name))


def edit_shown(ctx: Context, character_id: int) -> Editing:
    return _editing(ctx, changes.require_owned(ctx, character_id))


def reopen(ctx: Context, draft_id: int) -> Editing:
    return Editing(drafts.load_draft(ctx, draft_id, SheetDraft))


def submit(ctx: Context, draft_id: int, text: str) -> Opened | Editing:
    reading = ctx.prepared(_read, text)
    draft = drafts.load_draft(ctx, draft_id, SheetDraft)
    draft = stored_drafts.revise(ctx.db, draft, replace(draft.value, text=text))
    return _save(ctx, draft, reading, draft.value.revision)


def overwrite(ctx: Context, draft_id: int, step: int, revision: int) -> Opened | Editing:
    """Save a draft over the newer version that its author was told of."""
    draft = drafts.load_draft(ctx, draft_id, SheetDraft, step=step)
    reading = ctx.prepared(_read, draft.value.text)
    return _save(ctx, stored_drafts.revise(ctx.db, draft, draft.value), reading, revision)


def _editing(ctx: Context, character: Character[Sheet]) -> Editing:
    sheet = character.sheet
    value = SheetDraft(sheet_text(sheet), character.id, character.revision, sheet.items)
    return Editing(drafts.new_draft(ctx, value))


def _read(text: str) -> Reading | str:
    """The one sheet in a text, or else what is wrong with it."""
    try:
        reading = read_text(text)
    except Refusal as refusal:
        return str(refusal)
    if len(reading.sheets) > 1:
        return "The editor takes one character. Keep one “Name:” line, or use /sheet import."
    return reading


def _save(
    ctx: Context, draft: Draft[SheetDraft], reading: Reading | str, revision: int
) -> Opened | Editing:
    if isinstance(reading, str):
        return Editing(draft, reading)
    try:
        if draft.value.character_id is None:
            return _add(ctx, reading)
        old = changes.owned(ctx, draft.value.character_id)
        if old is None:
            anew = stored_drafts.revise(ctx.db, draft, SheetDraft(draft.value.text))
            cause = "That character was deleted or given away while you were editing."
            return Editing(anew, f"{cause} Submit the draft again to save it as a new one.")
        [typed] = reading.sheets
        sheet = replace(typed, items=_merged(draft.value.items, typed.items, old.sheet.items))
        if old.revision != revision and old.sheet != sheet:
            return Editing(draft, _conflict(old, sheet), old.revision)
        saved = changes.save(ctx, old, sheet)
    except Refusal as refusal:
        return Editing(draft, str(refusal))
    return _opened(ctx, saved.character, changes.publish(ctx, saved), reading)


def _merged(
    began: Sequence[CarriedItem], typed: Sequence[CarriedItem], now: Sequence[CarriedItem]
) -> tuple[CarriedItem, ...]:
    """An item that the editor left alone stays as play has changed it in the meantime."""
    first, edited, latest = ({name_key(i.name): i for i in each} for each in (began, typed, now))
    merged = (
        (latest if edited.get(key) == first.get(key) else edited).get(key)
        for key in edited | latest
    )
    return tuple(filter(None, merged))


def _add(ctx: Context, reading: Reading) -> Opened:
    character = characters.add(ctx, reading.sheets[0])
    remark = changes.publish(ctx, changes.introduce(ctx, character))
    if character.sheet.npc:
        remark = "Saved. Nobody else knows of this NPC until you use it."
    else:
        remark = f"{sheets.now_active(ctx, character)} {remark}".strip()
    return _opened(ctx, character, remark, reading)


def _opened(ctx: Context, character: Character[Sheet], remark: str, reading: Reading) -> Opened:
    opened = sheets.opened(ctx, character, remark, reading.notices)
    return replace(opened, near_miss=words.new_near_miss(ctx, character))


def _conflict(newer: Character[Sheet], sheet: Sheet) -> str:
    changes = entries.summary(entries.differences(newer.sheet, sheet))
    return (
        f"{newer.name}'s sheet was changed after you opened this editor. Saving your draft would "
        f"overwrite that: {changes}. To start from the newer sheet, use /sheet edit."
    )
