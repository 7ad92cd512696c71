"""Adventures, their parts, and each table's place in them."""

from collections.abc import Collection, Iterable, Sequence
from datetime import datetime

import sqlalchemy as sa

from bot.domain.adventures import Adventure, Listed, Outline, Part, Place
from bot.store import direct
from bot.store.codec import decode, decode_lately, decode_often, encode
from bot.store.schema import adventure_parts, adventure_places, adventures
from bot.store.sql import insert_many, new_id, upsert


def get(db: sa.Connection, scope_id: int, adventure_id: int) -> Adventure | None:
    row = direct.find(db, adventures, id=adventure_id, scope_id=scope_id)
    return Adventure(row.id, row.owner_id, decode_lately(Outline, row.outline)) if row else None


def listed(db: sa.Connection, scope_id: int, owner_id: int, table_id: int) -> list[Listed]:
    """A user's adventures, and anyone's that have a place at a table, in no order."""
    places = adventure_places.c
    here = (places.adventure_id == adventures.c.id) & (places.table_id == table_id)
    columns = sa.select(*adventures.c["id", "owner_id", "name"], places.term, places.at)
    query = sa.union(
        columns.outerjoin_from(adventures, adventure_places, here).where(owned(scope_id, owner_id)),
        columns.join_from(adventures, adventure_places, here),
    )
    return [Listed(*row) for row in db.execute(query)]


def owned(scope_id: int, owner_id: int) -> sa.ColumnElement[bool]:
    # The sum keeps the planner on the user's own rows.
    return (adventures.c.owner_id == owner_id) & (adventures.c.scope_id + 0 == scope_id)


def ids_of(db: sa.Connection, scope_id: int, owner_id: int) -> Sequence[int]:
    query = sa.select(adventures.c.id).where(owned(scope_id, owner_id))
    return db.scalars(query.order_by(adventures.c.id)).all()


def add(db: sa.Connection, scope_id: int, owner_id: int, outline: Outline) -> Adventure:
    row = {"scope_id": scope_id, "owner_id": owner_id, "name": outline.name}
    adventure_id = new_id(db.execute(adventures.insert(), row | {"outline": encode(outline)}))
    return Adventure(adventure_id, owner_id, outline)


def save(db: sa.Connection, adventure: Adventure, changed: Sequence[Part]) -> None:
    """Store its outline and these parts. Any part that the outline lacks is deleted."""
    values = {"owner_id": adventure.owner_id, "name": adventure.name}
    update = adventures.update().filter_by(id=adventure.id)
    db.execute(update.values(outline=encode(adventure.outline), **values))
    kept = {heading.key for heading in adventure.outline.headings} - {p.key for p in changed}
    theirs = adventure_parts.delete().filter_by(adventure_id=adventure.id)
    db.execute(theirs.where(adventure_parts.c.key.not_in(sorted(kept))))
    rows = [{"adventure_id": adventure.id, "key": p.key, "value": encode(p)} for p in changed]
    insert_many(db, adventure_parts, rows)


def remove(db: sa.Connection, adventure_id: int) -> None:
    db.execute(adventures.delete().filter_by(id=adventure_id))


def part(db: sa.Connection, adventure_id: int, key: int) -> Part:
    row = direct.find(db, adventure_parts, adventure_id=adventure_id, key=key)
    assert row
    return decode_often(Part, row.value)


def parts(db: sa.Connection, adventure: Adventure) -> list[Part]:
    return parts_from(part_texts(db, adventure))


def part_texts(db: sa.Connection, adventure: Adventure) -> tuple[str, ...]:
    """Its parts in order as they are stored, for `parts_from` to decode outside a transaction."""
    query = sa.select(*adventure_parts.c["key", "value"]).filter_by(adventure_id=adventure.id)
    texts = {row.key: row.value for row in db.execute(query)}
    return tuple(texts[heading.key] for heading in adventure.outline.headings)


def parts_from(texts: Iterable[str]) -> list[Part]:
    return [decode(Part, text) for text in texts]


def place(db: sa.Connection, table_id: int, adventure_id: int) -> tuple[Place, int | None]:
    """A table's place, and the term in which the adventure's owner last ran it there."""
    row = direct.find(db, adventure_places, table_id=table_id, adventure_id=adventure_id)
    return (decode(Place, row.value), row.term) if row else (Place(), None)


def set_place(
    db: sa.Connection, table_id: int, adventure_id: int, now: Place, at: datetime, term: int | None
) -> None:
    """With no `term`, the stored one stays."""
    values = {"at": int(at.timestamp()), "value": encode(now)}
    values |= {} if term is None else {"term": term}
    upsert(db, adventure_places, table_id=table_id, adventure_id=adventure_id, **values)


def played_elsewhere(db: sa.Connection, table_id: int, adventure_ids: Collection[int]) -> set[int]:
    places = adventure_places.c
    query = sa.select(places.adventure_id).where(places.adventure_id.in_(adventure_ids))
    return set(db.scalars(query.where(places.table_id != table_id, places.term.is_not(None))))
