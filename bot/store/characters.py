"""Sheets."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from bot.domain.audience import NO_ROOM, Viewer
from bot.domain.names import name_key, plain_key
from bot.domain.people import Character, Listing
from bot.domain.sheets import Game, LegendsSheet, MarvelSheet, Sheet
from bot.store import direct
from bot.store.codec import decode_often, encode
from bot.store.schema import appearances, characters, seats
from bot.store.sql import Row, new_id

Columns = dict[str, object]
"""A sheet as it is stored."""

_LISTING = sa.select(
    *(characters.c[name] for name in ("id", "owner_id", "owner_name", "name", "game", "npc"))
).order_by(characters.c.name_key)
_OWNED = (characters.c.owner_id == sa.bindparam("owner")) & (
    characters.c.scope_id == sa.bindparam("scope")
)
_SEAT = (
    (seats.c.table_id == sa.bindparam("table"))
    & (seats.c.user_id == characters.c.owner_id)
    & (seats.c.character_id == characters.c.id)
)
_LIKELIEST = (
    sa.select(characters, sa.func.coalesce(seats.c.turn, 0).label("seated"))
    .outerjoin(seats, _SEAT)
    .where(_OWNED)
    .order_by(sa.desc("seated"), characters.c.npc)
    .limit(2)
)
_LIKELIEST_OF_GAME = _LIKELIEST.where(characters.c.game == sa.bindparam("game"))
_OWNED_LISTING = _LISTING.where(_OWNED)
_UPDATE = characters.update().where(characters.c.id == sa.bindparam("character"))
_UNSEAT_FROM_OLD_GAME = seats.delete().where(
    seats.c.character_id == sa.bindparam("character"), seats.c.game != sa.bindparam("game")
)


def get(db: sa.Connection, scope_id: int, character_id: int) -> Character[Sheet] | None:
    row = direct.find(db, characters, id=character_id, scope_id=scope_id)
    return character_of(row) if row else None


def active(
    db: sa.Connection, scope_id: int, table_id: int, owner_id: int, game: Game | None = None
) -> Character[Sheet] | None:
    """The one that a user chose last at a table; else their only player character or sheet."""
    values = {"scope": scope_id, "table": table_id, "owner": owner_id, "game": game}
    rows = direct.rows(db, _LIKELIEST_OF_GAME if game else _LIKELIEST, values)
    if rows and (rows[0].seated or len(rows) == 1 or rows[0].npc != rows[1].npc):
        return character_of(rows[0])
    return None


def owned(db: sa.Connection, scope_id: int, owner_id: int) -> list[Listing]:
    return [*map(_listing, direct.rows(db, _OWNED_LISTING, {"scope": scope_id, "owner": owner_id}))]


def sheets_of(db: sa.Connection, scope_id: int, owner_id: int) -> list[Character[Sheet]]:
    return list(map(character_of, rows_of(db, scope_id, owner_id)))


def rows_of(db: sa.Connection, scope_id: int, owner_id: int) -> tuple[Row, ...]:
    """A user's sheets as they are stored, for `character_of` to decode outside a transaction."""
    query = sa.select(characters).where(_OWNED).order_by(characters.c.name_key)
    return tuple(db.execute(query, {"scope": scope_id, "owner": owner_id}))


def listing(db: sa.Connection, character_id: int) -> Listing | None:
    return next(iter(_listings(db, _LISTING.where(characters.c.id == character_id))), None)


def with_keys(db: sa.Connection, scope_id: int, keys: Sequence[str]) -> list[Listing]:
    """Everyone's characters with any of these keys, accents aside, whoever may know of them."""
    plain = list(map(plain_key, keys))
    match = (characters.c.scope_id == scope_id) & characters.c.plain_key.in_(plain)
    return _listings(db, _LISTING.where(match))


def players(db: sa.Connection, scope_id: int, prefix: str, most: int) -> list[Listing]:
    """The server's player characters whose names begin with `prefix`."""
    key = plain_key(prefix)
    # Not BETWEEN, whose bounds PostgreSQL does not let carry a collation.
    begins = (characters.c.plain_key >= key) & (characters.c.plain_key <= key + "\U0010ffff")
    query = _LISTING.where(characters.c.scope_id == scope_id, begins, ~characters.c.npc)
    return _listings(db, query.limit(most))


def at_table(db: sa.Connection, table_id: int, viewer: Viewer) -> list[Listing]:
    """The characters that `viewer` may know to be at a table."""
    used = sa.select(appearances.c.character_id).where(
        appearances.c.table_id == table_id, appearances.c.room.in_(sorted({NO_ROOM, *viewer.rooms}))
    )
    known: sa.ColumnElement[bool] = appearances.c.revision.is_not(None)
    if viewer.judge:
        known |= appearances.c.term.not_in(sorted(viewer.sealed))
    used = used.where(known)
    seated = (
        sa.select(seats.c.character_id)
        .join(characters)
        .where(seats.c.table_id == table_id, ~characters.c.npc)
    )
    return _listings(db, _LISTING.where(characters.c.id.in_(used.union(seated))))


def add(
    db: sa.Connection, scope_id: int, owner_id: int, owner_name: str, sheet: Sheet
) -> Character[Sheet]:
    values = {"scope_id": scope_id, "owner_id": owner_id, "owner_name": owner_name, "revision": 1}
    character_id = new_id(db.execute(characters.insert(), values | columns(sheet)))
    return Character(character_id, owner_id, sheet)


def add_all(
    db: sa.Connection, scope_id: int, owner_id: int, owner_name: str, sheets: Sequence[Columns]
) -> list[int]:
    """Returns their ids, in order."""
    if not sheets:
        return []
    values = {"scope_id": scope_id, "owner_id": owner_id, "owner_name": owner_name, "revision": 1}
    insert = characters.insert().returning(characters.c.name_key, characters.c.id)
    ids = {row.name_key: row.id for row in db.execute(insert, [values | each for each in sheets])}
    return [ids[sheet["name_key"]] for sheet in sheets]


def save(db: sa.Connection, character: Character[Sheet], owner_name: str) -> None:
    save_all(db, [(character, columns(character.sheet))], owner_name)


def save_quietly(db: sa.Connection, character_id: int, sheet: Sheet) -> None:
    """Store a change that is no new revision, such as to items, whoever made it."""
    db.execute(_UPDATE, {"character": character_id, "sheet": encode(sheet)})


def save_all(
    db: sa.Connection, versions: Sequence[tuple[Character[Sheet], Columns]], owner_name: str
) -> None:
    if not versions:
        return
    rows = [
        {"character": character.id, "owner_name": owner_name, "revision": character.revision}
        | sheet
        for character, sheet in versions
    ]
    db.execute(_UPDATE, rows)
    games = [{"character": each.id, "game": each.sheet.game} for each, _ in versions]
    db.execute(_UNSEAT_FROM_OLD_GAME, games)


def hand_over(
    db: sa.Connection, character_ids: Sequence[int], owner_id: int, owner_name: str
) -> None:
    """Give characters a new owner, for whom they are active nowhere."""
    update = characters.update().where(characters.c.id.in_(character_ids))
    db.execute(update, {"owner_id": owner_id, "owner_name": owner_name})
    db.execute(seats.delete().where(seats.c.character_id.in_(character_ids)))


def forget_uses(db: sa.Connection, character_ids: Sequence[int]) -> None:
    """Make NPCs unknown at every table, until their owner uses them there."""
    if character_ids:
        db.execute(appearances.delete().where(appearances.c.character_id.in_(character_ids)))


def remove(db: sa.Connection, character_id: int) -> None:
    db.execute(characters.delete().where(characters.c.id == character_id))


def columns(sheet: Sheet) -> Columns:
    return {
        "name": sheet.name,
        "name_key": name_key(sheet.name),
        "plain_key": plain_key(sheet.name),
        "game": sheet.game,
        "npc": sheet.npc,
        "sheet": encode(sheet),
    }


def character_of(row: Row) -> Character[Sheet]:
    legends = row.game == Game.LEGENDS
    sheet = (
        decode_often(LegendsSheet, row.sheet) if legends else decode_often(MarvelSheet, row.sheet)
    )
    return Character(row.id, row.owner_id, sheet, row.revision, row.portrait)


def _listings(db: sa.Connection, query: sa.Select[*tuple[Any, ...]]) -> list[Listing]:
    return [*map(_listing, db.execute(query))]


def _listing(row: Row) -> Listing:
    return Listing(row.id, row.owner_id, row.owner_name, row.name, Game(row.game), row.npc)
