"""Bringing a database's schema up to this release's."""

import asyncio
from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config

from bot.store.engines import StoreError, async_engine, is_sqlite, sqlite_writer

_MIGRATION_LOCK = -1
"""A PostgreSQL advisory lock that is no server's."""


def alembic_config() -> Config:
    package = Path(__file__).resolve().parents[1]
    packaged = package / "migrations"
    folder = packaged if packaged.is_dir() else package.parent / "migrations"
    config = Config()
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


async def migrate(url: sa.URL) -> None:
    """Create or upgrade the schema in one transaction."""
    try:
        if is_sqlite(url):
            await asyncio.to_thread(_migrate_sqlite, url)
        else:
            await _migrate_postgres(url)
    except (sa.exc.DBAPIError, OSError) as error:
        cause = getattr(error, "orig", error)
        raise StoreError(f"Cannot use the database {url.database}: {cause}.") from error


def _migrate_sqlite(url: sa.URL) -> None:
    Path(str(url.database)).parent.mkdir(parents=True, exist_ok=True)
    # With foreign keys on, rebuilding a table would delete the rows that refer to it.
    engine = sqlite_writer(url, foreign_keys=False)
    try:
        with engine.begin() as connection:
            _upgrade(connection)
    finally:
        engine.dispose()


async def _migrate_postgres(url: sa.URL) -> None:
    engine = async_engine(url)
    try:
        async with engine.begin() as connection:
            await connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            await connection.run_sync(_upgrade)
    finally:
        await engine.dispose()


def _upgrade(connection: sa.Connection) -> None:
    config = alembic_config()
    config.attributes["connection"] = connection
    command.upgrade(config, "head")
