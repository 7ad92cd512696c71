"""Telling Discord about the slash commands, which it allows only so often."""

import hashlib
import json
import logging
from functools import partial
from typing import Any

from discord import app_commands

from bot.store import facts
from bot.store.database import NO_SCOPE, Database

logger = logging.getLogger(__name__)

_FACT = "synced commands"


async def sync_commands(tree: app_commands.CommandTree[Any], database: Database) -> int:
    """Returns how many commands Discord now has."""
    synced = await tree.sync()
    await database.write(NO_SCOPE, partial(facts.remember, name=_FACT, value=_fingerprint(tree)))
    logger.info("Synced %d commands", len(synced))
    return len(synced)


async def in_sync(tree: app_commands.CommandTree[Any], database: Database) -> bool:
    """Whether this very tree was the last one synced, and Discord still lists its commands."""
    if await database.read(partial(facts.recall, name=_FACT)) != _fingerprint(tree):
        return False
    listed = {command.name for command in await tree.fetch_commands()}
    return listed >= {command.name for command in tree.get_commands()}


def _fingerprint(tree: app_commands.CommandTree[Any]) -> str:
    payload = [tree.client.application_id, *(each.to_dict(tree) for each in tree.get_commands())]
    return hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
