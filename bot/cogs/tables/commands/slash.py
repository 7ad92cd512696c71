"""/table."""

from dataclasses import replace
from typing import Literal

import discord
from discord.app_commands import Range

from bot.cogs.tables.play import judges, overview, settings
from bot.cogs.tables.play.judges import Change
from bot.cogs.tables.play.settings import Role, SettingsRequest
from bot.cogs.tables.views import panels
from bot.core import records, rulings
from bot.core.context import TAKE_OVER
from bot.domain.limits import DAMAGE_PER_HEALTH, REMIND_AFTER
from bot.domain.names import tidy
from bot.domain.records import State
from bot.domain.refusals import Refusal
from bot.ui import cards
from bot.ui import options as o
from bot.ui.cogs import GroupCog, command, control
from bot.ui.controls import Click
from bot.ui.messages import Reply

Damage = Range[int, DAMAGE_PER_HEALTH[0], DAMAGE_PER_HEALTH[-1]]
Hours = Range[int, REMIND_AFTER[0], REMIND_AFTER[-1]]


class Tables(GroupCog, group_name="table"):
    """This table's judges, settings and games in progress"""

    @command(
        "judge",
        member="Who, if not you",
        change="Add a co-judge, remove a judge, or with Manage Server replace them all",
    )
    async def judge(
        self,
        interaction: discord.Interaction,
        member: discord.User | None = None,
        change: Literal["add", "remove", "replace"] | None = None,
    ) -> Reply:
        """Become this table's judge, add a co-judge, or step down"""
        if member and member.bot:
            raise Refusal("A bot cannot judge. Name a person.")
        member_id, how = member.id if member else None, Change(change) if change else None
        return await self.dispatcher.play(
            interaction, lambda ctx: judges.change(ctx, member_id, how), panels.bench
        )

    @control(panels.STEP_DOWN)
    async def step_down(self, click: Click) -> Reply:
        return await self.dispatcher.play(
            click.interaction,
            lambda ctx: judges.change(ctx, None, Change.REMOVE),
            panels.bench,
        )

    @control(TAKE_OVER)
    async def take_over(self, click: Click) -> Reply:
        return await self.dispatcher.play(
            click.interaction,
            lambda ctx: judges.change(ctx, ctx.caller.user_id, Change.REPLACE),
            panels.bench,
        )

    @command(
        "settings",
        odds="Show each choice's chance on buttons and cards",
        d10s="Marvel: roll d10s; turn it off for diceless play",
        fudging="Marvel: a judge previews each round, and may change NPCs' dice",
        damage_per_health="Marvel: the damage that costs one Health; usually 3",
        remind_after="Hours after which whoever is awaited gets a reminder; 0 for never",
        skills="The table's skills, parted by commas, which menus offer first; or none",
        highest_rank="The usual highest rank or score of a player's character; 0 for none",
        thresholds="The usual Thresholds of players' characters, such as 12 to 16; or none",
        judge_role="With Manage Server: only this role may take a table that has no judge",
        clear_judge_role="With Manage Server: let anyone take a table that has no judge",
        own_table="Make this thread or forum post a table of its own",
    )
    async def change_settings(
        self,
        interaction: discord.Interaction,
        odds: bool | None = None,
        d10s: bool | None = None,
        fudging: bool | None = None,
        damage_per_health: Damage | None = None,
        judge_role: discord.Role | None = None,
        clear_judge_role: bool = False,
        own_table: bool | None = None,
        remind_after: Hours | None = None,
        skills: str | None = None,
        highest_rank: Range[int, 0, 10] | None = None,
        thresholds: str | None = None,
    ) -> Reply:
        """See this table's settings, or as judge change them"""
        request = SettingsRequest(
            odds=odds,
            d10s=d10s,
            fudging=fudging,
            damage_per_health=damage_per_health,
            judge_role=Role(judge_role.id, tidy(judge_role.name)) if judge_role else None,
            clear_judge_role=clear_judge_role,
            own_table=own_table,
            remind_after=remind_after,
            skills=skills,
            highest_rank=highest_rank,
            thresholds=thresholds,
        )
        if request == SettingsRequest():
            return await self.dispatcher.look(interaction, overview.show, panels.settings)
        return await self.dispatcher.play(
            interaction, lambda ctx: settings.change(ctx, request), cards.plainly
        )

    @command("show", private=True)
    async def show(self, interaction: discord.Interaction) -> Reply:
        """See who is at this table, what is in progress and who is awaited"""
        return await self.dispatcher.look(interaction, overview.show, panels.overview)

    @control(panels.PAGE)
    async def page(self, click: Click, page: int) -> Reply:
        return await self.dispatcher.look(
            click.interaction, lambda ctx: overview.show(ctx, page), panels.overview
        )

    @control(panels.REOPEN)
    async def reopen(self, click: Click, chosen: int) -> Reply:
        reply = await self.dispatcher.look(
            click.interaction,
            lambda ctx: rulings.show_again(ctx, records.load(ctx, chosen, State)),
            cards.plainly,
        )
        return replace(reply, aside=True)

    @command("card")
    async def card(
        self, interaction: discord.Interaction, number: o.Numbered | None = None
    ) -> Reply:
        """Show the card of a roll, call, contest or fight again"""
        return await self.dispatcher.look(
            interaction,
            lambda ctx: rulings.show_again(ctx, rulings.find(ctx, number)),
            cards.plainly,
        )

    @command("void")
    async def void(
        self, interaction: discord.Interaction, number: o.Numbered | None = None
    ) -> Reply:
        """As judge, void a roll, with its lock and its reactions"""
        return await self.dispatcher.play(interaction, lambda ctx: rulings.void_meant(ctx, number))

    @command("close")
    async def close(
        self, interaction: discord.Interaction, number: o.Numbered | None = None
    ) -> Reply:
        """As judge, stop waiting for a roll, call, contest or fight"""
        return await self.dispatcher.play(interaction, lambda ctx: rulings.close_meant(ctx, number))

    @command("reveal")
    async def reveal(
        self, interaction: discord.Interaction, number: o.Numbered | None = None
    ) -> Reply:
        """As judge, show a secret roll, a blind call or a hidden NPC's dice to the table"""
        return await self.dispatcher.play(
            interaction, lambda ctx: rulings.reveal_meant(ctx, number)
        )
