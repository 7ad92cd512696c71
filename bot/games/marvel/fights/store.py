"""The Health that Marvel characters have lost, table by table, and what the log keeps of fights."""

from collections.abc import Iterable

import sqlalchemy as sa

from bot.games.marvel.fights.model import Fight
from bot.store.codec import decode
from bot.store.schema import log, wounds
from bot.store.sql import upsert


def lost(db: sa.Connection, table_id: int, character_id: int) -> int:
    query = sa.select(wounds.c.lost).filter_by(table_id=table_id, character_id=character_id)
    return db.scalar(query) or 0


def set_lost(db: sa.Connection, table_id: int, character_id: int, health: int) -> None:
    upsert(db, wounds, table_id=table_id, character_id=character_id, lost=health)


def before_moves(db: sa.Connection, record_id: int, names: Iterable[str]) -> list[Fight]:
    """The state that is kept with each of these moves that stands, oldest first."""
    query = sa.select(log.c.state_before).filter_by(record_id=record_id, struck=False)
    query = query.where(log.c.move.in_(list(names))).order_by(log.c.id)
    return [decode(Fight, text) for text in db.scalars(query)]


def settle_move(db: sa.Connection, entry_id: int) -> None:
    """Keep a line, but not as a move of its own for undo."""
    db.execute(log.update().filter_by(id=entry_id).values(state_before=None, move=None))


def first_line(db: sa.Connection, record_id: int) -> int:
    """The id of the line that tells of a record; 0 if it is gone."""
    return db.scalar(sa.select(sa.func.min(log.c.id)).filter_by(record_id=record_id)) or 0


def strike(db: sa.Connection, entry_id: int) -> None:
    db.execute(log.update().filter_by(id=entry_id).values(struck=True))
