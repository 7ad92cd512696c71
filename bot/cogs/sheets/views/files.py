"""An import's question and report, exports, and the deletion that comes with one."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.cogs.sheets.play.files import Clashes, Import
from bot.cogs.sheets.play.owners import Deletion
from bot.cogs.sheets.views import words
from bot.cogs.sheets.views.sheets import SheetControl
from bot.domain import limits, wording
from bot.domain.records import Draft
from bot.domain.refusals import Refusal
from bot.domain.sheets import Sheet
from bot.formats import SheetFormat, write_files, write_sheets
from bot.ui.controls import Control
from bot.ui.messages import Button, Card, File, Message, Style, Tone
from bot.ui.pages import paged
from bot.ui.payloads import Rights
from bot.ui.text import safe

_FILES = 10
"""To a message."""
_GAMES = 5


def imported(draft: Draft[Import], page: int = 0) -> Message:
    value = draft.value
    lines = list(map(safe, value.lines))
    if value.notices:
        lines += ["\n**How the file was read**", *(f"• {safe(each)}" for each in value.notices)]
    footer = f"{wording.amount(len(value.notices), 'notice')} on the file" if value.notices else ""
    card = Card(value.title, lines, Tone.WAITING if value.at_stake else Tone.SUCCESS, footer)
    message = paged(card, page, Control(SheetControl.IMPORT_PAGE, draft.id))
    if not value.at_stake:
        return words.asking(message, value.near_miss)
    answer = Control(SheetControl.IMPORT, draft.id, draft.step)
    buttons = [Button("Overwrite", replace(answer, argument=Clashes.OVERWRITE), Style.DANGER)]
    if value.new:
        buttons.append(Button("Add only the new", replace(answer, argument=Clashes.SKIP)))
    buttons.append(Button("Cancel", replace(answer, name=SheetControl.IMPORT_CANCEL)))
    return replace(message, rows=[buttons, *message.rows])


def exported(sheets: Sequence[Sheet], kind: SheetFormat, rights: Rights, page: int = 0) -> Message:
    """Sheets as files. Where files cannot be attached, one sheet comes as text to copy."""
    what = safe(sheets[0].name) if len(sheets) == 1 else f"{len(sheets)} sheets"
    if not rights.attach_files:
        return _as_text(sheets, what)
    parts = write_files(sheets, kind)
    stem = "-".join(re.findall("[a-z0-9]+", sheets[0].name.lower())) if len(sheets) == 1 else ""
    numbers = [f"-{n}" for n in range(1, len(parts) + 1)] if len(parts) > 1 else [""]
    files = [
        File(f"{stem or 'sheets'}{number}.{kind.extension}", data)
        for number, data in zip(numbers, parts, strict=True)
    ]
    text = f"Here is your export of {what}. /sheet import reads it back."
    if len(files) > 1:
        size = limits.IMPORT_BYTES // 1024
        text += f" It is in {len(files)} files, since an import can be at most {size} KiB."
    rest = len(files) - (page + 1) * _FILES
    more = Control(SheetControl.EXPORT_PAGE).carrying(kind, page + 1, separator=" ")
    rows = [[Button(f"More files ({rest} left)", more, Style.MAIN)]] if rest > 0 else []
    return Message(text, files=files[page * _FILES :][:_FILES], rows=rows)


def deleting(deletion: Deletion, rights: Rights) -> Message | None:
    """The owner gets the export with the question, and again, up to date, with the answer."""
    draft, sheet = deletion.draft, deletion.export
    label = safe(draft.value.label)
    buttons = [
        Button("Delete", Control(SheetControl.DELETE, draft.id), Style.DANGER),
        Button("Cancel", Control(SheetControl.KEEP, draft.id)),
    ]
    games = [safe(game) for game in deletion.games[:_GAMES]]
    if rest := len(deletion.games[_GAMES:]):
        games.append(f"So {'does' if rest == 1 else 'do'} {rest} more.")
    if games:
        games.append(
            "Calls, attacks and awards stop waiting for it. In any other game it plays on with "
            "the numbers that it has there."
        )
    if sheet is None:
        warning = (
            f"Delete {label}? The table is told, nobody gets an export, and it cannot be undone. "
            "/sheet give would keep it in play."
        )
        return None if deletion.done else Message("\n".join([warning, *games]), rows=[buttons])
    export = exported([sheet], SheetFormat.TEXT, rights)
    if deletion.done:
        return replace(export, text=f"Deleted {label}.\n{export.text}")
    question = (
        f"**Delete {label}?** An export keeps the sheet, but not its portrait, locks or wounds."
    )
    return replace(export, text="\n".join([question, *games, export.text]), rows=[buttons])


def _as_text(sheets: Sequence[Sheet], what: str) -> Message:
    lack = "The bot lacks Attach Files in this channel"
    if len(sheets) > 1:
        raise Refusal(f"{lack}. Use another channel, or name one character to get it as text.")
    lines = write_sheets(sheets, SheetFormat.TEXT).decode().strip().split("\n")
    return Message(
        f"{lack}, so here is {what} as text. Paste it into a file or the editor to restore it.",
        cards=[Card("Export", [safe(line.strip()) for line in lines], Tone.MUTED)],
    )
