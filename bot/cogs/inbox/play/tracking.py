"""Keeps the waits true to each record that is written, and tells of the end of a long one."""

from collections.abc import Collection
from dataclasses import replace

from bot.cogs.inbox import store
from bot.cogs.inbox.model import HOUR, MINUTE, Wait, awaited_ids
from bot.cogs.scenes.model import Scene
from bot.core import records
from bot.core.context import Context
from bot.domain.people import FORGOTTEN
from bot.domain.records import Encounter, Record, State, Status
from bot.store import records as stored_records

LIVE_PLAY = 5 * MINUTE
"""Whoever waited no longer than this is taken to be still watching."""


def on_record_written(ctx: Context, record: Record[State], new: bool) -> None:
    user_ids = awaited_ids(record)
    if new and not user_ids:
        return
    before = {} if new else _by_user(ctx, record.id)
    # An answer that is begun but not finished is still the step that its parent asked for.
    begun = _by_user(ctx, record.parent_id) if new and record.parent_id else {}
    waits = [_wait(ctx, record, id_, before.get(id_), begun.get(id_)) for id_ in user_ids]
    store.remove(ctx.db, (wait for wait in before.values() if wait.user_id not in user_ids))
    store.add(ctx.db, (wait for wait in waits if wait.user_id not in before))
    store.save(ctx.db, (wait for wait in waits if wait != before.get(wait.user_id, wait)))
    oldest = min(before.values(), key=lambda wait: wait.since, default=None)
    if oldest and ctx.caller.at.timestamp() - _began(ctx, record, oldest) > LIVE_PLAY:
        _tell_if_complete(ctx, record, oldest.round, before)


def _by_user(ctx: Context, record_id: int) -> dict[int, Wait]:
    return {wait.user_id: wait for wait in store.of_record(ctx.db, record_id)}


def _wait(
    ctx: Context, record: Record[State], user_id: int, before: Wait | None, begun: Wait | None
) -> Wait:
    """A wait starts afresh with a new round or its user's own move, and never with another's."""
    step, round_ = record.step, _round(record.state)
    if begun:
        return replace(begun, record_id=record.id, step=step, round=round_)
    if before and before.round == round_ and (user_id != ctx.caller.user_id or before.step == step):
        return replace(before, step=step)
    now, hours = int(ctx.caller.at.timestamp()), record.settings.remind_after
    due_at = now + hours * HOUR if hours else None
    return Wait(
        record_id=record.id, user_id=user_id, step=step, round=round_, since=now, due_at=due_at
    )


def _began(ctx: Context, record: Record[State], oldest: Wait) -> int:
    """A round that lands from the judge's preview began before the wait for that judge."""
    state = record.state
    landed = isinstance(state, Encounter) and state.has_preview and _round(state) > oldest.round
    earlier = store.move_before_last(ctx.db, record.id) if landed else None
    return min(oldest.since, earlier or oldest.since)


def _round(state: State) -> int:
    return state.current_round if isinstance(state, Encounter) else 0


def _tell_if_complete(
    ctx: Context, record: Record[State], round_before: int, late: Collection[int]
) -> None:
    state, done = record.state, record.status is Status.DONE
    if not isinstance(state, Encounter):
        if done and record.public:
            _tell_answered(ctx, record, late)
        return
    # Where turns are taken, each player is pinged for their own, and only the judge waits.
    in_turns = isinstance(state, Scene)
    waiting = [actor.user_id for actor in state.actors]
    if isinstance(state, Scene):
        waiting = [state.host.user_id] if state.host and state.host.user_id not in late else []
    if done:
        _tell(ctx, record, [*waiting, record.user_id], f"{record.name} is over", link=in_turns)
    elif record.open and _only_npcs_are_left(state):
        _tell(ctx, record, waiting, f"Every player has acted in round {round_before}", link=True)
    elif record.open and (_round(state) > round_before or _all_have_acted(state)):
        _tell(ctx, record, waiting, f"{state.round_word} {round_before} is played", link=in_turns)


def _all_have_acted(state: State) -> bool:
    """A scene's next round does not begin by itself."""
    return isinstance(state, Scene) and state.played


def _only_npcs_are_left(state: State) -> bool:
    if not isinstance(state, Scene) or state.order:
        return False
    return {p.actor.npc for p in state.yet_to_act} == {True}


def _tell_answered(ctx: Context, record: Record[State], late: Collection[int]) -> None:
    """Tell whoever made a call or an attack, once the last of its answers is finished."""
    asked = stored_records.get(ctx.db, record.parent_id) if record.parent_id else record
    if asked is None or asked.status is not Status.DONE:
        return
    if any(child.open and child.public for child in asked.children):
        return
    makers = [asked.user_id, *(actor.user_id for actor in asked.state.actors[:1])]
    news = "Every answer is in" if len(asked.children) > 1 else "The answer is in"
    _tell(ctx, asked, [id_ for id_ in makers if id_ not in late], news, link=True)


def _tell(
    ctx: Context, record: Record[State], user_ids: list[int], news: str, *, link: bool
) -> None:
    """Those who must act next are pinged for that, and need no second ping."""
    spared = {ctx.caller.user_id, FORGOTTEN, *records.awaited_users(record)}
    if pings := tuple(id_ for id_ in dict.fromkeys(user_ids) if id_ not in spared):
        links = (record,) if link else ()
        records.tell(ctx, record, f"{news}: {record.state.headline}.", pings, links)
