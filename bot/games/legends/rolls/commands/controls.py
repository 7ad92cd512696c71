"""The buttons, menus and form of the cards of rolls."""

from bot.core import requests
from bot.domain.arguments import unpack
from bot.games.legends.pools import Positions
from bot.games.legends.rolls.play import attacks, defending, effects, hits, reactions, rolls
from bot.games.legends.rolls.play.effects import Spot
from bot.games.legends.rolls.views import defence, prompts, why
from bot.games.legends.rolls.views.controls import RollControl
from bot.ui.cogs import Cog, control
from bot.ui.controls import Click
from bot.ui.messages import Reply


class RollControls(Cog):
    @control(RollControl.DICE)
    async def choose(self, click: Click, count: int) -> Reply:
        return await self.dispatcher.play(
            click.interaction, lambda ctx: rolls.choose(ctx, click.subject, click.step, count)
        )

    @control(RollControl.ADD_DIE)
    async def add_die(self, click: Click, more: int) -> Reply:
        return await self.dispatcher.play(
            click.interaction, lambda ctx: rolls.add_die(ctx, click.subject, click.step, more)
        )

    @control(RollControl.WAIVE)
    async def waive(self, click: Click, at: int | None, chosen: int = 0) -> Reply:
        place = chosen if at is None else at
        return await self.dispatcher.play(
            click.interaction, lambda ctx: rolls.waive(ctx, click.subject, click.step, place)
        )

    @control(RollControl.KEEP)
    async def keep(
        self, click: Click, side: int | None, removed: Positions, chosen: Positions = ()
    ) -> Reply:
        removed = chosen or removed
        return await self.dispatcher.play(
            click.interaction, lambda ctx: rolls.keep(ctx, click.subject, click.step, removed)
        )

    @control(RollControl.CANCEL)
    async def cancel(self, click: Click) -> Reply:
        return await self.dispatcher.play(
            click.interaction, lambda ctx: rolls.cancel(ctx, click.subject, click.step)
        )

    @control(RollControl.AGAIN)
    async def again(self, click: Click) -> Reply:
        return await self.dispatcher.play(
            click.interaction, lambda ctx: requests.submit(ctx, rolls.repeat(ctx, click.subject))
        )

    @control(RollControl.WHY)
    async def explain(self, click: Click) -> Reply:
        reply = await self.dispatcher.look(
            click.interaction, lambda ctx: rolls.explain(ctx, click.subject), why.card
        )
        return Reply(reply.response, aside=True)

    @control(RollControl.REACT)
    async def react(self, click: Click, attack: int | None, at: int | None) -> Reply:
        spot = _spot(attack, at)
        return await self.dispatcher.play(
            click.interaction, lambda ctx: reactions.open_panel(ctx, click.subject, spot)
        )

    @control(RollControl.TAKE)
    async def take(self, click: Click, attack: int | None, at: int | None) -> Reply:
        spot = _spot(attack, at)
        return await self.dispatcher.play(
            click.interaction, lambda ctx: attacks.take(ctx, click.subject, spot, every=False)
        )

    @control(RollControl.TAKE_ALL)
    async def take_all(self, click: Click) -> Reply:
        return await self.dispatcher.play(
            click.interaction, lambda ctx: attacks.take(ctx, click.subject, None, every=True)
        )

    @control(RollControl.EFFECT)
    async def apply_effect(self, click: Click, attack: int | None, at: int | None) -> Reply:
        return await self.dispatcher.play(
            click.interaction, lambda ctx: effects.apply(ctx, click.subject, _spot(attack, at))
        )

    @control(RollControl.OUT)
    async def mark_out(self, click: Click, spot: Spot) -> Reply:
        return await self.dispatcher.play(
            click.interaction, lambda ctx: hits.mark_out(ctx, click.subject, spot)
        )

    @control(RollControl.GIVE_EFFECT)
    async def give_effect(self, click: Click, chosen: int | None = None) -> Reply:
        if chosen is None:
            return await self.dispatcher.look(
                click.interaction,
                lambda ctx: hits.which_effect(ctx, click.subject),
                prompts.which_effect,
            )
        return await self.dispatcher.play(
            click.interaction, lambda ctx: hits.give_effect(ctx, click.subject, chosen)
        )

    @control(RollControl.DEFENCE)
    async def defend(self, click: Click, chosen: tuple[str, ...] = ()) -> Reply:
        if not chosen:
            return await self.dispatcher.look(
                click.interaction,
                lambda ctx: defending.which_defence(ctx, click.subject),
                defence.menu,
            )
        return await self.dispatcher.play(
            click.interaction, lambda ctx: defending.answer(ctx, click.subject, chosen)
        )

    @control(RollControl.GO_ON)
    async def go_on(self, click: Click, rolling: bool) -> Reply:
        return await self.dispatcher.play(
            click.interaction, lambda ctx: defending.go_on(ctx, click.subject, rolling=rolling)
        )

    @control(RollControl.AMEND)
    async def open_effect(self, click: Click) -> Reply:
        return await self.dispatcher.look(
            click.interaction, lambda ctx: effects.amending(ctx, click.subject), prompts.effect_form
        )

    @control(RollControl.AMENDED)
    async def amend_effect(self, click: Click, spot: Spot) -> Reply:
        picked = [unpack(value, Spot) for value in click.picked.get("target", ())] or [spot]
        counter, amount = (click.fields.get(name, "") for name in ("counter", "amount"))
        return await self.dispatcher.play(
            click.interaction,
            lambda ctx: effects.amend(ctx, click.subject, picked[0], counter, amount),
        )


def _spot(attack: int | None, at: int | None) -> Spot | None:
    return None if attack is None else Spot(attack, at or 0)
