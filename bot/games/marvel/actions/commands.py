"""/action."""

from dataclasses import replace

from bot.core import requests
from bot.core.runner import UseCase
from bot.games.marvel import options as m
from bot.games.marvel.actions import views
from bot.games.marvel.actions.model import ActionRequest
from bot.games.marvel.actions.play import rolling
from bot.ui.cogs import Cog, command, control
from bot.ui.controls import Click
from bot.ui.messages import Reply
from bot.ui.preparing import Prepared


class Actions(Cog):
    @command(
        "action",
        action="The action or ability to use",
        score="A score to use instead of the sheet's, or with no sheet",
        modifier="A bonus or penalty that is not on the sheet",
        weapon="The weapon in use, if any",
        beat="The number that the total must exceed",
    )
    @Prepared(names={"character": None})
    @staticmethod
    def action(
        action: m.SheetAction | None = None,
        score: m.Score | None = None,
        modifier: m.Bonus = 0,
        weapon: m.SheetWeapon | None = None,
        beat: m.Beat | None = None,
        character: m.PlayableFigure | None = None,
        secret: bool = False,
    ) -> UseCase[object]:
        """Make a Marvel action roll: one d10, a score and its modifiers"""
        request = ActionRequest(
            action=action,
            score=score,
            modifier=modifier,
            weapon=weapon,
            beat=beat,
            character=character,
            secret=secret,
        )
        return lambda ctx: requests.submit(ctx, request)

    @control(views.WHY)
    async def why(self, click: Click) -> Reply:
        reply = await self.dispatcher.look(
            click.interaction, lambda ctx: rolling.explain(ctx, click.subject), views.why
        )
        return replace(reply, aside=True)
