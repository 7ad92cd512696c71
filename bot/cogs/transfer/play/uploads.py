"""The slow steps of an import, which run in threads and between short transactions."""

import asyncio
import base64
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial

from bot.cogs.transfer.files import reading
from bot.cogs.transfer.files.mentions import Mentions
from bot.cogs.transfer.model import Happening, Upload
from bot.cogs.transfer.play import importing
from bot.cogs.transfer.play.importing import Checked, Staged
from bot.cogs.transfer.store import staging, uploads
from bot.core.runner import Runner
from bot.domain.audience import Secrecy
from bot.domain.tables import Caller
from bot.store.database import Database
from bot.store.engines import StoreError

_PIECE_BYTES = 1024**2


def check(data: bytes, caller: Caller) -> Checked:
    """Read the whole of a file, so that a preview is shown only for one that will import."""
    found = reading.read(data)
    mentions = Mentions(found.campaign.characters, caller.name, caller.user_id)
    for _ in reading.lines(data, mentions):
        pass
    return Checked(found, frozenset(mentions.everyone))


@asynccontextmanager
async def kept(
    database: Database, caller: Caller, data: bytes, checked: Checked, table_id: int
) -> AsyncIterator[Upload]:
    """Store all but a file's last piece, which is yielded. It replaces any earlier file."""

    def piece(start: int) -> Upload:
        return Upload(base64.b64encode(data[start : start + _PIECE_BYTES]).decode(), table_id)

    before = await database.read(partial(uploads.ids, caller=caller))
    *starts, last = range(0, len(data), _PIECE_BYTES)
    earlier: list[int] = []
    try:
        for start in starts:
            adding = partial(uploads.add, caller=caller, piece=piece(start), named=checked.named)
            earlier.append(await database.write(caller.scope_id, adding))
        yield replace(piece(last), earlier=tuple(earlier))
    except Exception:
        await drop(database, caller, earlier)
        raise
    await drop(database, caller, before)


async def drop(database: Database, caller: Caller, ids: Iterable[int] | None = None) -> None:
    """Remove these pieces, or all of the caller's. What an outage leaves goes with their next."""
    with suppress(StoreError):
        for id_ in await database.read(partial(uploads.ids, caller=caller)) if ids is None else ids:
            removing = partial(uploads.remove, caller=caller, draft_id=id_)
            await database.write(caller.scope_id, removing)


@asynccontextmanager
async def staged(runner: Runner, caller: Caller, draft_id: int) -> AsyncIterator[Staged]:
    """Store a previewed file's rows where nobody sees them. They go unless they are committed."""
    database, stage_id = runner.database, -caller.interaction_id
    opening = partial(importing.previewed, draft_id=draft_id)
    data, table_id = (await runner.look_at_snapshot(caller, opening)).value
    found = await asyncio.to_thread(reading.read, data)
    members = found.campaign.characters
    result = Staged(found, draft_id, stage_id, table_id)

    def lines() -> Iterator[tuple[Happening, set[int]]]:
        nonlocal result
        for line, named in reading.lines(data, Mentions(members, caller.name, caller.user_id)):
            result = replace(
                result,
                last_number=max(result.last_number, line.number or 0),
                open_lines=result.open_lines + (line.secrecy is Secrecy.OPEN),
            )
            yield line, named

    waiting = [member for member in members if not member.is_for(caller.user_id)]
    batches = staging.batches(
        stage_id, waiting, lines(), table_id=table_id, importer_id=caller.user_id
    )
    try:
        beginning = partial(staging.begin, stage_id=stage_id, scope_id=caller.scope_id)
        await database.write(caller.scope_id, beginning)
        while batch := await asyncio.to_thread(next, batches, None):
            adding = partial(staging.add, stage_id=stage_id, batch=batch)
            await database.write(caller.scope_id, adding)
        yield result
    finally:
        with suppress(StoreError):  # `finish` takes it up again
            await _empty(database, stage_id, caller.scope_id)
    await drop(database, caller)


async def finish(database: Database, *, only_committed: bool = False) -> None:
    """After a crash or an outage, complete each import that counted, and remove any other."""
    finding = partial(staging.unfinished, only_committed=only_committed)
    for stage_id, scope_id in await database.read(finding):
        await _empty(database, stage_id, scope_id)


async def _empty(database: Database, stage_id: int, scope_id: int) -> None:
    while await database.write(scope_id, partial(staging.empty_some, stage_id=stage_id)):
        pass
