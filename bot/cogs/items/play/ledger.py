"""The one way by which items change in play, and how such a change is taken back."""

from collections.abc import Sequence
from dataclasses import replace

from bot.cogs.items.model import CountChange, ItemChange, ItemsChanged, Verb
from bot.core import characters, records, undo
from bot.core.context import Context
from bot.domain.audience import Secrecy
from bot.domain.events import Deed
from bot.domain.log import Topic
from bot.domain.names import did_you_mean
from bot.domain.people import Character
from bot.domain.records import Record, Shown, State, Status
from bot.domain.refusals import Refusal
from bot.domain.sheets import CarriedItem, Sheet, entry_named
from bot.store import characters as stored_characters
from bot.store import log

_TAKE_ES = ("s", "x", "z", "ch", "sh", "o")
"""The endings of the words whose plural adds "es"."""
_UNDOES = Deed("item.undoes", "undoes {record}: {headline}")


def carried(sheet: Sheet, name: str) -> CarriedItem | None:
    """The item of that name, whether the sheet has it in the singular or in the plural."""
    stem = name.removesuffix("es")
    spellings = [name, f"{name}s", name.removesuffix("s")]
    spellings += [f"{name}es"] * name.endswith(_TAKE_ES) + [stem] * stem.endswith(_TAKE_ES)
    return next(filter(None, (entry_named(sheet.items, each) for each in spellings)), None)


def change(
    ctx: Context, verb: Verb, name: str, amounts: Sequence[tuple[Character[Sheet], int]]
) -> Shown | None:
    """Change each character's count of an item, and tell the table unless all of them are NPCs."""
    changes = tuple(_add(ctx, character, name, amount) for character, amount in amounts)
    state = ItemChange(event=ItemsChanged(verb, changes))
    private = state.on_parent_card
    audience = ctx.audience(Secrecy.PERSONAL, ctx.caller.user_id) if private else ctx.audience()
    record = records.create(ctx, state, audience)
    ctx.log(Topic.SHEET, state.event, record)
    if private:
        return records.shown(ctx, record)
    records.post(ctx, record)
    return None


def take_back(ctx: Context, record_id: int) -> Shown | None:
    """Undo a change, for a judge or for the owner who made it."""
    record = records.load(ctx, record_id, ItemChange)
    first = characters.get(ctx, record.state.event.changes[0].actor.character_id or 0)
    theirs = first is not None and first.owner_id == record.user_id == ctx.caller.user_id
    if not (theirs or (ctx.is_judge and ctx.viewer.sees(record.audience))):
        raise Refusal("Only whoever made that change, or a judge of this table, can undo it.")
    if not record.stands:
        raise records.stale(ctx, record, f"{record.name} has been undone already.")
    records.close(ctx, record, Status.VOID)
    on_void(ctx, record)
    ctx.log(Topic.RULING, _UNDOES(), record)
    if not record.has_card:
        return records.shown(ctx, replace(record, status=Status.VOID))
    records.redraw(ctx, record)
    records.tell(ctx, record, ctx.sentence(_UNDOES(), record))
    return None


def on_void(ctx: Context, record: Record[ItemChange]) -> None:
    undo.take_back(ctx, record.state.event.changes, record)
    log.strike(ctx.db, log.first_line(ctx.db, record.id))


def reverse(ctx: Context, changes: Sequence[CountChange], record: Record[State]) -> None:
    """Later changes stay. A character that has been deleted since is passed over."""
    for each in changes:
        character = characters.get(ctx, each.actor.character_id or 0)
        if character is None:
            continue
        item = carried(character.sheet, each.name)
        if (item.count if item else 0) < each.amount:
            raise Refusal(
                f"{each.actor.label} no longer has {each.name} ×{each.amount:,}, so that cannot "
                "be undone. Undo the later change first."
            )
        _add(ctx, character, each.name, -each.amount)


def _add(ctx: Context, character: Character[Sheet], name: str, amount: int) -> CountChange:
    """The sheet keeps its revision, so that its next roll is not flagged."""
    sheet = character.sheet
    old = carried(sheet, name)
    name, left = (old.name, old.count + amount) if old else (name, amount)
    if left < 0:
        hint = "" if old else did_you_mean(name, (item.name for item in sheet.items))
        has = f"only {name} ×{old.count:,}" if old else f"no {name}"
        raise Refusal(f"{character.name} has {has}, so nothing changed.{hint}")
    new = CarriedItem(name, left) if left else None
    items = (new if item is old else item for item in sheet.items) if old else (*sheet.items, new)
    sheet = replace(sheet, items=tuple(filter(None, items)))
    stored_characters.save_quietly(ctx.db, character.id, sheet)
    return CountChange(character.actor, name, amount, left)
