"""Reading and writing sheets, whatever their format."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from enum import StrEnum

from bot.domain import limits
from bot.domain.names import tidy
from bot.domain.refusals import Refusal
from bot.domain.sheets import Game, Sheet
from bot.formats.building import finish, game_of
from bot.formats.csv_sheets import read_table, write_table
from bot.formats.decoding import CAMPAIGN, check_size, decode, is_archive, plain_line_ends
from bot.formats.draft import Draft
from bot.formats.grid import find_table
from bot.formats.json_sheets import read_json, write_json
from bot.formats.lines import numbered
from bot.formats.markup import plain, unmasked
from bot.formats.reading import Reading, SheetError
from bot.formats.text_reader import SheetLines, listed, read_lines
from bot.formats.text_writer import flag_lines, name_line, sheet_text
from bot.formats.words import Field, Section
from bot.formats.workbook_sheets import read_worksheets

_JSON = re.compile(r'\s*(?:\{|\[\s*[\[\]{"\d])')
_CAMPAIGN = re.compile(rb'[^\w{]*+\{.*?"format"\s*+:\s*+"legends-bot table"', re.DOTALL)


class SheetFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    CSV = "csv"

    @property
    def extension(self) -> str:
        """Without the dot."""
        return "txt" if self is SheetFormat.TEXT else self.value


def read_sheets(data: bytes, filename: str) -> Reading:
    """The sheets in a file. Its content decides the format; its name only shapes a refusal."""
    if is_archive(data):
        return finish(*read_worksheets(data))
    if _CAMPAIGN.match(data):
        raise SheetError(CAMPAIGN)
    text, notices = decode(data)
    if _JSON.match(text):
        drafts, more = read_json(text)
    elif table := find_table(text):
        drafts, more = read_table(table)
    else:
        drafts, more = read_lines(numbered(text)), []
        nameless = not any(Field.NAME in draft.places for draft in drafts)
        if nameless and filename.lower().endswith((".csv", ".tsv")):
            raise SheetError(
                "No row of this table has a “Name” heading. Begin it with a row such as "
                "“Name,Threshold,Ranged”."
            )
    return finish(drafts, notices + more)


def read_text(text: str) -> Reading:
    """The sheets in what was typed into the editor."""
    check_size(len(text), content_type="text/plain")
    return finish(read_lines(numbered(plain_line_ends(text))))


def read_typed(
    name: str, entries: str, *, game: Game | None, threshold: int | None, npc: bool, hidden: bool
) -> Reading:
    """The sheet in a command's options; Incomplete if it lacks only a Threshold or Health."""
    draft = _typed_draft(entries, game, threshold)
    draft.state("", Field.NAME, name)
    for flag, is_set in ((Field.NPC, npc), (Field.HIDDEN, hidden)):
        if is_set:
            draft.state("", flag, "yes")
    return finish([draft])


def template(
    name: str, entries: str, *, game: Game | None, threshold: int | None, npc: bool, hidden: bool
) -> str:
    """Text for the editor: all that was typed, and a blank for what is missing."""
    draft, typed = Draft(""), [entries]
    with suppress(Refusal):
        draft = _typed_draft(entries, game, threshold)
        typed = [unmasked(piece) for piece in listed(plain(entries))]
    marvel = (game or game_of(draft)) is Game.MARVEL
    lines = [name_line(name) if tidy(name) else f"{Field.NAME}: "]
    if marvel:
        lines.append(f"{Field.GAME}: {Game.MARVEL.full_name}")
    lines += flag_lines(npc=npc, hidden=hidden)
    needed = Field.HEALTH if marvel else Field.THRESHOLD
    if threshold is not None:
        lines.append(f"{Field.THRESHOLD}: {threshold}")
    if needed not in draft.places and (marvel or threshold is None):
        lines.append(f"{needed}: ")
    if marvel:
        headings = (Section.ABILITIES, Section.ACTIONS, Section.MODIFIERS, Section.WEAPONS)
        return "\n".join([*lines, *typed, *(f"{heading}:" for heading in headings)])
    return "\n".join([*lines, f"{Section.SKILLS}:", *typed])


def write_sheets(sheets: Sequence[Sheet], format: SheetFormat) -> bytes:  # noqa: A002
    """A file that `read_sheets` reads back as the same sheets."""
    match format:
        case SheetFormat.TEXT:
            return "\n".join(f"{sheet_text(sheet)}\n" for sheet in sheets).encode()
        case SheetFormat.JSON:
            return write_json(sheets)
        case SheetFormat.CSV:
            return write_table(sheets)


def write_files(sheets: Sequence[Sheet], kind: SheetFormat) -> list[bytes]:
    """As `write_sheets`, in as many files as it takes for each to be small enough to import."""
    whole = write_sheets(sheets, kind)
    if len(whole) <= limits.IMPORT_BYTES or len(sheets) == 1:
        return [whole]
    size = math.ceil(len(sheets) / math.ceil(len(whole) / limits.IMPORT_BYTES))
    batches = (sheets[at : at + size] for at in range(0, len(sheets), size))
    return [part for batch in batches for part in write_files(batch, kind)]


def _typed_draft(entries: str, game: Game | None, threshold: int | None) -> Draft:
    draft = Draft("")
    draft.state("", Field.GAME, game or "")
    draft.state("", Field.THRESHOLD, "" if threshold is None else str(threshold))
    SheetLines(draft).read_list("", plain_line_ends(entries))
    return draft
