"""Adding, changing, moving and removing an adventure's steps, notes and parts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from bot.cogs.adventures.model import Writing
from bot.cogs.adventures.play import cast, importing, library, running
from bot.cogs.adventures.play.library import Opened
from bot.core import adventures, drafts, prepared
from bot.core.context import Context
from bot.domain import adventures as limits
from bot.domain.adventures import Adventure, Block, BlockKind, Part
from bot.domain.names import checked_text, name_key
from bot.domain.records import Draft
from bot.domain.refusals import Refusal
from bot.formats.adventures.reading import read_adventure
from bot.formats.adventures.writing import write_block
from bot.store import adventures as stored

T = TypeVar("T")

_FENCED = (BlockKind.COMMANDS, BlockKind.SHEETS)


@dataclass(frozen=True)
class Editor:
    """The panel that changes a part."""

    opened: Opened


@dataclass(frozen=True)
class Picked:
    """One step, note or block of sheets."""

    opened: Opened
    block: Block


@dataclass(frozen=True)
class Mistaken:
    draft: Draft[Writing]
    mistakes: Sequence[str]


def editor(ctx: Context, adventure_id: int, part: int, menu_page: int = 0) -> Editor:
    return Editor(replace(library.load_own(ctx, adventure_id, part), menu_page=menu_page))


def pick(ctx: Context, adventure_id: int, part: int, key: int, menu_page: int = 0) -> Picked:
    opened = replace(library.load(ctx, adventure_id, part), menu_page=menu_page)
    return Picked(opened, _block(opened, key))


def begin(ctx: Context, writing: Writing) -> Writing:
    """What a form opens with."""
    opened = library.load_own(ctx, writing.adventure_id, writing.part)
    text = _block(opened, writing.key).text if writing.key else ""
    if len(text) > limits.TEXT_LENGTH:
        raise Refusal("That is too long for a form. Export the adventure and edit its file.")
    return replace(writing, text=text)


def resume(ctx: Context, draft_id: int) -> Writing:
    return drafts.load_draft(ctx, draft_id, Writing).value


def write(ctx: Context, writing: Writing) -> Picked | Mistaken:
    """Put what was typed in its place. With a mistake, it is kept for another try."""
    opened = library.load_own(ctx, writing.adventure_id, writing.part)
    try:
        texts = stored.part_texts(ctx.db, opened.adventure)
        checked = ctx.prepared(_checked, writing, texts)
        first_line = 2 if writing.block_kind in _FENCED else 1
        if not (mistakes := importing.mistakes_in(ctx, checked, first_line + 1)):
            return put(ctx, opened, checked.reading.parts[0].blocks, writing.key)
    except Refusal as refusal:
        mistakes = [str(refusal)]
    return Mistaken(drafts.new_draft(ctx, writing), mistakes)


def put(ctx: Context, opened: Opened, new: Sequence[Block], instead_of: int = 0) -> Picked:
    """Add blocks at the end of the open part, or in the place of one. Returns the last of them."""
    blocks = list(opened.part.blocks)
    at = next((at for at, block in enumerate(blocks) if block.key == instead_of), len(blocks))
    kept = blocks[at : at + 1] and blocks[at].is_step == new[0].is_step
    blocks[at : at + 1] = [replace(new[0], key=instead_of if kept else 0), *new[1:]]
    part = replace(opened.part, blocks=tuple(blocks))
    _check_room(opened.adventure, part)
    adventures.save_parts(ctx, opened.adventure, part)
    saved = replace(library.load(ctx, opened.adventure.id, part.key), remark="Saved.")
    return Picked(saved, saved.part.blocks[at + len(new) - 1])


def shift(ctx: Context, adventure_id: int, part: int, key: int, by: int) -> Picked | Editor:
    """Move a block up or down within its part. With the part's own key, move the part."""
    opened = library.load_own(ctx, adventure_id, part)
    adventure, outline = opened.adventure, opened.adventure.outline
    if key == part:
        first, *rest = outline.headings
        if first.key != part:
            headings = (first, *_shifted(rest, opened.part.heading, by))
            stored.save(ctx.db, replace(adventure, outline=replace(outline, headings=headings)), ())
        return editor(ctx, adventure_id, part)
    blocks = _shifted(opened.part.blocks, _block(opened, key), by)
    adventures.save_parts(ctx, adventure, replace(opened.part, blocks=blocks))
    return pick(ctx, adventure_id, part, key)


def move(ctx: Context, adventure_id: int, part: int, key: int, to: int) -> Picked:
    """Move a block to the end of another part."""
    opened, other = (library.load_own(ctx, adventure_id, each) for each in (part, to))
    block = _block(opened, key)
    if to != part:
        longer = replace(other.part, blocks=(*other.part.blocks, block))
        adventure = adventures.save_parts(ctx, opened.adventure, _without(opened.part, block))
        _check_room(adventure, longer)
        adventures.save_parts(ctx, adventure, longer)
    return pick(ctx, adventure_id, to, key)


def remove(ctx: Context, adventure_id: int, part: int, key: int) -> Editor | library.Shelf:
    """Remove a block. With the part's own key, remove the part, and with 0 the adventure."""
    opened = library.load_own(ctx, adventure_id, part)
    adventure, outline = opened.adventure, opened.adventure.outline
    if not key:
        stored.remove(ctx.db, adventure.id)
        return library.shelf(ctx, remark=f"Deleted {adventure.name}.")
    if key != part:
        adventures.save_parts(ctx, adventure, _without(opened.part, _block(opened, key)))
        return editor(ctx, adventure_id, part)
    at = outline.headings.index(opened.part.heading)
    if at == 0:
        raise Refusal("An adventure's first part cannot be removed.")
    headings = outline.headings[:at] + outline.headings[at + 1 :]
    stored.save(ctx.db, replace(adventure, outline=replace(outline, headings=headings)), ())
    return editor(ctx, adventure_id, headings[at - 1].key)


def entitle(ctx: Context, adventure_id: int, part: int, title: str) -> Editor:
    """Rename a part. With no part, add one, and with no adventure, begin one."""
    title = checked_text("A name", title, limits.TITLE_LENGTH)
    if not adventure_id:
        adventure = adventures.add(ctx, [Part(title, level=1)])
        return Editor(library.open_part(ctx, adventure.id))
    opened = library.load_own(ctx, adventure_id, part or None)
    if part == opened.adventure.outline.headings[0].key:
        adventures.check_name_is_free(ctx, title, but=adventure_id)
    renamed = replace(opened.part, title=title) if part else Part(title)
    _check_room(opened.adventure, renamed)
    adventure = adventures.save_parts(ctx, opened.adventure, renamed)
    return editor(ctx, adventure_id, part or adventure.outline.headings[-1].key)


def _checked(writing: Writing, part_texts: tuple[str, ...]) -> importing.Checked:
    """Typed text is read as it would be in the adventure's file."""
    text = write_block(Block(writing.block_kind, writing.text.strip("\n")))
    reading = read_adventure(f"# Typed\n{text}", prepared.specs())
    if len(reading.parts) > 1:
        raise Refusal("A heading would begin a new part. Leave it out, and tap Add a part.")
    if not (reading.parts[0].blocks or reading.mistakes):
        raise Refusal("There is nothing in that to save.")
    parts = stored.parts_from(part_texts)
    others = [block for part in parts for block in part.blocks if block.key != writing.key]
    names = [name for block in others for name in (*block.npcs, *block.heroes)]
    if twice := [name for name in names if name_key(name) in reading.sheets]:
        raise Refusal(f"The adventure has a sheet called {twice[0]} already. Rename this one.")
    commands = running.commands_in([b for b in others if b.kind is BlockKind.COMMANDS])
    return importing.check(reading, [*names, *cast.names_brought(commands)])


def _check_room(adventure: Adventure, part: Part) -> None:
    """Refuse a change after which the adventure's export could not be imported."""
    old = adventure.outline.heading(part.key)
    headings = [*(h for h in adventure.outline.headings if h is not old), part.heading]
    size = sum(heading.size for heading in headings)
    grows = old is None or part.heading.size > old.size
    for what, count, most in (
        ("parts", len(headings), limits.MOST_PARTS),
        ("steps", sum(len(h.steps) for h in headings), limits.MOST_STEPS),
        ("sheets", sum(len(h.npcs) + len(h.heroes) for h in headings), limits.MOST_SHEETS),
        ("steps and paragraphs in a part", len(part.blocks), limits.BLOCKS_PER_PART),
        ("KiB of text", size // 1024 * grows, limits.FILE_BYTES // 1024 * 9 // 10),
    ):
        if count > most:
            raise Refusal(f"An adventure can have at most {most:,} {what}. Begin another.")


def _block(opened: Opened, key: int) -> Block:
    if block := opened.part.block(key):
        return block
    raise Refusal("That was moved or removed, so nothing changed. /adventure shows it afresh.")


def _without(part: Part, block: Block) -> Part:
    return replace(part, blocks=tuple(each for each in part.blocks if each.key != block.key))


def _shifted(items: Sequence[T], item: T, by: int) -> tuple[T, ...]:
    others = [each for each in items if each != item]
    others.insert(max(items.index(item) + by, 0), item)
    return tuple(others)
