"""Files that users attach to a command or a form."""

from collections.abc import Mapping
from typing import Any

import discord

from bot.domain.refusals import Refusal
from bot.ui.destination import SEND_ERRORS


def uploaded(interaction: discord.Interaction) -> list[discord.Attachment]:
    """Those of a form. Discord.py hands them only to a form that it keeps in memory."""
    data: Mapping[str, Any] = interaction.data or {}
    found = data.get("resolved", {}).get("attachments", {}).values()
    return [discord.Attachment(data=each, state=interaction._state) for each in found]


async def download(file: discord.Attachment) -> bytes:
    try:
        return await file.read()
    except SEND_ERRORS:
        raise Refusal("Discord did not hand over that file. Attach it again.") from None
