"""Deleting what is one user's, and rewriting the rows that they share with others."""

from collections.abc import Sequence
from dataclasses import replace

import sqlalchemy as sa

from bot.cogs.privacy.model import Forgetting, Sentences
from bot.cogs.privacy.store.search import AT_TABLES, in_draft, owned
from bot.cogs.speech.model import Speech
from bot.cogs.transfer.model import Member
from bot.domain.audience import Secrecy
from bot.domain.highlights import Details
from bot.domain.log import Topic
from bot.domain.people import FORGOTTEN, FORMER_PLAYER
from bot.domain.records import Status
from bot.domain.undo import UndoStep
from bot.store.codec import decode, decode_event, decode_step, encode, encode_step
from bot.store.records import state_type
from bot.store.schema import (
    awaited,
    characters,
    drafts,
    last_choices,
    locks,
    log,
    log_mentions,
    records,
    records_mentions,
    told,
    unclaimed,
    unreminded,
)
from bot.store.sql import Row


def remove_owned(db: sa.Connection, scope_id: int, user_id: int) -> None:
    """A sheet takes its portrait, counters, locks and Health with it.

    Others' drafts that name the user go too.
    """
    db.execute(characters.delete().filter_by(owner_id=user_id, scope_id=scope_id))
    # The sums keep the planner on the user's own rows.
    db.execute(drafts.delete().where(in_draft(user_id), drafts.c.scope_id + 0 == scope_id))
    db.execute(told.delete().where(told.c.place == user_id, told.c.scope_id + 0 == scope_id))
    for rows in AT_TABLES:
        db.execute(rows.delete().where(owned(rows.c.user_id, scope_id, user_id)))
    theirs = owned(locks.c.reader_id, scope_id, user_id)
    db.execute(locks.delete().where(theirs, (locks.c.character_id + 0).is_(None)))
    # What is left belongs to characters that they have given away.
    db.execute(locks.update().where(theirs).values(reader_id=FORGOTTEN))


def remove_preferences(db: sa.Connection, user_id: int) -> None:
    db.execute(unreminded.delete().where(unreminded.c.user_id == user_id))


def awaiting_claim(db: sa.Connection, scope_id: int, user_id: int) -> list[int]:
    """The tables at which an imported sheet waits for the user."""
    query = sa.select(unclaimed.c.table_id).where(owned(unclaimed.c.user_id, scope_id, user_id))
    return sorted(set(db.scalars(query)))


def open_of_kind(db: sa.Connection, table_id: int, kind: str) -> Sequence[int]:
    query = sa.select(records.c.id).filter_by(table_id=table_id, status=Status.OPEN, kind=kind)
    return db.scalars(query).all()


def rewrite_entries(db: sa.Connection, ids: Sequence[int], forgetting: Forgetting) -> None:
    chosen = log.c.id.in_(ids)
    personal = (log.c.secrecy == Secrecy.PERSONAL) & (log.c.reader_id == forgetting.user_id)
    imported = log.c.imported & log.c.user_name.in_(sorted(forgetting.names))
    spoken = (log.c.topic == Topic.SPEECH) & ((log.c.user_id == forgetting.user_id) | imported)
    db.execute(log.delete().where(chosen, personal | spoken))
    query = (
        sa.select(log, records.c.kind.label("record_kind"))
        .outerjoin_from(log, records)
        .where(chosen)
    )
    rows = db.execute(query).all()
    worded = [row for row in rows if not row.event]
    games = records.select().where(records.c.id.in_({row.record_id for row in worded} - {None}))
    by_record = {
        game.id: Sentences.of_game(forgetting, decode(state_type(game.kind), game.state))
        for game in db.execute(games)
    }
    _update(db, log, [_event(row, forgetting) for row in rows if row.event])
    _update(db, log, [_entry(row, forgetting, by_record.get(row.record_id)) for row in worded])
    for table_id in {r.table_id for r in rows if r.imported and str(forgetting.user_id) in r.text}:
        _rewrite_imported_locks(db, table_id, forgetting)
    _unindex(db, log_mentions.c.row_id, ids, forgetting.user_id)


def rewrite_records(db: sa.Connection, ids: Sequence[int], forgetting: Forgetting) -> list[int]:
    """Their steps stay as they are, so the buttons of other players go on working.

    The user's posts are their own writing, so those are deleted, with their pictures.
    Returns the ids of those that are open, each answer before what it answers.
    """
    user_id = forgetting.user_id
    posts = records.delete().filter_by(kind=Speech.kind).where(records.c.user_id + 0 == user_id)
    db.execute(posts.where(records.c.id.in_(ids)))
    rows = db.execute(sa.select(records).where(records.c.id.in_(ids))).all()
    changes = [
        _users(row, forgetting) | {"state": _state(row.kind, row.state, forgetting)} for row in rows
    ]
    _update(db, records, changes)
    held = db.execute(sa.select(locks).where(locks.c.record_id.in_(ids)))
    _update(db, locks, [{"row": lock.id, "task": forgetting.text(lock.task)} for lock in held])
    # Whoever aimed a roll at the user may have that remembered.
    naming = last_choices.c.value.contains(str(user_id))
    for table_id, author_id in {(r.table_id, r.user_id) for r in rows if r.user_id != user_id}:
        theirs = last_choices.delete().filter_by(table_id=table_id, user_id=author_id)
        db.execute(theirs.where(naming))
    _unindex(db, records_mentions.c.row_id, ids, user_id)
    _unindex(db, awaited.c.record_id, ids, user_id)
    return sorted((row.id for row in rows if row.status == Status.OPEN), reverse=True)


def _rewrite_imported_locks(db: sa.Connection, table_id: int, forgetting: Forgetting) -> None:
    """No roll's record came with them, so only a line of the log says that one names a user."""
    digits = str(forgetting.user_id)
    held = db.execute(
        locks.select().filter_by(table_id=table_id).where(locks.c.task.contains(digits))
    )
    _update(db, locks, [{"row": lock.id, "task": forgetting.text(lock.task)} for lock in held])
    for row in db.execute(unclaimed.select().filter_by(table_id=table_id)).all():
        member = decode(Member, row.value)
        if (tasks := forgetting.value(member.locks)) != member.locks:
            _update(db, unclaimed, [{"row": row.id, "value": encode(replace(member, locks=tasks))}])


def _event(row: Row, forgetting: Forgetting) -> dict[str, object]:
    return _users(row, forgetting) | {
        "user_name": FORMER_PLAYER if row.user_id == forgetting.user_id else row.user_name,
        "event": encode(forgetting.value(decode_event(row.kind, row.event))),
        "state_before": row.state_before and _step(row, forgetting),
    }


def _entry(row: Row, forgetting: Forgetting, of_game: Sentences | None) -> dict[str, object]:
    """For a line that is stored as words."""
    details = decode(Details, row.details) if row.details else None
    if row.imported:  # such a line has its author's name, and not their id
        theirs = row.user_name in forgetting.names
        in_person = row.topic == Topic.ROLL and row.subject is None
        sentences = Sentences.of_imported_line(forgetting, row.user_name if in_person else None)
    else:
        theirs = row.user_id == forgetting.user_id
        sentences = of_game or Sentences.of_lone_line(forgetting, details)
    return _users(row, forgetting) | {
        "state_before": row.state_before and _step(row, forgetting),
        "user_name": FORMER_PLAYER if theirs else row.user_name,
        "subject": row.subject and sentences.name(row.subject),
        "text": sentences.text(row.text),
        "full_text": row.full_text and sentences.text(row.full_text),
        "move": row.move and sentences.text(row.move),
        "details": details and encode(sentences.details(details)),
    }


def _users(row: Row, forgetting: Forgetting) -> dict[str, object]:
    return {
        "row": row.id,
        "user_id": forgetting.value(row.user_id),
        "reader_id": forgetting.value(row.reader_id),
    }


def _state(kind: str, stored: str, forgetting: Forgetting) -> str:
    return encode(forgetting.state(decode(state_type(kind), stored)))


def _step(row: Row, forgetting: Forgetting) -> str:
    step = decode_step(row.record_kind, row.state_before)
    before, after = (state and forgetting.state(state) for state in (step.before, step.after))
    return encode_step(UndoStep(before, after, forgetting.value(step.changes)))


def _update(db: sa.Connection, rows: sa.Table, changes: list[dict[str, object]]) -> None:
    if changes:
        db.execute(rows.update().where(rows.c.id == sa.bindparam("row")), changes)


def _unindex(db: sa.Connection, key: sa.Column[int], ids: Sequence[int], user_id: int) -> None:
    db.execute(key.table.delete().where(key.in_(ids), key.table.c.user_id == user_id))
