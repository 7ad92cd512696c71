"""/locks."""

import discord
from discord.app_commands import Transform

from bot.games.legends.rolls.play import locks
from bot.games.legends.rolls.views import lock_list
from bot.ui import cards
from bot.ui.cogs import GroupCog, command, control
from bot.ui.controls import Click
from bot.ui.messages import Reply
from bot.ui.options import Suggested

LockedTask = Transform[str, Suggested(lambda ctx, text, _: locks.suggest(ctx, text))]


class Locks(GroupCog, group_name="locks"):
    """Failed tasks, which may not be tried again until a rank is gained"""

    @command("show", private=True)
    async def show(self, interaction: discord.Interaction) -> Reply:
        """List this table's locked tasks, and the rank that opens each"""
        return await self.dispatcher.look(interaction, locks.show, lock_list.card)

    @command("lift", task="The locked task, if there are several")
    async def lift(self, interaction: discord.Interaction, task: LockedTask | None = None) -> Reply:
        """As judge, let a failed task be tried again"""
        return await self.dispatcher.play(
            interaction, lambda ctx: locks.lift(ctx, task), cards.plainly
        )

    @control(lock_list.LOCKS_PAGE)
    async def page(self, click: Click, page: int) -> Reply:
        return await self.dispatcher.look(
            click.interaction, lambda ctx: locks.show(ctx, page), lock_list.card
        )
