"""Reading a whisper, and editing or deleting a post."""

from dataclasses import replace

from bot.cogs.speech import store
from bot.cogs.speech.model import Said, Speech
from bot.core import records
from bot.core.context import Context, not_passed_on
from bot.domain.events import Deed
from bot.domain.log import Topic
from bot.domain.prose import checked_prose
from bot.domain.records import Record, Shown, Status
from bot.domain.refusals import Refusal
from bot.store import handouts, log

_DELETES = Deed("post.deletes", "deletes {record}")


def read(ctx: Context, record_id: int) -> Shown:
    record = _standing(ctx, record_id)
    if ctx.viewer.sees(record.audience) or record.state.is_for(ctx.caller.user_id):
        return records.shown(ctx, record)
    if ctx.is_judge:
        raise Refusal(not_passed_on(record.name))
    raise Refusal("That whisper is not for you.")


def editable(ctx: Context, record_id: int) -> Record[Speech]:
    record = _standing(ctx, record_id)
    if record.user_id != ctx.caller.user_id:
        raise Refusal("Only its author can edit a post.")
    return record


def edit(ctx: Context, record_id: int, text: str) -> Shown | None:
    record = editable(ctx, record_id)
    said = replace(record.state.said, text=checked_prose(text))
    if not (said.text or said.picture):
        raise Refusal("A post cannot be empty. To remove it, tap Delete.")
    if said != record.state.said:
        record = records.save(ctx, record, replace(record.state, said=said, edited=True))
        store.rewrite_lines(ctx.db, record.id, said)
        if record.audience.open:
            records.redraw(ctx, record)
    return None if record.audience.open else records.shown(ctx, record)


def deletable(ctx: Context, record_id: int) -> Record[Speech]:
    record = _standing(ctx, record_id)
    if record.user_id != ctx.caller.user_id and not ctx.is_judge:
        raise Refusal("Only its author, or a judge of this table, can delete a post.")
    return record


def delete(ctx: Context, record_id: int) -> Record[Speech]:
    """The log keeps none of its words, and says so only if they were another's."""
    record = deletable(ctx, record_id)
    erase(ctx, record)
    if record.user_id != ctx.caller.user_id:
        ctx.log(Topic.RULING, _DELETES(), record)
    records.redraw(ctx, record)
    return record


def erase(ctx: Context, record: Record[Speech]) -> None:
    blank = Speech(said=Said(text=""), author="")
    records.close(ctx, replace(record, state=blank), Status.VOID)
    store.remove_lines(ctx.db, record.id)
    handouts.remove(ctx.db, record.id)


def on_reveal(ctx: Context, record: Record[Speech]) -> None:
    """Everyone can now read the whisper's first line, so its listeners need none of their own."""
    store.remove_lines(ctx.db, record.id, after=log.first_line(ctx.db, record.id))


def _standing(ctx: Context, record_id: int) -> Record[Speech]:
    record = records.load(ctx, record_id, Speech)
    if not record.stands:
        raise Refusal(f"{record.name} has been deleted.")
    return record
