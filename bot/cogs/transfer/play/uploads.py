"""The slow steps of an import, which run in threads and between short transactions."""

import asyncio
import base64
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial

from bot.cogs.transfer.files import reading
from bot.cogs.transfer.files.mentions import Mentions
from bot.cogs.transfer.model import Happening, Upload
from bot.cogs.transfer.play import importing
from bot.cogs.transfer.play.importing import Checked, Staged
from bot.cogs.transfer.store import staging
from bot.core.runner import Runner
from bot.domain.audience import Secrecy
from bot.domain.tables import Caller
from bot.store.codec import encode
from bot.store.database import Database
from bot.store.engines import StoreError


def check(data: bytes, caller: Caller, table_id: int) -> Checked:
    """Read the whole of a file, so that a preview is shown only for one that will import."""
    found = reading.read(data)
    mentions = Mentions(found.campaign.characters, caller.name, caller.user_id)
    for _ in reading.lines(data, mentions):
        pass
    upload = Upload(base64.b64encode(data).decode(), table_id)
    return Checked(found, table_id, encode(upload), frozenset(mentions.everyone))


@asynccontextmanager
async def staged(runner: Runner, caller: Caller, draft_id: int) -> AsyncIterator[Staged]:
    """Store a previewed file's rows where nobody sees them. Unless they are moved, they go."""
    database, stage_id = runner.database, -caller.interaction_id
    opening = partial(importing.previewed, draft_id=draft_id)
    data, table_id = (await runner.look_in_thread(caller, opening)).value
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
    except Exception:
        with suppress(StoreError):  # the next start clears it
            await _clear(database, stage_id, caller.scope_id)
        raise


async def clear_unfinished(database: Database) -> None:
    """Remove what a crash left of any import. Its preview's button still works."""
    for stage_id, scope_id in await database.read(staging.unfinished):
        await _clear(database, stage_id, scope_id)


async def _clear(database: Database, stage_id: int, scope_id: int) -> None:
    while await database.write(scope_id, partial(staging.clear_some, stage_id=stage_id)):
        pass
