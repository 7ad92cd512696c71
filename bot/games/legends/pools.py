"""A Legends pool on a card, and its two choices as controls: how many dice, and which to keep."""

from collections.abc import Callable

from bot.domain import wording
from bot.domain.wording import GREEN_MARK, RED_MARK, percent
from bot.games.legends import phrases
from bot.ui.controls import Control
from bot.ui.dice import d6
from bot.ui.messages import Button, Menu, Option, Row, Style
from rules.legends import odds
from rules.legends.pool import Pool, keeps

BEST_FEW = 4

Positions = tuple[int, ...]
"""Of the dice to remove, in their pool."""


def count_label(count: int, window: range, extra: int, *, with_odds: bool) -> str:
    """As in "3 dice · 95%"."""
    label = wording.dice_count(count)
    return f"{label} · {percent(chance(count, window, extra))}" if with_odds else label


def chance(count: int, window: range, extra: int) -> float:
    return float(
        odds.success(
            count,
            window.stop - 1,
            above=window.start - 1,
            advantage=max(extra, 0),
            disadvantage=max(-extra, 0),
        )
    )


def keep_rows(
    pool: Pool,
    window: range,
    keep: Control,
    *,
    reaction: bool = False,
    verdicts: bool = True,
    verdict: Callable[[int], str] | None = None,
) -> list[Row]:
    """Buttons for the best few keeps, and a menu to remove any dice.

    `verdict` has the words for a total, if there is more to say than success or failure.
    """
    best: dict[str, Pool] = {}
    for option in keeps(pool, window, reaction=reaction):
        words = [f"Keep {option.total}"]
        if verdicts:
            words += [
                verdict(option.total) if verdict else wording.verdict(option.total in window),
                phrases.critical_text(option, window),
            ]
        best.setdefault(" · ".join(filter(None, words)), option)
        if len(best) == BEST_FEW:
            break
    buttons = [
        Button(
            label,
            keep.carrying(keep.argument, tuple(option.removed)),
            Style.PLAIN if at else Style.MAIN,
        )
        for at, (label, option) in enumerate(best.items())
    ]
    dice = [
        Option(f"{face} ({colour_of(pool, at)})", str(at)) for at, face in enumerate(pool.faces)
    ]
    return [
        buttons,
        Menu(f"Or pick {wording.dice_count(pool.extra)} to remove", keep, dice, pool.extra),
    ]


def colour_of(pool: Pool, position: int) -> str:
    if position < pool.count:
        return "white"
    return "green" if pool.extra > 0 else "red"


def pool_dice(pool: Pool) -> str:
    return " ".join(
        d6(face, colour_of(pool, at), removed=at in pool.removed)
        for at, face in enumerate(pool.faces)
    )


def legend(*pools: Pool) -> list[str]:
    """What a footer says about the dice that are not plain white ones."""
    notes = {
        f"{GREEN_MARK} green": any(pool.extra > 0 for pool in pools),
        f"{RED_MARK} red": any(pool.extra < 0 for pool in pools),
        "struck out: removed": any(pool.removed for pool in pools),
    }
    return [note for note, applies in notes.items() if applies]
