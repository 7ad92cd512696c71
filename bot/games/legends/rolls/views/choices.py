"""The choices before and after the dice fall, for any card or panel that offers them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.domain import wording
from bot.domain.wording import percent
from bot.games.legends import phrases, pools
from bot.games.legends.rolls.model import Influence, Roll
from bot.games.legends.rolls.play import chances
from bot.ui.controls import Control
from bot.ui.messages import Button, Row, Style
from bot.ui.text import safe
from rules.legends.pool import EXTRA_DICE, Pool
from rules.legends.skill import success_window


class DiceChoice(NamedTuple):
    dice: int
    label: str
    best: bool


def dice_choices(roll: Roll, *, odds: bool) -> list[DiceChoice]:
    """With no odds, or none that tell the whole story, no choice stands out from the rest."""
    foreseeable = chances.foreseeable(roll)
    best = chances.best_counts(roll) if odds and (foreseeable or not roll.targets) else roll.counts

    def label(count: int) -> str:
        dice = wording.dice_count(count)
        if not odds:
            return dice
        if foreseeable:
            return f"{dice} · {_lands(chances.lands(roll, count))}"
        return f"{dice} · {'succeeds ' * bool(roll.targets)}{percent(chances.success(roll, count))}"

    return [DiceChoice(count, label(count), count in best) for count in roll.counts]


def keep_rows(roll: Roll, pool: Pool, keep: Control, *, odds: bool, known: bool) -> list[Row]:
    """`known` says that the viewer may know a reaction's window."""

    def verdict(total: int) -> str:
        if odds and total in roll.window and roll.answerable and chances.foreseeable(roll):
            return _lands(chances.total_lands(roll, total))
        return wording.verdict(total in roll.window)

    window = roll.window if known else success_window(roll.threshold)
    reaction = roll.is_reaction and known
    return pools.keep_rows(pool, window, keep, reaction=reaction, verdicts=known, verdict=verdict)


def die_buttons(roll: Roll, control: Callable[[int], Control]) -> list[Button]:
    """Those that add a forgotten die. `control` is given 1 for green, or -1 for red."""
    return [
        Button(
            f"Add a {colour} die",
            control(more),
            disabled=abs(roll.extra + more) not in EXTRA_DICE
            or abs(roll.added + more) not in EXTRA_DICE,
        )
        for colour, more in (("green", 1), ("red", -1))
    ]


def waivable(conditions: Sequence[Influence]) -> dict[int, str]:
    """By its place, the label that waives each condition with dice, or counts it again."""
    return {
        at: f"{'Count' if condition.waived else 'Waive'} {condition.name}"
        for at, condition in enumerate(conditions)
        if condition.advantage or condition.disadvantage
    }


def terms(roll: Roll) -> list[str]:
    """Lines that say what the dice depend on."""
    ranks = f"Rank {roll.rank} against opposition {roll.opposition}"
    return [ranks, f"Needs {roll.threshold} or less, the Threshold", *dice_lines(roll)]


def dice_lines(roll: Roll) -> list[str]:
    """Its green or red dice, and the conditions that bear on it."""
    extra = phrases.extra_dice(roll.extra)
    counting = ", ".join(condition_text(c) for c in roll.conditions if not c.waived)
    if not counting:
        return [f"With {extra}"] if extra else []
    sources = [c for c in roll.conditions if not c.waived and (c.advantage or c.disadvantage)]
    plain = len(sources) == 1 and not (roll.advantage or roll.disadvantage or roll.added)
    return [f"Under {counting}{f': {extra} in all' if extra and not plain else ''}"]


def condition_text(condition: Influence) -> str:
    marks = wording.GREEN_MARK * condition.advantage + wording.RED_MARK * condition.disadvantage
    return f"{safe(condition.name)} {marks}".rstrip()


def style(*, best: bool) -> Style:
    return Style.MAIN if best else Style.PLAIN


def _lands(each: list[float]) -> str:
    least, most = percent(min(each)), percent(max(each))
    return f"lands {most}" if least == most else f"lands {least} to {most}"
