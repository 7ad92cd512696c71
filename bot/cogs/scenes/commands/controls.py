"""The buttons, menus and forms of a scene's card and panels."""

from dataclasses import replace

from bot.cogs.scenes.model import Scene
from bot.cogs.scenes.play import arrivals, forms, opening, panels, rounds
from bot.cogs.scenes.play.forms import Purpose
from bot.cogs.scenes.play.panels import MemberChange, Reset, When
from bot.cogs.scenes.views import card
from bot.cogs.scenes.views.controls import SceneControl
from bot.core import records, rulings
from bot.core.context import Context
from bot.core.roster.picking import Picks
from bot.ui.cogs import Cog, control
from bot.ui.controls import Click
from bot.ui.messages import Reply
from bot.ui.pages import MORE, More


class SceneControls(Cog):
    """None of these heeds a control's step, so none goes stale because someone else has acted."""

    @control(SceneControl.JOIN)
    async def join(self, click: Click) -> Reply:
        return await self.dispatcher.play(
            click.interaction, lambda ctx: arrivals.tap_join(ctx, click.subject)
        )

    @control(SceneControl.BRING)
    async def bring(self, click: Click) -> Reply:
        reply = await self.dispatcher.play(
            click.interaction, lambda ctx: arrivals.bring(ctx, click.subject)
        )
        return replace(reply, aside=True)

    @control(SceneControl.PASS)
    async def pass_turn(self, click: Click, in_round: int, key: int) -> Reply:
        return await self.dispatcher.play(
            click.interaction,
            lambda ctx: rounds.pass_turn(
                ctx, records.load_open(ctx, click.subject, Scene), in_round, key
            ),
        )

    @control(SceneControl.DETAILS)
    async def details(self, click: Click, page: int | None) -> Reply:
        return await self.dispatcher.look(
            click.interaction,
            lambda ctx: (records.load(ctx, click.subject, Scene), ctx.viewer),
            lambda seen: card.details(*seen, page or 0),
        )

    @control(SceneControl.COUNTERS)
    async def counters(self, click: Click, picks: Picks, chosen: int | None = None) -> Reply:
        return await self.dispatcher.look(
            click.interaction, lambda ctx: panels.counter_panel(ctx, click.subject, picks, chosen)
        )

    @control(SceneControl.COUNTER_WHO)
    async def whose_counters(self, click: Click, code: int | None, chosen: str) -> Reply:
        return await self.dispatcher.look(
            click.interaction, lambda ctx: panels.counter_panel(ctx, click.subject, (chosen,), code)
        )

    @control(SceneControl.COUNT)
    async def count(self, click: Click, picks: Picks, code: int, how: int | Reset) -> Reply:
        return await self.dispatcher.play(
            click.interaction, lambda ctx: panels.count(ctx, click.subject, picks, code, how)
        )

    @control(SceneControl.NEXT)
    async def next_round(self, click: Click, after_round: int) -> Reply:
        source = click.interaction.message
        on_panel = source is not None and source.flags.ephemeral

        def begin(ctx: Context) -> object:
            record = records.load_open(ctx, click.subject, Scene)
            remark = rounds.next_round(ctx, record, after_round)
            return panels.judge(ctx, record.id, remark) if on_panel else None

        return await self.dispatcher.play(click.interaction, begin)

    @control(SceneControl.PANEL)
    async def panel(self, click: Click) -> Reply:
        return await self.dispatcher.look(
            click.interaction, lambda ctx: panels.judge(ctx, click.subject)
        )

    @control(SceneControl.PICK)
    async def pick(self, click: Click, menu: int, chosen: Picks) -> Reply:
        return await self.dispatcher.look(
            click.interaction, lambda ctx: panels.pick(ctx, click.subject, chosen)
        )

    @control(SceneControl.DO)
    async def do(self, click: Click, picks: Picks, deed: MemberChange) -> Reply:
        return await self.dispatcher.play(
            click.interaction, lambda ctx: panels.do(ctx, click.subject, picks, deed)
        )

    @control(SceneControl.CLEAR)
    async def clear(self, click: Click, picks: Picks, chosen: int) -> Reply:
        return await self.dispatcher.play(
            click.interaction, lambda ctx: panels.clear_condition(ctx, click.subject, picks, chosen)
        )

    @control(SceneControl.ADD)
    async def add(
        self,
        click: Click,
        page: int,
        count: int | None,
        when: When | None,
        chosen: int | More | None = None,
    ) -> Reply:
        many, mode = count or 1, when or When.NOW
        if isinstance(chosen, int):
            return await self.dispatcher.play(
                click.interaction, lambda ctx: arrivals.pick(ctx, click.subject, chosen, many, mode)
            )
        page += chosen == MORE
        return await self.dispatcher.look(
            click.interaction, lambda ctx: panels.add_panel(ctx, click.subject, page, many, mode)
        )

    @control(SceneControl.MOB_SIZE)
    async def mob_size(self, click: Click, page: int, when: When, chosen: int) -> Reply:
        return await self.dispatcher.look(
            click.interaction, lambda ctx: panels.add_panel(ctx, click.subject, page, chosen, when)
        )

    @control(SceneControl.ENTER)
    async def enter(self, click: Click, chosen: int) -> Reply:
        return await self.dispatcher.play(
            click.interaction, lambda ctx: arrivals.enter(ctx, click.subject, chosen)
        )

    @control(SceneControl.DROP)
    async def drop(self, click: Click, chosen: int) -> Reply:
        return await self.dispatcher.play(
            click.interaction, lambda ctx: panels.drop(ctx, click.subject, chosen)
        )

    @control(SceneControl.ORDER)
    async def order(self, click: Click) -> Reply:
        return await self.dispatcher.play(
            click.interaction, lambda ctx: panels.begin_order(ctx, click.subject)
        )

    @control(SceneControl.PLACE)
    async def place(self, click: Click, menu: int | None, chosen: str | None = None) -> Reply:
        return await self.dispatcher.play(
            click.interaction, lambda ctx: panels.extend_order(ctx, click.subject, chosen)
        )

    @control(SceneControl.SHOW)
    async def show(self, click: Click) -> Reply:
        def show(ctx: Context) -> object:
            rulings.show_again(ctx, panels.judged(ctx, click.subject))
            return panels.judge(ctx, click.subject)

        return await self.dispatcher.play(click.interaction, show)

    @control(SceneControl.END)
    async def end(self, click: Click) -> Reply:
        def end(ctx: Context) -> object:
            return rulings.judge_screen(ctx, opening.end(ctx, panels.judged(ctx, click.subject)))

        return await self.dispatcher.play(click.interaction, end)

    @control(SceneControl.FORM)
    async def form(self, click: Click, purpose: Purpose, picks: Picks, code: int | None) -> Reply:
        return await self.dispatcher.look(
            click.interaction, lambda ctx: forms.ask(ctx, click.subject, purpose, picks, code)
        )

    @control(SceneControl.FIX)
    async def fix(self, click: Click) -> Reply:
        return await self.dispatcher.look(
            click.interaction, lambda ctx: forms.ask_again(ctx, click.subject)
        )

    @control(SceneControl.SUBMIT)
    async def submit(self, click: Click, purpose: Purpose, picks: Picks) -> Reply:
        form = forms.filled(click.subject, purpose, picks, click.fields, click.picked)
        return await self.dispatcher.play(click.interaction, lambda ctx: forms.submit(ctx, form))
