"""Connections to SQLite and PostgreSQL, set up so that no write is lost."""

import re
from functools import partial
from typing import Any

import sqlalchemy as sa

BUSY_SECONDS = 10
"""How long a write waits for a lock that another program holds."""
POOL_SIZE = 5

_DRIVERS = {"sqlite": "sqlite", "postgresql": "postgresql+psycopg"}
_SEVERAL_HOSTS = re.compile(r"(postgres[^/]*://(?:[^@]*@)?)([^/?@]*,[^/?@]*)((?:[/?][^@]*)?)")


class StoreError(Exception):
    """The database cannot be used. The message is one line, for whoever hosts the bot."""


class InDoubt(StoreError):
    """The connection was lost during a commit, which may or may not have happened."""


def parse_url(text: str) -> sa.URL:
    """The address with our driver, whichever one it named."""
    try:
        if several := _SEVERAL_HOSTS.fullmatch(text):  # which SQLAlchemy reads only as an option
            url = sa.make_url(several[1] + several[3]).update_query_dict({"host": several[2]})
        else:
            url = sa.make_url(text)
        backend = url.get_backend_name()
        # The rest of such a password would be taken for the host, and shown and looked up as one.
        if backend != "sqlite" and text.count("@") > 1 and "@" in f"{url.host}{url.database}":
            raise StoreError("DATABASE_URL has an @ in its password. Write that one as %40.")
        return url.set(drivername=_DRIVERS["postgresql" if backend == "postgres" else backend])
    except (sa.exc.ArgumentError, KeyError, ValueError):
        raise StoreError(
            "DATABASE_URL must look like sqlite:///legends.db "
            "or postgresql://user:password@host/name."
        ) from None


def is_sqlite(url: sa.URL) -> bool:
    return url.get_backend_name() == "sqlite"


def is_throwaway(url: sa.URL) -> bool:
    return is_sqlite(url) and url.database in (None, "", ":memory:")


def shown(url: sa.URL) -> str:
    """A database's name for a message, with no password."""
    if is_sqlite(url):
        return str(url.database)
    return url.set(drivername="postgresql", query={}).render_as_string()


def cause_of(error: Exception) -> str:
    """The driver's own words, without the statement."""
    cause = getattr(error, "orig", None) or error
    words = str(cause).partition("\n")[0].removeprefix("connection failed: ").rstrip(".")
    if "certificate verify failed" in words or "does not match host name" in words:
        words += ". Use the host that your provider gives, and its authority as sslrootcert=<file>"
    return words


def postgres_arguments(url: sa.URL) -> dict[str, Any]:
    try:
        from bot.store import postgres

        return postgres.arguments_for(url, BUSY_SECONDS)
    except ValueError as error:
        raise StoreError(f"DATABASE_URL cannot be used: {error}.") from None
    except ImportError:
        raise StoreError(
            "PostgreSQL needs the postgres extra. Install legends-bot again with it; "
            'in a clone, that is: pip install ".[postgres]"'
        ) from None


def make_durable(connection: Any, _: object = None) -> None:
    """For each SQLite connection that can write, since the last to close empties the log.

    On macOS a plain fsync stops at the drive's cache. Elsewhere `fullfsync` does nothing.
    """
    cursor = connection.cursor()
    cursor.execute("PRAGMA fullfsync=ON")
    cursor.execute("PRAGMA checkpoint_fullfsync=ON")
    cursor.execute("PRAGMA synchronous=FULL")
    cursor.close()


def pooled_engine(url: sa.URL, *, patient: bool = False, **options: Any) -> sa.Engine:
    """A `patient` engine puts no limit on how long a PostgreSQL statement may take."""
    options |= {"pool_size": POOL_SIZE, "pool_use_lifo": True, "hide_parameters": True}
    if is_sqlite(url):
        engine = sa.create_engine(url, connect_args={"timeout": BUSY_SECONDS}, **options)
        sa.event.listen(engine, "connect", make_durable)
        # Every write empties a reader's cache anyway, and the system keeps the pages too.
        sa.event.listen(engine, "connect", lambda db, _: db.execute("PRAGMA cache_size=32"))
        return engine
    arguments = postgres_arguments(url)
    from bot.store import postgres

    return sa.create_engine(
        f"{url.drivername}://",
        creator=partial(postgres.connect, arguments, None if patient else 2 * BUSY_SECONDS),
        pool_pre_ping=True,
        use_native_hstore=False,
        **options,
    )


def sqlite_writer(url: sa.URL, *, foreign_keys: bool = True) -> sa.Engine:
    """An engine whose transactions take the write lock before their first read.

    The driver's own BEGIN comes only before a write, which lets two read-modify-writes overlap.
    """
    engine = sa.create_engine(
        url,
        poolclass=sa.StaticPool,
        hide_parameters=True,
        connect_args={"timeout": BUSY_SECONDS, "isolation_level": None, "check_same_thread": False},
    )

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        make_durable(connection)
        connection.execute("PRAGMA journal_mode=WAL")
        connection.execute("PRAGMA secure_delete=ON")  # what is deleted is overwritten with zeros
        connection.execute(f"PRAGMA foreign_keys={int(foreign_keys)}")

    def begin(dbapi_connection: Any) -> None:
        dbapi_connection.execute("BEGIN IMMEDIATE")

    # A listener for "begin" would do the same, but makes every statement look for listeners.
    engine.dialect.do_begin = begin  # type: ignore[method-assign]
    return engine
