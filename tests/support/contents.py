"""What a database holds of the games, to compare before and after a step."""

from bot.store.schema import metadata

# Even a question leaves a receipt and a draft, and any tap may bring a card up to date.
_PASSING_TABLES = ("receipts", "drafts", "facts")
_PASSING_COLUMNS = ("message_id",)

COLUMNS = {
    table.name: [column.name for column in table.columns if column.name not in _PASSING_COLUMNS]
    for table in metadata.sorted_tables
    if not table.name.startswith(_PASSING_TABLES)
}
# The rest of a server's row says whether the bot is in it, which any interaction may prove.
COLUMNS["scopes"] = ["id", "judge_role_id"]
_QUERIES = {
    name: 'SELECT "{}" FROM "{}"'.format('", "'.join(columns), name)
    for name, columns in COLUMNS.items()
}
_QUERIES["scopes"] += " WHERE judge_role_id IS NOT NULL"


async def contents(database):
    """The rows of each table, by its name."""

    def rows(db, query):
        if db.dialect.name != "sqlite":
            return db.exec_driver_sql(query)
        # This is read before every step, and the driver alone is ten times as quick.
        return db.connection.driver_connection.execute(query)

    return await database.read(
        lambda db: {name: set(map(tuple, rows(db, query))) for name, query in _QUERIES.items()}
    )


def differing(before, after):
    return [name for name in before if before[name] != after[name]]
