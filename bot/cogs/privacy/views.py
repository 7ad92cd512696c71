"""What /privacy sends: the caller's data, and the question before deleting it."""

import json
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from bot.cogs.privacy.play.export import Export
from bot.domain.people import FORMER_PLAYER
from bot.ui.controls import Control
from bot.ui.messages import Button, Card, File, Message, Style, Tone, line

EXPORT = "privacy.export"
DELETE = "privacy.delete"
KEEP = "privacy.keep"

VERSION = 1

QUESTION = Message(
    cards=[
        Card(
            "Delete all your data?",
            [
                "This covers **every server** and your DM with the bot, and cannot be undone.",
                "",
                "**Deleted:** your sheets and NPCs with their moves, portraits and counters, "
                "your adventures, "
                "imported sheets that wait for you, drafts, locks, and all play in your DM. You "
                "stop being a judge; where you were the only one, the next judge sees that "
                "table's secrets.",
                "",
                "**Kept for the others:** the games and logs that you took part in, with "
                f"“{FORMER_PLAYER}” in place of your id and name. A judge takes your steps in open "
                "games. Other messages already posted in Discord stay as they are.",
            ],
            Tone.FAILURE,
        )
    ],
    rows=[
        [
            Button("Export first", Control(EXPORT), Style.MAIN),
            Button("Delete everything", Control(DELETE), Style.DANGER),
            Button("Cancel", Control(KEEP)),
        ]
    ],
)
DELETED = line("Your data has been deleted. If you play again, you start afresh.")
KEPT = line("Nothing was deleted.")


def files(export: Export, most_bytes: int) -> Message:
    if not (export.scopes or export.reminders_off) and export.parts == 1:
        return line("Nothing is stored about you.")
    text = "All that is stored about you, in every server and your DM, less what you may not see."
    file = _file(export, most_bytes)
    if export.parts > 1:
        text += f" This is part {export.part + 1} of {export.parts}."
    more = [Button("Next part", Control(EXPORT, export.part + 1), Style.MAIN)]
    return Message(text, files=[file], rows=[more] if export.part + 1 < export.parts else [])


def _file(export: Export, most_bytes: int) -> File:
    """JSON, zipped if Discord would not take it as it is."""
    stem = f"legends-data-{export.part + 1}" if export.parts > 1 else "legends-data"
    whole = {
        "version": VERSION,
        "user_id": str(export.user_id),
        "reminders_off": export.reminders_off,
        "scopes": export.scopes,
    }
    data = json.dumps(whole, ensure_ascii=False, indent=1).encode()
    if len(data) <= most_bytes:
        return File(f"{stem}.json", data)
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        archive.writestr(f"{stem}.json", data)
    return File(f"{stem}.zip", packed.getvalue())
