"""/dice."""

import discord

from bot.cogs.base import Cog, command
from bot.play import throws
from bot.ui import cards
from bot.ui.messages import Reply


class Throws(Cog):
    @command("dice", expression="Such as 2d6+3, 4d6kh3 or d20+5 # to hit")
    async def dice(
        self, interaction: discord.Interaction, expression: str, secret: bool = False
    ) -> Reply:
        """Roll any dice, in ordinary notation"""
        return await self.desk.play(
            interaction, lambda turn: throws.throw(turn, expression, secret=secret), cards.plainly
        )
