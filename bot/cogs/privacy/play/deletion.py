"""Deleting a user's data. It spans scopes, so it is many short transactions."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial

import sqlalchemy as sa

from bot.cogs.privacy.model import Forgetting
from bot.cogs.privacy.store import erasure, search
from bot.cogs.privacy.store import export as stored
from bot.cogs.privacy.store.search import Found
from bot.cogs.tables.model import STEPS_DOWN, VACATES
from bot.cogs.transfer.model import Arrival
from bot.cogs.transfer.play import importing
from bot.core import records
from bot.core.context import Context, Notice
from bot.domain.log import Topic
from bot.domain.names import name_key
from bot.domain.people import Actor
from bot.domain.records import Record, State, of_kind
from bot.domain.rewrite import map_actors
from bot.store import adventures, scopes
from bot.store import characters as stored_characters
from bot.store.database import NO_SCOPE, Database

_BATCH = 50
_PASSES = 3
_REDRAWN_CARDS = 25


async def forget(database: Database, user_id: int, now: datetime) -> tuple[list[Notice], list[int]]:
    """Returns word for the tables that lose a judge, and the latest games whose cards are stale.

    If it is cut short, running it again finishes the work. Others play on meanwhile, and a move
    may copy the user into a new row: hence a further pass.
    """
    while await database.write(user_id, partial(scopes.remove_some, scope_id=user_id)):
        pass
    await database.write(NO_SCOPE, partial(erasure.remove_preferences, user_id=user_id))
    known: dict[int, _Erasure] = {}
    for _ in range(_PASSES):
        found = await database.read(partial(search.find, user_id=user_id))
        if not found:
            break
        for scope_id, rows in found.items():
            if scope_id not in known:
                forgetting = await database.read(
                    partial(_forgetting, scope_id=scope_id, user_id=user_id)
                )
                known[scope_id] = _Erasure(scope_id, forgetting, now)
            await known[scope_id].run(database, rows)
    await database.drop_old_pages()
    redraws = sorted({id_ for each in known.values() for id_ in each.redraws})[-_REDRAWN_CARDS:]
    return [notice for each in known.values() for notice in each.notices], redraws


def _forgetting(db: sa.Connection, scope_id: int, user_id: int) -> Forgetting:
    names = search.display_names(db, scope_id, user_id)
    namesakes = stored_characters.with_keys(db, scope_id, list(map(name_key, names)))
    return Forgetting(user_id, names, (listing.name for listing in namesakes))


@dataclass
class _Erasure:
    """The work in one scope."""

    scope_id: int
    forgetting: Forgetting
    now: datetime
    redraws: list[int] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)

    async def run(self, database: Database, rows: Found) -> None:
        """Entries go before the records through which they are found, and answers before calls."""
        rewrite_entries = partial(erasure.rewrite_entries, forgetting=self.forgetting)
        for rewrite, ids in ((rewrite_entries, rows.entries), (self._games, rows.records[::-1])):
            for start in range(0, len(ids), _BATCH):
                batch = ids[start : start + _BATCH]
                await database.write(self.scope_id, partial(rewrite, ids=batch))
        theirs = partial(
            adventures.ids_of, scope_id=self.scope_id, owner_id=self.forgetting.user_id
        )
        for each in await database.read(theirs):
            await database.write(self.scope_id, partial(adventures.remove, adventure_id=each))
        await database.write(self.scope_id, self._belongings)

    def _games(self, db: sa.Connection, ids: list[int]) -> None:
        """An open game goes on as it does when a sheet is deleted, or else waits for a judge."""
        still_open = erasure.rewrite_records(db, ids, self.forgetting)
        owned = stored_characters.owned(db, self.scope_id, self.forgetting.user_id)
        going = {listing.id for listing in owned}

        def without_sheet(actor: Actor) -> Actor:
            gone = actor.character_id in going
            return replace(actor, character_id=None, portrait=False) if gone else actor

        for record_id in still_open:
            ctx, record = self._at(db, record_id)
            state = map_actors(record.state, without_sheet)
            records.redraw(ctx, records.save(ctx, record, state))

    def _belongings(self, db: sa.Connection) -> None:
        user_id = self.forgetting.user_id
        waiting_at = erasure.awaiting_claim(db, self.scope_id, user_id)
        for table_id in stored.judged(db, self.scope_id, user_id):
            self._step_down(Context.of_system(db, table_id, table_id, self.now))
        erasure.remove_owned(db, self.scope_id, user_id)
        for table_id in waiting_at:
            for record_id in erasure.open_of_kind(db, table_id, Arrival.kind):
                ctx, record = self._at(db, record_id)
                importing.relist(ctx, of_kind([record], Arrival)[0])

    def _step_down(self, ctx: Context) -> None:
        ctx.set_judges(ctx.table.judges - {self.forgetting.user_id})
        vacancy = "" if ctx.table.judges else ", which now has none"
        ctx.log(Topic.RULING, STEPS_DOWN() if ctx.table.judges else VACATES())
        self.notices.append(
            Notice(f"A judge has left this table{vacancy}.", channel_id=ctx.table.id)
        )

    def _at(self, db: sa.Connection, record_id: int) -> tuple[Context, Record[State]]:
        ctx, record = records.load_as_system(db, record_id, self.now)
        return replace(ctx, redraws=self.redraws), record
