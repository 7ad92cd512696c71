"""A user's own player characters, wherever they are kept."""

from typing import NamedTuple

import sqlalchemy as sa

from bot.cogs.start.model import Welcome
from bot.domain.people import Character
from bot.domain.sheets import Game, Sheet
from bot.store.characters import character_of
from bot.store.schema import appearances, characters, records, seats

_MOST = 240


class Belonging(NamedTuple):
    id: int
    name: str
    game: Game
    scope_id: int
    in_dm: bool


def belongings(db: sa.Connection, owner_id: int, game: Game | None) -> list[Belonging]:
    """The newest come first."""
    query = sa.select(*characters.c["id", "name", "game", "scope_id"]).where(
        characters.c.owner_id == owner_id,
        ~characters.c.npc,
        characters.c.game.in_([game] if game else list(Game)),
    )
    return [
        Belonging(row.id, row.name, Game(row.game), row.scope_id, row.scope_id == owner_id)
        for row in db.execute(query.order_by(characters.c.id.desc()).limit(_MOST))
    ]


def owned_anywhere(db: sa.Connection, owner_id: int, character_id: int) -> Character[Sheet] | None:
    row = db.execute(characters.select().filter_by(id=character_id, owner_id=owner_id)).first()
    return character_of(row) if row else None


def is_unplayed(db: sa.Connection, character: Character[Sheet], table_id: int) -> bool:
    """Whether it was never used, and sits only at this table, where nothing has happened yet."""
    used = sa.exists().where(appearances.c.character_id == character.id)
    seated = sa.exists().where(seats.c.character_id == character.id, seats.c.table_id != table_id)
    begun = sa.exists().where(records.c.table_id == table_id, records.c.kind != Welcome.kind)
    return not (character.portrait or db.scalar(sa.select(used | seated | begun)))
