"""Another program's lock on the database."""

import contextlib

from bot.store.engines import is_sqlite, pooled_engine


@contextlib.asynccontextmanager
async def locked(database):
    """While entered, the bot can read but not play."""
    engine = pooled_engine(database.url)
    lock = "BEGIN IMMEDIATE" if is_sqlite(database.url) else "LOCK receipts IN EXCLUSIVE MODE"
    try:
        with engine.begin() as connection:
            connection.exec_driver_sql(lock)
            yield
    finally:
        engine.dispose()
