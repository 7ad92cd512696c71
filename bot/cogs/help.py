"""/help, and its menu of topics."""

import discord
from discord.app_commands import Transform

from bot.cogs.base import Cog, command, control
from bot.cogs.options import Suggested
from bot.play.suggestions import Options, Suggestions
from bot.play.turn import Turn
from bot.ui import guide, help_pages
from bot.ui.controls import Click
from bot.ui.messages import Reply


def _topics(turn: Turn, text: str, options: Options) -> Suggestions:
    return [(help_pages.label(topic), topic.key) for topic in guide.search(text)]


HelpTopic = Transform[str, Suggested(_topics)]


class Help(Cog):
    @command("help", private=True, topic="A part of either game, or of the bot")
    async def help(self, interaction: discord.Interaction, topic: HelpTopic | None = None) -> Reply:
        """Learn to play or judge, or look up a rule"""
        return _answer(topic or "")

    @control(help_pages.TOPIC_MENU)
    async def turn_to(self, click: Click) -> Reply:
        return _answer(click.value)


def _answer(text: str) -> Reply:
    if found := guide.search(text):
        return Reply(help_pages.page(found[0]))
    return Reply(help_pages.page(guide.START, "No topic is about that. Pick one from the menu."))
