"""Checking a file, previewing it, and storing it as an adventure or as a new draft of one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher

from rapidfuzz.fuzz import ratio

from bot.cogs.adventures import store
from bot.cogs.adventures.model import Upload
from bot.cogs.adventures.play import cast, library
from bot.core import adventures, characters, drafts, prepared
from bot.core.context import Context
from bot.domain.adventures import TITLE_LENGTH, Block, Part
from bot.domain.names import checked_text, name_key
from bot.domain.refusals import Refusal
from bot.formats.adventures.reading import MOST_MISTAKES, Reading, read_file
from bot.store import adventures as stored
from bot.store import drafts as stored_drafts
from bot.store.sql import Row

_ALIKE = 60
_DEALT_WITH = "That file has been dealt with, so nothing changed. /adventure lists yours."


@dataclass(frozen=True, eq=False)
class Checked:
    """All that can be found out about a text without the database."""

    reading: Reading
    known: list[str]
    """The names that are defined."""
    strangers: dict[str, int]


@dataclass(frozen=True)
class Preview:
    draft_id: int
    reading: Reading
    replaces: bool
    namesakes: list[str]
    """The NPCs for which the caller has a sheet already."""


def check_file(data: bytes, filename: str, name: str | None) -> Checked:
    """A `name` takes the place of the file's first heading."""
    reading = read_file(data, filename, prepared.specs())
    if name:
        title = checked_text("An adventure's name", name, TITLE_LENGTH)
        reading.parts[0] = replace(reading.parts[0], title=title)
    return check(reading)


def check(reading: Reading, defined_elsewhere: Sequence[str] = ()) -> Checked:
    brought = cast.names_brought(command for _, command in reading.commands)
    known = [*(sheet.name for sheet in reading.sheets.values()), *brought, *defined_elsewhere]
    for line, command in reading.commands:
        declared = prepared.PREPARABLE[command.name]
        if all(name in command.options for name, spec in declared.options.items() if spec.needed):
            with reading.at(line):
                declared.use_case(**command.options)  # which refuses options that conflict
                cast.check_names(command)
    found = cast.strangers(reading.commands, known).items()
    unread = "\n".join(reading.unread).casefold()
    return Checked(
        reading, known, {name: at for name, at in found if name.casefold() not in unread}
    )


def mistakes_in(ctx: Context, checked: Checked, first_line: int = 1) -> list[str]:
    found = [*checked.reading.mistakes, *cast.undefined(ctx, checked.strangers, checked.known)]
    lines = [f"Line {max(line - first_line + 1, 1)}: {why}" for line, why in sorted(found)]
    more = ["There are more, which show once these are mended."] * (len(lines) > MOST_MISTAKES)
    return [*lines[:MOST_MISTAKES], *more]


def preview(ctx: Context, checked: Checked) -> Preview:
    reading = checked.reading
    if mistakes := mistakes_in(ctx, checked):
        raise Refusal("\n".join(("Nothing was imported. Mend this and try again:", *mistakes)))
    replaces = adventures.own(ctx, reading.parts[0].title) is not None
    if not replaces:
        adventures.check_room(ctx)
    store.drop_drafts(ctx.db, ctx.caller.scope_id, ctx.caller.user_id, Upload.kind)
    draft = drafts.new_draft(ctx, Upload(tuple(reading.parts)))
    npcs = {key for key, sheet in reading.sheets.items() if sheet.npc}
    namesakes = [listing.name for listing in characters.mine(ctx) if name_key(listing.name) in npcs]
    return Preview(draft.id, reading, replaces, namesakes)


def confirm(ctx: Context, draft_id: int) -> library.Opened:
    row = stored_drafts.row_of(ctx.db, ctx.caller.scope_id, ctx.caller.user_id, draft_id)
    if row is None or row.kind != Upload.kind:
        raise Refusal(_DEALT_WITH)
    parts = ctx.prepared(_uploaded, row)
    store.drop_drafts(ctx.db, ctx.caller.scope_id, ctx.caller.user_id, Upload.kind)
    if listed := adventures.own(ctx, parts[0].title):
        old = library.load(ctx, listed.id).adventure
        parts = ctx.prepared(_following, row, stored.part_texts(ctx.db, old))
        adventure, remark = adventures.replace_parts(ctx, old, parts), "Imported the new draft."
    else:
        adventure, remark = adventures.add(ctx, parts), "Imported."
    return replace(library.load(ctx, adventure.id), remark=remark)


def cancel(ctx: Context, draft_id: int) -> str:
    row = stored_drafts.row_of(ctx.db, ctx.caller.scope_id, ctx.caller.user_id, draft_id)
    if row is None:
        raise Refusal(_DEALT_WITH)
    store.drop_drafts(ctx.db, ctx.caller.scope_id, ctx.caller.user_id, Upload.kind)
    return "Nothing was imported."


def _uploaded(row: Row) -> Sequence[Part]:
    draft = stored_drafts.draft_of(row, [Upload])
    assert draft
    return draft.value.parts


def _following(row: Row, old_texts: tuple[str, ...]) -> Sequence[Part]:
    """The uploaded parts, with the keys of the parts and steps that they are a new draft of."""
    old, new = stored.parts_from(old_texts), _uploaded(row)
    earlier = _paired([name_key(p.title) for p in old], [name_key(p.title) for p in new])
    return [
        replace(part, key=old[earlier[at]].key, blocks=_with_old_keys(old[earlier[at]], part))
        if at in earlier
        else part
        for at, part in enumerate(new)
    ]


def _with_old_keys(old: Part, new: Part) -> tuple[Block, ...]:
    before = old.steps
    earlier = _paired([step.text for step in before], [step.text for step in new.steps])
    keys = (before[earlier[at]].key if at in earlier else 0 for at in range(len(new.steps)))
    return tuple(replace(block, key=next(keys)) if block.is_step else block for block in new.blocks)


def _paired(old: list[str], new: list[str]) -> dict[int, int]:
    """For each new text, the place of the old one that it is: the same, moved, or reworded."""
    changes = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    pairs = {
        j + n: i + n for tag, i, end, j, _ in changes if tag == "equal" for n in range(end - i)
    }
    for at, text in enumerate(new):
        same = (i for i, each in enumerate(old) if each == text and i not in pairs.values())
        if at not in pairs and (moved := next(same, None)) is not None:
            pairs[at] = moved
    for _, i, old_end, j, new_end in changes:
        left = [each for each in range(i, old_end) if each not in pairs.values()]
        for at in (each for each in range(j, new_end) if each not in pairs):
            as_many = old_end - i == new_end - j
            alike = (each for each in left if as_many or ratio(old[each], new[at]) >= _ALIKE)
            if (reworded := next(alike, None)) is not None:
                pairs[at] = reworded
                left.remove(reworded)
    return pairs
