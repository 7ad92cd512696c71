"""/odds, to which each game adds its subcommands. Only the caller sees an answer."""

from bot.ui.cogs import GroupCog
from bot.ui.feature import Feature


class Odds(GroupCog, group_name="odds"):
    """Exact chances for each choice, with a chart"""


FEATURE = Feature(cogs=(Odds,))
