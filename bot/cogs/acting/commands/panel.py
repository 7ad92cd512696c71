"""/play and Act, with those controls of the panel that are more than an answer to a question."""

from dataclasses import replace
from functools import partial

import discord

from bot.cogs.acting.play import answers, frame, panel
from bot.cogs.acting.views import legends
from bot.cogs.acting.views.frame import PlayControl
from bot.cogs.sheets.views import sheets
from bot.ui import cards
from bot.ui.cogs import Cog, command, control
from bot.ui.controls import Click
from bot.ui.messages import Reply


class Playing(Cog):
    @command("play", private=True)
    async def play(self, interaction: discord.Interaction) -> Reply:
        """Act by taps: pick a move or skill, a target or opposition, and the dice"""
        return await self.dispatcher.play(interaction, panel.open_panel)

    @control(PlayControl.OPEN)
    async def act(self, click: Click) -> Reply:
        """Beside whatever panel it was tapped on, so that a judge's own stays open."""
        reply = await self.dispatcher.play(click.interaction, panel.open_panel)
        return replace(reply, aside=True)

    @control(PlayControl.SEVERAL)
    async def pick_several(self, click: Click, menu: int, chosen: tuple[str, ...] = ()) -> Reply:
        return await self.dispatcher.play(
            click.interaction,
            lambda ctx: answers.pick_several(ctx, click.subject, click.step, menu, chosen),
        )

    @control(PlayControl.FORM)
    async def open_form(self, click: Click) -> Reply:
        opening = partial(answers.open_form, draft_id=click.subject)
        return replace(
            await self.dispatcher.look(click.interaction, opening, legends.form), aside=True
        )

    @control(PlayControl.TYPED)
    async def submit_form(self, click: Click) -> Reply:
        return await self.dispatcher.play(
            click.interaction,
            lambda ctx: answers.submit_form(ctx, click.subject, click.step, click.fields),
        )

    @control(PlayControl.OWED)
    async def open_owed(self, click: Click) -> Reply:
        opening = partial(frame.owed_card, record_id=click.subject)
        return replace(
            await self.dispatcher.look(click.interaction, opening, cards.privately), aside=True
        )

    @control(PlayControl.SHEET)
    async def open_sheet(self, click: Click) -> Reply:
        opening = partial(frame.sheet, character_id=click.subject)
        return replace(
            await self.dispatcher.look(click.interaction, opening, sheets.opened), aside=True
        )
