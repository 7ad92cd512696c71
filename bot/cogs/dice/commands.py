"""/dice."""

from bot.cogs.dice import notation, play
from bot.core.runner import UseCase
from bot.ui.cogs import Cog, command
from bot.ui.preparing import Prepared


class Throws(Cog):
    @command("dice", expression="Such as 2d6+3, 4d6kh3 or d20+5 # to hit")
    @Prepared(checks={"expression": notation.check})
    @staticmethod
    def dice(expression: str, secret: bool = False) -> UseCase[object]:
        """Roll any dice, in ordinary notation"""
        return lambda ctx: play.throw(ctx, expression, secret=secret)
