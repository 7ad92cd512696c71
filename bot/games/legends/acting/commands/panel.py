"""The controls of the panel that pick several targets, and that open and send its form."""

from dataclasses import replace
from functools import partial

from bot.games.legends.acting.play import answers
from bot.games.legends.acting.views import panel
from bot.games.legends.acting.views.menus import PanelControl
from bot.ui.cogs import Cog, control
from bot.ui.controls import Click
from bot.ui.messages import Reply


class PanelControls(Cog):
    @control(PanelControl.SEVERAL)
    async def pick_several(self, click: Click, menu: int, chosen: tuple[str, ...] = ()) -> Reply:
        return await self.dispatcher.play(
            click.interaction,
            lambda ctx: answers.pick_several(ctx, click.subject, click.step, menu, chosen),
        )

    @control(PanelControl.FORM)
    async def open_form(self, click: Click) -> Reply:
        opening = partial(answers.open_form, draft_id=click.subject)
        return replace(
            await self.dispatcher.look(click.interaction, opening, panel.form), aside=True
        )

    @control(PanelControl.TYPED)
    async def submit_form(self, click: Click) -> Reply:
        return await self.dispatcher.play(
            click.interaction,
            lambda ctx: answers.submit_form(ctx, click.subject, click.step, click.fields),
        )
