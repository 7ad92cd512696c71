"""A previewed file, kept as drafts of about a megabyte, so that no transaction is long."""

from collections.abc import Collection

import sqlalchemy as sa

from bot.cogs.transfer.model import Upload
from bot.domain.tables import Caller
from bot.store.codec import encode
from bot.store.schema import drafts, drafts_mentions, scopes
from bot.store.sql import insert_many, insert_new, new_id


def add(db: sa.Connection, caller: Caller, piece: Upload, named: Collection[int]) -> int:
    """`named` are the users whom the file names, so that their /privacy delete removes it."""
    insert_new(db, scopes, id=caller.scope_id, dm=caller.in_dm)
    row = {"scope_id": caller.scope_id, "user_id": caller.user_id, "kind": Upload.kind, "step": 0}
    draft_id = new_id(db.execute(drafts.insert(), row | {"value": encode(piece)}))
    others = set(named) - {caller.user_id}
    insert_many(db, drafts_mentions, [{"row_id": draft_id, "user_id": id_} for id_ in others])
    return draft_id


def ids(db: sa.Connection, caller: Caller) -> list[int]:
    """Those of all the caller's pieces in this server."""
    return list(db.scalars(sa.select(drafts.c.id).where(_of(caller))))


def remove(db: sa.Connection, caller: Caller, draft_id: int) -> bool:
    """Remove a piece without reading it. Returns whether it was there."""
    return db.execute(drafts.delete().where(_of(caller), drafts.c.id == draft_id)).rowcount == 1


def _of(caller: Caller) -> sa.ColumnElement[bool]:
    theirs = (drafts.c.user_id == caller.user_id) & (drafts.c.scope_id == caller.scope_id)
    return theirs & (drafts.c.kind == Upload.kind)
