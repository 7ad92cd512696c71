"""The backup that `run` saves by itself, once a day."""

import asyncio
import logging
import os
import shutil
import sys
import time
from pathlib import Path

from bot.config import Settings
from bot.hosting.chores import backup_folder
from bot.store import backups
from bot.store.engines import StoreError, is_sqlite, is_throwaway, parse_url
from bot.store.upkeep import explained, file_of, put_in_place, size_of

logger = logging.getLogger(__name__)

FIRST_CHECK_SECONDS = 20
"""After a start, so that connecting comes first."""
CHECK_SECONDS = 60 * 60
"""The longest wait, which bounds the delay after a failure or after the machine has slept."""
DAY_SECONDS = 24 * 60 * 60
SPARE_BYTES = 100_000_000
"""What a backup leaves free, beyond room for the one that an upgrade would save."""


async def keep_saving(settings: Settings) -> None:
    """Runs until it is cancelled. Of several processes, only the one with shard 0 does anything."""
    if 0 not in settings.shards or is_throwaway(parse_url(settings.database_url)):
        return
    pause: float = FIRST_CHECK_SECONDS
    while True:
        await asyncio.sleep(pause)
        pause = CHECK_SECONDS
        try:
            pause = min(pause, await save_if_due(settings))
        except StoreError as error:
            logger.warning("The daily backup will be tried again in an hour. %s", error)
        except Exception:
            logger.exception("The daily backup will be tried again in an hour")


async def save_if_due(settings: Settings) -> float:
    """Save a backup unless there is one from the last day. Returns the seconds until the next."""
    url, folder = parse_url(settings.database_url), backup_folder(settings)
    with explained(f"Cannot save a backup in {folder}"):
        await asyncio.to_thread(backups.clear_unfinished, folder)
        if is_sqlite(url):  # where a restore works
            await asyncio.to_thread(backups.clear_unfinished, file_of(url).parent)
        if not settings.backups_kept:
            return DAY_SECONDS
        if wait := await asyncio.to_thread(_seconds_until_due, folder, settings):
            return wait
        await asyncio.to_thread(_make_room, folder, await size_of(url))
        with backups.workshop(folder) as workshop:
            draft = workshop / "backup.db"
            await _save_in_another_process(settings, draft)
            await asyncio.to_thread(_keep, draft, folder, settings.backups_kept)
    return DAY_SECONDS


def _seconds_until_due(folder: Path, settings: Settings) -> float:
    """A person's backup puts off only the first automatic one, so that old ones keep going."""
    url = parse_url(settings.database_url)
    latest = backups.newest(backups.automatic(folder)) or backups.latest(folder, url)
    return max(0, latest.stat().st_mtime + DAY_SECONDS - time.time()) if latest else 0


def _make_room(folder: Path, size: int) -> None:
    """Delete the oldest automatic backups if that leaves enough room, but never the newest."""
    folder.mkdir(parents=True, exist_ok=True)
    lacking = 2 * size + SPARE_BYTES - shutil.disk_usage(folder).free
    older = {file: file.stat().st_size for file in backups.automatic(folder)[:-1]}
    if lacking > sum(older.values()):
        raise StoreError(
            f"The disk is too full for a backup in {folder}. "
            f"Free {lacking // 1_000_000 + 1:,} MB, or set BACKUP_FOLDER to another disk."
        )
    for file, freed in older.items():
        if lacking > 0:
            file.unlink()
            lacking -= freed
            logger.warning("Deleted %s early, since the disk is nearly full", file)


async def _save_in_another_process(settings: Settings, file: Path) -> None:
    """There the work takes no time from play's event loop, and a stop need not wait for it."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", "bot", "backup", file),
        env=os.environ | {"DATABASE_URL": settings.database_url},
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.DEVNULL,
        stderr=asyncio.subprocess.PIPE,
    )
    try:
        _, said = await process.communicate()
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()
    if process.returncode:
        reason = said.decode(errors="replace").strip()
        raise StoreError(reason or f"Its process ended with code {process.returncode}.")


def _keep(draft: Path, folder: Path, kept: int) -> None:
    """Old backups go only once the new one is safely on the disk."""
    earlier = backups.automatic(folder)
    file = folder / backups.automatic_name()
    put_in_place(draft, file)
    for old in earlier[::-1][kept - 1 :]:
        if old != file:
            old.unlink(missing_ok=True)
    logger.info("Saved the daily backup as %s", file)
