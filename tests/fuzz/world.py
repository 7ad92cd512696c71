"""The stored games, as the random player's checks read them."""

import json
from dataclasses import dataclass, field

from bot.store import records
from tests.support.contents import COLUMNS


@dataclass
class World:
    """The database after one step."""

    contents: dict
    records: dict
    """By id, each with its children."""
    _rows: dict = field(default_factory=dict)

    @classmethod
    async def of(cls, table, earlier=None):
        """If nothing has changed, that is the `earlier` one itself."""
        world = cls(await table.contents(), dict(earlier.records if earlier else {}))
        if earlier and earlier.contents == world.contents:
            return earlier
        changed = world.contents["records"] ^ (earlier.contents["records"] if earlier else set())
        rows = _named("records", changed)
        ids = {each for row in rows for each in (row["id"], row["parent_id"]) if each}
        if ids:
            read = table.env.bot.database.read
            world.records |= await read(lambda db: {each: records.get(db, each) for each in ids})
        world.records = {at: record for at, record in sorted(world.records.items()) if record}
        return world

    def rows(self, name):
        if name not in self._rows:
            self._rows[name] = _named(name, self.contents[name])
        return self._rows[name]

    def table_id(self, channel):
        """The table that a channel is linked to, or else its own; or else its parent's."""
        found = {row["id"]: row["id"] for row in self.rows("tables")}
        found |= {row["channel_id"]: row["table_id"] for row in self.rows("links") if row["active"]}
        parent_id = channel.parent_id if channel.is_thread else channel.id
        return found.get(channel.id) or found.get(parent_id, parent_id)

    def judges(self, table_id):
        return {row["user_id"] for row in self.rows("judges") if row["table_id"] == table_id}

    def holding(self, record):
        """Whom the bot takes to hold a record's secret. The check for leaks does not rely on it."""
        held = (row for row in self.rows("held_terms") if row["table_id"] == record.table_id)
        return {row["user_id"] for row in held if record.audience.term in json.loads(row["terms"])}


def _named(table, rows):
    return [dict(zip(COLUMNS[table], row, strict=True)) for row in rows]
