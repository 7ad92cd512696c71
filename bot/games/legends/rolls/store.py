"""Failed tasks."""

import re
from collections.abc import Collection
from functools import partial

import sqlalchemy as sa

from bot.domain.audience import Secrecy, Viewer
from bot.domain.names import name_key
from bot.domain.people import Actor
from bot.domain.records import Record
from bot.domain.tasks import SEAL_MARK
from bot.games.legends.rolls.model import Lock, Roll
from bot.games.legends.rolls.model.locks import SealedLock
from bot.store import direct
from bot.store.schema import characters, locks, tables
from bot.store.sql import Row, audience_of, audience_values, visible

_COMPARED = 200
_NUMBERED = re.compile(r"#([0-9]{1,18})(?: ·|$)")
_SELECT = (
    sa.select(locks, characters.c.name.label("name_now"))
    .outerjoin_from(locks, characters)
    .order_by(locks.c.id)
)
# Locks earned with no sheet pass to the user's player characters. Those of a one-off or of one of
# a mob belong to no sheet and no user. All such since its scene began are found, as its name may
# have changed.
_THEIRS = (locks.c.character_id == sa.bindparam("character")) | (
    locks.c.character_id.is_(None)
    & (
        (locks.c.reader_id == sa.bindparam("user"))
        | (locks.c.reader_id.is_(None) & (locks.c.record_id > sa.bindparam("scene")))
    )
)
_HELD = _SELECT.where(
    locks.c.table_id == sa.bindparam("table"), locks.c.skill_key == sa.bindparam("skill"), _THEIRS
)


def add(db: sa.Connection, record: Record[Roll]) -> None:
    roll = record.state
    values = {
        "table_id": record.table_id,
        "record_id": record.id,
        "character_id": roll.actor.character_id,
        "name": roll.actor.name,
        "skill": roll.skill,
        "skill_key": name_key(roll.skill),
        "task": roll.task,
        "rank": roll.lock_rank,
        "pending": roll.result is None,
        **audience_values(record.audience),
    }
    if roll.actor.place:
        values |= {"character_id": None, "reader_id": None}
    db.execute(locks.insert(), values)


def held(db: sa.Connection, table_id: int, actor: Actor, skill: str) -> list[Lock]:
    values = {"table": table_id, "skill": name_key(skill), **_who(actor)}
    return [_lock(row) for row in direct.rows(db, _HELD, values)]


def of_actor(db: sa.Connection, scope_id: int, actor: Actor) -> list[Lock]:
    """An actor's locks at every table of a scope."""
    here = locks.c.table_id.in_(sa.select(tables.c.id).where(tables.c.scope_id == scope_id))
    return [_lock(row) for row in db.execute(_SELECT.where(here, _THEIRS), _who(actor))]


def holders(db: sa.Connection, scope_id: int) -> set[tuple[int | None, int | None]]:
    """The character and the user of each lock in a scope."""
    here = locks.c.table_id.in_(sa.select(tables.c.id).where(tables.c.scope_id == scope_id))
    query = sa.select(locks.c.character_id, locks.c.reader_id).where(here).distinct()
    return {(row.character_id, row.reader_id) for row in db.execute(query)}


def count(db: sa.Connection, table_id: int, viewer: Viewer) -> int:
    query = sa.select(sa.func.count()).where(locks.c.table_id == table_id, visible(locks, viewer))
    return db.execute(query).scalar_one()


def stretch(db: sa.Connection, table_id: int, viewer: Viewer, start: int, most: int) -> list[Lock]:
    """Some of a table's locks, counting from its oldest."""
    query = _SELECT.where(locks.c.table_id == table_id, visible(locks, viewer))
    return [_lock(row) for row in db.execute(query.offset(start).limit(most))]


def likely(db: sa.Connection, table_id: int, viewer: Viewer, text: str) -> list[Lock]:
    """The locks that typed text may mean: a table's newest, and the newest that contain it."""
    newest = _SELECT.where(locks.c.table_id == table_id, visible(locks, viewer))
    newest = newest.order_by(None).order_by(locks.c.id.desc()).limit(_COMPARED)
    rows = list(db.execute(newest))
    if len(rows) == _COMPARED and text:
        words = (locks.c.task, locks.c.name, characters.c.name)
        tests: list[sa.ColumnElement[bool]] = [w.icontains(text, autoescape=True) for w in words]
        if numbered := _NUMBERED.match(text):
            tests = [locks.c.id == int(numbered[1])]
        rows += db.execute(newest.where(locks.c.id < rows[-1].id, sa.or_(*tests)))
    return [_lock(row) for row in reversed(rows)]


def rename_skill(db: sa.Connection, lock_ids: Collection[int], skill: str) -> None:
    update = locks.update().where(locks.c.id.in_(lock_ids))
    db.execute(update.values(skill=skill, skill_key=name_key(skill)))


def remove(db: sa.Connection, lock_ids: Collection[int]) -> None:
    db.execute(locks.delete().where(locks.c.id.in_(lock_ids)))


def remove_for_roll(db: sa.Connection, record_id: int) -> None:
    db.execute(locks.delete().where(locks.c.record_id == record_id))


def reveal(db: sa.Connection, record_id: int) -> None:
    db.execute(locks.update().where(locks.c.record_id == record_id).values(secrecy=Secrecy.OPEN))


def _who(actor: Actor) -> dict[str, int | None]:
    if actor.place:
        return {"character": None, "user": None, "scene": actor.place[0]}
    user_id = None if actor.npc else actor.user_id
    return {"character": actor.character_id, "user": user_id, "scene": None}


def _lock(row: Row) -> Lock:
    task, _, seal = row.task.partition(SEAL_MARK)
    return (partial(SealedLock, seal=seal) if seal else Lock)(
        id=row.id,
        table_id=row.table_id,
        record_id=row.record_id,
        character_id=row.character_id,
        name=row.name_now or row.name,
        skill=row.skill,
        task=task,
        rank=row.rank,
        pending=row.pending,
        audience=audience_of(row),
    )
