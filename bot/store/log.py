"""The log, and the steps that it keeps for undo, in the columns `move` and `state_before`."""

import json
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any, TypeVar

import sqlalchemy as sa

from bot.domain.audience import Secrecy
from bot.domain.events import Deed, Done
from bot.domain.log import Entry, LastStep, Topic
from bot.domain.people import Actor
from bot.domain.records import Encounter
from bot.domain.rewrite import map_actors
from bot.domain.undo import UndoStep
from bot.store import direct, mentions
from bot.store.codec import decode_event, decode_step, encode, encode_step
from bot.store.schema import log, log_mentions, records
from bot.store.sql import audience_values, insert_many

E = TypeVar("E", bound=Encounter)

_INSERT = log.insert().returning(log.c.id)
_NAMING = ("reader_id", "event", "state_before")
_UNDOABLE = log.c.state_before.is_not(None) & ~log.c.struck
_STEPS = sa.select(log.c.id, records.c.kind, log.c.state_before).outerjoin_from(log, records)


def add(db: sa.Connection, table_id: int, entry: Entry, step: UndoStep[Any] | None = None) -> None:
    """`step` is what an undo or a void of this line takes back."""
    values = _values(table_id, entry)
    if step:
        values |= {
            "move": values["kind"] if step.before else None,
            "state_before": encode_step(step),
        }
    [(entry_id,)] = direct.rows(db, _INSERT, values)
    mentions.note(db, log_mentions, entry_id, entry.user_id, *_naming(values))


def add_all(db: sa.Connection, table_id: int, entries: Iterable[Entry]) -> None:
    """In order. Those that name no other user need no id of their own, so share a statement."""
    rows = [(entry, _values(table_id, entry)) for entry in entries]
    for naming, run in groupby(rows, lambda r: bool(mentions.named(r[0].user_id, *_naming(r[1])))):
        if naming:
            for entry, _ in run:
                add(db, table_id, entry)
        else:
            insert_many(db, log, [values for _, values in run])


def _naming(values: dict[str, object]) -> list[object]:
    return [values.get(name) for name in _NAMING]


def _values(table_id: int, entry: Entry) -> dict[str, object]:
    return audience_values(entry.audience) | {
        "table_id": table_id,
        "at": int(entry.at.timestamp()),
        "topic": entry.topic,
        "channel_id": entry.channel_id,
        "user_id": entry.user_id,
        "user_name": entry.user_name,
        "kind": entry.event and entry.event.key,
        "event": entry.event and encode(entry.event),
        "text": entry.text,
        "record_id": entry.record_id,
        "number": entry.number,
        "faces": json.dumps(entry.faces, separators=(",", ":")) if entry.faces else "[]",
        "struck": entry.struck,
        "imported": entry.imported,
    }


def last_step(db: sa.Connection, record_id: int) -> LastStep | None:
    """Under the names that its characters had then. `Teller.last_step` gives today's."""
    return _step_where(db, (log.c.record_id == record_id) & _UNDOABLE)


def step_at(db: sa.Connection, entry_id: int) -> LastStep | None:
    return _step_where(db, log.c.id == entry_id)


def _step_where(db: sa.Connection, test: sa.ColumnElement[bool]) -> LastStep | None:
    query = sa.select(*log.c["id", "kind", "event", "move", "text", "message_id"]).where(test)
    row = db.execute(query.order_by(log.c.id.desc()).limit(1)).first()
    if row is None:
        return None
    event = decode_event(row.kind, row.event) if row.event else None
    # Release 1.0.0 kept no name, but began each line with what the step was.
    name = event.step_name if event else row.move or f"“{re.split('[:,.]', row.text)[0]}”"
    return LastStep(row.id, event, name, row.message_id, named=row.move is not None)


def strike(db: sa.Connection, entry_id: int) -> UndoStep[Any]:
    """Strike a line, and return its step, which is empty if it kept none."""
    db.execute(log.update().filter_by(id=entry_id).values(struck=True))
    row = db.execute(_STEPS.where(log.c.id == entry_id)).first()
    return decode_step(row.kind, row.state_before) if row and row.state_before else UndoStep()


def rulings_since(db: sa.Connection, table_id: int, entry_id: int) -> dict[int, UndoStep[Any]]:
    """The table's later steps that stand, by their lines' ids, without rounds and exchanges."""
    query = _STEPS.where(log.c.table_id == table_id, log.c.id > entry_id, _UNDOABLE)
    rows = db.execute(query.where(log.c.topic.in_((Topic.SCENE, Topic.RULING))).order_by(log.c.id))
    return {row.id: _with_changes(decode_step(row.kind, row.state_before)) for row in rows}


def _with_changes(step: UndoStep[Encounter]) -> UndoStep[Encounter]:
    if step.before and not step.after:
        return replace(step, changes=step.before.from_old_log(step).changes)
    return step


def rewrite_step(
    db: sa.Connection, entry_id: int, step: UndoStep[Any] | None, *, struck: bool = False
) -> None:
    """With no step, the line stays but is no longer one to undo."""
    values = {"state_before": encode_step(step)} if step else {"state_before": None, "move": None}
    db.execute(log.update().filter_by(id=entry_id).values(struck=struck, **values))


def place_steps(db: sa.Connection, record_id: int, message_id: int) -> None:
    """Remember the card that announces a record's newest steps."""
    newest = (log.c.record_id == record_id) & _UNDOABLE & log.c.message_id.is_(None)
    db.execute(log.update().where(newest, log.c.move.is_not(None)).values(message_id=message_id))


def states_before(
    db: sa.Connection, record_id: int, kind: type[E], message_id: int = 0
) -> Iterator[E]:
    """The state before each standing step of a game, or of one of its cards; newest first."""
    query = sa.select(log.c.state_before).filter_by(record_id=record_id).where(_UNDOABLE)
    if message_id:
        query = query.filter_by(message_id=message_id)
    for text in db.scalars(query.order_by(log.c.id.desc())).all():
        if before := decode_step(kind.kind, text).before:
            yield before


def deeds_of(db: sa.Connection, user_id: int, deed: Deed) -> list[Done]:
    """Each time that a user has done a deed, at any table."""
    query = sa.select(log.c.event).filter_by(user_id=user_id, kind=deed.key)
    events = (decode_event(deed.key, text) for text in db.scalars(query))
    return [event for event in events if isinstance(event, Done)]


def first_line(db: sa.Connection, record_id: int) -> int:
    """The id of the line that tells of a record; 0 if it is gone."""
    return db.scalar(sa.select(sa.func.min(log.c.id)).filter_by(record_id=record_id)) or 0


def latest_id(db: sa.Connection, table_id: int, topics: Collection[Topic]) -> int | None:
    """Of the table's newest line that stands, among those topics."""
    lines = sa.select(log.c.id).where(log.c.table_id == table_id, log.c.topic.in_(topics))
    found: int | None = db.scalar(lines.where(~log.c.struck).order_by(log.c.id.desc()).limit(1))
    return found


def strike_roll(db: sa.Connection, record_id: int) -> None:
    rolled = (log.c.record_id == record_id) & (log.c.topic == Topic.ROLL)
    db.execute(log.update().where(rolled).values(struck=True))


def reveal(db: sa.Connection, record_id: int) -> None:
    db.execute(log.update().where(log.c.record_id == record_id).values(secrecy=Secrecy.OPEN))


def change_actors(db: sa.Connection, record_id: int, change: Callable[[Actor], Actor]) -> None:
    """Change the actors in a record's events."""
    query = sa.select(*log.c["id", "kind", "event"]).filter_by(record_id=record_id)
    for row in db.execute(query.where(log.c.event.is_not(None))).all():
        event = map_actors(decode_event(row.kind, row.event), change)
        db.execute(log.update().filter_by(id=row.id).values(event=encode(event)))


def unveil_texts(db: sa.Connection, record_id: int) -> None:
    """Let all who may read a record's stored texts read them in full."""
    veiled = (log.c.record_id == record_id) & log.c.full_text.is_not(None)
    db.execute(log.update().where(veiled).values(text=log.c.full_text, full_text=None))
