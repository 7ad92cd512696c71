"""Importing sheets, all or nothing, and gathering them for an export."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import ClassVar

from bot.cogs.sheets.play import changes, entries, sheets, words
from bot.cogs.sheets.play.changes import Change
from bot.core import drafts
from bot.core.context import Context
from bot.domain import limits, wording
from bot.domain.names import name_key
from bot.domain.people import Character
from bot.domain.records import Draft
from bot.domain.refusals import Refusal
from bot.domain.sheets import LegendsSheet, MarvelSheet, Sheet
from bot.domain.stored import Stored
from bot.formats.words import Field, Section
from bot.store import characters as stored_characters
from bot.store import drafts as stored_drafts
from bot.store import seats
from bot.store.sql import Row

_ANNOUNCED = 5
_SPELL_CHECKED = 10
"""How many of a file's player characters are searched for a near miss, which holds up writes."""
_KEPT_LISTS = {
    Section.MOVES: "moves",
    Section.DEFENDS_WITH: "defends_with",
    Section.COUNTERS: "counters",
    Section.ITEMS: "items",
}


class Clashes(StrEnum):
    """What to do with the sheets that an import would overwrite."""

    OVERWRITE = "overwrite"
    SKIP = "skip"


@dataclass(frozen=True, kw_only=True)
class Import(Stored):
    """An import's question or its report, kept so that its pages can be turned."""

    kind: ClassVar[str] = "Import"

    title: str
    lines: tuple[str, ...]
    notices: tuple[str, ...]
    legends: tuple[LegendsSheet, ...] = ()
    marvel: tuple[MarvelSheet, ...] = ()
    at_stake: tuple[tuple[int, int], ...] = ()
    """The id and revision of each sheet that it asks to overwrite. Empty once it is done."""
    new: int = 0
    unsaid: tuple[tuple[str, str], ...] = ()
    """As in Upload."""
    near_miss: words.NearMiss | None = None


@dataclass(frozen=True, eq=False)
class Upload:
    """A file's sheets. It hashes by identity, which costs a transaction nothing."""

    sheets: Sequence[Sheet]
    notices: tuple[str, ...]
    unsaid: Collection[tuple[str, str]]
    """As in formats.Reading."""


@dataclass(frozen=True)
class _Plan:
    """What a file would do to the sheets that are stored. It is made outside the transaction."""

    notices: tuple[str, ...]
    steps: list[Change | str]
    """For each sheet its change, or else the line that says that it has none."""

    question: Import | None
    """To be asked in place of the steps."""


def bring_in(ctx: Context, upload: Upload) -> Draft[Import]:
    plan = ctx.prepared(_first_plan, upload, _stored(ctx))
    return drafts.new_draft(ctx, plan.question or _apply(ctx, plan))


def confirm(ctx: Context, draft_id: int, step: int, clashes: Clashes) -> Draft[Import]:
    row = stored_drafts.row_of(ctx.db, ctx.caller.scope_id, ctx.caller.user_id, draft_id)
    if row is None or (row.kind, row.step) != (Import.kind, step):
        return drafts.load_draft(ctx, draft_id, Import, step=step)  # which refuses, and says why
    plan = ctx.prepared(_confirmed_plan, row, clashes, _stored(ctx))
    outcome = plan.question or _apply(ctx, plan)
    return stored_drafts.revise(ctx.db, Draft(draft_id, step, outcome), outcome)


def cancel(ctx: Context, draft_id: int, step: int) -> str:
    stored_drafts.remove(ctx.db, drafts.load_draft(ctx, draft_id, Import, step=step))
    return "Nothing was imported."


def gather(ctx: Context, name: str | None) -> list[Sheet]:
    """One sheet that the caller may read, or else all of their own."""
    if name is not None:
        return [sheets.as_readable(ctx, sheets.readable(ctx, name)).sheet]
    theirs = stored_characters.sheets_of(ctx.db, ctx.caller.scope_id, ctx.caller.user_id)
    if not theirs:
        raise ctx.not_set_up("You have no sheet here to export.")
    return [character.sheet for character in theirs]


def _stored(ctx: Context) -> tuple[Row, ...]:
    """A plan is made for exactly these rows, so one that is out of date is made again."""
    return stored_characters.rows_of(ctx.db, ctx.caller.scope_id, ctx.caller.user_id)


def _first_plan(upload: Upload, rows: tuple[Row, ...]) -> _Plan:
    steps = _steps(upload, rows)
    question = _ask(upload, steps)
    return _Plan(upload.notices, steps, question if question.at_stake else None)


def _confirmed_plan(draft_row: Row, clashes: Clashes, rows: tuple[Row, ...]) -> _Plan:
    draft = stored_drafts.draft_of(draft_row, [Import])
    assert draft
    asked = draft.value
    upload = Upload((*asked.legends, *asked.marvel), asked.notices, frozenset(asked.unsaid))
    steps = _steps(upload, rows)
    if clashes is Clashes.SKIP:
        steps = [step for step in steps if isinstance(step, Change) and not step.old]
    again = _ask(upload, steps)
    if set(again.at_stake) <= set(asked.at_stake):
        return _Plan(asked.notices, steps, None)
    lines = ("Your sheets have changed since this was asked, so check it again.", *again.lines)
    return _Plan(asked.notices, steps, replace(again, lines=lines))


def _steps(upload: Upload, rows: tuple[Row, ...]) -> list[Change | str]:
    by_key = {row.name_key: row for row in rows}
    total = len({*by_key, *(name_key(sheet.name) for sheet in upload.sheets)})
    if total > limits.SHEETS_PER_USER:
        raise Refusal(
            f"You can keep at most {limits.SHEETS_PER_USER} sheets in a server, and this file "
            f"would make {total}. Nothing was imported. Shorten it, or use /sheet delete."
        )
    steps: list[Change | str] = []
    for read in upload.sheets:
        row = by_key.get(name_key(read.name))
        old = stored_characters.character_of(row) if row else None
        sheet = _keeping_the_unsaid(old.sheet, read, upload.unsaid) if old else read
        same = old and old.sheet == sheet
        steps.append(f"{sheet.name} is unchanged." if same else changes.plan(old, sheet))
    return steps


def _keeping_the_unsaid(old: Sheet, new: Sheet, unsaid: Collection[tuple[str, str]]) -> Sheet:
    """A file that says nothing of a list, or of being an NPC or hidden, keeps what there is.

    Such a file may still make notes of its own, as "Age: 9". Each replaces the note of that label.
    """
    try:
        if (new.name, Field.NPC) in unsaid:
            new = replace(new, npc=old.npc)
        if (new.name, Field.HIDDEN) in unsaid:
            new = replace(new, hidden=old.hidden and new.npc)
        for section, field in _KEPT_LISTS.items():
            if (new.name, section) in unsaid and hasattr(old, field) and hasattr(new, field):
                new = replace(new, **{field: getattr(old, field)})
        if (new.name, Section.NOTES) not in unsaid:
            return new
        labels = {note.partition(": ")[0] for note in new.notes}
        kept = [n for n in old.notes if n in new.notes or n.partition(": ")[0] not in labels]
        return replace(new, notes=(*kept, *(note for note in new.notes if note not in kept)))
    except Refusal as refusal:
        raise Refusal(
            f"{refusal} That counts the moves and notes that {old.name} has now, which stay since "
            "the file says nothing of them. Nothing was imported."
        ) from None


def _ask(upload: Upload, steps: list[Change | str]) -> Import:
    planned = [step for step in steps if isinstance(step, Change)]
    clashes = [(step.old, step.sheet) for step in planned if step.old]
    lines = [
        f"Overwrites {old.name}: {entries.summary(entries.differences(old.sheet, sheet))}."
        for old, sheet in clashes
    ]
    new = [f"Adds {step.sheet.name}." for step in planned if not step.old]
    return Import(
        title=f"Overwrite {wording.amount(len(lines), 'sheet')}?",
        lines=(*lines, *new),
        notices=upload.notices,
        legends=tuple(sheet for sheet in upload.sheets if isinstance(sheet, LegendsSheet)),
        marvel=tuple(sheet for sheet in upload.sheets if isinstance(sheet, MarvelSheet)),
        at_stake=tuple((old.id, old.revision) for old, _ in clashes),
        new=len(new),
        unsaid=tuple(sorted((name, str(section)) for name, section in upload.unsaid)),
    )


def _apply(ctx: Context, plan: _Plan) -> Import:
    stored = changes.apply(ctx, [step for step in plan.steps if isinstance(step, Change)])
    lines, players, results = [], [], iter(stored)
    for step in plan.steps:
        if isinstance(step, str):
            lines.append(step)
            continue
        saved, sheet = next(results), step.sheet
        players += [saved.character] * (not sheet.npc and not step.old)
        deed = "" if sheet.npc else f"{'Overwrote' if step.old else 'Added'} {sheet.name}."
        lines.append(f"{deed} {saved.private}".strip())
    _announce(ctx, [saved.public for saved in stored if saved.public])
    title = f"Imported {wording.amount(len(stored), 'sheet')}" if stored else "Nothing changed"
    spelt = [saved.character for saved in stored if not saved.character.sheet.npc][:_SPELL_CHECKED]
    misses = (words.new_near_miss(ctx, character) for character in spelt)
    return Import(
        title=title,
        lines=(*_seat(ctx, players), *lines),
        notices=plan.notices,
        near_miss=next(filter(None, misses), None),
    )


def _seat(ctx: Context, players: list[Character[Sheet]]) -> list[str]:
    """The only new player character of a game becomes the active one in it."""
    counts = Counter(player.sheet.game for player in players)
    lines = []
    for player in players:
        if counts[player.sheet.game] == 1:
            seats.take(ctx.db, ctx.table, player)
            game = f" for {player.sheet.game.full_name}" * (len(counts) > 1)
            lines.append(f"{player.name} is now your active character{game} at this table.")
    if len(lines) < len(counts):
        lines.append("Choose which to play at this table with /sheet use.")
    return lines


def _announce(ctx: Context, lines: list[str]) -> None:
    for line in lines[:_ANNOUNCED]:
        ctx.announce(line)
    if rest := lines[_ANNOUNCED:]:
        ctx.announce(f"/log show has {wording.amount(len(rest), 'more sheet')} from this import.")
