"""Phrases about Stuff of Legends dice, which cards, refusals and the log share."""

from collections import Counter

from bot.domain.wording import GREEN_MARK, RED_MARK, amount, listed
from rules.legends.criticals import critical
from rules.legends.pool import Pool

OPPOSITION = "The opposition is how hard it is, which the judge says."


def needed(window: range) -> str:
    if window.start == 1:
        return f"{window[-1]} or less"
    if not window:
        return f"more than {window.start - 1}, which the Threshold does not allow"
    return f"{window[0]}–{window[-1]}" if len(window) > 1 else f"exactly {window[0]}"


def extra_dice(net: int) -> str:
    """As in "2 green dice"; empty for none."""
    colour = "green" if net > 0 else "red"
    return amount(abs(net), f"{colour} die", f"{colour} dice") if net else ""


def critical_text(pool: Pool, window: range) -> str:
    """As in "3 Boosts and 2 Boosts", or "2 sets of 2 Drops"; empty if there is no critical."""
    found = critical(pool.kept, window)
    if found is None:
        return ""
    return listed(
        f"{sets} sets of " * (sets > 1) + amount(size, "Boost" if found.boost else "Drop")
        for size, sets in Counter(found.sets).items()
    )


def pool_text(pool: Pool) -> str:
    """As in "4 (5) ▲3 = 7", where the 5 was removed and the 3 is green."""
    mark = GREEN_MARK if pool.extra > 0 else RED_MARK
    faces = [f"{mark if at >= pool.count else ''}{face}" for at, face in enumerate(pool.faces)]
    shown = " ".join(f"({face})" if at in pool.removed else face for at, face in enumerate(faces))
    return f"{shown} = {pool.total}" if pool.final else shown
