"""What each of a roll's choices is worth. Nothing here tells of a hidden NPC's numbers."""

from bot.domain.audience import EVERYONE
from bot.games.legends.rolls.model import Roll
from rules.legends import dice_range, odds
from rules.legends.criticals import critical, effect_value
from rules.legends.pool import Pool, keeps


def foreseeable(roll: Roll) -> bool:
    """Whether it is an attack, and all that its targets could do about it is known."""
    return bool(roll.targets) and (roll.ambush or all(t.defences for t in roll.targets))


def success(roll: Roll, count: int) -> float:
    return float(odds.success(count, roll.threshold, above=roll.beats or 0, **_colours(roll)))


def at_best(roll: Roll, opposition: int) -> float:
    """The chance against another opposition, with the fewest dice that it allows."""
    return success(roll, dice_range(roll.rank, opposition)[0])


def lands(roll: Roll, count: int) -> list[float]:
    """The chance to land on each target."""
    ways = [() if roll.ambush else target.defences for target in roll.targets]
    each = {
        way: float(odds.lands(count, roll.threshold, roll.rank, way, **_colours(roll)))
        for way in set(ways)
    }
    return [each[way] for way in ways]


def total_lands(roll: Roll, total: int) -> list[float]:
    """The same, once this successful total is kept."""
    return [1 - float(odds.stopped(total, roll.rank, t.defences)) for t in roll.targets]


def best_counts(roll: Roll) -> list[int]:
    worth = {
        count: round(sum(lands(roll, count)) if foreseeable(roll) else success(roll, count), 12)
        for count in roll.counts
    }
    return [count for count in worth if worth[count] == max(worth.values())]


def best_keep(roll: Roll, pool: Pool) -> Pool:
    return keeps(pool, roll.window, reaction=roll.is_reaction)[0]


def keep_matters(roll: Roll, pool: Pool) -> bool:
    """Whether any two keeps differ in their verdict, critical, effect, or height as an attack."""
    if roll.attacker and not EVERYONE.unveils(roll.attacker):
        return True

    def upshot(keep: Pool) -> tuple[object, ...]:
        found = critical(keep.kept, roll.window)
        if keep.total not in roll.window:
            return (found,)
        effect = roll.effect and effect_value(roll.effect, keep.kept)
        return found, effect, keep.total if roll.targets and roll.answerable else None

    return len(set(map(upshot, keeps(pool, roll.window)))) > 1


def luck(roll: Roll) -> float | None:
    """From 0 to 1: successes in the upper half by their height, failures by how far they miss."""
    if (
        roll.pool is None
        or roll.result is None
        or any(not EVERYONE.unveils(actor) for actor in roll.actors)
    ):
        return None
    total, window = roll.result, roll.window
    if roll.succeeded:
        return round(0.5 + 0.5 * total / roll.threshold, 3)
    if total > roll.threshold:
        return round(
            0.5 - 0.5 * (total - roll.threshold) / (6 * roll.pool.count - roll.threshold), 3
        )
    return round(0.5 * total / window.start, 3)


def _colours(roll: Roll) -> dict[str, int]:
    return {"advantage": max(roll.extra, 0), "disadvantage": max(-roll.extra, 0)}
