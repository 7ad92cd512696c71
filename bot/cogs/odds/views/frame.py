"""What all answers about odds share."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from bot.cogs.odds.play.legends_odds import Party
from bot.domain import wording
from bot.games.legends import phrases
from bot.games.legends.contests.terms import condition_text
from bot.games.legends.scenes.model import Condition
from bot.ui.messages import File
from bot.ui.pictures.charts import Series, bar_chart
from bot.ui.text import clip, percent, safe
from rules.legends.contest import Side
from rules.legends.pool import EXTRA_DICE

_ALT_TEXT = 1024


def chart(title: str, axis: str, groups: Sequence[str], series: Sequence[Series]) -> File:
    """A bar chart, with alt text that reads it out."""
    readings = (
        f"{each.name}: {'; '.join(map('{} is {}'.format, groups, each.labels))}." for each in series
    )
    alt_text = " ".join((f"Bar chart. {title}, by {axis.lower()}.", *readings))
    return File("odds.png", bar_chart(title, groups, series, axis=axis), clip(alt_text, _ALT_TEXT))


def chances(name: str, values: Sequence[Fraction | float]) -> Series:
    return Series(name, [float(value) for value in values], [percent(value) for value in values])


def table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> list[str]:
    """Figures in columns under their headings. A phone shows about 26 characters of a line."""
    widths = [max(map(len, column)) for column in zip(headings, *rows, strict=True)]
    lines = (" ".join(map(str.rjust, row, widths)) for row in (headings, *rows))
    return ["```", *lines, "```"]


def condition_lines(conditions: Sequence[Condition]) -> list[str]:
    each = (safe(condition_text(condition)) for condition in conditions)
    return [f"Counting {wording.listed(each)}"] if conditions else []


def party_line(party: Party, stand_in: str) -> str:
    """As in "**Ayla** · Ranged 3, Threshold 15, 1 green die"."""
    side = party.side
    numbers = (
        f"{safe(party.skill) or 'rank'} {side.rank}",
        f"Threshold {side.threshold}",
        phrases.extra_dice(side.advantage - side.disadvantage),
    )
    return f"**{safe(party.name) or stand_in}** · {', '.join(filter(None, numbers))}"


def with_one_more(side: Side) -> dict[str, Side]:
    """The side with another green die and with another red one, by mark, where that is allowed."""
    more = {
        wording.GREEN_MARK: replace(side, advantage=side.advantage + 1),
        wording.RED_MARK: replace(side, disadvantage=side.disadvantage + 1),
    }
    return {mark: s for mark, s in more.items() if max(s.advantage, s.disadvantage) in EXTRA_DICE}


ONE_MORE = {wording.GREEN_MARK: "+1 green", wording.RED_MARK: "+1 red"}
