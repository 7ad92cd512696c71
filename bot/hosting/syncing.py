"""Telling Discord about the slash commands, which it allows only so often."""

import hashlib
import json
import logging
from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from discord import app_commands

from bot.store import facts
from bot.store.database import NO_SCOPE, Database

logger = logging.getLogger(__name__)

Listed = list[app_commands.AppCommand]
_FACT = "synced commands"
_DEFINING = (
    *("name", "type", "description", "options", "required", "autocomplete", "choices", "value"),
    *("min_value", "max_value", "min_length", "max_length", "channel_types"),
    *("default_member_permissions", "nsfw", "contexts", "integration_types"),
)
"""The fields of a command, an option or a choice that the bot decides. Discord adds others."""


async def sync_commands(tree: app_commands.CommandTree[Any], database: Database) -> Listed:
    synced = await tree.sync()
    await database.write(NO_SCOPE, partial(facts.remember, name=_FACT, value=_fingerprint(tree)))
    logger.info("Synced %d commands", len(synced))
    return synced


async def in_sync(tree: app_commands.CommandTree[Any], database: Database) -> Listed:
    """Discord's list, if this very tree was the last one synced and none of it is missing."""
    if await database.read(partial(facts.recall, name=_FACT)) != _fingerprint(tree):
        return []
    listed = await tree.fetch_commands()
    whole = {each.name for each in listed} >= {each.name for each in tree.get_commands()}
    return listed if whole else []


def command_ids(tree: app_commands.CommandTree[Any], listed: Listed) -> dict[str, int]:
    """By each command's whole name. A subcommand has the id of its group."""
    ids = {each.name: each.id for each in listed}
    names = (c.qualified_name for c in tree.walk_commands() if isinstance(c, app_commands.Command))
    return {name: ids[top] for name in names if (top := name.partition(" ")[0]) in ids}


def differences(
    tree: app_commands.CommandTree[Any], listed: Iterable[Mapping[str, Any]]
) -> dict[str, list[str]]:
    """The names of the commands that Discord has `listed` wrongly, under what is wrong."""
    ours = {each.name: _definition(each.to_dict(tree)) for each in tree.get_commands()}
    theirs = {each["name"]: _definition(each) for each in listed}
    return {
        "Missing": sorted(ours.keys() - theirs.keys()),
        "Changed": sorted(name for name in ours if theirs.get(name, ours[name]) != ours[name]),
        "Left over": sorted(theirs.keys() - ours.keys()),
    }


def _definition(payload: Mapping[str, Any]) -> dict[str, object]:
    """Without the fields that are null, false or empty, which Discord may leave out."""
    definition: dict[str, object] = {}
    for field in _DEFINING:
        value = payload.get(field)
        if value is None or value is False or value == []:
            continue
        if field in ("options", "choices"):
            definition[field] = [_definition(each) for each in value]
        elif field == "default_member_permissions":  # sent as a number, and listed as text
            definition[field] = int(value)
        else:
            definition[field] = sorted(value) if isinstance(value, list) else value
    return definition


def _fingerprint(tree: app_commands.CommandTree[Any]) -> str:
    payload = [tree.client.application_id, *(each.to_dict(tree) for each in tree.get_commands())]
    return hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
