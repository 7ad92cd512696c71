"""/help, and its menu of topics."""

import discord
from discord.app_commands import Transform

from bot.cogs.help import guide, views
from bot.core.context import Context
from bot.core.suggestions import Options, Suggestions
from bot.ui.cogs import Cog, command, control
from bot.ui.controls import Click
from bot.ui.messages import Reply
from bot.ui.options import Suggested


def _topics(ctx: Context, text: str, options: Options) -> Suggestions:
    return [(views.label(topic), topic.key) for topic in guide.search(text)]


HelpTopic = Transform[str, Suggested(_topics)]


class Help(Cog):
    @command("help", private=True, topic="A word, a command, or a part of either game")
    async def help(self, interaction: discord.Interaction, topic: HelpTopic | None = None) -> Reply:
        """Learn to play or judge, or look up a rule"""
        return _answer(topic) if topic else Reply(views.front())

    @control(views.OPEN)
    async def open(self, click: Click, key: str) -> Reply:
        return _answer(key) if key else Reply(views.contents())

    @control(views.TOPIC_MENU)
    async def turn_to(self, click: Click, chosen: str) -> Reply:
        return _answer(chosen)


def _answer(text: str) -> Reply:
    if found := guide.search(text):
        return Reply(views.page(found[0]))
    return Reply(views.contents("No topic is about that. Pick one from the menus."))
