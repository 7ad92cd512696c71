"""/table."""

import discord

from bot.cogs import options as o
from bot.cogs.base import GroupCog, command
from bot.play import judging
from bot.ui import cards
from bot.ui.messages import Reply


class Tables(GroupCog, group_name="table"):
    """This table's judges, settings and games in progress"""

    @command("judge")
    async def judge(self, interaction: discord.Interaction) -> Reply:
        """Become this table's judge"""
        return await self.desk.play(
            interaction, lambda turn: turn.claim_judge("name a judge"), cards.plainly
        )

    @command("card")
    async def card(
        self, interaction: discord.Interaction, number: o.Numbered | None = None
    ) -> Reply:
        """Show the card of a roll, call, contest or fight again"""
        return await self.desk.look(
            interaction,
            lambda turn: judging.show_again(turn, judging.find(turn, number)),
            cards.plainly,
        )

    @command("void")
    async def void(
        self, interaction: discord.Interaction, number: o.Numbered | None = None
    ) -> Reply:
        """As judge, void a roll, with its lock and its reactions"""
        return await self.desk.play(
            interaction, lambda turn: judging.void(turn, judging.find(turn, number)), cards.plainly
        )

    @command("close")
    async def close(
        self, interaction: discord.Interaction, number: o.Numbered | None = None
    ) -> Reply:
        """As judge, stop waiting for a roll, call, contest or fight"""
        return await self.desk.play(
            interaction, lambda turn: judging.close(turn, judging.find(turn, number)), cards.plainly
        )

    @command("reveal")
    async def reveal(
        self, interaction: discord.Interaction, number: o.Numbered | None = None
    ) -> Reply:
        """As judge, show a secret roll or a blind call to the table"""
        return await self.desk.play(
            interaction,
            lambda turn: judging.reveal(turn, judging.find(turn, number)),
            cards.plainly,
        )
