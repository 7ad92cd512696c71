"""Which characters are at which tables."""

import sqlalchemy as sa

from bot.domain.people import Character
from bot.domain.sheets import Sheet
from bot.domain.tables import Table
from bot.store import direct
from bot.store.schema import appearances, hidden_npcs, seats
from bot.store.sql import insert_new, upsert

NEVER_ROLLED = 0
"""The revision of a character that the table knows of, but has not seen roll."""


def take(db: sa.Connection, table: Table, character: Character[Sheet]) -> None:
    """Make a character its owner's active one in its game, and the one that they chose last."""
    theirs = {"table_id": table.id, "user_id": character.owner_id}
    last = db.scalar(sa.select(sa.func.max(seats.c.turn)).filter_by(**theirs)) or 0
    chosen = {"game": character.sheet.game, "character_id": character.id}
    upsert(db, seats, **theirs, **chosen, turn=last + 1, term=table.term)


def appear(
    db: sa.Connection,
    table_id: int,
    room: int,
    character: Character[Sheet],
    *,
    openly: bool,
    rolling: bool,
    term: int | None,
) -> bool:
    """Note that a character is used. Returns whether its sheet changed since its last open roll.

    `term` is given when its owner uses it, which entrusts it to the judges of that term.
    """
    key = {"table_id": table_id, "character_id": character.id, "room": room}
    row = direct.find(db, appearances, **key)
    last = (row.revision, row.term) if row else None
    shown, entrusted = last or (None, character.term)
    revision = shown
    if openly:
        revision = character.revision if rolling else shown or NEVER_ROLLED
    now = (revision, entrusted if term is None else term)
    if last != now:
        upsert(db, appearances, **key, revision=now[0], term=now[1])
    return shown not in (None, NEVER_ROLLED, character.revision)


def terms(db: sa.Connection, table_id: int, character: Character[Sheet]) -> list[int]:
    """The terms in which its owner last used it at a table, or chose it as a player character."""
    key = {"table_id": table_id, "character_id": character.id}
    places = (appearances,) if character.sheet.npc else (appearances, seats)
    return [term for rows in places for term in db.scalars(sa.select(rows.c.term).filter_by(**key))]


def is_hidden(db: sa.Connection, table_id: int, character_id: int) -> bool:
    query = hidden_npcs.select().filter_by(table_id=table_id, character_id=character_id)
    return db.execute(query).first() is not None


def set_hidden(db: sa.Connection, table_id: int, character_id: int, *, hidden: bool) -> None:
    key = {"table_id": table_id, "character_id": character_id}
    if hidden:
        insert_new(db, hidden_npcs, **key)
    else:
        db.execute(hidden_npcs.delete().filter_by(**key))
