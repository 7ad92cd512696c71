"""The checks that need no token: the settings, the database, the disk and the backups."""

import os
import re
import shutil
import time
from difflib import get_close_matches
from pathlib import Path

from bot.config import Settings
from bot.hosting import HostError
from bot.hosting.chores import backup_folder
from bot.hosting.doctor.findings import Finding, combined, counted, fail, ok, warn
from bot.hosting.environment import ENV_FILE, InvalidSettings, env_encoding, read_settings
from bot.store import backups
from bot.store.engines import (
    StoreError,
    is_sqlite,
    is_throwaway,
    parse_url,
    postgres_arguments,
    shown,
)
from bot.store.migrate import writable_revision
from bot.store.revisions import known_revisions
from bot.store.upkeep import file_of, has_file

_MEGABYTE = 1_000_000
_LEAST_ROOM = 50 * _MEGABYTE
_EASY_ROOM = 500 * _MEGABYTE
_STALE_BACKUP_DAYS = 2
_STALE_MANUAL_BACKUP_DAYS = 7


def check_settings() -> tuple[Settings, set[str], Finding]:
    """The settings, and the names of those that are not valid, which have their defaults."""
    problems: dict[str, str] = {}
    while True:
        try:
            settings = read_settings(**{n: Settings.model_fields[n].default for n in problems})
            break
        except InvalidSettings as error:
            problems |= error.problems
        except HostError as error:
            return Settings.model_construct(), set(Settings.model_fields), fail(str(error))

    try:
        if not is_sqlite(url := parse_url(settings.database_url)):
            postgres_arguments(url)
    except StoreError as error:
        problems["database_url"] = str(error)
    source = (
        f"{ENV_FILE.resolve()} and the environment" if ENV_FILE.is_file() else "the environment"
    )
    finding = combined([*problems.values()], _misspellings(), f"Valid, as read from {source}.")
    return settings, set(problems), finding


def _misspellings() -> list[str]:
    """Only a name that is nearly a setting's is repeated, since any other may be a secret."""
    if not ENV_FILE.is_file():
        return []
    known = [name.upper() for name in Settings.model_fields]
    written = re.findall(r"(?m)^\s*(?:export\s+)?(\w+)\s*=", ENV_FILE.read_text(env_encoding()))
    return [
        f"{name} in .env is no setting, and is ignored. Did you mean {meant}?"
        for name in written
        if name.upper() not in known
        for meant in get_close_matches(name.upper(), known, n=1, cutoff=0.8)
    ]


async def check_database(settings: Settings) -> tuple[bool, Finding]:
    """Also returns whether the bot may have run on it."""
    url = parse_url(settings.database_url)
    if is_throwaway(url):
        return False, warn("It has no file, so all play is lost at each stop. Set DATABASE_URL.")
    try:
        if is_sqlite(url) and not has_file(url):
            if obstacle := _obstacle(file_of(url), is_folder=False):
                remedy = "Mend that, or change DATABASE_URL."
                return False, fail(f"Cannot create {shown(url)}: {obstacle}. {remedy}")
            return False, ok(f"There is none yet. legends-bot run will create {shown(url)}.")
        revision = await writable_revision(url)
    except StoreError as error:
        return True, fail(f"{error} {_remedy(str(error), sqlite=is_sqlite(url))}")

    latest = known_revisions()[-1]
    if revision is None:
        return False, ok(f"{shown(url)} is empty and can be written. legends-bot run will fill it.")
    if revision != latest:
        return True, fail(
            f"{shown(url)} is at schema {revision}, and this release needs {latest}. "
            "Stop the bot and run legends-bot migrate, which saves a backup first."
        )
    return True, ok(f"{shown(url)} can be written, and is at schema {latest}.")


def _remedy(error: str, *, sqlite: bool) -> str:
    if not error.startswith("Cannot"):  # the store's own refusals carry theirs
        return ""
    if not sqlite:
        return "Check DATABASE_URL, that the server is up, and that this user may write there."
    if "is locked" in error:
        return "Close the other program that has it open."
    if "not a database" in error or "malformed" in error:
        return "Check DATABASE_URL, or put a backup in its place with legends-bot restore."
    return "Let the bot's user write to the file and to its folder."


def check_disk(settings: Settings) -> Finding:
    """The room where a SQLite file grows, and where backups go."""
    url, folder = parse_url(settings.database_url), backup_folder(settings)
    try:
        if obstacle := _obstacle(folder, is_folder=True):
            return fail(f"Cannot save backups: {obstacle}. Mend that, or set BACKUP_FOLDER.")
        size = file_of(url).stat().st_size if has_file(url) else 0
        places = [file_of(url).parent, folder] if is_sqlite(url) else [folder]
        free, place = min((shutil.disk_usage(each).free, each) for each in map(_nearest, places))
    except (OSError, StoreError) as error:
        return fail(f"Cannot measure it ({error}). Check DATABASE_URL and BACKUP_FOLDER.")
    room = f"{free // _MEGABYTE:,} MB are free at {place}"
    # A migration needs room for a backup, and for its own log.
    if free < _LEAST_ROOM + size:
        return fail(f"Only {room}, too little to play on and save a backup. Free some space.")
    if free < _EASY_ROOM + 2 * size:
        return warn(f"Only {room}. Free some space, such as by deleting old backups.")
    return ok(f"{room}.")


def check_backup(settings: Settings, *, has_run: bool) -> Finding:
    folder, kept = backup_folder(settings), settings.backups_kept
    if kept:
        stale_days = _STALE_BACKUP_DAYS
        routine = f"legends-bot run saves one a day, and keeps {kept}."
        remedy = f"{routine} If it is running, its log says why it has not."
    else:
        stale_days = _STALE_MANUAL_BACKUP_DAYS
        routine = "BACKUPS_KEPT is 0, so the bot saves none by itself."
        remedy = f"{routine} Remove that setting, or run legends-bot backup every day."
    if (latest := backups.latest(folder, parse_url(settings.database_url))) is None:
        if has_run:
            return warn(f"None is in {folder}. {remedy}")
        return ok(f"Nothing to save yet. {routine}")
    hours = max(0, int(time.time() - latest.stat().st_mtime) // 3600)
    age = counted(hours // 24, "day") if hours >= 48 else counted(hours, "hour")
    text = f"The last, {latest}, is {age if hours else 'less than an hour'} old."
    return warn(f"{text} {remedy}") if hours >= 24 * stale_days else ok(f"{text} {routine}")


def _nearest(path: Path) -> Path:
    """The path itself, or else the closest one above it that exists."""
    path = path.absolute()
    return next(each for each in (path, *path.parents) if os.path.exists(each))  # noqa: PTH110


def _obstacle(path: Path, *, is_folder: bool) -> str | None:
    """Why this user could not make `path` and write there."""
    if not is_folder and path.is_dir():
        return f"{path} is a folder"
    folder = _nearest(path if is_folder else path.parent)
    if not folder.is_dir():
        return f"{folder} is not a folder"
    if not os.access(folder, os.W_OK | os.X_OK):
        return f"this user may not write in {folder}"
    return None
