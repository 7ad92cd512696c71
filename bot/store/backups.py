"""Backups. Whichever database it is of, a backup is one SQLite file."""

import re
import shutil
import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import sqlalchemy as sa

from bot.store.engines import StoreError, is_sqlite
from bot.store.revisions import revision_of, upgrade
from bot.store.rows import copy_rows
from bot.store.upkeep import explained, file_of, inspect, open_read_only, put_in_place, writing

SQLITE_SUFFIXES = ("", "-wal", "-shm", "-journal")

_AUTOMATIC = re.compile(r"automatic-\d{8}-\d{6}\.db")
_UNFINISHED = ".unfinished-"
_CLOCK_SLACK_SECONDS = 300


def default_folder(url: sa.URL) -> Path:
    return (file_of(url).parent if is_sqlite(url) else Path()) / "backups"


def timestamp() -> str:
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S}"


def automatic_name() -> str:
    return f"automatic-{timestamp()}.db"


def automatic(folder: Path) -> list[Path]:
    """The backups that the bot saved by itself, oldest first."""
    return sorted(file for file in folder.glob("*") if _AUTOMATIC.fullmatch(file.name))


def latest(folder: Path, url: sa.URL) -> Path | None:
    """The newest backup in a folder, whatever its name."""
    # Opening and closing one of these would drop the locks that this process has on it.
    live = {Path(f"{file_of(url).resolve()}{suffix}") for suffix in SQLITE_SUFFIXES}
    with suppress(OSError):
        return newest(f for f in folder.iterdir() if f.is_file() and f.resolve() not in live)
    return None


def newest(files: Iterable[Path]) -> Path | None:
    """The newest of these that is a backup. One dated in the future does not count."""
    saved = {file: file.stat().st_mtime for file in files}
    past = [file for file, at in saved.items() if at < time.time() + _CLOCK_SLACK_SECONDS]
    return next(filter(_is_backup, sorted(past, key=saved.__getitem__, reverse=True)), None)


def _is_backup(file: Path) -> bool:
    address = f"{file.resolve().as_uri()}?mode=ro&immutable=1"
    with suppress(sqlite3.Error), closing(sqlite3.connect(address, uri=True)) as db:
        db.execute("SELECT version_num FROM alembic_version, scopes LIMIT 1")
        return True
    return False


@contextmanager
def workshop(folder: Path) -> Iterator[Path]:
    """A temporary folder within `folder`, which `clear_unfinished` leaves while it is in use."""
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=_UNFINISHED, dir=folder) as name, _locked(Path(name)):
        yield Path(name)


def clear_unfinished(folder: Path) -> None:
    """Delete the workshops of processes that were killed."""
    for left in folder.glob(f"{_UNFINISHED}*"):
        with suppress(sqlite3.Error):
            with _locked(left):
                pass
            shutil.rmtree(left, ignore_errors=True)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Take a lock that ends with its process. SQLite's works on every system."""
    with closing(sqlite3.connect(folder / ".lock", timeout=0, isolation_level=None)) as lock:
        lock.execute("PRAGMA journal_mode=OFF")
        lock.execute("BEGIN EXCLUSIVE")
        yield


async def back_up(url: sa.URL, file: Path) -> None:
    """Save the database as it is at one moment, while play goes on."""
    with explained(f"Cannot save a backup as {file}"):
        _refuse_to_overwrite(file)
    if _AUTOMATIC.fullmatch(file.name):
        raise StoreError(
            "The bot deletes old backups that are named like that. Choose another name."
        )
    await inspect(url, lambda db: save(db, url, file))


def save(db: sa.Connection, url: sa.URL, file: Path) -> None:
    """Write what `db`, a connection to `url`, holds. The file appears whole or not at all."""
    revision = revision_of(db)
    if revision is None:
        raise StoreError("The database is empty, so there is nothing to back up.")
    with explained(f"Cannot save a backup as {file}"), workshop(file.parent) as folder:
        draft = folder / "backup.db"
        if is_sqlite(url):
            clone(file_of(url), draft)
        else:
            _export(db, revision, draft)
        _seal(draft)
        put_in_place(draft, file)


def clone(source: Path, copy: Path) -> None:
    """Copy a SQLite file at one moment, with what is still in its write-ahead log, and check it."""
    with closing(open_read_only(source)) as old, closing(sqlite3.connect(copy)) as new:
        old.backup(new)
        [verdict] = new.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise StoreError(f"{source} is damaged, so it was not copied. Use an earlier backup.")


def _refuse_to_overwrite(file: Path) -> None:
    if file.exists():
        raise StoreError(f"{file} exists already. Choose another name.")


def _export(db: sa.Connection, revision: str, file: Path) -> None:
    """The tables are reflected, since before a migration they are not yet those of `schema`."""
    with writing(file) as copy:
        upgrade(copy, revision)
        layout = sa.MetaData()
        layout.reflect(copy, only=lambda name, _: name != "alembic_version")
        copy_rows(db, copy, layout.sorted_tables)


def _seal(file: Path) -> None:
    """Make it one file that only its owner can read."""
    with closing(sqlite3.connect(file)) as db:
        db.execute("PRAGMA journal_mode=DELETE")
    file.chmod(0o600)
