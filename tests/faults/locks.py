"""Another program's lock on the database."""

import contextlib

from bot.store.engines import async_engine, is_sqlite


@contextlib.asynccontextmanager
async def locked(database):
    """While entered, the bot can read but not play."""
    engine = async_engine(database.url)
    lock = "BEGIN IMMEDIATE" if is_sqlite(database.url) else "LOCK receipts IN EXCLUSIVE MODE"
    try:
        async with engine.begin() as connection:
            await connection.exec_driver_sql(lock)
            yield
    finally:
        await engine.dispose()
