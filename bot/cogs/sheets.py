"""/sheet."""

import discord

from bot.cogs import options as o
from bot.cogs.base import GroupCog, command
from bot.formats import read_typed
from bot.play import cast
from bot.ui import cards
from bot.ui.messages import Reply


class Sheets(GroupCog, group_name="sheet"):
    """Keep your character sheets"""

    @command("create", name="Name", skills="Skills", npc="NPC", hidden="Hidden")
    async def create(
        self,
        interaction: discord.Interaction,
        name: str,
        threshold: o.Threshold | None = None,
        skills: str = "",
        npc: bool = False,
        hidden: bool = False,
    ) -> Reply:
        """Make a character"""
        read = read_typed(name, skills, game=None, threshold=threshold, npc=npc, hidden=hidden)
        return await self.desk.play(
            interaction, lambda turn: cast.add(turn, read.sheets[0]).name, cards.plainly
        )
