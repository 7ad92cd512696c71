"""/call, and the button that answers one."""

from functools import partial

from discord.app_commands import Range, Transform

from bot.cogs.calls import views
from bot.cogs.calls.model import CallRequest
from bot.cogs.calls.play import answering, calling, suggestions
from bot.core import requests
from bot.core.runner import UseCase
from bot.domain.audience import Secrecy
from bot.domain.names import optional_text
from bot.ui.cogs import Cog, command, control
from bot.ui.controls import Click
from bot.ui.messages import Reply
from bot.ui.options import Suggested
from bot.ui.preparing import Prepared

Skill = Transform[str, Suggested(suggestions.skills)]
Who = Transform[str, Suggested(suggestions.called)]
Task = Transform[str, Suggested(suggestions.tasks)]


class Calls(Cog):
    @command(
        "call",
        skill="The skill to use; in Marvel, the action or ability",
        opposition="In Stuff of Legends, the number to roll against",
        beat="In Marvel, the number that the total must exceed",
        who="Names, mentions, a mob or all, with commas between; if left out, anyone may answer",
        task="What is being tried; in Stuff of Legends, a failure locks it",
        stakes="What failing would cost",
        advantage="In Stuff of Legends, green dice on each roll",
        disadvantage="In Stuff of Legends, red dice on each roll",
        modifier="In Marvel, a bonus or penalty on each roll",
        secret="Show each result only to its player and the judges",
        blind="Roll for them at once, and show only the judges",
    )
    @Prepared(
        names={"who": None},
        checks={
            "task": partial(optional_text, "A task"),
            "stakes": partial(optional_text, "The stakes"),
        },
    )
    @staticmethod
    def call(
        skill: Skill,
        opposition: Range[int, 0, 10] | None = None,
        beat: Range[int, 0, 99] | None = None,
        who: Who | None = None,
        task: Task | None = None,
        stakes: str | None = None,
        advantage: Range[int, 0, 6] = 0,
        disadvantage: Range[int, 0, 6] = 0,
        modifier: Range[int, -20, 20] = 0,
        secret: bool = False,
        blind: bool = False,
    ) -> UseCase[object]:
        """As judge, ask one, several or all players for a roll"""
        request = CallRequest(
            skill=skill,
            opposition=opposition,
            beat=beat,
            who=who,
            task=task,
            stakes=stakes,
            advantage=advantage,
            disadvantage=disadvantage,
            modifier=modifier,
            secrecy=Secrecy.BLIND if blind else Secrecy.SECRET if secret else Secrecy.OPEN,
        )
        calling.checked_number(request)
        return lambda ctx: requests.submit(ctx, request)

    @control(views.ROLL)
    async def answer(self, click: Click) -> Reply:
        return await self.dispatcher.play(
            click.interaction, lambda ctx: answering.tap(ctx, click.subject)
        )
