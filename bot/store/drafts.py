"""Unfinished input."""

from collections.abc import Sequence
from typing import Any, TypeVar

import sqlalchemy as sa

from bot.domain.records import Draft
from bot.domain.stored import Stored
from bot.store import direct, mentions
from bot.store.codec import decode, encode
from bot.store.schema import drafts, drafts_mentions
from bot.store.sql import Row

T = TypeVar("T", bound=Stored)

KEPT_PER_USER = 100

_THEIRS = (drafts.c.user_id == sa.bindparam("user")) & (drafts.c.scope_id == sa.bindparam("scope"))
_NEWEST_FIRST = sa.select(drafts.c.id).where(_THEIRS).order_by(drafts.c.id.desc())
_MAKE_ROOM = drafts.delete().where(drafts.c.id.in_(_NEWEST_FIRST.offset(KEPT_PER_USER - 1)))
_INSERT = drafts.insert().returning(drafts.c.id)


def add(db: sa.Connection, scope_id: int, user_id: int, value: T) -> Draft[T]:
    """Store a draft. The user's oldest ones in the scope make room for it."""
    direct.rows(db, _MAKE_ROOM, {"user": user_id, "scope": scope_id})
    row = {"scope_id": scope_id, "user_id": user_id, "kind": value.kind, "step": 0}
    text = encode(value)
    [(draft_id,)] = direct.rows(db, _INSERT, row | {"value": text})
    mentions.note(db, drafts_mentions, draft_id, user_id, text)
    return Draft(draft_id, 0, value)


def get(
    db: sa.Connection, scope_id: int, user_id: int, draft_id: int, kinds: Sequence[type[T]]
) -> Draft[T] | None:
    row = row_of(db, scope_id, user_id, draft_id)
    return draft_of(row, kinds) if row else None


def row_of(db: sa.Connection, scope_id: int, user_id: int, draft_id: int) -> Row | None:
    """A draft as it is stored, for `draft_of` to decode outside a transaction."""
    query = sa.select(drafts).filter_by(id=draft_id, scope_id=scope_id, user_id=user_id)
    return db.execute(query).first()


def draft_of(row: Row, kinds: Sequence[type[T]]) -> Draft[T] | None:
    kind = next((kind for kind in kinds if kind.kind == row.kind), None)
    return Draft(row.id, row.step, decode(kind, row.value)) if kind else None


def revise(db: sa.Connection, draft: Draft[T], value: T) -> Draft[T]:
    step, text = draft.step + 1, encode(value)
    update = drafts.update().where(drafts.c.id == draft.id).values(step=step, value=text)
    user_id = db.execute(update.returning(drafts.c.user_id)).scalar_one()
    mentions.note(db, drafts_mentions, draft.id, user_id, text)
    return Draft(draft.id, step, value)


def remove(db: sa.Connection, draft: Draft[Any]) -> None:
    db.execute(drafts.delete().where(drafts.c.id == draft.id))
