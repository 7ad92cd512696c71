"""What all answers about odds share."""

from collections.abc import Sequence
from fractions import Fraction

from bot.domain.wording import percent
from bot.ui.messages import File
from bot.ui.pictures.charts import Series, bar_chart
from bot.ui.text import clip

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
