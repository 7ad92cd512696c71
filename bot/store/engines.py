"""Connections to SQLite and PostgreSQL, set up so that no write is lost."""

from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

BUSY_SECONDS = 10
"""How long a write waits for a lock that another program holds."""
POOL_SIZE = 5

_DRIVERS = {"sqlite": "sqlite+aiosqlite", "postgresql": "postgresql+asyncpg"}


class StoreError(Exception):
    """The database cannot be used. The message is one line, for whoever hosts the bot."""


def parse_url(text: str) -> sa.URL:
    """The address with our driver, whichever one it named."""
    try:
        url = sa.make_url(text)
        backend = url.get_backend_name()
        return url.set(drivername=_DRIVERS["postgresql" if backend == "postgres" else backend])
    except (sa.exc.ArgumentError, KeyError, ValueError):
        raise StoreError(
            "The database address must look like sqlite:///legends.db "
            "or postgresql://user:password@host/name."
        ) from None


def is_sqlite(url: sa.URL) -> bool:
    return url.get_backend_name() == "sqlite"


def async_engine(url: sa.URL, **options: Any) -> AsyncEngine:
    if is_sqlite(url):
        return create_async_engine(url, connect_args={"timeout": BUSY_SECONDS}, **options)
    settings = {"lock_timeout": f"{BUSY_SECONDS}s"}
    try:
        return create_async_engine(
            url,
            connect_args={"timeout": BUSY_SECONDS, "server_settings": settings},
            pool_pre_ping=True,
            **options,
        )
    except ImportError:
        raise StoreError(
            "PostgreSQL needs an extra: install legends-bot with [postgres]."
        ) from None


def sqlite_writer(url: sa.URL, *, foreign_keys: bool = True) -> sa.Engine:
    """A blocking engine whose transactions take the write lock before their first read.

    The driver's own BEGIN comes only before a write, which lets two read-modify-writes overlap.
    """
    engine = sa.create_engine(
        url.set(drivername="sqlite"),
        poolclass=sa.StaticPool,
        connect_args={"timeout": BUSY_SECONDS, "isolation_level": None, "check_same_thread": False},
    )

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.execute("PRAGMA journal_mode=WAL")
        connection.execute("PRAGMA synchronous=FULL")
        connection.execute(f"PRAGMA foreign_keys={int(foreign_keys)}")

    @sa.event.listens_for(engine, "begin")
    def begin(connection: sa.Connection) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine
