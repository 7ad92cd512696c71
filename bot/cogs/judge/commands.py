"""/judge, with the controls of its screen and of its flows."""

from dataclasses import replace

import discord

from bot.cogs.judge.play import flows, screen
from bot.cogs.judge.views import flows as flow_views
from bot.cogs.judge.views import screen as screen_views
from bot.cogs.judge.views.controls import JudgeControl
from bot.cogs.log.play import recaps
from bot.cogs.log.views import recap
from bot.cogs.scenes.play import current, opening, panels
from bot.cogs.scenes.views.controls import SceneControl
from bot.core import records, rulings
from bot.core.context import Context
from bot.domain.sheets import Game
from bot.ui.cogs import Cog, command, control
from bot.ui.controls import Click
from bot.ui.messages import Reply
from bot.ui.pages import MORE


class Judging(Cog):
    @command("judge", private=True)
    async def judge(self, interaction: discord.Interaction) -> Reply:
        """As judge, run the game by taps: calls, contests, NPCs, narration, loot and awards"""
        return await self.dispatcher.play(interaction, screen.open_screen)

    @control(JudgeControl.HOME)
    async def home(self, click: Click) -> Reply:
        return await self.dispatcher.look(click.interaction, screen.show)

    @control(JudgeControl.MORE)
    async def more(self, click: Click) -> Reply:
        return await self.dispatcher.look(click.interaction, screen.more)

    @control(JudgeControl.GAME)
    async def game(self, click: Click, game: Game) -> Reply:
        return await self.dispatcher.play(click.interaction, lambda ctx: screen.turn_to(ctx, game))

    @control(JudgeControl.ADD)
    async def add(self, click: Click) -> Reply:
        def add(ctx: Context) -> object:
            ctx.require_judge(screen.DEED)
            if (record := current.scene(ctx)) is None:
                record, _ = opening.begin(ctx)
                records.post(ctx, record)
            return panels.add_panel(ctx, record.id)

        return await self.dispatcher.play(click.interaction, add)

    @control(JudgeControl.RULE)
    async def rule(self, click: Click, chosen: int) -> Reply:
        return await self.dispatcher.look(
            click.interaction, lambda ctx: rulings.menu(ctx, chosen), screen_views.ruling
        )

    @control(JudgeControl.UNDO, SceneControl.UNDO)
    async def undo(self, click: Click, entry_id: int | None) -> Reply:
        return await self.dispatcher.play(
            click.interaction, lambda ctx: screen.undo(ctx, click.subject, entry_id)
        )

    @control(JudgeControl.RECAP)
    async def recap(self, click: Click) -> Reply:
        def account(ctx: Context) -> recaps.Account:
            ctx.require_judge(screen.DEED)
            return recaps.recap(ctx, None)

        reply = await self.dispatcher.look(click.interaction, account, recap.card)
        return replace(reply, aside=True)

    @control(JudgeControl.BEGIN)
    async def begin(self, click: Click, game: Game, key: str) -> Reply:
        return await self.dispatcher.play(
            click.interaction, lambda ctx: flows.begin(ctx, game, key)
        )

    @control(JudgeControl.PICK)
    async def pick(
        self, click: Click, name: str, start: int, stop: int, chosen: tuple[str, ...] = ()
    ) -> Reply:
        marks, shown = [value for value in chosen if value != MORE], slice(start, stop)
        return await self.dispatcher.play(
            click.interaction,
            lambda ctx: flows.pick(ctx, click.subject, name, marks, shown, onwards=MORE in chosen),
        )

    @control(JudgeControl.OPTIONS)
    async def options(self, click: Click, wanted: bool) -> Reply:
        return await self.dispatcher.play(
            click.interaction, lambda ctx: flows.turn(ctx, click.subject, to_options=wanted)
        )

    @control(JudgeControl.FORM)
    async def form(self, click: Click) -> Reply:
        return await self.dispatcher.look(
            click.interaction, lambda ctx: flows.show(ctx, click.subject), flow_views.form
        )

    @control(JudgeControl.FILL)
    async def fill(self, click: Click) -> Reply:
        return await self.dispatcher.play(
            click.interaction, lambda ctx: flows.fill(ctx, click.subject, click.fields)
        )

    @control(JudgeControl.SAVE)
    async def save(self, click: Click) -> Reply:
        return await self.dispatcher.play(
            click.interaction, lambda ctx: flows.save(ctx, click.subject)
        )

    @control(JudgeControl.ADVENTURE)
    async def adventure(self, click: Click) -> Reply:
        """It opens in a message of its own, so that the screen stays open."""
        return replace(await self.dispatcher.look(click.interaction, screen.adventure), aside=True)

    @control(JudgeControl.FINISH)
    async def finish(self, click: Click, name: str, value: str) -> Reply:
        return await self.dispatcher.play(
            click.interaction, lambda ctx: flows.finish(ctx, click.subject, click.step, name, value)
        )
