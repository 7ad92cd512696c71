"""What /table changes: settings, the judge role, a thread that stands alone, and links."""

import sqlalchemy as sa

from bot.domain.audience import NO_ROOM, Viewer
from bot.domain.log import Topic
from bot.domain.people import NO_TERM
from bot.domain.tables import Table, TableSettings
from bot.store.codec import encode
from bot.store.schema import (
    appearances,
    characters,
    counters,
    hidden_npcs,
    links,
    locks,
    log,
    records,
    scopes,
    seats,
    tables,
    wounds,
)
from bot.store.sql import Row, insert_all_new, upsert


def save_settings(db: sa.Connection, table_id: int, settings: TableSettings) -> None:
    db.execute(tables.update().where(tables.c.id == table_id).values(settings=encode(settings)))


def save_judge_role(db: sa.Connection, scope_id: int, role_id: int | None) -> None:
    db.execute(scopes.update().where(scopes.c.id == scope_id).values(judge_role_id=role_id))


def seated(db: sa.Connection, table_id: int) -> dict[tuple[int, str], int]:
    """The id of the character that each user has chosen in each game."""
    rows = db.execute(sa.select(seats).where(seats.c.table_id == table_id))
    return {(row.user_id, row.game): row.character_id for row in rows}


def copy_seats(db: sa.Connection, source_id: int, table: Table, viewer: Viewer) -> None:
    _copy(db, seats, source_id, table, viewer)


def copy_hidden(db: sa.Connection, source_id: int, table_id: int) -> None:
    """An NPC stays hidden from players whose channel moves to another table."""
    rows = db.execute(hidden_npcs.select().where(hidden_npcs.c.table_id == source_id))
    insert_all_new(db, hidden_npcs, [row._asdict() | {"table_id": table_id} for row in rows])


def remove_if_unplayed(db: sa.Connection, table_id: int) -> bool:
    """Delete a table at which nothing but rulings has happened. Returns whether it went."""
    played = sa.exists().where(records.c.table_id == table_id)
    logged = sa.exists().where(log.c.table_id == table_id, log.c.topic != Topic.RULING)
    return db.execute(tables.delete().where(tables.c.id == table_id, ~played, ~logged)).rowcount > 0


def linked(db: sa.Connection, table_id: int) -> list[int]:
    """The further channels that play at a table now."""
    query = sa.select(links.c.channel_id).where(links.c.table_id == table_id, links.c.active)
    return list(db.scalars(query.order_by(links.c.channel_id)))


def set_link(db: sa.Connection, channel_id: int, table_id: int, *, active: bool) -> None:
    upsert(db, links, channel_id=channel_id, table_id=table_id, active=active)


def bring_along(db: sa.Connection, channel_id: int, table: Table, viewer: Viewer) -> None:
    """Copy how a newly linked channel's characters stand, where the table has no word on that.

    `viewer` is whoever links it, as they stood at the channel's own table.
    """
    used = sa.select(appearances, characters.c.npc).join(characters)
    seen = [
        _moved(row, appearances, table, viewer)
        | {"room": row.room or (channel_id if row.npc else NO_ROOM)}
        for row in db.execute(used.where(appearances.c.table_id == channel_id))
    ]
    insert_all_new(db, appearances, seen)
    for rows in (seats, wounds, counters, hidden_npcs):
        _copy(db, rows, channel_id, table, viewer)
    settled = locks.select().where(locks.c.table_id == channel_id, ~locks.c.pending)
    for row in db.execute(settled).all():
        lock = _moved(row, locks, table, viewer) | {"room": row.room or channel_id}
        db.execute(locks.insert(), lock)


def kept_otherwise(db: sa.Connection, channel_id: int, table_id: int) -> list[str]:
    """The player characters whose Health or counters differ between two tables."""
    differing = []
    for rows, value in ((wounds, "lost"), (counters, "value")):
        other = rows.alias()
        both = rows.join(other, other.c.character_id == rows.c.character_id)
        tables_are = (rows.c.table_id == channel_id) & (other.c.table_id == table_id)
        query = sa.select(rows.c.character_id).select_from(both)
        differing.append(query.where(tables_are, rows.c[value] != other.c[value]))
    names = sa.select(characters.c.name).where(characters.c.id.in_(sa.union(*differing)))
    return sorted(db.scalars(names.where(~characters.c.npc)))


def leave_behind(db: sa.Connection, channel_id: int, table_id: int) -> None:
    """Remove the locks that came with a channel, which still has them at its own table."""
    theirs = sa.select(records.c.id).where(records.c.table_id == channel_id)
    db.execute(locks.delete().where(locks.c.table_id == table_id, locks.c.record_id.in_(theirs)))


def _copy(db: sa.Connection, rows: sa.Table, source_id: int, table: Table, viewer: Viewer) -> None:
    found = db.execute(rows.select().where(rows.c.table_id == source_id))
    insert_all_new(db, rows, [_moved(row, rows, table, viewer) for row in found])


def _moved(row: Row, rows: sa.Table, table: Table, viewer: Viewer) -> dict[str, object]:
    """A row for another table, whose judges get only the secrets that `viewer` could see."""
    values = {c.name: getattr(row, c.name) for c in rows.c if c.name != "id"} | {
        "table_id": table.id
    }
    if "term" in values:
        values["term"] = table.term if viewer.holds(row.term) else NO_TERM
    return values
