"""The answers to any request's questions."""

from bot.core import requests
from bot.domain.questions import Choice
from bot.ui import questions
from bot.ui.cogs import Cog, control
from bot.ui.controls import Click
from bot.ui.messages import Reply
from bot.ui.questions import Given


class Questions(Cog):
    @control(questions.ANSWER, separator=questions.BETWEEN)
    async def answer(self, click: Click, tapped: Given, chosen: Given | None = None) -> Reply:
        choice = Choice("", *(chosen or tapped))
        return await self.dispatcher.play(
            click.interaction, lambda ctx: requests.answer(ctx, click.subject, click.step, choice)
        )
