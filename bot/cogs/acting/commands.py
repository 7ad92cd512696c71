"""/play and Act, and the panel's links to a sheet and to what awaits the caller."""

from dataclasses import replace
from functools import partial

import discord

from bot.cogs.acting.model import Screen
from bot.cogs.acting.play import header, panel
from bot.cogs.acting.views import PlayControl
from bot.cogs.sheets.views import sheets
from bot.ui import cards
from bot.ui.cogs import Cog, command, control
from bot.ui.controls import Click
from bot.ui.messages import Reply


class Playing(Cog):
    @command("play", private=True)
    async def play(self, interaction: discord.Interaction) -> Reply:
        """Play by taps: answer what waits for you, act, speak, or see your sheet and items"""
        return await self.dispatcher.play(interaction, partial(panel.open_panel, screen=Screen.DUE))

    @control(PlayControl.PLAY)
    async def tap_play(self, click: Click) -> Reply:
        opening = partial(panel.open_panel, screen=Screen.DUE)
        return await self.dispatcher.play(click.interaction, opening)

    @control(PlayControl.OPEN)
    async def act(self, click: Click) -> Reply:
        """Opens in a message of its own, so that a judge's panel stays open."""
        reply = await self.dispatcher.play(click.interaction, panel.open_panel)
        return replace(reply, aside=True)

    @control(PlayControl.OWED)
    async def open_owed(self, click: Click) -> Reply:
        opening = partial(header.owed_card, record_id=click.subject)
        return replace(
            await self.dispatcher.look(click.interaction, opening, cards.privately), aside=True
        )

    @control(PlayControl.SHEET)
    async def open_sheet(self, click: Click) -> Reply:
        opening = partial(header.sheet, character_id=click.subject)
        return replace(
            await self.dispatcher.look(click.interaction, opening, sheets.opened), aside=True
        )
