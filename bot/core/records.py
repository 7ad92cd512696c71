"""Making, loading and changing records, with the checks that every kind shares."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from datetime import datetime
from typing import TypeVar, cast

import sqlalchemy as sa

from bot.core.context import Context, Notice, Post
from bot.domain.audience import Audience, Viewer
from bot.domain.people import FORGOTTEN, Actor, mention
from bot.domain.records import Record, Shown, Stale, State, Status, of_kind
from bot.domain.refusals import Refusal
from bot.domain.rewrite import map_actors
from bot.store import records as stored_records
from bot.store import tables

S = TypeVar("S", bound=State)

ON_WRITTEN: list[Callable[[Context, Record[State], bool], None]] = []
"""Each is given a record that has changed or is new and open, and whether it is new."""

NOT_ON_RECORD = "That is not on record at this table. /table show lists what is in progress."
_ENDINGS = {Status.DONE: "is over", Status.CLOSED: "was closed", Status.VOID: "was voided"}


def create(
    ctx: Context, state: S, audience: Audience | None = None, parent_id: int | None = None
) -> Record[S]:
    record = Record(
        id=0,
        table_id=ctx.table.id,
        number=tables.next_number(ctx.db, ctx.table.id),
        channel_id=ctx.caller.channel_id,
        user_id=ctx.caller.user_id,
        audience=audience or ctx.audience(),
        state=state,
        settings=ctx.table.settings,
        status=Status.OPEN if state.unfinished(()) else Status.DONE,
        parent_id=parent_id,
        parent_channel_id=ctx.caller.parent_id,
    )
    record = stored_records.add(ctx.db, record)
    for hook in ON_WRITTEN if record.open else ():
        hook(ctx, record, True)
    return record


def load(ctx: Context, record_id: int, kind: type[S]) -> Record[S]:
    """A record that a control or an earlier query named.

    The context moves to the record's table, if its channel has since come to play at another.
    """
    record = stored_records.get(ctx.db, record_id)
    if record and record.table_id != ctx.table.id and record.channel_id == ctx.caller.channel_id:
        ctx.table = tables.get(ctx.db, record.table_id) or ctx.table
    if not (
        record
        and isinstance(record.state, kind)
        and record.table_id == ctx.table.id
        and ctx.viewer.reaches(record.audience)
    ):
        raise Refusal(NOT_ON_RECORD)
    return cast("Record[S]", record)


def load_as_system(
    db: sa.Connection, record_id: int, now: datetime
) -> tuple[Context, Record[State]]:
    """A record, and the means to write it in nobody's name."""
    record = stored_records.get(db, record_id)
    assert record
    return Context.of_system(db, record.table_id, record.channel_id, now), record


def load_open(ctx: Context, record_id: int, kind: type[S], step: int | None = None) -> Record[S]:
    """A record that still awaits someone, and is at the step that a control was made for."""
    record = load(ctx, record_id, kind)
    require_open(ctx, record)
    require_here(ctx, record)
    if step not in (None, record.step):
        raise stale(ctx, record, "That step has passed, so nothing changed. Here is the latest.")
    return record


def open_here(ctx: Context, *kinds: type[S]) -> list[Record[S]]:
    """This channel's open records of these kinds that the caller may see, newest first."""
    names = [kind.kind for kind in kinds]
    found = stored_records.in_progress(
        ctx.db, ctx.table.id, ctx.viewer, kinds=names, channel_id=ctx.caller.channel_id
    )
    return cast("list[Record[S]]", found)


def open_in_server(ctx: Context, kind: type[S]) -> list[Record[S]]:
    """The open records of a kind at all of this server's tables, whoever may see them."""
    return of_kind(stored_records.open_in_scope(ctx.db, ctx.caller.scope_id), kind)


def in_progress(ctx: Context, table_id: int, viewer: Viewer) -> list[Record[State]]:
    """A table's open games that a list may name, newest first, without their answers.

    A secret call is listed for all, as its card is: only its answers are secret.
    """
    seeing_all = replace(viewer, judge=True, sealed=frozenset())
    return [
        record
        for record in stored_records.in_progress(ctx.db, table_id, seeing_all)
        if viewer.sees(record.audience) or record.public
        if not record.state.on_parent_card
    ]


def recent_here(ctx: Context, *kinds: type[S], most: int = 25) -> list[Record[S]]:
    """This channel's latest records of these kinds that the caller may see, newest first."""
    names = [kind.kind for kind in kinds]
    found = stored_records.recent(
        ctx.db, ctx.table.id, ctx.caller.channel_id, ctx.viewer, kinds=names, most=most
    )
    return cast("list[Record[S]]", found)


def require_open(ctx: Context, record: Record[State]) -> None:
    if not record.open:
        raise stale(ctx, record, f"{record.name} {_ENDINGS[record.status]}, so nothing changed.")


def require_here(ctx: Context, record: Record[State]) -> None:
    """Play goes on only where it began, since that is where its cards and its audience are."""
    if record.channel_id != ctx.caller.channel_id:
        raise Refusal(f"{record.name} belongs to another channel or thread. Go there for it.")


def stale(ctx: Context, record: Record[State], message: str) -> Stale:
    return Stale(message, record, replace(ctx.viewer, judge=ctx.is_judge and not ctx.claimed))


def shown(ctx: Context, record: Record[State], remark: str = "") -> Shown:
    return Shown(record, ctx.viewer, remark)


def acts_for(ctx: Context, record: Record[State], actor: Actor) -> bool:
    """Refuse a caller who may not take an actor's step. Returns whether a judge is standing in."""
    if ctx.caller.user_id == actor.user_id:
        return False
    if ctx.is_judge:
        ctx.require_unveiled(actor)
        return not actor.npc
    whose = mention(actor.user_id)
    raise stale(ctx, record, f"That step is for {whose}, or a judge. Nothing changed.")


def claim_ruling(ctx: Context, record: Record[State], deed: str) -> None:
    """As `Context.claim_judge`, except that a solo player rules on their own game."""
    if not record.state.run_by(ctx.caller.user_id):
        ctx.claim_judge(deed)


def save(ctx: Context, record: Record[S], state: S, *, next_step: bool = False) -> Record[S]:
    """Store a record's new state. It is open or done as that state says."""
    status = record.status
    if record.stands:
        status = Status.OPEN if state.unfinished(record.children) else Status.DONE
    return write(ctx, replace(record, state=state, status=status, step=record.step + next_step))


def close(ctx: Context, record: Record[State], status: Status = Status.CLOSED) -> None:
    """End a record before it has played out, or void it."""
    write(ctx, replace(record, status=status, step=record.step + 1))


def write(ctx: Context, record: Record[S]) -> Record[S]:
    """The one way by which a change to a record is stored."""
    stored_records.save(ctx.db, record)
    for hook in ON_WRITTEN:
        hook(ctx, record, False)
    return record


def touch_parent(ctx: Context, child: Record[State]) -> Record[State] | None:
    """Bring an attack or a call up to date with a change to its reaction or answer."""
    if child.parent_id is None:
        return None
    parent = load(ctx, child.parent_id, State)
    redraw(ctx, parent)
    parent = save(ctx, parent, parent.state)
    touch_parent(ctx, parent)
    return parent


def redraw(ctx: Context, record: Record[State]) -> None:
    if record.has_card:
        ctx.redraws.append(record.id)


def post(
    ctx: Context,
    record: Record[State],
    *,
    pings: tuple[int, ...] = (),
    replaces: Record[State] | None = None,
) -> None:
    """Post a record's card as a new message."""
    ctx.news.append(Post(record, pings, replaces))


def awaited_users(record: Record[State]) -> tuple[int, ...]:
    return tuple(dict.fromkeys(a.user_id for a in record.to_ping if a.user_id != FORGOTTEN))


def others_awaited(ctx: Context, record: Record[State]) -> tuple[int, ...]:
    """Whom to ping: never the caller, who is here, and nobody about a secret that has no card."""
    awaited = awaited_users(record) if record.public else ()
    return tuple(user_id for user_id in awaited if user_id != ctx.caller.user_id)


def tell(
    ctx: Context,
    record: Record[State],
    text: str,
    pings: tuple[int, ...] = (),
    links: tuple[Record[State], ...] = (),
) -> bool:
    """The one way to announce something about a record. Returns whether its audience allowed it."""
    allowed = record.public and record.channel_id == ctx.caller.channel_id
    if allowed:
        ctx.news.append(Notice(text, pings, links))
    return allowed


def recast(
    ctx: Context,
    character_ids: Collection[int],
    change: Callable[[Actor], Actor],
    spared: Callable[[Record[State]], bool] = lambda _: False,
) -> list[Record[State]]:
    """Change these characters in the server's open records. Returns those with the cards."""

    def recast_actor(actor: Actor) -> Actor:
        return change(actor) if actor.character_id in character_ids else actor

    changed: dict[int, None] = {}
    for found in _live(ctx):
        if map_actors(found.state, recast_actor) is not found.state and not spared(found):
            # Saving one record may have changed another, as a scene does its contests.
            record = stored_records.get(ctx.db, found.id) or found
            save(ctx, record, map_actors(record.state, recast_actor))
            changed[_shown_on(ctx, record)] = None
    shown = [holder for id_ in changed if (holder := stored_records.get(ctx.db, id_))]
    for record in shown:
        redraw(ctx, record)
    return shown


def _live(ctx: Context) -> Iterator[Record[State]]:
    """The server's open records, and the latest in each open game's channel that still offer."""
    for record in stored_records.open_in_scope(ctx.db, ctx.caller.scope_id):
        yield record
        if record.state.hides_npcs:
            there = Viewer(channels=frozenset({record.audience.room}))
            latest = stored_records.recent(ctx.db, record.table_id, record.channel_id, there)
            yield from (
                r for r in latest if r.id > record.id and not r.open and r.state.still_offers
            )


def _shown_on(ctx: Context, record: Record[State]) -> int:
    """The id of the nearest record with a card, at any table and whoever may see it."""
    above = None if record.has_card else record.parent_id
    parent = stored_records.get(ctx.db, above) if above else None
    return _shown_on(ctx, parent) if parent else record.id
