"""The lines that the odds of rolls and contests share."""

from collections.abc import Sequence
from dataclasses import replace

from bot.cogs.scenes.model import Condition
from bot.domain import wording
from bot.games.legends import phrases
from bot.games.legends.contests.terms import condition_text
from bot.games.legends.odds.play import Party
from bot.ui.text import safe
from rules.legends.contest import Side
from rules.legends.pool import EXTRA_DICE

ONE_MORE = {wording.GREEN_MARK: "+1 green", wording.RED_MARK: "+1 red"}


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
