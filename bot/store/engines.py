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


class InDoubt(StoreError):
    """The connection was lost during a commit, which may or may not have happened."""


def parse_url(text: str) -> sa.URL:
    """The address with our driver, whichever one it named."""
    try:
        url = sa.make_url(text)
        backend = url.get_backend_name()
        return url.set(drivername=_DRIVERS["postgresql" if backend == "postgres" else backend])
    except (sa.exc.ArgumentError, KeyError, ValueError):
        raise StoreError(
            "DATABASE_URL must look like sqlite:///legends.db "
            "or postgresql://user:password@host/name."
        ) from None


def is_sqlite(url: sa.URL) -> bool:
    return url.get_backend_name() == "sqlite"


def shown(url: sa.URL) -> str:
    """A database's name for a message, with no password."""
    if is_sqlite(url):
        return str(url.database)
    return url.set(drivername="postgresql", query={}).render_as_string()


def cause_of(error: Exception) -> str:
    """The driver's own words, without the statement."""
    cause = getattr(error, "orig", None) or error
    return str(cause).partition("\n")[0].rstrip(".") or "it did not answer in time"


def async_engine(url: sa.URL, *, patient: bool = False, **options: Any) -> AsyncEngine:
    """A `patient` engine puts no limit on how long a PostgreSQL statement may take."""
    if is_sqlite(url):
        return create_async_engine(
            url, connect_args={"timeout": BUSY_SECONDS}, hide_parameters=True, **options
        )
    # Given the address whole, the driver understands libpq's options, such as sslmode.
    address = url.set(drivername="postgresql").render_as_string(hide_password=False)
    arguments: dict[str, object] = {"dsn": address, "timeout": BUSY_SECONDS}
    if not patient:
        arguments["command_timeout"] = 2 * BUSY_SECONDS
        arguments["server_settings"] = {
            "lock_timeout": f"{BUSY_SECONDS}s",
            # So that a process that has been cut off cannot keep a server's lock.
            "idle_in_transaction_session_timeout": f"{3 * BUSY_SECONDS}s",
        }
    try:
        return create_async_engine(
            f"{url.drivername}://",
            connect_args=arguments,
            pool_pre_ping=True,
            hide_parameters=True,
            **options,
        )
    except ImportError:
        raise StoreError(
            "PostgreSQL needs the postgres extra. Install legends-bot again with it; "
            'in a clone, that is: pip install ".[postgres]"'
        ) from None


def sqlite_writer(url: sa.URL, *, foreign_keys: bool = True) -> sa.Engine:
    """A blocking engine whose transactions take the write lock before their first read.

    The driver's own BEGIN comes only before a write, which lets two read-modify-writes overlap.
    """
    engine = sa.create_engine(
        url.set(drivername="sqlite"),
        poolclass=sa.StaticPool,
        hide_parameters=True,
        connect_args={"timeout": BUSY_SECONDS, "isolation_level": None, "check_same_thread": False},
    )

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.execute("PRAGMA journal_mode=WAL")
        connection.execute("PRAGMA synchronous=FULL")
        connection.execute(f"PRAGMA foreign_keys={int(foreign_keys)}")

    def begin(dbapi_connection: Any) -> None:
        dbapi_connection.execute("BEGIN IMMEDIATE")

    # A listener for "begin" would do the same, but makes every statement look for listeners.
    engine.dialect.do_begin = begin  # type: ignore[method-assign]
    return engine
