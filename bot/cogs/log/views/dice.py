"""The count of a table's dice."""

from bot.cogs.log.model.dice import Tally
from bot.cogs.log.play.reading import COUNTED_ROLLS, DiceCount
from bot.domain.wording import dice_count, percent
from bot.ui.messages import Card, File, Message, Tone, line
from bot.ui.pictures.charts import Series, bar_chart

_RARE = 0.01
_UNUSUAL = 0.05


def cards(count: DiceCount) -> Message:
    if not count.tallies:
        return line("No d6 or d10 has been rolled in the open at this table. /roll makes a start.")
    which = f"The latest {COUNTED_ROLLS:,} open rolls" if count.partial else "All open rolls"
    footer = f"{which}, voided ones too. Secret and hidden dice are left out."
    return Message(cards=[_tally(tally, footer) for tally in count.tallies], private=False)


def _tally(tally: Tally, footer: str) -> Card:
    title = f"d{tally.sides} · {dice_count(tally.rolled)} rolled"
    faces = [str(face) for face in range(1, tally.sides + 1)]
    fair = f"{tally.expected:.1f}".removesuffix(".0")
    series = [
        Series("Rolled", tally.counts, list(map(str, tally.counts))),
        Series("Fair dice", [tally.expected] * tally.sides, [fair] * tally.sides),
    ]
    counts = " · ".join(f"{face}s: {n}" for face, n in zip(faces, tally.counts, strict=True))
    beside = f"Fair dice average {fair} of each."
    chart = File(
        f"d{tally.sides}.png",
        bar_chart(f"Faces of the d{tally.sides}", faces, series, axis="Face"),
        f"Bar chart of how often each face of the d{tally.sides} came up. {counts}. {beside}",
    )
    tone = Tone.MUTED if tally.rolled < tally.needed else Tone.INFO
    return Card(title, [_verdict(tally), counts, beside], tone, footer, chart)


def _verdict(tally: Tally) -> str:
    if tally.rolled < tally.needed:
        return f"**Too few to tell.** It takes at least {tally.needed} dice to say anything."
    # The chance is never nothing, even where a float cannot hold it.
    often = f"Fair dice come out this uneven, or more, {percent(tally.chance or 1e-9)} of the time."
    if tally.chance < _RARE:
        return f"**Unusually uneven.** {often} If that lasts as the count grows, tell the host."
    if tally.chance < _UNUSUAL:
        return f"**A little uneven.** {often} Among many tables, some will."
    return (
        f"**Nothing unusual.** {often} With this many, chance alone moves a face's count by "
        f"about {round(tally.spread)} either way, so a smaller bias would not show."
    )
