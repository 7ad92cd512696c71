"""Save for later: commands become a new step of one of the judge's adventures."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.cogs.adventures.model import Saving
from bot.cogs.adventures.play import cast, editing, library
from bot.cogs.adventures.play.editing import Picked
from bot.core import adventures, drafts, prepared, records, registry
from bot.core.context import Context
from bot.domain.adventures import COMMANDS_PER_STEP, Block, BlockKind, Listed, Part
from bot.domain.commands import Command
from bot.domain.names import name_key
from bot.domain.records import State
from bot.domain.refusals import Refusal
from bot.formats import sheet_text
from bot.formats.adventures.commands import write_command
from bot.formats.adventures.reading import read_adventure
from bot.formats.adventures.writing import write_block
from bot.store import drafts as stored_drafts

_NEW_NAME = "Saved for later"


@dataclass(frozen=True)
class WhereToSave:
    draft_id: int
    adventures: Sequence[Listed]
    page: int = 0


def save_for_later(ctx: Context, *commands: Command) -> Picked | WhereToSave:
    """Save commands as one new step, with the sheets of the NPCs that they name.

    Return its result from a use case of `Dispatcher.play`, which draws it. The caller is asked
    for the adventure, unless they have none. An option that is None or False is left out.
    """
    brief = (
        Command(c.name, {k: v for k, v in c.options.items() if v is not False}) for c in commands
    )
    steps = _as_steps([write_command(command) for command in brief])
    reading = read_adventure("\n\n".join(map(write_block, steps)), prepared.specs())
    if reading.mistakes:
        raise Refusal(f"That cannot be saved. {reading.mistakes[0][1]}")
    npcs = cast.npcs_named(ctx, (command for _, command in reading.commands))
    sheets = tuple((sheet.name, sheet_text(sheet)) for sheet in npcs)
    text = "\n".join(step.text for step in reading.parts[0].blocks)
    draft = drafts.new_draft(ctx, Saving(text, sheets))
    return where(ctx, draft.id) if adventures.mine(ctx) else save_in(ctx, draft.id, None)


def save_set_up(ctx: Context, record_id: int) -> Picked | WhereToSave:
    """Save the commands that would set an open scene or fight up again."""
    record = records.load_open(ctx, record_id, State)
    if not record.state.run_by(ctx.caller.user_id):
        ctx.require_judge("save a set-up")
    for actor in record.state.actors:
        ctx.require_unveiled(actor)
    as_commands = registry.kind_of(record).as_commands
    assert as_commands
    return save_for_later(ctx, *as_commands(ctx, record))


def where(ctx: Context, draft_id: int, page: int = 0) -> WhereToSave:
    return WhereToSave(drafts.load_draft(ctx, draft_id, Saving).id, adventures.mine(ctx), page)


def save_in(ctx: Context, draft_id: int, adventure_id: int | None) -> Picked:
    """The step goes to the end of the part that is open here, or else into a new adventure."""
    draft = drafts.load_draft(ctx, draft_id, Saving)
    stored_drafts.remove(ctx.db, draft)
    if not adventure_id:
        name = adventures.free_name(_NEW_NAME, (name_key(a.name) for a in adventures.mine(ctx)))
        adventure_id = adventures.add(ctx, [Part(name, level=1)]).id
    opened = library.load_own(ctx, adventure_id)
    headings = opened.adventure.outline.headings
    defined = {name_key(name) for h in headings for name in (*h.npcs, *h.heroes)}
    sheets = [
        Block(BlockKind.SHEETS, text, npcs=(name,))
        for name, text in draft.value.sheets
        if name_key(name) not in defined
    ]
    saved = editing.put(ctx, opened, [*sheets, *_as_steps(draft.value.text.split("\n"))])
    remark = f"Saved in {opened.adventure.name}. /adventure opens it."
    return replace(saved, opened=replace(saved.opened, remark=remark))


def _as_steps(lines: Sequence[str]) -> list[Block]:
    """One step, unless there are more commands than one can hold."""
    runs = (lines[at : at + COMMANDS_PER_STEP] for at in range(0, len(lines), COMMANDS_PER_STEP))
    return [Block(BlockKind.COMMANDS, "\n".join(run)) for run in runs]
