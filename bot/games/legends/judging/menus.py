"""The menus that a call and a contest share."""

from collections.abc import Iterable, Sequence

from bot.cogs.judge.model import Choices, Item, Selector, one_of
from bot.cogs.judge.play import people
from bot.cogs.judge.play.people import Person
from bot.core.context import Context
from bot.domain.sheets import Game
from bot.games.legends import phrases, stage
from bot.games.legends.stage import Figure
from rules.legends.pool import EXTRA_DICE


def figures(ctx: Context, chosen: Iterable[Person]) -> list[Figure]:
    return [figure for person in chosen if (figure := stage.of_actor(ctx, person.actor))]


def skills(
    ctx: Context,
    name: str,
    placeholder: str,
    holders: Sequence[Figure],
    choices: Choices,
    others: Sequence[Figure] = (),
) -> Selector:
    """The holders' skills with their ranks, and then those that only the others have."""
    ranks = ((f.name, skill.name, skill.rank) for f in holders for skill in f.sheet.skills)
    untrained = (skill.name for figure in others for skill in figure.sheet.skills)
    items = people.ranked_items(ranks, choices.text(name), untrained, ctx.table.words(Game.LEGENDS))
    return one_of(name, placeholder, items, people.spelt(choices, name, items))


def extra_dice(name: str, choices: Choices, whose: str = "") -> Selector:
    """Its value is the number of green dice, or below 0 of red ones."""
    nets = [0, *(sign * count for count in EXTRA_DICE[1:] for sign in (1, -1))]
    items = [Item(str(n), (phrases.extra_dice(n) or "No green or red dice") + whose) for n in nets]
    return one_of(name, "Green or red dice", items, choices, "0")
